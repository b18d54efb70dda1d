// NSString's primitives, declared in source/Private.h. Their strings are concrete, and their ranges checked.
#include "sdk/format.hpp"
#include "sdk/natives.hpp"
#include "support/limits.hpp"
#include "support/unicode.hpp"
#include "vm/vm_messages.hpp"

namespace lens::sdk {
namespace {

/// NSStringCompareOptions
constexpr u64 caseInsensitive = 1, backwards = 4, anchored = 8, numeric = 64;
constexpr u64 notFound = ~u64{0} >> 1;

struct UnitRange {
  bool holds(char16_t unit) const { return unit >= first && unit <= last; }
  char16_t first;
  char16_t last;
};

/// Capitals whose small letters are `caseDistance` further on.
constexpr auto capitals =
    std::to_array<UnitRange>({{u'A', u'Z'}, {u'À', u'Ö'}, {u'Ø', u'Þ'}, {u'А', u'Я'}, {u'Ａ', u'Ｚ'}});
constexpr char16_t caseDistance = 32;
/// Letters with other rules.
constexpr auto irregularLetters = std::to_array<UnitRange>(
    {{u'µ', u'µ'}, {u'ß', u'ß'}, {0xFF, 0x2AF}, {0x370, 0x40F}, {0x450, 0x58F}, {0x1E00, 0x1FFF}, {0x2160, 0x217F}});

char16_t withCase(char16_t unit, bool isUpper) {
  for (const UnitRange& range : capitals) {
    if (range.holds(unit)) return isUpper ? unit : unit + caseDistance;
    if (range.holds(unit - caseDistance)) return isUpper ? unit - caseDistance : unit;
  }
  for (const UnitRange& range : irregularLetters)
    if (range.holds(unit)) unsupported(concat(isUpper ? "uppercase(" : "lowercase(", toUtf8({&unit, 1}), ")"));
  return unit;
}

Text withCase(Text text, bool isUpper) {
  for (char16_t& unit : text) unit = withCase(unit, isUpper);
  return text;
}

Text folded(Text text, u64 options) { return options & caseInsensitive ? withCase(std::move(text), false) : text; }

StringView viewOf(NativeCall& call, std::size_t index) { return {call.runtime, call[index]}; }

Text textOf(NativeCall& call, std::size_t index) {
  Text text = viewOf(call, index).text();
  call.memory.addWork(text.size() * byteCost);
  return text;
}

u64 createFromUtf8(NativeCall& call) {
  checkLength(call[1]);
  const std::string bytes = call.memory.readBytes(call[0], call[1]);
  for (std::string_view rest = bytes; !rest.empty();)
    if (!takeCodePoint(rest)) return 0;
  return createString(call, toUtf16(bytes));
}

u64 createFromUtf16(NativeCall& call) {
  checkLength(call[1]);
  Text text(call[1], 0);
  call.memory.read(call[0], text.data(), text.size() * 2);
  return createString(call, text);
}

u64 createSpliced(NativeCall& call) {
  const StringView string = viewOf(call, 0);
  return createString(call,
                      string.slice(0, call[1]) + textOf(call, 3) + string.slice(call[1] + call[2], string.length()));
}

u64 spliceInPlace(NativeCall& call) {
  splice(call, call[0], call[1], call[2], textOf(call, 3));
  return 0;
}

u64 getUtf8(NativeCall& call) {
  const std::string bytes = toUtf8(textOf(call, 0));
  if (call[1]) call.memory.write(call[1], bytes.data(), bytes.size());
  return bytes.size();
}

u64 areEqual(NativeCall& call) {
  return viewOf(call, 0).length() == viewOf(call, 1).length() && textOf(call, 0) == textOf(call, 1) ? 1 : 0;
}

/// CFString's hash, which decides the order of a dictionary's keys. Of a long string it takes three samples.
u64 hashOf(NativeCall& call) {
  constexpr u64 sample = 32;
  const StringView string = viewOf(call, 0);
  const u64 length = string.length();
  const Text units = length <= 3 * sample ? string.text()
                                          : string.slice(0, sample) + string.slice((length - sample) / 2, sample) +
                                                string.slice(length - sample, sample);
  u64 hash = length;
  std::size_t index = 0;
  // Four steps of the loop below, with 257 to the fourth cut to 32 bits.
  for (; index + 4 <= units.size(); index += 4)
    hash = hash * 67503105 + u64{units[index]} * 16974593 + u64{units[index + 1]} * 66049 +
           u64{units[index + 2]} * 257 + units[index + 3];
  for (; index < units.size(); ++index) hash = hash * 257 + units[index];
  return hash + (hash << (length % 32));
}

/// Removes a leading run of digits, and returns it without its leading zeroes.
std::u16string_view takeDigits(std::u16string_view& text) {
  std::u16string_view digits = text.substr(0, text.find_first_not_of(u"0123456789"));
  text.remove_prefix(digits.size());
  while (digits.starts_with(u'0')) digits.remove_prefix(1);
  return digits;
}

int compareNumerically(std::u16string_view first, std::u16string_view second) {
  constexpr UnitRange digits{u'0', u'9'};
  while (!first.empty() && !second.empty()) {
    if (digits.holds(first.front()) && digits.holds(second.front())) {
      const std::u16string_view left = takeDigits(first);
      const std::u16string_view right = takeDigits(second);
      if (left.size() != right.size()) return left.size() < right.size() ? -1 : 1;
      if (left != right) return left.compare(right);
    } else if (first.front() == second.front()) {
      first.remove_prefix(1);
      second.remove_prefix(1);
    } else {
      break;
    }
  }
  return first.compare(second);
}

u64 compare(NativeCall& call) {
  const Text first = folded(textOf(call, 0), call[2]);
  const Text second = folded(textOf(call, 1), call[2]);
  return std::clamp<i64>(call[2] & numeric ? compareNumerically(first, second) : first.compare(second), -1, 1);
}

/// Reads only as far as the match, so that splitting a string takes linear time.
u64 find(NativeCall& call) {
  const StringView string = viewOf(call, 0);
  const u64 options = call[2];
  const Text needle = folded(textOf(call, 1), options);
  if (needle.empty() || needle.size() > call[4]) return notFound;

  u64 comparisons = 0;
  const auto matchesAt = [&](u64 location) {
    return std::ranges::all_of(needle, [&](char16_t wanted) {
      if (++comparisons > limits::steps) passLimit(vm_messages::libraryLimit, limits::steps);
      call.memory.addWork(byteCost);
      const char16_t unit = string.at(location++);
      return wanted == (options & caseInsensitive ? withCase(unit, false) : unit);
    });
  };
  const u64 last = call[4] - needle.size();
  for (u64 tried = 0; tried <= (options & anchored ? 0 : last); ++tried) {
    const u64 location = call[3] + (options & backwards ? last - tried : tried);
    if (matchesAt(location)) return location;
  }
  return notFound;
}

u64 copyFormatObjects(NativeCall& call) {
  const std::vector<Address> objects = objectsInFormat(call.runtime, textOf(call, 0), call[1]);
  call.memory.write(call[2], objects.data(), std::min<u64>(objects.size(), call[3]) * sizeof(Address));
  return objects.size();
}

u64 createFormatted(NativeCall& call) {
  return createString(call, formatText(call.runtime, textOf(call, 0), call[1], call[2]));
}

u64 logFormatted(NativeCall& call) {
  std::string line = toUtf8(formatText(call.runtime, textOf(call, 0), call[1], call[2]));
  if (!line.ends_with('\n')) line += '\n';
  call.print(line);
  return 0;
}

constexpr auto natives = std::to_array<Native>({
    {"_NSStringIsConcrete",
     [](NativeCall& call) -> u64 { return !call[0] || isConcreteString(call.runtime, call[0]); }},
    {"_NSStringCreateFromUTF8", createFromUtf8},
    {"_NSStringCreateFromUTF16", createFromUtf16},
    {"_NSStringCreateSlice",
     [](NativeCall& call) { return createString(call, viewOf(call, 0).slice(call[1], call[2])); }},
    {"_NSStringCreateSpliced", createSpliced},
    {"_NSStringCreateCased",
     [](NativeCall& call) { return createString(call, withCase(textOf(call, 0), call[1] != 0)); }},
    {"_NSStringSplice", spliceInPlace},
    {"_NSStringLength", [](NativeCall& call) { return viewOf(call, 0).length(); }},
    {"_NSStringCharacter", [](NativeCall& call) -> u64 { return viewOf(call, 0).at(call[1]); }},
    {"_NSStringGetUTF8", getUtf8},
    {"_NSStringsAreEqual", areEqual},
    {"_NSStringHash", hashOf},
    {"_NSStringCompare", compare},
    {"_NSStringFind", find},
    {"_NSFormatGetObjects", copyFormatObjects},
    {"_NSFormatCreateString", createFormatted},
    {"_NSFormatLog", logFormatted},
});

} // namespace

NativeTable stringNatives() { return natives; }

} // namespace lens::sdk
