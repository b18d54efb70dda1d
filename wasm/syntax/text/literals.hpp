// The values of number, character and string tokens.
#pragma once

#include "support/diagnostics.hpp"
#include "syntax/text/token.hpp"

namespace lens::syntax {

struct Number {
  bool isReal() const { return type >= Builtin::floatType; }
  bool isUnsigned() const {
    return type == Builtin::unsignedInt || type == Builtin::unsignedLong || type == Builtin::unsignedLongLong;
  }

  Builtin type = Builtin::signedInt;
  u64 integer = 0;
  double real = 0;
  /// Takes the token's text as its argument.
  const DiagnosticKind* error = nullptr;
};

/// Of a number or character token.
Number valueOf(const Token& token);

/// Appends the bytes of a string token, or fails on a bad escape.
bool appendDecoded(std::string& bytes, std::string_view spelling);

/// The string literal that holds this text.
std::string quoted(std::string_view text);

} // namespace lens::syntax
