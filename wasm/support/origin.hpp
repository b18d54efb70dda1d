#pragma once

#include "support/names.hpp"
#include "support/source.hpp"

namespace lens {

enum class OriginKind : u8 { primary, extension, category, protocol, runtime };

/// Where an ivar, method, property or protocol adoption came from.
struct Origin {
  OriginKind kind = OriginKind::primary;
  /// Written by the compiler: an accessor, a property's ivar, .cxx_destruct.
  bool synthesized = false;
  /// Moved by the linker out of its category.
  bool merged = false;
  /// The category or protocol.
  Name name;
  SourceRange range;
};

} // namespace lens
