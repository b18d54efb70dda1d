#pragma once

#include "image/object_file.hpp"
#include "sema/unit.hpp"

namespace lens::codegen {

/// Fills in the functions, data and initializers of a checked unit. System code gets no steps and no debug data.
void generateCode(sema::Unit& unit, ObjectFile& object);

} // namespace lens::codegen
