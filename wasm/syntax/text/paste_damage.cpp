#include "syntax/text/paste_damage.hpp"

#include "support/sorting.hpp"
#include "syntax/syntax_messages.hpp"
#include "syntax/text/characters.hpp"

namespace lens::syntax {
namespace {

struct Substitute {
  const DiagnosticKind* kind = nullptr;
  /// NUL for a character that should not be there at all.
  char ascii = '\0';
};

Substitute substituteFor(u32 point) {
  if (point >= 0xFF01 && point <= 0xFF5E) return {&messages::fullWidth, static_cast<char>(point - 0xFF01 + '!')};
  if ((point >= 0x2000 && point <= 0x200A) || point == 0x3000) return {&messages::unusualSpace, ' '};
  if ((point >= 0x200B && point <= 0x200F) || (point >= 0x202A && point <= 0x202E))
    return {&messages::invisibleCharacter};
  if (point >= 0x2010 && point <= 0x2015) return {&messages::lookAlike, '-'};
  switch (point) {
  case 0x00A0:
  case 0x202F: return {&messages::nonBreakingSpace, ' '};
  case 0x2028:
  case 0x2029: return {&messages::unusualSpace, ' '};
  case 0x00AD:
  case 0x2060:
  case 0xFEFF:
  case 0xFFFC: return {&messages::invisibleCharacter};
  case U'“':
  case U'”':
  case U'„':
  case U'″': return {&messages::smartQuote, '"'};
  case U'‘':
  case U'’': return {&messages::smartQuote, '\''};
  case U'。': return {&messages::fullWidth, '.'};
  case U'、': return {&messages::fullWidth, ','};
  case U'【': return {&messages::fullWidth, '['};
  case U'】': return {&messages::fullWidth, ']'};
  case U'《': return {&messages::fullWidth, '<'};
  case U'》': return {&messages::fullWidth, '>'};
  case U'·': return {&messages::lookAlike, '.'};
  case U'•':
  case U'●':
  case U'−': return {&messages::lookAlike, '-'};
  case U'×':
  case U'∗': return {&messages::lookAlike, '*'};
  case 0x037E: return {&messages::lookAlike, ';'};
  default: return {};
  }
}

constexpr std::array<std::pair<std::string_view, char>, 6> htmlEscapes{
    {{"&amp;", '&'}, {"&lt;", '<'}, {"&gt;", '>'}, {"&quot;", '"'}, {"&nbsp;", ' '}, {"&#39;", '\''}}};

constexpr ByteSet plainBytes =
    bytesWhere([](char c) { return c != '\0' && isAscii(c) && !std::string_view("\"'/#.&").contains(c); });

bool isOneOf(char c, std::string_view set) { return set.contains(c); }

/// One character as the author meant it.
struct Meant {
  char ascii = '\0';
  u32 length = 1;
  const DiagnosticKind* damage = nullptr;
};

class Mender {
public:
  explicit Mender(const SourceFile& file) : file_(file), result_{.damage = findLineDamage(file)} {
    for (const Damage& each : result_.damage)
      overwrite(each.repair.range.begin.offset - file.start.offset,
                each.repair.range.end.offset - each.repair.range.begin.offset, "");
    // Reading a second copy keeps what is already mended from being read again.
    withoutLineDamage_ = result_.text;
    text_ = result_.damage.empty() ? file.text : withoutLineDamage_;
    if (text_.starts_with(byteOrderMark)) at_ = byteOrderMark.size();
  }

  MendedText run() {
    const auto lineDamage = std::ssize(result_.damage);
    while (true) {
      while (plainBytes[static_cast<u8>(byte(at_))]) at_++;
      if (byte(at_) == '\0') break;
      step();
    }
    if (lineDamage && std::ssize(result_.damage) > lineDamage)
      sortBy(result_.damage, [](const Damage& each) { return each.repair.range.begin.offset; });
    return std::move(result_);
  }

private:
  /// The NUL after the text can be read too.
  char byte(std::size_t at) const { return *(text_.data() + at); }
  const char* pointer(std::size_t at) const { return text_.data() + at; }
  std::size_t offsetOf(const char* at) const { return at ? static_cast<std::size_t>(at - text_.data()) : text_.size(); }

  void step() {
    const std::string_view rest = text_.substr(at_);
    if (rest.starts_with("//"))
      at_ = offsetOf(endOfLine(rest.data()));
    else if (rest.starts_with("/*"))
      at_ = offsetOf(afterBlockComment(rest.data()));
    else if (rest[0] == '#')
      skipFreeText();
    else if (!mendDots())
      mendCharacter();
  }

