// Gives addresses to everything in an image that is not code: literals, variables and metadata, in that order.
#pragma once

#include "image/image.hpp"
#include "support/diagnostics.hpp"

namespace lens {

/// Enters the literals and selectors of `objects` that the SDK lacks into `image.symbols`, sets every address in the
/// objects' data and metadata, and makes the segments, from `start` up. The data's bytes are left to `writeData`.
void placeSegments(Image& image, std::vector<ObjectFile>& objects, Address start, NameTable& names,
                   Diagnostics& diagnostics);

/// Moves the bytes of a definition, whose relocations have been applied, into its segment.
void writeData(Image& image, DataDefinition& definition);

} // namespace lens
