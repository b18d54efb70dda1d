#pragma once

#include "syntax/expr.hpp"

namespace lens::syntax {

// The order matters: spellings follow it, and several groups are tested as ranges.
// clang-format off
enum class Tok : u8 {
  end, number, character, string, stray,
  /// Seen only by the preprocessor.
  parameter, optionalGroup, placeMarker, endOfMacro,

  leftParen, rightParen, leftBracket, rightBracket, leftBrace, rightBrace, semicolon, colon, comma, question, at, hash,
  hashHash, ellipsis, dot, arrow, plusPlus, minusMinus, tilde, bang,
  /// As in BinaryOp.
  star, slash, percent, plus, minus, shiftLeft, shiftRight, amp, caret, pipe, less, greater, lessEqual, greaterEqual,
  equalEqual, notEqual, ampAmp, pipePipe,
  /// As in BinaryOp again.
  starEqual, slashEqual, percentEqual, plusEqual, minusEqual, shiftLeftEqual, shiftRightEqual, ampEqual, caretEqual,
  pipeEqual, equal,

  atInterface, atImplementation, atProtocol, atEnd, atClass, atAlias, atImport, atProperty, atSynthesize, atDynamic,
  atOptional, atRequired, atPrivate, atProtected, atPublic, atPackage, atSelector, atEncode, atAvailable, atTry,
  atCatch, atFinally, atThrow, atSynchronized, atAutoreleasePool,

  /// To the preprocessor every word is an identifier; keywords are told apart as it hands them on.
  identifier,
  kwIf, kwElse, kwWhile, kwDo, kwFor, kwSwitch, kwCase, kwDefault, kwBreak, kwContinue, kwGoto, kwReturn, kwSizeof,
  kwAlignof, kwGeneric, kwStaticAssert, kwAsm, kwLabel, kwYes, kwNo, kwOffsetof, kwVaArg, kwTypesCompatible,
  kwAvailable, kwBridge, kwBridgeRetained, kwBridgeTransfer,
  kwTypedef, kwStatic, kwExtern, kwInline, kwIgnoredStorage,
  /// Qualifiers.
  kwConst, kwVolatile, kwAtomic, kwKindOf, kwStrong, kwWeak, kwUnretained, kwAutoreleasing, kwByref,
  kwIgnoredQualifier, kwAttribute, kwAlignas,
  /// Types.
  kwVoid, kwBool, kwChar, kwInt, kwInt128, kwFloat, kwDouble, kwAutoType, kwShort, kwLong, kwSigned, kwUnsigned,
  kwComplex, kwStruct, kwUnion, kwEnum, kwTypeof,
};
// clang-format on

constexpr bool isBetween(Tok kind, Tok first, Tok last) { return kind >= first && kind <= last; }
constexpr bool isWord(Tok kind) { return kind >= Tok::identifier; }
constexpr bool isSpecifier(Tok kind) { return kind >= Tok::kwTypedef; }
constexpr bool isQualifier(Tok kind) { return isBetween(kind, Tok::kwConst, Tok::kwAlignas); }
constexpr bool isTypeKeyword(Tok kind) { return kind >= Tok::kwVoid; }
constexpr u8 distance(Tok from, Tok to) { return static_cast<u8>(static_cast<u8>(to) - static_cast<u8>(from)); }

struct Token {
  static constexpr u8 startsLine = 1;
  static constexpr u8 afterSpace = 2;
  static constexpr u8 spacing = startsLine | afterSpace;
  /// Named a macro while that macro was being expanded, so it never expands.
  static constexpr u8 painted = 4;

  bool is(Tok other) const { return kind == other; }
  bool isFirstOnLine() const { return (flags & startsLine) != 0; }
  std::string_view spelling() const;

  Tok kind = Tok::end;
  u8 flags = 0;
  /// In a macro's body: which parameter this is.
  u16 index = 0;
  SourceRange range;
  /// The text of a word, a literal or a stray character.
  Name name;
};

std::string_view spellingOf(Tok kind);

/// What a word means alone and after an `@`; Tok::end for nothing.
struct Keyword {
  Tok alone = Tok::end;
  Tok afterAt = Tok::end;
};

NameMap<Keyword> makeKeywords(NameTable& names);

/// From 1 for `||` up to 10 for `*`; 0 for what is no binary operator.
u8 precedenceOf(Tok kind);
constexpr BinaryOp binaryOpOf(Tok kind) { return static_cast<BinaryOp>(distance(Tok::star, kind)); }

} // namespace lens::syntax
