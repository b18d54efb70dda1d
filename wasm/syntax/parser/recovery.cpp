// Finding the way back after an error. Whatever is missing, a method, a function or an @ declaration ends the damage.
#include "syntax/parser/parser.hpp"
#include "syntax/syntax_messages.hpp"
#include "syntax/text/characters.hpp"

namespace lens::syntax {
namespace {

constexpr std::ptrdiff_t longestHeading = 200;

bool isSign(const Token& token) { return token.is(Tok::minus) || token.is(Tok::plus); }

} // namespace

void Parser::recover(const Token* start, Place place) {
  const Token* failure = std::exchange(failedAt_, nullptr);
  links_ = 0;
  if (errors_ > mostErrors) return;
  int braces = 0;
  int parens = 0;
  for (at_ = start; !is(Tok::end);) {
    const bool isPast = at_ >= failure && at_ > start;
    if (isPast && (isOutsideBodies(at_) || (place != Place::block && !braces && isSign(*at_) && at_->isFirstOnLine())))
      return;
    if (is(Tok::rightBrace) && braces == 0 && place == Place::block && at_ >= failure) return;
    const Token& token = take();
    braces = std::max(0, braces + token.is(Tok::leftBrace) - token.is(Tok::rightBrace));
    parens += token.is(Tok::leftParen) - token.is(Tok::rightParen);
    if (at_ <= failure || braces > 0) continue;
    const bool inForHeading = start->is(Tok::kwFor) && parens > 0 && !at_->isFirstOnLine();
    // A literal that is left open takes the rest of its line, semicolon and all.
    const bool endsLine = (token.is(Tok::rightBrace) || token.is(Tok::stray)) && at_->isFirstOnLine();
    const bool continues = is(Tok::kwElse) || is(Tok::atCatch) || is(Tok::atFinally);
    if (((token.is(Tok::semicolon) && !inForHeading) || endsLine) && !continues) return;
  }
}

bool Parser::isOutsideBodies(const Token* token) const {
  if (token->is(Tok::atProtocol)) return !token[1].is(Tok::leftParen);
  if (token->is(Tok::end) || isBetween(token->kind, Tok::atInterface, Tok::atRequired)) return !token->is(Tok::atClass);
  return token->isFirstOnLine() && (isSign(*token) ? startsMethod(token) : startsFunctionDefinition(token));
}

// `- (int)x;` could be the last line of a subtraction, but a colon or a brace after the name settles it.
bool Parser::startsMethod(const Token* token) const {
  if (!isSign(*token) || !token[1].is(Tok::leftParen)) return false;
  const Token* name = afterBrackets(token + 1);
  if (!isWord(name->kind)) return false;
  if (name[1].is(Tok::semicolon)) return name[2].is(Tok::leftBrace) || token[2].is(Tok::kwVoid);
  return name[1].is(Tok::leftBrace) || (name[1].is(Tok::colon) && name[2].is(Tok::leftParen));
}

// Words and stars, at least two, then `(...) {`.
bool Parser::startsFunctionDefinition(const Token* token) const {
  const Token* next = token;
  while (next - token < longestHeading && (next->is(Tok::identifier) || isSpecifier(next->kind) || next->is(Tok::star)))
    next++;
  if (next - token < 2 || token->is(Tok::star) || !next[-1].is(Tok::identifier) || !next->is(Tok::leftParen))
    return false;
  return afterBrackets(next)->is(Tok::leftBrace);
}

// If so, an opening brace is missing and the body goes on: its last statements are not new declarations.
bool Parser::hasSpareBrace() {
  if (at_ < scannedUntil_) return false;
  int depth = 0;
  const Token* token = at_ + 1;
  for (; depth >= 0 && !isOutsideBodies(token); token++)
    depth += token->is(Tok::leftBrace) - token->is(Tok::rightBrace);
  const bool isSpare = depth < 0 && token - at_ < 10 * longestHeading;
  if (!isSpare) scannedUntil_ = token;
  return isSpare;
}

u32 Parser::indentationOf(const Token& token) const {
  const Token* first = &token;
  while (first > tokens_.data() && !first->isFirstOnLine() && &token - first < longestHeading) first--;
  const SourceFile* file = context_.sources.fileAt(first->range.begin);
  if (!file) return 0;
  u32 width = 0;
  for (u32 at = first->range.begin.offset - file->start.offset; at > 0 && isBlank(file->text[at - 1]); at--)
    width += file->text[at - 1] == '\t' ? 4 : 1;
  return width;
}

// By counting, it is always the outermost brace that is left open. The author's indentation knows better.
void Parser::reportUnclosedBrace(const Token* brace) {
  if (std::exchange(unclosedAt_, at_) == at_ || failed()) return;
  std::vector<const Token*> open;
  const Token* gap = at_;
  for (const Token* token = brace; token < at_ && gap == at_; token++) {
    if (token->is(Tok::leftBrace)) open.push_back(token);
    if (!token->is(Tok::rightBrace) || open.size() < 2) continue;
    if (token->isFirstOnLine() && indentationOf(*token) < indentationOf(*open.back()) &&
        indentationOf(*token) == indentationOf(*open.end()[-2]))
      gap = token;
    else
      open.pop_back();
  }
  const Token& opener = gap == at_ ? *brace : *open.back();
  reportMissingCloser(opener, "}", gap[-1].range.end, concat("\n", std::string(indentationOf(opener), ' '), "}"));
}

void Parser::bareMethods() {
  const Token& first = *at_;
  bool hasBodies = false;
  while (isSign(*at_) || is(Tok::atProperty)) {
    const Token* start = at_;
    Decls dropped(arena_);
    if (is(Tok::atProperty))
      property(dropped, false);
    else if (methodHeading(); !accept(Tok::semicolon) && !is(Tok::leftBrace))
      expectSemicolon();
    if (is(Tok::leftBrace)) {
      hasBodies = true;
      body();
    }
    if (failed()) recover(start, Place::file);
  }
  const bool hasEnd = accept(Tok::atEnd);
  std::string heading = hasBodies ? "@implementation Snippet" : "@interface Snippet : NSObject";
  std::string before = hasBodies ? "@interface Snippet : NSObject\n@end\n\n" : "";
  if (const ContainerDecl* owner = hasBodies ? unimplemented_ : nullptr) {
    heading = concat("@implementation ", owner->name.name.text());
    if (owner->category.name) heading += concat(" (", owner->category.name.text(), ")");
    before.clear();
  }
  const SourceLoc begin = first.range.begin;
  std::vector<TextEdit> edits{{{begin, begin}, concat(before, heading, "\n")}};
  if (!hasEnd) edits.push_back({{previousEnd(), previousEnd()}, "\n@end"});
  report(first.is(Tok::atProperty) ? messages::bareProperty : messages::bareMethod, first.range)
      .fix(messages::wrapMembers, std::move(edits), {heading});
}

// `@interfacePerson`, as some blogs print it.
bool Parser::restoreLostSpace() {
  if (!is(Tok::at) || !peek(1).is(Tok::identifier)) return false;
  Token& word = editable(at_ + 1);
  for (const Tok kind : {Tok::atInterface, Tok::atImplementation, Tok::atProtocol, Tok::atClass, Tok::atProperty,
                         Tok::atSynthesize, Tok::atDynamic}) {
    const std::string_view keyword = spellingOf(kind).substr(1);
    if (!word.spelling().starts_with(keyword) || context_.sources.text(word.range) != word.spelling()) continue;
    word.name = context_.names.intern(word.spelling().substr(keyword.size()));
    word.range.begin = word.range.begin + static_cast<u32>(keyword.size());
    if (const Tok alone = prelude_.keywords.get(word.name).alone; alone != Tok::end) word.kind = alone;
    editable(at_).kind = kind;
    const SourceRange gap{word.range.begin, word.range.begin};
    report(messages::lostSpace, gap, {spellingOf(kind), word.name}).fix(messages::repairPaste, {{gap, " "}}, {1});
    if (context_.shared) context_.shared->repairs.push_back({gap, " "});
    return true;
  }
  return false;
}

const Token* Parser::findCppMarker() const {
  const Token* last = after(at_, 2);
  for (const Token* token = at_ - std::min(at_ - itemStart_, longestHeading); token < last; token++) {
    if (token->is(Tok::kwExtern) && token[1].is(Tok::string)) return token + 1;
    if (token->is(Tok::colon) && token[1].is(Tok::colon) && token[2].is(Tok::identifier) && token > tokens_.data() &&
        token[-1].is(Tok::identifier))
      return token;
    if (token->spelling() == "auto" && (token[1].is(Tok::amp) || after(token, 2)->is(Tok::equal))) return token;
    const bool leads = token == itemStart_ || token->isFirstOnLine();
    if (!leads || !isUnknown(*token)) continue;
    if (isListed("class namespace template using virtual operator", token->spelling()) &&
        (isWord(token[1].kind) || token[1].is(Tok::less) || token[1].is(Tok::leftBrace)))
      return token;
    if (isListed("public private protected", token->spelling()) && token[1].is(Tok::colon)) return token;
  }
  return nullptr;
}

} // namespace lens::syntax
