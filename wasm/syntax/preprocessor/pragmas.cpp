#include "syntax/preprocessor/preprocessor.hpp"
#include "syntax/text/characters.hpp"
#include "syntax/text/literals.hpp"

namespace lens::syntax {
namespace {

std::string_view wordAt(List<Token> words, std::size_t at) { return at < words.size() ? words[at].spelling() : ""; }

std::string_view stringAt(List<Token> words, std::size_t at) {
  if (at >= words.size() || !words[at].is(Tok::string)) return {};
  return words[at].spelling().substr(1, words[at].spelling().size() - 2);
}

/// Whether a pragma's flag is the warning's own, or a group that holds it.
bool covers(std::string_view flag, std::string_view warning) {
  return flag == warning || flag == "-Weverything" || (flag == "-Wdeprecated" && warning.starts_with(flag));
}

} // namespace

void Preprocessor::pragma(std::string_view text, SourceRange range) {
  if (text.starts_with("mark")) return;
  const std::string line(text);
  Lexer lexer(line, {}, context_.names);
  std::vector<Token> tokens;
  for (Token token = lexer.next(); !token.is(Tok::end); token = lexer.next()) tokens.push_back(token);
  const List<Token> words = tokens;
  const std::string_view first = wordAt(words, 0);
  if (first == "once")
    files_[frame().file].isOnce = true;
  else if (first == "pack")
    packPragma(words.subspan(1));
  else if (wordAt(words, 1) == "diagnostic")
    warningPragma(words.subspan(2), range);
  else if (first == "push_macro" || first == "pop_macro")
    macroStackPragma(first == "push_macro", context_.names.intern(stringAt(words, 2)));
}

void Preprocessor::packPragma(List<Token> words) {
  u8 packing = output_.packings.empty() ? 0 : output_.packings.back().packing;
  if (wordAt(words, 1) == ")") packing = 0;
  for (Token word : words) {
    if (const Macro* macro = word.is(Tok::identifier) ? findMacro(word.name) : nullptr;
        macro && macro->body.size() == 1)
      word = macro->body[0];
    if (word.spelling() == "push") {
      packingStack_.push_back(packing);
    } else if (word.spelling() == "pop" && !packingStack_.empty()) {
      packing = packingStack_.back();
      packingStack_.pop_back();
    } else if (isListed("0 1 2 4 8 16", word.spelling())) {
      packing = static_cast<u8>(valueOf(word).integer);
    }
  }
  output_.packings.push_back({nextIndex_, packing});
}

void Preprocessor::warningPragma(List<Token> words, SourceRange range) {
  using Level = WarningRegion::Level;
  // The pragmas of one macro all have its range, so the regions on both sides include it.
  cutWarningRegions(range.end, range.begin);
  const std::string_view action = wordAt(words, 0);
  if (action == "push") {
    warningStack_.push_back(warningLevels_.size());
  } else if (action == "pop" && !warningStack_.empty()) {
    warningLevels_.resize(warningStack_.back());
    warningStack_.pop_back();
  } else if (isListed("ignored warning error", action)) {
    const Level level = action == "ignored" ? Level::ignored : action == "error" ? Level::error : Level::warning;
    const std::string_view flag = stringAt(words, 1);
    // A macro that is used again and again should not lengthen the list each time.
    const bool isRepeat =
        !warningLevels_.empty() && warningLevels_.back().flag == flag && warningLevels_.back().level == level;
    if (!isRepeat) warningLevels_.push_back({.flag = flag, .level = level});
  }
}

void Preprocessor::cutWarningRegions(SourceLoc end, SourceLoc nextBegin) {
  const SourceRange range{std::exchange(regionBegin_, nextBegin), end};
  constexpr std::size_t workOfRegion = 16;
  if (!range.begin || !spend(warningLevels_.size() * workOfRegion, range)) return;
  for (const WarningRegion& each : warningLevels_) warningRegions_.push_back({range, each.flag, each.level});
}

void Preprocessor::macroStackPragma(bool isPush, Name name) {
  std::vector<const Macro*>& stack = pushedMacros_[name];
  if (isPush) {
    stack.push_back(macros_.get(name));
  } else if (!stack.empty()) {
    macros_[name] = stack.back();
    stack.pop_back();
  }
}

void applyWarningPragmas(const TranslationUnit& unit, Diagnostics& diagnostics, std::size_t first) {
  using Level = WarningRegion::Level;
  if (unit.warningRegions.empty()) return;
  std::vector<Diagnostic>& all = diagnostics.all();
  std::size_t kept = first;
  for (std::size_t at = first; at < all.size(); at++) {
    Diagnostic& diagnostic = all[at];
    Level level = Level::warning;
    if (diagnostic.severity == Severity::warning && !diagnostic.flag.empty())
      for (const auto& [range, flag, regionLevel] : unit.warningRegions)
        if (range.begin <= diagnostic.range.begin && diagnostic.range.begin < range.end &&
            covers(flag, diagnostic.flag))
          level = regionLevel;
    if (level == Level::ignored) continue;
    if (level == Level::error) diagnostic.severity = Severity::error;
    if (kept != at) all[kept] = std::move(diagnostic);
    kept++;
  }
  all.resize(kept);
}

} // namespace lens::syntax
