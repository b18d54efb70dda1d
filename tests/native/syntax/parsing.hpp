// Parses text without the SDK, and shows the result as short strings.
#pragma once

#include "syntax/state.hpp"

#include <doctest/doctest.h>

namespace lens::testing {

using Files = std::vector<std::pair<std::string, std::string>>;

struct ParseOptions {
  Arch arch = Arch::arm64;
  bool arc = true;
  Files defines;
};

/// The first file is the unit.
class Parsed {
public:
  explicit Parsed(const Files& files, ParseOptions options = {});
  explicit Parsed(const std::string& text) : Parsed(Files{{"main.m", text}}) {}

  /// Preprocesses only. One space stands between tokens.
  std::string tokens();
  /// Parses. Every operation is in parentheses, and types read from the outside in.
  std::string tree();
  /// "line:code" for each diagnostic, with a star for one in a body. Parses, unless something has been run.
  std::string problems();
  /// The first file after the first fix.
  std::string fixed();

  NameTable names;
  SourceMap sources;
  Diagnostics diagnostics;
  syntax::TranslationUnit unit;
  std::shared_ptr<syntax::SharedState> shared = syntax::makeSharedState();

private:
  syntax::ParseContext context();

  ParseOptions options_;
  Arena arena_;
};

std::string dump(const syntax::TranslationUnit& unit);
std::string repeated(std::string_view text, u32 count);

} // namespace lens::testing
