#include "sdk/format.hpp"

#include "support/unicode.hpp"

#include <charconv>
#include <cmath>
#include <cstdio>

namespace lens::sdk {
namespace {

/// %[position$][flags][width][.precision][length]conversion
struct Specification {
  bool has(char flag) const { return flags.contains(flag); }

  std::string flags;
  u64 width = 0;
  std::optional<u64> precision;
  u32 bits = 32;
  char16_t conversion = 0;
  u64 argument = 0;
};

bool isAmong(char16_t unit, std::u16string_view set) { return set.contains(unit); }

/// Walks a format and takes each specification's arguments.
class FormatReader {
public:
  FormatReader(const Memory& memory, std::u16string_view format, Address arguments)
      : memory_(memory), rest_(format), arguments_(arguments) {}

  std::u16string_view takeLiteral() {
    const std::u16string_view literal = rest_.substr(0, rest_.find(u'%'));
    rest_.remove_prefix(literal.size());
    return literal;
  }

  std::optional<Specification> takeSpecification() {
    if (!take(u'%')) return std::nullopt;
    Specification result;
    const u64 position = takePosition();
    while (nextIsAmong(u"-+ #0'")) result.flags += static_cast<char>(takeUnit());
    const i64 width = takeAmount();
    if (width < 0) result.flags += '-';
    result.width = std::abs(width);
    if (take(u'.'))
      if (const i64 precision = takeAmount(); precision >= 0) result.precision = precision;
    while (nextIsAmong(u"hlqLztj")) result.bits = takeUnit() == u'h' ? std::max(result.bits / 2, 8U) : 64;
    if (rest_.empty()) return std::nullopt;
    result.conversion = takeUnit();
    if (isAmong(result.conversion, u"diuoxXDUOpcCsSfFeEgGaAn@")) result.argument = argument(position);
    return result;
  }

private:
  bool nextIsAmong(std::u16string_view set) const { return !rest_.empty() && isAmong(rest_.front(), set); }

  char16_t takeUnit() {
    const char16_t unit = rest_.front();
    rest_.remove_prefix(1);
    return unit;
  }

  bool take(char16_t unit) { return rest_.starts_with(unit) && takeUnit() != 0; }

  i64 takeNumber() {
    i64 number = 0;
    while (nextIsAmong(u"0123456789")) {
      number = number * 10 + (takeUnit() - u'0');
      checkLength(number);
    }
    return number;
  }

  /// From 1, or 0 if there is none.
  u64 takePosition() {
    const std::u16string_view start = rest_;
    const u64 position = takeNumber();
    if (position != 0 && take(u'$')) return position;
    rest_ = start;
    return 0;
  }

  i64 takeAmount() {
    if (!take(u'*')) return takeNumber();
    const i64 amount = static_cast<i32>(argument(takePosition()));
    checkLength(std::abs(amount));
    return amount;
  }

  u64 argument(u64 position) { return memory_.word(arguments_ + 8 * (position ? position - 1 : nextArgument_++)); }

