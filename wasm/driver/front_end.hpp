// Takes one file at a time through the parser, the checker and code generation.
#pragma once

#include "driver/system_library.hpp"

namespace lens {

/// What the units of one program have in common.
struct FrontEnd {
  FrontEnd(const SystemLibrary& sdk, NameTable& programNames, const SourceMap& programSources, Diagnostics& reports,
           std::span<const std::pair<std::string, std::string>> macros)
      : system(sdk), names(programNames), sources(programSources), diagnostics(reports), defines(macros) {}

  const SystemLibrary& system;
  NameTable& names;
  const SourceMap& sources;
  Diagnostics& diagnostics;
  std::span<const std::pair<std::string, std::string>> defines;
  std::shared_ptr<syntax::SharedState> shared = syntax::makeSharedState();
};

/// Owns a unit's trees, which are needed only until all object files are made.
class ParsedUnit {
  Arena arena_;

public:
  ParsedUnit(FrontEnd& frontEnd, const SourceFile& file, bool arc);

  void check() { checker.check(tree); }
  /// These two come after `check`.
  ObjectFile metadata();
  void addCode(ObjectFile& object);

  syntax::TranslationUnit tree;
  sema::Unit checker;
};

} // namespace lens