  void skipFreeText() {
    const std::string_view rest = trimmed(text_.substr(++at_, 32));
    if (rest.starts_with("pragma") || rest.starts_with("warning") || rest.starts_with("error"))
      at_ = offsetOf(endOfLine(pointer(at_)));
  }

  Meant meantAt(std::size_t at) {
    if (byte(at) == '&')
      for (std::size_t i = 0; i < htmlEscapes.size(); i++)
        if (const auto [escape, ascii] = htmlEscapes[i]; text_.substr(at).starts_with(escape) && isEscape(i))
          return {ascii, static_cast<u32>(escape.size()), &messages::htmlEscape};
    if (isAscii(byte(at))) return {byte(at)};
    const CodePoint point = decodeUtf8(text_.substr(at));
    const Substitute substitute = substituteFor(point.value);
    return {substitute.kind ? substitute.ascii : byte(at), std::max(point.length, 1U), substitute.kind};
  }

  /// `&amp;` could take the address of `amp`, but then that word would also be found without its ampersand.
  bool isEscape(std::size_t index) {
    std::optional<bool>& known = isEscape_[index];
    if (known) return *known;
    const std::string_view word = htmlEscapes[index].first.substr(1, htmlEscapes[index].first.size() - 2);
    known = true;
    for (std::size_t at = text_.find(word, 1); at != std::string_view::npos; at = text_.find(word, at + 1))
      if (!isOneOf(byte(at - 1), "&;") && !isWordByte(byte(at - 1)) && !isWordByte(byte(at + word.size())))
        known = false;
    return *known;
  }

  void mendCharacter() {
    const Meant meant = meantAt(at_);
    if (meant.ascii == '"' || meant.ascii == '\'')
      mendLiteral(meant);
    else if (meant.damage)
      mendRun();
    else
      at_ += meant.length;
  }

  /// Mends neighbours together, so that `＝＝` or `-&gt;` comes out as one operator.
  void mendRun() {
    const std::size_t begin = at_;
    const bool inWord =
        begin > 0 && isWordByte(byte(begin - 1)) && isWordByte(meantAt(begin).ascii ? meantAt(begin).ascii : 'a');
    std::string mended;
    while (true) {
      const Meant meant = meantAt(at_);
      const bool continues = isOneOf(meant.ascii, "=<>&|+-") || (inWord && isWordByte(meant.ascii));
      if (isOneOf(meant.ascii, "\"'") || (!meant.damage && !continues)) break;
      const std::string_view ascii(&meant.ascii, meant.ascii ? 1 : 0);
      if (meant.damage) record(meant.damage, at_, meant.length, ascii);
      mended += meant.damage ? ascii : text_.substr(at_, meant.length);
      at_ += meant.length;
      if (mended.ends_with("//")) {
        at_ = offsetOf(endOfLine(pointer(at_)));
        break;
      }
    }
    // What ends in a letter or `#` belongs with the text after it.
    const bool leansRight = !inWord && !mended.empty() && (isWordByte(mended.back()) || isOneOf(mended.back(), "<."));
    const bool followsOperator = begin > 0 && isOneOf(byte(begin - 1), "<-");
    if (leansRight && !followsOperator) mended.insert(0, at_ - begin - mended.size(), ' ');
    overwrite(begin, at_ - begin, mended);
  }

  void mendLiteral(const Meant& opener) {
    const std::size_t begin = at_;
    if (!opener.damage) {
      const std::size_t closer = offsetOf(closingQuote(pointer(begin)));
      const bool isClosed = byte(closer) == opener.ascii;
      at_ = closer + (isClosed ? 1 : 0);
      if (isClosed && (!text_.substr(begin, closer - begin).contains("\xE2\x80") || lineLexes(begin))) return;
    } else {
      at_ += opener.length;
      record(opener.damage, begin, opener.length, {&opener.ascii, 1});
      overwrite(begin, opener.length, std::string(opener.length - 1, ' ') + opener.ascii);
    }
    const std::optional<std::size_t> closer = findCloser(begin + opener.length, opener.ascii);
    if (!closer) return;
    const Meant meant = meantAt(*closer);
    at_ = *closer + meant.length;
    if (!meant.damage) return;
    record(meant.damage, *closer, meant.length, {&meant.ascii, 1});
    overwrite(*closer, meant.length, {&meant.ascii, 1});
  }

