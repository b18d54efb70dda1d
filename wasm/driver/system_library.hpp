// The built-in SDK for one architecture. Every program shares it, and none changes it.
#pragma once

#include "image/image.hpp"
#include "sema/unit.hpp"
#include "syntax/parse.hpp"

namespace lens {

class SystemLibrary {
public:
  /// Checks the headers.
  explicit SystemLibrary(Arch target);

  /// Compiles and links the bodies, the first time that a program is to run.
  const Image& image();

  const Arch arch;
  NameTable names;
  SourceMap sources;
  /// Empty, unless the SDK itself has a fault.
  Diagnostics diagnostics;

private:
  Arena arena_;

public:
  const syntax::ParsedPrelude parsed;
  sema::Unit headers;

private:
  syntax::ParsedPrelude parseHeaders();

  std::optional<Image> image_;
};

} // namespace lens
