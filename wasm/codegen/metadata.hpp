#pragma once

#include "image/object_file.hpp"
#include "sema/unit.hpp"

namespace lens::codegen {

/// Fills in the classes, categories, protocols and extensions of a checked unit.
void emitMetadata(sema::Unit& unit, ObjectFile& object);

/// What a class would compile to if this unit implemented its declared methods.
ClassRecord emitPreview(sema::Unit& unit, const sema::Interface& interface);

/// Call once, with all of the user's units and their object files. Adds a preview of each class that no unit
/// implements, and notes each extension that its class's @implementation never saw.
void reconcileMetadata(std::span<sema::Unit* const> units, std::span<ObjectFile> objects);

} // namespace lens::codegen
