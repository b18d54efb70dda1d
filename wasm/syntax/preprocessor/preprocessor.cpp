#include "syntax/preprocessor/preprocessor.hpp"

#include "support/limits.hpp"
#include "syntax/syntax_messages.hpp"
#include "syntax/text/characters.hpp"

namespace lens::syntax {
namespace {

constexpr u32 millionsOfTokens = limits::tokens / 1'000'000;
constexpr u32 bytesPerWork = 4;
constexpr u32 mostReports = 100;

} // namespace

Preprocessor::Preprocessor(const ParseContext& context, const Prelude& prelude, SharedState& shared)
    : context_(context), prelude_(prelude), shared_(shared), isStopped_(shared.isExhausted) {
  if (shared.index) return;
  shared.index.emplace(context.sources);
  for (const auto& file : context.sources.files())
    if (extensionOf(file->name) == "pch") shared.prefixHeaders.push_back(file.get());
}

TokenStream Preprocessor::run(const SourceFile& file, TranslationUnit& unit) {
  mainFile_ = &file;
  output_.tokens.reserve(file.text.size() / 4 + 256);
  if (!context_.prelude) {
    defineBuiltins();
    readDefines(predefinedMacros(context_.arch));
  }
  readScenarioDefines();
  for (const SourceFile* header : shared_.prefixHeaders) {
    includeFile(*header, true, {});
    readAll();
  }
  includeFile(file, false, {});
  readAll();

  if (isStopped_) output_ = {};
  const SourceLoc end = file.start + static_cast<u32>(file.text.size());
  output_.tokens.push_back({.flags = Token::startsLine, .range = {end, end}});
  output_.missesHeaders = !missingHeaders_.empty();
  Arena& arena = context_.arena;
  unit = {.file = &file,
          .filesRead = arena.copy(filesRead_),
          .missingHeaders = arena.copy(missingHeaders_),
          .importsUnmodelled = importsUnmodelled_,
          .skipped = arena.copy(skipped_),
          .warningRegions = arena.copy(warningRegions_)};
  return std::move(output_);
}

void Preprocessor::readAll() {
  std::vector<Token>& tokens = output_.tokens;
  while (!frames_.empty() && !isStopped_) {
    // Doubling a huge list would need the old and the new at once.
    if (tokens.size() == tokens.capacity() && tokens.size() > limits::tokens / 8) tokens.reserve(limits::tokens + 2);
    // Each token is made in its final place: this loop is the front end's hottest.
    Token& token = *new (&tokens.emplace_back()) Token(nextExpanded());
    const bool isEnd = token.is(Tok::end);
    if (isEnd || !finishToken(token)) tokens.pop_back();
    nextIndex_ = static_cast<u32>(tokens.size());
    if (isEnd) leave();
  }
}

void Preprocessor::readDefines(std::string_view text) {
  frames_.push_back({.lexer = Lexer(text, {}, context_.names)});
  readAll();
  frames_.clear();
}

void Preprocessor::readScenarioDefines() {
  for (const auto& [name, value] : context_.defines) {
    std::string line = concat("#define ", name, " ", value);
    std::ranges::replace_if(line, isNewline, ' ');
    const std::string_view word = std::string_view(name).substr(0, name.find('('));
    const u32 reportsBefore = reports_;
    if (!spend(line.size() / bytesPerWork, {})) return;
    if (!word.empty() && std::ranges::all_of(word, isWordByte))
      readDefines(line);
    else
      reports_++;
    if (reports_ != reportsBefore) context_.diagnostics.report(messages::badDefine, mainFile_->start, {name});
  }
}

void Preprocessor::enter(const SourceFile& file) {
  cutWarningRegions(frames_.empty() ? SourceLoc{} : frame().lexer.here(), file.start);
  const auto [entry, isNew] = shared_.texts.try_emplace(&file);
  SharedState::Text& text = entry->second;
  if (isNew && !file.isSystem) {
    text.mended = mend(file);
    text.isMet.resize(text.mended.damage.size());
  }
  const std::string& source = text.mended.text.empty() ? file.text : text.mended.text;
  frames_.push_back({.lexer = Lexer(source, file.start, context_.names),
                     .file = &file,
                     .text = &text,
                     .outerConditions = conditions_.size()});
  passDamage({}, false);
}

void Preprocessor::leave() {
  if (isStopped_) return;
  for (; conditions_.size() > frame().outerConditions; conditions_.pop_back()) {
    const SourceLoc end = frame().lexer.here();
    report(messages::missingEndif, conditions_.back().range)
        .fix(messages::insertText, {{{end, end}, "\n#endif\n"}}, {"#endif"});
  }
  const SourceLoc end = frame().lexer.here();
  frames_.pop_back();
  cutWarningRegions(end, frames_.empty() ? SourceLoc{} : frame().lexer.here());
}

Token Preprocessor::lex() {
  Frame& current = frame();
  Token token = current.lexer.next();
  if (token.range.end > current.damageAt) passDamage(token.range.end, true);
  return token;
}

Token Preprocessor::nextFromFiles() {
  Token token = isStopped_ ? Token{} : lex();
  while (token.is(Tok::hash) && token.isFirstOnLine() && !frame().lexer.inDirective) {
    directive(token);
    token = isStopped_ ? Token{} : lex();
  }
  frame().isAtStart = false;
  return token;
}

bool Preprocessor::finishToken(Token& token) {
  if (token.name) {
    // Later stages copy the text of each use, so a long token counts as many.
    shared_.work += token.name.text().size() / bytesPerWork;
    const Keyword keyword = token.is(Tok::identifier) ? prelude_.keywords.get(token.name) : Keyword{};
    if (keyword.afterAt != Tok::end && nextIndex_ > 0 && (&token)[-1].is(Tok::at)) {
      (&token)[-1].kind = keyword.afterAt;
      (&token)[-1].range.end = token.range.end;
      return false;
    }
    if (keyword.alone != Tok::end) token.kind = keyword.alone;
  }
  if (++shared_.tokens > limits::tokens || shared_.work > SharedState::workLimit)
    stop(messages::tooManyTokens, token.range, millionsOfTokens);
  return true;
}

void Preprocessor::passDamage(SourceLoc upTo, bool isRead) {
  Frame& current = frame();
  if (!current.text) return;
  const std::vector<Damage>& damage = current.text->mended.damage;
  std::size_t& next = current.nextDamage;
  for (; next < damage.size() && damage[next].repair.range.begin < upTo; next++) {
    // Numbers and bullets are on every line, read or not.
    const bool isWholeFile = !damage[next].kind && damage[next].repair.replacement.empty();
    if (!isRead && !isWholeFile) continue;
    reportDamage(damage[next], !current.text->isMet[next]);
    current.text->isMet[next] = true;
  }
  current.damageAt = next < damage.size() ? damage[next].repair.range.begin : SourceLoc{UINT32_MAX};
}

void Preprocessor::reportDamage(const Damage& damage, bool isNew) {
  if (isNew) shared_.repairs.push_back(damage.repair);
  if (!damage.kind || !isNew) return;
  // Warnings about spaces must not crowd out the errors.
  if (shared_.damageReports >= (damage.kind->severity == Severity::error ? mostReports / 2 : mostReports / 10)) return;
  shared_.damageReports++;
  const std::string_view written = context_.sources.text(damage.repair.range);
  DiagnosticKind kind = *damage.kind;
  // clang minds nothing in a macro that is never used.
  if (isDefining_) kind.severity = Severity::warning;
  report(kind, damage.repair.range, {written, codePointName(written), damage.repair.replacement})
      .fix(messages::repairPaste, {damage.repair}, {1});
}

Diagnostic& Preprocessor::report(const DiagnosticKind& kind, SourceRange range, MessageArguments arguments) {
  const bool isError = kind.severity == Severity::error;
  const bool inFile = !frames_.empty() && frame().file;
  if (isError && ++reports_ > mostReports) stop(messages::tooManyErrors, range, mostReports);
  if (isStopped_ || !inFile || (!isError && output_.problems.size() >= mostReports)) return unreported_ = {};
  output_.problems.push_back({nextIndex_, range.begin, isError, context_.diagnostics.all().size()});
  return context_.diagnostics.report(kind, range, arguments);
}

void Preprocessor::stop(const DiagnosticKind& kind, SourceRange range, u32 limit) {
  if (std::exchange(isStopped_, true)) return;
  const bool inFile = !frames_.empty() && frame().file && range.begin;
  context_.diagnostics.report(kind, inFile ? range : SourceRange{mainFile_->start, mainFile_->start}, {limit});
  shared_.isExhausted = &kind == &messages::tooManyTokens;
  pending_.clear();
}

bool Preprocessor::spend(std::size_t work, SourceRange where) {
  shared_.work += work;
  if (shared_.work > SharedState::workLimit || scratch_.size() + pending_.size() > limits::tokens)
    stop(messages::tooManyTokens, where, millionsOfTokens);
  return !isStopped_;
}

} // namespace lens::syntax
