// The way in to the lexer, preprocessor and parser.
#pragma once

#include "support/diagnostics.hpp"
#include "support/settings.hpp"
#include "syntax/decl.hpp"

namespace lens::syntax {

/// The macros and type names that the SDK's headers leave behind. Every user file starts from them, whatever it
/// imports, and may redefine any of them.
struct Prelude;

/// What the units of one program share: the token limit, the index of files and the repairs to pasted text.
struct SharedState;
std::shared_ptr<SharedState> makeSharedState();

struct ParseContext {
  NameTable& names;
  /// Includes are looked for among its own files; one that names an SDK header does nothing.
  const SourceMap& sources;
  Arena& arena;
  Diagnostics& diagnostics;
  Arch arch = Arch::arm64;
  bool arc = true;
  std::span<const std::pair<std::string, std::string>> defines;
  /// Null while parsing the SDK's headers.
  const Prelude* prelude = nullptr;
  /// Null for a unit that stands alone.
  SharedState* shared = nullptr;
};

TranslationUnit parse(const SourceFile& file, const ParseContext& context);

/// After the last unit: gives the messages about pasted text the one fix that repairs every file.
void offerRepairs(SharedState& shared, Diagnostics& diagnostics);

/// After a unit is checked: applies its `#pragma clang diagnostic` lines to the diagnostics from index `first` on.
void applyWarningPragmas(const TranslationUnit& unit, Diagnostics& diagnostics, std::size_t first);

struct ParsedPrelude {
  TranslationUnit unit;
  /// Refers to the context's names, sources and arena.
  std::shared_ptr<const Prelude> prelude;
};

/// Parses the header that imports the whole SDK.
ParsedPrelude parsePrelude(const SourceFile& umbrella, const ParseContext& context);

/// Checks the set of files (limits, equal names, binary files, Objective-C++, text that is not UTF-8) and returns the
/// ones to compile, in link order. Headers that no other file imports are among them, so that they get a preview.
std::vector<const SourceFile*> findTranslationUnits(const SourceMap& sources, Diagnostics& diagnostics);

/// Whether the first line is "// objc-lens: no-arc".
bool turnsArcOff(const SourceFile& file);

} // namespace lens::syntax