  const Memory& memory_;
  std::u16string_view rest_;
  Address arguments_;
  u64 nextArgument_ = 0;
};

/// A converted value. Zeroes go between its two parts.
struct Field {
  std::string prefix;
  Text body;
  bool takesZeroes = true;
};

std::string signOf(bool isNegative, const Specification& specification) {
  if (isNegative) return "-";
  if (specification.has('+')) return "+";
  return specification.has(' ') ? " " : "";
}

std::string digitsOf(u64 value, char16_t conversion) {
  const int notHex = isAmong(conversion, u"oO") ? 8 : 10;
  std::array<char, 24> buffer{};
  char* end = std::to_chars(buffer.data(), &buffer.back(), value, isAmong(conversion, u"xXp") ? 16 : notHex).ptr;
  std::string digits(buffer.data(), end);
  if (conversion == u'X')
    for (char& digit : digits) digit = static_cast<char>(digit >= 'a' ? digit - 'a' + 'A' : digit);
  return digits;
}

Field integerField(const Specification& specification) {
  const char16_t conversion = specification.conversion;
  const u32 unusedBits = conversion == u'p' ? 0 : 64 - specification.bits;
  u64 value = specification.argument << unusedBits >> unusedBits;
  std::string prefix;
  if (isAmong(conversion, u"diD")) {
    const i64 signedValue = static_cast<i64>(value << unusedBits) >> unusedBits;
    prefix = signOf(signedValue < 0, specification);
    if (signedValue < 0) value = 0 - static_cast<u64>(signedValue);
  }
  if (conversion == u'p' || (specification.has('#') && value != 0 && isAmong(conversion, u"xX")))
    prefix = conversion == u'X' ? "0X" : "0x";

  std::string digits = value == 0 ? "" : digitsOf(value, conversion);
  const bool startsWithZero = specification.has('#') && isAmong(conversion, u"oO");
  const u64 wanted = std::max<u64>(specification.precision.value_or(1), digits.size() + (startsWithZero ? 1 : 0));
  digits.insert(0, wanted - digits.size(), '0');
  return {prefix, widen(digits), !specification.precision};
}

Field realField(const Specification& specification) {
  const auto value = std::bit_cast<double>(specification.argument);
  const int precision = specification.precision ? static_cast<int>(*specification.precision) : -1;
  const std::string digits = formatReal(std::fabs(value), static_cast<char>(specification.conversion), precision,
                                        specification.has('#') ? "#" : "");
  return {std::isnan(value) ? "" : signOf(std::signbit(value), specification), widen(digits), std::isfinite(value)};
}

Field stringField(const Memory& memory, const Specification& specification, bool isNSString) {
  const u64 limit = specification.precision.value_or(~u64{0});
  if (specification.argument == 0) return {"", Text(u"(null)").substr(0, std::min<u64>(limit, 6))};
  if (specification.conversion == u's') {
    const std::string bytes = memory.readString(specification.argument, limit);
    checkLength(bytes.size());
    return {"", isNSString ? toUtf16(bytes) : widen(bytes)};
  }
  Text units;
  while (units.size() < limit)
    if (const auto unit = memory.load<u16>(specification.argument + units.size() * 2))
      units += static_cast<char16_t>(unit);
    else
      break;
  return {"", units};
}

Field fieldOf(const Memory& memory, const Specification& specification, bool isNSString) {
  const char16_t conversion = specification.conversion;
  if (isAmong(conversion, u"diuoxXDUOp")) return integerField(specification);
  if (isAmong(conversion, u"fFeEgGaA")) return realField(specification);
  const bool isWide = isAmong(conversion, u"CS") || (isAmong(conversion, u"cs") && specification.bits == 64);
  if (conversion == u'n' || (isWide && !isNSString))
    unsupported(concat(specification.bits == 64 ? "%l" : "%", std::string(1, static_cast<char>(conversion))));
  if (isAmong(conversion, u"sS")) return stringField(memory, specification, isNSString);
  if (conversion == u'c') return {"", Text(1, static_cast<u8>(specification.argument))};
  return {"", Text(1, conversion == u'C' ? static_cast<char16_t>(specification.argument) : conversion)};
}

void appendPadded(Text& text, const Field& field, const Specification& specification) {
  const u64 length = field.prefix.size() + field.body.size();
  const std::size_t padding = std::max(specification.width, length) - length;
  const bool padsRight = specification.has('-');
  const bool padsWithZeroes = !padsRight && field.takesZeroes && specification.has('0');
  if (!padsRight && !padsWithZeroes) text.append(padding, u' ');
  text += widen(field.prefix);
  if (padsWithZeroes) text.append(padding, u'0');
  text += field.body;
  if (padsRight) text.append(padding, u' ');
}

/// Without `descriptions` it is a printf format, and each unit is a byte.
Text expand(const Runtime& runtime, std::u16string_view format, Address arguments,
            std::optional<Address> descriptions) {
  FormatReader reader(runtime.memory, format, arguments);
  Text text(reader.takeLiteral());
  while (const auto specification = reader.takeSpecification()) {
    if (descriptions && specification->conversion == u'@') {
      const Address description = runtime.memory.word(*descriptions);
      *descriptions += 8;
      text += description ? StringView(runtime, description).text() : u"(null)";
    } else {
      appendPadded(text, fieldOf(runtime.memory, *specification, descriptions.has_value()), *specification);
    }
    text += reader.takeLiteral();
    checkLength(text.size());
  }
  return text;
}

} // namespace

std::string formatBytes(const Runtime& runtime, std::string_view format, Address arguments) {
  return narrow(expand(runtime, widen(format), arguments, std::nullopt));
}

std::vector<Address> objectsInFormat(const Runtime& runtime, std::u16string_view format, Address arguments) {
  std::vector<Address> objects;
  FormatReader reader(runtime.memory, format, arguments);
  for (reader.takeLiteral(); const auto specification = reader.takeSpecification(); reader.takeLiteral())
    if (specification->conversion == u'@') objects.push_back(specification->argument);
  return objects;
}

Text formatText(const Runtime& runtime, std::u16string_view format, Address arguments, Address descriptions) {
  return expand(runtime, format, arguments, descriptions);
}

std::string formatReal(double value, char conversion, int precision, std::string_view flags) {
  // The largest double has 309 digits before its point.
  constexpr int mostOtherCharacters = 330;
  std::string digits(std::max(precision, 0) + mostOtherCharacters, 0);
  const std::string format = concat("%", flags, ".*", std::string(1, conversion));
  digits.resize(std::snprintf(digits.data(), digits.size(), format.c_str(), precision, value));
  return digits;
}

} // namespace lens::sdk
