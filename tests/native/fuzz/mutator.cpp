// Changing bytes mostly makes syntax errors. Changing words and lines also reaches the checker and the machine.
#include "syntax/text/characters.hpp"

#include <random>

extern "C" std::size_t LLVMFuzzerMutate(lens::u8* data, std::size_t size, std::size_t most);

namespace {

using namespace lens;

constexpr std::string_view spareWords =
    "0 1 -1 64 255 65536 0x7FFFFFFF 0x80000000 0xFFFFFFFFFFFFFFFF 1e308 0.5f nil self super _cmd id Class SEL void "
    "char "
    "int unsigned long double _Bool __int128 __auto_type instancetype struct union enum typedef static extern const "
    "__weak __block __unsafe_unretained __autoreleasing _Atomic weak copy assign class readonly direct Unknown "
    "NSObject "
    "NSString NSMutableArray CGRect init dealloc load initialize release autorelease return break goto sizeof typeof "
    "^{} @[] @{} @\"\" \"%s%n%@\" (id)8 (void*)0 *self &x {} [0] [] () :0";

struct Span {
  std::size_t begin;
  std::size_t length;
};

/// The longest stretch around `at` whose bytes all pass the test.
template <class Test> Span stretchAt(std::string_view text, std::size_t at, Test test) {
  std::size_t end = at;
  while (at > 0 && test(text[at - 1])) at--;
  while (end < text.size() && test(text[end])) end++;
  return {at, end - at};
}

} // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(u8* data, std::size_t size, std::size_t most, unsigned seed) {
  std::minstd_rand random(seed);
  const auto choice = random() % 8;
  if (size == 0 || choice == 0) return LLVMFuzzerMutate(data, size, most);
  std::string text(data, data + size);
  const auto pick = [&](std::string_view from, auto test) { return stretchAt(from, random() % from.size(), test); };
  const auto inLine = [](char c) { return c != '\n'; };
  const auto inTerm = [](char c) { return !std::string_view(" \n,;").contains(c); };
  if (choice <= 2) {
    const Span line = pick(text, inLine);
    const std::string moved = text.substr(line.begin, line.length) + '\n';
    if (choice == 1) text.erase(line.begin, line.length);
    if (!text.empty() && random() % 4 != 0) text.insert(pick(text, inLine).begin, moved);
  } else {
    const bool isSpare = choice <= 4;
    const std::string_view donor = isSpare ? spareWords : text;
    const Span word = isSpare || choice == 5 ? pick(donor, inTerm) : pick(donor, syntax::isWordByte);
    const Span target = choice == 5 ? pick(text, inTerm) : pick(text, syntax::isWordByte);
    text.replace(target.begin, target.length, std::string(donor.substr(word.begin, word.length)));
  }
  return text.copy(reinterpret_cast<char*>(data), most);
}
