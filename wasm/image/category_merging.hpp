#pragma once

#include "image/image.hpp"
#include "support/diagnostics.hpp"

namespace lens {

/// Does to the image's classes and categories what ld64-956.6 does, and fills `merges` and `nonLazyClasses`.
void mergeCategories(Image& image, bool isEnabled, Diagnostics& diagnostics);

} // namespace lens
