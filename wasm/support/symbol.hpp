#pragma once

#include "support/names.hpp"
#include "support/source.hpp"

namespace lens {

enum class SymbolKind : u8 {
  function,
  data,
  cString,    // the name is the bytes, without the final NUL
  objcString, // the name is the UTF-8 text of an @"" literal
  selector,
  classObject,
  metaclass,
  protocol,
  ivarOffset, // the name is "Class.ivar"
};

/// A function or data symbol is looked for in the referring file, then in the other files, then in the SDK.
struct Symbol {
  SymbolKind kind = SymbolKind::data;
  /// Declared by an SDK header. If nothing defines it, that is no link error: the engine implements the function
  /// natively, or else reaching it ends the run as unsupported.
  bool isSystem = false;
  Name name;
  SourceLoc usedAt;
};

} // namespace lens
