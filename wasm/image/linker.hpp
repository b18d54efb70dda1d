#pragma once

#include "image/image.hpp"
#include "support/diagnostics.hpp"
#include "support/settings.hpp"

namespace lens {

struct LinkOptions {
  Arch arch = Arch::arm64;
  bool mergeCategories = true;
  /// Null when linking the SDK itself.
  const Image* system = nullptr;
};

/// Links `objects` in order. The user's image starts at 0x100000000, and the SDK's at the shared cache's address.
Image link(std::vector<ObjectFile> objects, const LinkOptions& options, NameTable& names, Diagnostics& diagnostics);

} // namespace lens
