// What outlives the parsing of one unit.
#pragma once

#include "support/limits.hpp"
#include "syntax/file_index.hpp"
#include "syntax/parse.hpp"
#include "syntax/text/paste_damage.hpp"
#include "syntax/text/token.hpp"

namespace lens::syntax {

struct Macro;

/// What the parser knows of an identifier.
enum class Meaning : u8 { unknown, type, value };

struct Prelude {
  NameMap<Keyword> keywords;
  NameMap<const Macro*> macros;
  NameMap<Meaning> meanings;
  List<const SourceFile*> files;
};

struct SharedState {
  static constexpr u64 workLimit = u64{4} * limits::tokens;

  struct Text {
    MendedText mended;
    /// For each piece of damage, whether some unit has read it.
    std::vector<bool> isMet;
  };

  std::optional<FileIndex> index;
  std::vector<const SourceFile*> prefixHeaders;
  std::unordered_map<const SourceFile*, Text> texts;
  std::vector<TextEdit> repairs;
  u32 damageReports = 0;
  u32 tokens = 0;
  /// Also counts the tokens that macros make and then drop, and the text that is read.
  u64 work = 0;
  bool isExhausted = false;
};

} // namespace lens::syntax
