// Code copied from a web page arrives with smart quotes, full-width punctuation, line numbers and the like. A pass
// before lexing lists that damage and mends a copy of the text, byte for byte in place, so that every later stage
// reads what the author meant and positions stay true. Damage is reported only when the lexer passes over it: what
// `#if 0` hides is often prose.
#pragma once

#include "support/diagnostics.hpp"

namespace lens::syntax {

struct Damage {
  /// Null for the later pieces of something that is reported once.
  const DiagnosticKind* kind = nullptr;
  TextEdit repair;
};

struct MendedText {
  /// Empty if there is no damage.
  std::string text;
  /// In the order of the text.
  std::vector<Damage> damage;
};

MendedText mend(const SourceFile& file);

/// Damage to whole lines: numbers, bullets and Markdown fences, all of which are to be removed.
std::vector<Damage> findLineDamage(const SourceFile& file);

} // namespace lens::syntax
