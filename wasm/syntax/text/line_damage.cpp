#include "syntax/syntax_messages.hpp"
#include "syntax/text/characters.hpp"
#include "syntax/text/paste_damage.hpp"

namespace lens::syntax {
namespace {

/// Gives the lines that are not blank, trimmed; then empty ones.
class Lines {
public:
  explicit Lines(std::string_view text) : rest_(text.substr(text.starts_with(byteOrderMark) ? 3 : 0)) {}

  std::string_view next() {
    rest_ = trimmed(rest_);
    const std::string_view line = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(line.size());
    return trimmed(line);
  }

private:
  std::string_view rest_;
};

using Pieces = std::vector<std::string_view>;

/// 1, 2, 3... from the first line on, each alone (above the code) or before a line of it.
Pieces findLineNumbers(std::string_view text) {
  Pieces numbers;
  Lines lines(text);
  for (u64 previous = 0;;) {
    const std::string_view line = lines.next();
    u64 value = 0;
    std::size_t length = 0;
    for (; length < std::min<std::size_t>(line.size(), 6) && isDigit(line[length]); length++)
      value = value * 10 + static_cast<u64>(line[length] - '0');
    if (length == 0 || (!numbers.empty() && value != previous + 1)) break;
    if (length < line.size() && std::string_view(".:|").contains(line[length])) length++;
    numbers.push_back(line.substr(0, length));
    previous = value;
  }
  return numbers.size() > 1 ? numbers : Pieces();
}

Pieces findBullets(std::string_view text, std::string_view bullet) {
  Pieces bullets;
  bool onlyMethods = true;
  Lines lines(text);
  for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
    if (!line.starts_with(bullet)) return {};
    bullets.push_back(line.substr(0, bullet.size()));
    onlyMethods = onlyMethods && trimmed(line.substr(bullet.size())).starts_with('(');
  }
  return bullets.size() > 1 && !onlyMethods ? bullets : Pieces();
}

/// Only when the text opens with one: further down, a fence is likely to be in a comment.
Pieces findFences(std::string_view text) {
  Pieces fences;
  Lines lines(text);
  for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
    if (line.starts_with("```")) fences.push_back(line);
    if (fences.empty()) break;
  }
  return fences;
}

} // namespace

std::vector<Damage> findLineDamage(const SourceFile& file) {
  std::vector<Damage> damage;
  const auto add = [&](const DiagnosticKind& kind, const Pieces& pieces) {
    for (const std::string_view piece : pieces) {
      const SourceLoc begin = file.start + static_cast<u32>(piece.data() - file.text.data());
      damage.push_back({damage.empty() ? &kind : nullptr, {{begin, begin + static_cast<u32>(piece.size())}, ""}});
    }
  };
  // Each needs the first line to start its own way, so at most one finds anything.
  add(messages::lineNumbers, findLineNumbers(file.text));
  add(messages::codeFence, findFences(file.text));
  for (const std::string_view bullet : {"-", "•", ">"}) add(messages::lineBullets, findBullets(file.text, bullet));
  return damage;
}

} // namespace lens::syntax
