// Macro replacement, as in C17 6.10.3.
#include "support/limits.hpp"
#include "syntax/preprocessor/preprocessor.hpp"
#include "syntax/syntax_messages.hpp"
#include "syntax/text/literals.hpp"

namespace lens::syntax {
namespace {

bool isAt(List<Token> body, std::size_t at, Tok kind) { return at < body.size() && body[at].is(kind); }

/// The index of the `)` that closes the __VA_OPT__ at `at`. #define has checked that there is one.
std::size_t endOfOptionalGroup(List<Token> body, std::size_t at) {
  int depth = 0;
  do {
    at++;
    depth += body[at].is(Tok::leftParen) - body[at].is(Tok::rightParen);
  } while (depth > 0);
  return at;
}

void setSpacing(Token& token, u8 flags) {
  token.flags = static_cast<u8>((token.flags & ~Token::spacing) | (flags & Token::spacing));
}

} // namespace

const Macro* Preprocessor::findMacro(Name name) const {
  const Macro* own = macros_.get(name);
  if (!own) return prelude_.macros.get(name);
  return own->form == Macro::Form::undefined ? nullptr : own;
}

Token Preprocessor::nextUnexpanded() {
  while (!pending_.empty()) {
    Token token = pending_.back();
    pending_.pop_back();
    if (token.is(Tok::endOfMacro)) {
      isExpanding_[token.name] = false;
      continue;
    }
    if (token.is(Tok::identifier) && isExpanding_.get(token.name)) token.flags |= Token::painted;
    return token;
  }
  return nextFromFiles();
}

Token Preprocessor::nextExpanded() {
  Token token = pending_.empty() ? nextFromFiles() : nextUnexpanded();
  while (token.is(Tok::identifier) && !(token.flags & Token::painted)) {
    const Macro* macro = findMacro(token.name);
    if (!macro || !expand(token, *macro)) break;
    // The spacing of a macro's name passes to the next token.
    const u8 spacing = token.flags & Token::spacing;
    token = nextUnexpanded();
    token.flags |= spacing;
  }
  return token;
}

bool Preprocessor::acceptLeftParen() {
  const Token next = nextUnexpanded();
  if (next.is(Tok::leftParen)) return true;
  pending_.push_back(next);
  return false;
}

bool Preprocessor::expand(const Token& name, const Macro& macro) {
  if (macro.form > Macro::Form::function) return expandBuiltin(name, macro.form);
  const bool takesArguments = macro.form == Macro::Form::function;
  if (takesArguments && !acceptLeftParen()) return false;
  const std::size_t scratchBefore = scratch_.size();
  const std::size_t firstArgument = arguments_.size();
  if (const std::optional<SourceRange> range = takesArguments ? collectArguments(name, macro) : name.range) {
    const Call call{macro, *range, firstArgument};
    if (takesArguments) expandArguments(call);
    const std::size_t first = scratch_.size();
    substitute(call, macro.body);
    if (spend(1 + macro.body.size(), call.range)) {
      isExpanding_[name.name] = true;
      pending_.push_back({.kind = Tok::endOfMacro, .name = name.name});
      for (std::size_t at = scratch_.size(); at-- > first;)
        if (!scratch_[at].is(Tok::placeMarker)) pending_.push_back(scratch_[at]);
    }
  }
  scratch_.resize(scratchBefore);
  arguments_.resize(firstArgument);
  return true;
}

std::optional<SourceRange> Preprocessor::collectArguments(const Token& name, const Macro& macro) {
  const std::size_t first = arguments_.size();
  const std::size_t scratchBefore = scratch_.size();
  std::size_t begin = scratchBefore;
  Token token = nextUnexpanded();
  for (int depth = 0; depth > 0 || !token.is(Tok::rightParen); token = nextUnexpanded()) {
    if (token.is(Tok::end)) {
      report(messages::unterminatedMacroCall, name.range, {name.name});
      // What was taken for arguments is the rest of the file, whose declarations should not be lost.
      pending_.push_back(token);
      if (spend(scratch_.size() - scratchBefore, name.range))
        pending_.insert(pending_.end(), scratch_.rbegin(),
                        scratch_.rend() - static_cast<std::ptrdiff_t>(scratchBefore));
      pending_.push_back({.kind = Tok::leftParen, .range = name.range});
      return std::nullopt;
    }
    depth += token.is(Tok::leftParen) - token.is(Tok::rightParen);
    const bool inVariadicPart = macro.isVariadic && arguments_.size() - first + 1 == macro.parameterCount;
    scratch_.push_back(token);
    if (token.is(Tok::comma) && depth == 0 && !inVariadicPart) {
      arguments_.push_back({{begin, scratch_.size() - 1}});
      begin = scratch_.size();
    }
  }
  if (macro.parameterCount > 0 || scratch_.size() > scratchBefore) arguments_.push_back({{begin, scratch_.size()}});
  if (macro.isVariadic && arguments_.size() - first + 1 == macro.parameterCount) arguments_.emplace_back();
  const SourceRange range{name.range.begin, std::max(name.range.end, token.range.end)};
  if (!spend(scratch_.size() - scratchBefore, range)) return std::nullopt;
  if (arguments_.size() - first == macro.parameterCount) return range;
  report(messages::macroArgumentCount, range, {name.name, macro.parameterCount, arguments_.size() - first});
  return std::nullopt;
}

void Preprocessor::expandArguments(const Call& call) {
  if (++expansionDepth_ > limits::nesting) stop(messages::nestedTooDeeply, call.range, limits::nesting);
  const List<Token> body = call.macro.body;
  for (std::size_t at = 0; at < body.size() && !isStopped_; at++) {
    const bool isOperand =
        isAt(body, at - 1, Tok::hash) || isAt(body, at - 1, Tok::hashHash) || isAt(body, at + 1, Tok::hashHash);
    if (!body[at].is(Tok::optionalGroup) && (!body[at].is(Tok::parameter) || isOperand)) continue;
    const std::size_t index = call.firstArgument + body[at].index;
    if (arguments_[index].expanded) continue;
    const Slice written = arguments_[index].written;
    pending_.emplace_back();
    for (std::size_t i = written.end; i-- > written.begin;) pending_.push_back(scratch_[i]);
    const std::size_t begin = scratch_.size();
    for (Token token = nextExpanded(); !token.is(Tok::end); token = nextExpanded()) scratch_.push_back(token);
    arguments_[index].expanded = {begin, scratch_.size()};
  }
  expansionDepth_--;
}

void Preprocessor::substitute(const Call& call, List<Token> body) {
  for (std::size_t at = 0; at < body.size() && !isStopped_; at++) {
    if (!body[at].is(Tok::hashHash)) {
      appendOperand(call, body, at, isAt(body, at + 1, Tok::hashHash));
      continue;
    }
    // GNU's `, ## __VA_ARGS__` drops the comma if there are no such arguments.
    const bool guardsComma = body[at - 1].is(Tok::comma) && body[at + 1].is(Tok::parameter) && call.macro.isVariadic &&
                             body[at + 1].index + 1 == call.macro.parameterCount;
    const std::size_t right = scratch_.size();
    appendOperand(call, body, ++at, true);
    if (isStopped_) return;
    if (!guardsComma)
      pasteAt(right, call.range);
    else if (scratch_[right].is(Tok::placeMarker))
      scratch_[right - 1].kind = Tok::placeMarker;
  }
}

/// Appends at least one token for the piece of the body at `at`, and leaves `at` on that piece's last token.
void Preprocessor::appendOperand(const Call& call, List<Token> body, std::size_t& at, bool asWritten) {
  const Token& token = body[at];
  const std::size_t begin = scratch_.size();
  if (token.is(Tok::parameter)) {
    const Argument& argument = arguments_[call.firstArgument + token.index];
    const Slice slice = asWritten ? argument.written : argument.expanded.value_or(argument.written);
    if (spend(slice.end - slice.begin, call.range)) append(slice);
  } else if (token.is(Tok::optionalGroup)) {
    const std::size_t first = at + 2;
    at = endOfOptionalGroup(body, at);
    if (!arguments_[call.firstArgument + token.index].expanded.value_or(Slice{}).empty())
      substitute(call, body.subspan(first, at - first));
  } else if (token.is(Tok::hash) && call.macro.form == Macro::Form::function) {
    appendOperand(call, body, ++at, true);
    const std::string text = spell({begin, scratch_.size()}, true);
    scratch_.resize(begin);
    scratch_.push_back(makeToken(Tok::string, concat("\"", text, "\""), call.range));
  } else {
    scratch_.emplace_back(token).range = call.range;
    return;
  }
  if (scratch_.size() == begin) scratch_.push_back({.kind = Tok::placeMarker});
  setSpacing(scratch_[begin], token.flags);
}

void Preprocessor::append(Slice slice) {
  for (std::size_t at = slice.begin; at < slice.end; at++) scratch_.push_back(scratch_[at]);
}

void Preprocessor::pasteAt(std::size_t right, SourceRange range) {
  Token& left = scratch_[right - 1];
  const u8 spacing = left.flags;
  if (left.is(Tok::placeMarker)) {
    left = scratch_[right];
  } else if (!scratch_[right].is(Tok::placeMarker)) {
    const std::string text = concat(left.spelling(), scratch_[right].spelling());
    if (!spend(text.size(), range)) return;
    const Token pasted = Lexer(text, {}, context_.names).next();
    if (pasted.range.begin || pasted.range.end.offset != text.size() || pasted.is(Tok::stray)) {
      report(messages::badPaste, range, {text});
      return;
    }
    left = {.kind = pasted.kind, .range = range, .name = pasted.name};
  }
  setSpacing(left, spacing);
  scratch_.erase(scratch_.begin() + static_cast<std::ptrdiff_t>(right));
}

std::string Preprocessor::spell(Slice slice, bool escapeLiterals) const {
  std::string text;
  // What is cut short here is past the limit on work, and so is never used.
  for (std::size_t at = slice.begin; at < slice.end && text.size() <= SharedState::workLimit; at++) {
    const Token& token = scratch_[at];
    if (token.is(Tok::placeMarker)) continue;
    if (!text.empty() && (token.flags & Token::spacing)) text += ' ';
    if (escapeLiterals && isBetween(token.kind, Tok::character, Tok::string)) {
      const std::string literal = quoted(token.spelling());
      text.append(literal, 1, literal.size() - 2);
    } else {
      text += token.spelling();
    }
  }
  return text;
}

Token Preprocessor::makeToken(Tok kind, std::string_view text, SourceRange range) {
  if (!spend(text.size(), range)) return {};
  return {.kind = kind, .range = range, .name = context_.names.intern(text)};
}

} // namespace lens::syntax
