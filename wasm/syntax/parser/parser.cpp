// What all of the grammar uses: errors, limits and scopes.
#include "syntax/parser/parser.hpp"

#include "support/limits.hpp"
#include "syntax/syntax_messages.hpp"
#include "syntax/text/characters.hpp"

namespace lens::syntax {
namespace {

/// A control character, such as the escape in a terminal's colour codes, shows as nothing.
std::string visible(std::string_view text) {
  const bool isControl = !text.empty() && (static_cast<u8>(text.front()) < ' ' || text.front() == '\x7F');
  return isControl ? codePointName(text) : std::string(text);
}

constexpr u32 mostWarnings = 200;

} // namespace

Parser::Parser(const ParseContext& context, const Prelude& prelude, TokenStream stream)
    : context_(context), prelude_(prelude), arena_(context.arena), tokens_(std::move(stream.tokens)),
      earlyProblems_(std::move(stream.problems)), packings_(std::move(stream.packings)),
      missesHeaders_(stream.missesHeaders), at_(tokens_.data()), end_(&tokens_.back()), itemStart_(at_) {
  if (context.prelude) return;
  for (const char* name : {"id", "Class", "SEL", "instancetype", "Protocol", "__builtin_va_list"})
    declare(context.names.intern(name), Meaning::type);
}

Parser::Nested::Nested(Parser& parser) : parser_(parser) {
  if (++parser.depth_ > limits::nesting) parser.fail(messages::nestedTooDeeply, parser.at_->range, {limits::nesting});
}

Parser::Bracket::Bracket(Parser& parser, Tok opener)
    : Nested(parser), opener_(parser.at_), closer_(static_cast<Tok>(static_cast<u8>(opener) + 1)) {
  parser.expect(opener);
}

void Parser::Bracket::close() {
  Parser& parser = parser_;
  if (parser.accept(closer_) || parser.failed() || parser.failsOnOddToken()) return;
  const std::string_view closer = spellingOf(closer_);
  parser.reportMissingCloser(*opener_, closer, parser.previousEnd(), std::string(closer));
  parser.giveUp();
}

void Parser::addLink() {
  if (++links_ > limits::chainLength) fail(messages::chainTooLong, at_->range, {limits::chainLength});
}

Parser::Scope::~Scope() {
  for (auto& hidden = parser_.hidden_; hidden.size() > first_; hidden.pop_back())
    parser_.meanings_[hidden.back().first] = hidden.back().second;
}

Diagnostic& Parser::report(const DiagnosticKind& kind, SourceRange range, MessageArguments arguments) {
  const bool isError = kind.severity == Severity::error;
  if (failed() || errors_ > mostErrors || (!isError && ++warnings_ > mostWarnings)) return unreported_ = {};
  if (isError && !firstError_) firstError_ = range.begin;
  if (isError && ++errors_ > mostErrors) {
    at_ = end_;
    context_.diagnostics.report(messages::tooManyErrors, range, {mostErrors}).inBody = false;
    return unreported_ = {};
  }
  return context_.diagnostics.report(kind, range, arguments);
}

Diagnostic& Parser::fail(const DiagnosticKind& kind, SourceRange range, MessageArguments arguments) {
  Diagnostic& diagnostic = report(kind, range, arguments);
  giveUp();
  return diagnostic;
}

void Parser::giveUp() {
  if (!failed()) failedAt_ = std::exchange(at_, end_);
}

bool Parser::failsOnOddToken() {
  const Token& token = *at_;
  const std::string_view text = token.spelling();
  if (token.is(Tok::stray)) {
    const std::size_t quote = text.find_first_of("\"'");
    if (text == "/*")
      fail(messages::unterminatedComment, token.range);
    else if (quote != std::string_view::npos)
      fail(messages::unterminatedLiteral, token.range, {text.substr(quote, 1)});
    else
      fail(messages::strayCharacter, token.range, {visible(text)})
          .fix(messages::removeText, {{token.range, ""}}, {visible(text)});
  } else if (token.is(Tok::ellipsis)) {
    fail(messages::elision, token.range, {text});
  } else if (token.is(Tok::less) && peek(1).is(Tok::hash)) {
    fail(messages::placeholder, token.range);
  } else if (const Token* marker = findCppMarker()) {
    fail(messages::cppSyntax, marker->range, {marker->is(Tok::colon) ? "::" : marker->spelling()});
  }
  return failed();
}

std::nullptr_t Parser::unexpected(const DiagnosticKind& kind, std::string_view argument) {
  if (failed() || failsOnOddToken()) return nullptr;
  if (is(Tok::end))
    fail(messages::unexpectedEnd, {previousEnd(), previousEnd()});
  else
    fail(kind, at_->range, {argument.empty() ? at_->spelling() : argument});
  return nullptr;
}

std::nullptr_t Parser::unsupported(std::string_view what) {
  fail(messages::unsupportedSyntax, at_->range, {what});
  return nullptr;
}

void Parser::reportMissingCloser(const Token& opener, std::string_view closer, SourceLoc where, std::string insertion) {
  const u32 line = context_.sources.position(opener.range.begin).line;
  const std::string_view opened = opener.spelling();
  report(messages::missingCloser, {where, where}, {closer, opened, line})
      .note(messages::openedHere, opener.range, {opened})
      .fix(messages::insertText, {{{where, where}, std::move(insertion)}}, {closer});
}

void Parser::reportUnmatchedCloser() {
  const Token& closer = take();
  report(messages::unmatchedCloser, closer.range, {closer.spelling()})
      .fix(messages::removeText, {{closer.range, ""}}, {closer.spelling()});
}

void Parser::expect(Tok kind) {
  if (!accept(kind)) unexpected(messages::expectedToken, spellingOf(kind));
}

void Parser::expectSemicolon() {
  if (accept(Tok::semicolon) || failed() || failsOnOddToken()) return;
  if (is(Tok::rightParen) || is(Tok::rightBracket)) {
    reportUnmatchedCloser();
    if (!accept(Tok::semicolon)) giveUp();
    return;
  }
  const SourceRange gap{previousEnd(), previousEnd()};
  // At the end of a line the semicolon was simply forgotten, and what came before it is good.
  if (at_->isFirstOnLine() || is(Tok::rightBrace) || is(Tok::atEnd))
    report(messages::expectedToken, gap, {";"}).fix(messages::insertText, {{gap, ";"}}, {";"});
  else
    fail(messages::expectedToken, gap, {";"});
}

Identifier Parser::expectIdentifier() {
  if (!is(Tok::identifier)) unexpected(messages::expectedName);
  const Token& token = take();
  return {token.name, token.range};
}

const Token* Parser::beginBody() {
  firstError_ = {};
  context_.diagnostics.insideBody = true;
  return bodyStart_ = at_;
}

SourceLoc Parser::endBody(const Token* start) {
  context_.diagnostics.insideBody = false;
  bodyStart_ = nullptr;
  // A problem is filed under the token that it is in or before.
  auto problem = std::ranges::upper_bound(earlyProblems_, indexOf(start), {}, &EarlyProblem::tokenIndex);
  for (; problem != earlyProblems_.end() && problem->tokenIndex < indexOf(at_); ++problem) {
    context_.diagnostics.all()[problem->diagnosticIndex].inBody = true;
    if (problem->isError && (!firstError_ || problem->loc < firstError_)) firstError_ = problem->loc;
  }
  return firstError_;
}

Meaning Parser::meaningOf(const Token& token) const {
  if (!token.is(Tok::identifier)) return Meaning::unknown;
  const Meaning own = meanings_.get(token.name);
  return own == Meaning::unknown ? prelude_.meanings.get(token.name) : own;
}

void Parser::declare(Name name, Meaning meaning) {
  if (name) hidden_.emplace_back(name, std::exchange(meanings_[name], meaning));
}

} // namespace lens::syntax
