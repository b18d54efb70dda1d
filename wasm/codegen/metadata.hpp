#pragma once

#include "image/object_file.hpp"
#include "sema/unit.hpp"

namespace lens::codegen {

/// Fills in the classes, categories, protocols, extensions and previews of a checked unit.
void emitMetadata(sema::Unit& unit, ObjectFile& object);

/// Call once, after all of the user's units. Keeps one preview of each class that no unit implements, and notes each
/// extension that its class's @implementation never saw.
void reconcileMetadata(std::span<ObjectFile> objects, const SourceMap& sources, Diagnostics& diagnostics);

} // namespace lens::codegen
