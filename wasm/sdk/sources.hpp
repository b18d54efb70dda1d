// The SDK's Objective-C, embedded in the engine.
#pragma once

#include "support/base.hpp"

namespace lens::sdk {

struct EmbeddedFile {
  std::string_view name;
  std::string_view text;
};

/// The first imports all the others. They are parsed once, under ARC, and every file sees what they declare.
std::span<const EmbeddedFile> headers();

/// The bodies, in link order, and the headers that only they import. Each .m is compiled without ARC.
std::span<const EmbeddedFile> implementationFiles();

} // namespace lens::sdk