  /// Whether the rest of the line is good C as it stands, in which case the smart quotes in its strings are content.
  bool lineLexes(std::size_t at) {
    if (at < checkedUntil_) return lineLexed_;
    checkedUntil_ = offsetOf(endOfLine(pointer(at)));
    lineLexed_ = true;
    while (lineLexed_ && at < checkedUntil_ && !(byte(at) == '/' && isOneOf(byte(at + 1), "/*"))) {
      const Meant meant = meantAt(at);
      if (isOneOf(meant.ascii, "\"'")) {
        if (!meant.damage) at = offsetOf(closingQuote(pointer(at)));
        lineLexed_ = byte(at) == meant.ascii;
      }
      at += meant.length;
    }
    return lineLexed_;
  }

  /// The next quote of any style on the line, other than a “pair” inside the literal.
  std::optional<std::size_t> findCloser(std::size_t at, char quote) {
    constexpr std::size_t farthestCloser = 400;
    std::optional<std::size_t> inner;
    for (bool inPair = false; byte(at) && !isNewline(byte(at)); at += meantAt(at).length) {
      if (inner && at > *inner + farthestCloser) break;
      if (byte(at) == '\\' && byte(at + 1)) {
        at++;
      } else if (meantAt(at).ascii == quote) {
        if (!inPair && (!text_.substr(at).starts_with("“") || isOneOf(meantAt(at + 3).ascii, " ,:;)]}"))) return at;
        if (inPair && text_.substr(at).starts_with("“")) break;
        inPair = !inPair;
        if (!inner) inner = at;
      }
    }
    return inner;
  }

  /// `...`, `…` or `。。。` where a statement or a member could stand; elsewhere `…` is a damaged `...`.
  bool mendDots() {
    std::size_t end = at_;
    u32 dots = 0;
    for (; meantAt(end).ascii == '.' || text_.substr(end).starts_with("…"); end += meantAt(end).length)
      dots += meantAt(end).ascii == '.' ? 1 : 3;
    if (dots < 2) return false;
    const std::size_t begin = std::exchange(at_, end);
    const std::string_view written = text_.substr(begin, end - begin);
    if (standsForCode(begin, end)) {
      record(&messages::elision, begin, written.size(), concat("/* ", written, " */"));
      overwrite(begin, written.size(), "");
    } else if (!isAscii(written[0])) {
      record(&messages::lookAlike, begin, written.size(), "...");
      overwrite(begin, written.size(), "...");
    }
    return true;
  }

  bool standsForCode(std::size_t begin, std::size_t end) const {
    const std::size_t before = text_.substr(0, begin).find_last_not_of(" \t");
    const std::size_t after = std::min(text_.find_first_not_of(" \t", end), text_.size());
    const char previous = before == std::string_view::npos ? '\n' : byte(before);
    const char next = byte(after);
    if (isOneOf(previous, ";{}") || isOneOf(next, "}@")) return next != ')';
    if (!isNewline(previous)) return previous == ',' && next == ']';
    const std::string_view following = trimmed(text_.substr(end, 200));
    const bool continuesList = before != std::string_view::npos && trimmed(text_.substr(0, before)).ends_with(',');
    return !continuesList || following.starts_with('}') || following.starts_with(']');
  }

  void record(const DiagnosticKind* kind, std::size_t at, std::size_t length, std::string_view replacement) {
    const SourceLoc begin = file_.start + static_cast<u32>(at);
    // Indentation made of odd spaces is one mistake.
    const bool repeats = replacement == " " && !result_.damage.empty() &&
                         result_.damage.back().repair.range.end == begin &&
                         result_.damage.back().repair.replacement == " ";
    result_.damage.push_back(
        {repeats ? nullptr : kind, {{begin, begin + static_cast<u32>(length)}, std::string(replacement)}});
  }

  /// Pads with spaces.
  void overwrite(std::size_t at, std::size_t length, std::string_view with) {
    if (result_.text.empty()) result_.text = file_.text;
    char* const first = result_.text.data() + at;
    std::fill(std::ranges::copy(with, first).out, first + length, ' ');
  }

  const SourceFile& file_;
  MendedText result_;
  std::string withoutLineDamage_;
  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t checkedUntil_ = 0;
  bool lineLexed_ = true;
  std::array<std::optional<bool>, htmlEscapes.size()> isEscape_;
};

} // namespace

MendedText mend(const SourceFile& file) { return Mender(file).run(); }

} // namespace lens::syntax
