#include "syntax/text/token.hpp"

namespace lens::syntax {
namespace {

/// From Tok::leftParen on, one for each kind, with other spellings of a keyword after commas.
constexpr std::string_view allSpellings =
    "( ) [ ] { } ; : , ? @ # ## ... . -> ++ -- ~ ! * / % + - << >> & ^ | < > <= >= == != && || "
    "*= /= %= += -= <<= >>= &= ^= |= = "
    "@interface @implementation @protocol @end @class @compatibility_alias @import @property @synthesize @dynamic "
    "@optional @required @private @protected @public @package @selector @encode @available @try @catch @finally "
    "@throw @synchronized @autoreleasepool identifier "
    "if else while do for switch case default break continue goto return sizeof _Alignof,__alignof,__alignof__ "
    "_Generic _Static_assert asm,__asm,__asm__ __label__ __objc_yes __objc_no __builtin_offsetof __builtin_va_arg "
    "__builtin_types_compatible_p __builtin_available __bridge __bridge_retained __bridge_transfer "
    "typedef static extern,__private_extern__ inline,__inline,__inline__ "
    "auto,register,_Noreturn,_Thread_local,__thread "
    "const,__const,__const__ volatile,__volatile,__volatile__ _Atomic __kindof __strong __weak __unsafe_unretained "
    "__autoreleasing __block restrict,__restrict,__restrict__,_Nullable,_Nonnull,_Null_unspecified,_Nullable_result "
    "__attribute__,__attribute _Alignas "
    "void _Bool char int __int128 float double __auto_type short long signed,__signed,__signed__ unsigned "
    "_Complex,__complex__ struct union enum typeof,__typeof,__typeof__ ";

constexpr std::string_view takeUntil(std::string_view& text, char separator) {
  const std::string_view piece = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(piece.size() + 1, text.size()));
  return piece;
}

constexpr auto spellings = [] {
  std::array<std::string_view, distance(Tok::end, Tok::kwTypeof) + 1> table;
  std::string_view rest = allSpellings;
  for (std::size_t kind = distance(Tok::end, Tok::leftParen); kind < table.size(); kind++)
    table[kind] = takeUntil(rest, ' ');
  return table;
}();
static_assert(spellings.back().starts_with("typeof"));

} // namespace

std::string_view spellingOf(Tok kind) {
  std::string_view spelling = spellings[static_cast<u8>(kind)];
  return isWord(kind) ? takeUntil(spelling, ',') : spelling;
}

std::string_view Token::spelling() const { return name ? name.text() : spellingOf(kind); }

NameMap<Keyword> makeKeywords(NameTable& names) {
  NameMap<Keyword> keywords;
  for (std::size_t index = distance(Tok::end, Tok::atInterface); index < spellings.size(); index++) {
    const auto kind = static_cast<Tok>(index);
    std::string_view words = spellings[index];
    if (!isWord(kind)) keywords[names.intern(words.substr(1))].afterAt = kind;
    while (kind > Tok::identifier && !words.empty()) keywords[names.intern(takeUntil(words, ','))].alone = kind;
  }
  return keywords;
}

u8 precedenceOf(Tok kind) {
  static constexpr std::array<u8, 18> levels{10, 10, 10, 9, 9, 8, 8, 5, 4, 3, 7, 7, 7, 7, 6, 6, 2, 1};
  return isBetween(kind, Tok::star, Tok::pipePipe) ? levels[distance(Tok::star, kind)] : 0;
}

} // namespace lens::syntax
