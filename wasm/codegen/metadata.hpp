#pragma once

#include "image/object_file.hpp"
#include "sema/unit.hpp"

namespace lens::codegen {

/// Fills in the classes, categories, protocols and previews of a checked unit.
void emitMetadata(sema::Unit& unit, ObjectFile& object);

} // namespace lens::codegen
