#include "support/limits.hpp"
#include "syntax/preprocessor/preprocessor.hpp"
#include "syntax/syntax_messages.hpp"
#include "syntax/text/characters.hpp"
#include "syntax/text/literals.hpp"

namespace lens::syntax {
namespace {

constexpr Macro undefinedMacro;
constexpr std::size_t mostParameters = 1024;

/// The first `#`, `##` or __VA_OPT__ that lacks its operand.
const Token* findBadOperator(List<Token> body, bool takesArguments) {
  const Token* group = nullptr;
  int depth = 0;
  for (const Token& token : body) {
    const Tok next = &token == &body.back() ? Tok::end : (&token)[1].kind;
    if (token.is(Tok::hash) && takesArguments && next != Tok::parameter && next != Tok::optionalGroup) return &token;
    if (token.is(Tok::hashHash)) {
      const bool isAtGroupEdge = group && (&token == group + 2 || (depth == 1 && next == Tok::rightParen));
      if (&token == &body.front() || next == Tok::end || next == Tok::hashHash || isAtGroupEdge) return &token;
    }
    if (token.is(Tok::optionalGroup)) {
      if (group || next != Tok::leftParen) return &token;
      group = &token;
    } else if (group) {
      depth += token.is(Tok::leftParen) - token.is(Tok::rightParen);
      if (depth == 0) group = nullptr;
    }
  }
  return group;
}

bool areAlike(const Macro& one, const Macro& other) {
  return one.form == other.form && one.parameterCount == other.parameterCount &&
         std::ranges::equal(one.body, other.body,
                            [](const Token& a, const Token& b) { return a.kind == b.kind && a.name == b.name; });
}

} // namespace

void Preprocessor::directive(const Token& hash) {
  const std::size_t depth = frames_.size() - 1;
  frame().lexer.inDirective = true;
  Token keyword = lex();
  keyword.range.begin = hash.range.begin;
  const std::string_view word = keyword.spelling();
  if (word == "define") {
    isDefining_ = true;
    define(keyword);
    isDefining_ = false;
  } else if (word == "import" || word == "include" || word == "include_next") {
    include(keyword);
  } else if (word == "if" || word == "ifdef" || word == "ifndef") {
    openCondition(keyword);
  } else if (isListed("endif else elif elifdef elifndef", word)) {
    if (!continueCondition(keyword)) skipGroups();
  } else if (word == "undef") {
    if (const Token name = lex(); name.is(Tok::identifier))
      macros_[name.name] = &undefinedMacro;
    else
      malformed(keyword);
  } else if (word == "pragma") {
    // A comment that opens on this line may close on a later one, so the line is passed over by the usual rules.
    pragma(Lexer(frame().lexer).restOfLine(), keyword.range);
  } else if (word == "error" || word == "warning") {
    report(word == "error" ? messages::errorDirective : messages::warningDirective, keyword.range,
           {withoutSplices(frame().lexer.restOfLine())});
  } else if (word == "line" || keyword.is(Tok::number)) {
    setLine(keyword, keyword.is(Tok::number) ? keyword : nextExpanded());
  } else if (!keyword.is(Tok::end) && word != "ident") {
    report(messages::unknownDirective, keyword.range, {word});
  }
  // Drops what a macro on the line has left unread.
  while (!pending_.empty()) {
    if (pending_.back().is(Tok::endOfMacro)) isExpanding_[pending_.back().name] = false;
    pending_.pop_back();
  }
  frames_[depth].lexer.finishDirective();
  frames_[depth].isAtStart = false;
  if (frames_.size() == depth + 1) passDamage(frame().lexer.here(), false);
}

void Preprocessor::malformed(const Token& keyword) {
  report(messages::malformedDirective, keyword.range, {keyword.spelling()});
}

void Preprocessor::define(const Token& keyword) {
  const Token name = lex();
  if (!name.is(Tok::identifier) || name.spelling() == "defined") return malformed(keyword);
  Macro macro{.form = Macro::Form::object, .isSystem = !frame().file || frame().file->isSystem, .range = name.range};
  std::vector<Name> parameters;
  Token token = lex();
  if (token.is(Tok::leftParen) && !(token.flags & Token::afterSpace)) {
    if (!readParameters(macro, parameters)) return malformed(keyword);
    token = lex();
  }
  token.flags = 0;
  const std::size_t begin = scratch_.size();
  for (; !token.is(Tok::end); token = lex()) {
    if (const auto found = std::ranges::find(parameters, token.name); found != parameters.end()) {
      token.kind = Tok::parameter;
      token.index = static_cast<u16>(found - parameters.begin());
    } else if (macro.isVariadic && token.name.text() == "__VA_OPT__") {
      token.kind = Tok::optionalGroup;
      token.index = macro.parameterCount - 1;
    }
    scratch_.push_back(token);
  }
  macro.body = context_.arena.copy(List<Token>(scratch_).subspan(begin));
  scratch_.resize(begin);
  // Unlike most work, a definition keeps its memory.
  spend(macro.body.size() * (4 + parameters.size() / 16), name.range);
  if (const Token* bad = findBadOperator(macro.body, macro.form == Macro::Form::function)) {
    report(messages::badMacroOperator, bad->range, {name.name, bad->spelling()});
    return;
  }
  checkRedefinition(name, macro);
  macros_[name.name] = context_.arena.make<Macro>(macro);
}

bool Preprocessor::readParameters(Macro& macro, std::vector<Name>& parameters) {
  macro.form = Macro::Form::function;
  Token token = lex();
  if (token.is(Tok::rightParen)) return true;
  for (; parameters.size() < mostParameters; token = lex()) {
    if (token.is(Tok::identifier) && std::ranges::find(parameters, token.name) == parameters.end()) {
      parameters.push_back(token.name);
      token = lex();
    } else if (token.is(Tok::ellipsis)) {
      parameters.push_back(context_.names.intern("__VA_ARGS__"));
    } else {
      return false;
    }
    macro.parameterCount++;
    macro.isVariadic = token.is(Tok::ellipsis);
    if (macro.isVariadic) return lex().is(Tok::rightParen);
    if (!token.is(Tok::comma)) return token.is(Tok::rightParen);
  }
  return false;
}

void Preprocessor::checkRedefinition(const Token& name, const Macro& macro) {
  const Macro* earlier = findMacro(name.name);
  if (earlier && !earlier->isSystem && !areAlike(*earlier, macro))
    report(messages::macroRedefined, name.range, {name.name}).note(messages::earlierMacro, earlier->range);
}

void Preprocessor::include(const Token& keyword) {
  std::string written(frame().lexer.angledName());
  if (written.empty()) {
    const std::size_t begin = scratch_.size();
    do scratch_.push_back(nextExpanded());
    while (scratch_[begin].is(Tok::less) && !scratch_.back().is(Tok::greater) && !scratch_.back().is(Tok::end));
    written = spell({begin, scratch_.size()}, false);
    scratch_.resize(begin);
  }
  const SourceRange range{keyword.range.begin, frame().lexer.here()};
  passDamage(range.end, true);
  const bool isAngled = written.starts_with('<') && written.ends_with('>');
  const bool isQuoted = written.starts_with('"') && written.ends_with('"');
  if (written.size() < 3 || !(isAngled || isQuoted)) return malformed(keyword);
  const HeaderName header{trimmed(std::string_view(written).substr(1, written.size() - 2)), isAngled};
  constexpr std::size_t workOfLookup = 64;
  if (!spend(workOfLookup + written.size(), range)) return;

  const auto [file, rival] = shared_.index->find(header, frame().file);
  if (rival) report(messages::ambiguousHeader, range, {header.path, file->name, rival->name});
  if (file) return includeFile(*file, keyword.spelling() == "import", range);
  if (isAngled && extensionOf(header.path).empty()) report(messages::cppSyntax, range, {written});
  if (isSystemHeader(header)) {
    importsUnmodelled_ |= !isModelledHeader(header.path);
    return;
  }
  const Name name = context_.names.intern(header.path);
  if (files_.size() + missingHeaders_.size() > 2 * limits::files ||
      std::ranges::any_of(missingHeaders_, [&](const Identifier& each) { return each.name == name; }))
    return;
  missingHeaders_.push_back({name, range});
  report(messages::missingHeader, range, {name});
}

void Preprocessor::includeFile(const SourceFile& file, bool once, SourceRange range) {
  if (file.isSystem && std::ranges::find(prelude_.files, &file) != prelude_.files.end()) return;
  const auto [entry, isNew] = files_.try_emplace(&file);
  FileState& state = entry->second;
  state.isOnce |= once;
  if (!isNew && (state.isOnce || (state.guard && findMacro(state.guard)))) return;
  if (frames_.size() > limits::nesting) return stop(messages::includesTooDeep, range, limits::nesting);
  if (!spend(file.text.size() / 8, range)) return;
  if (isNew) filesRead_.push_back(&file);
  enter(file);
}

void Preprocessor::setLine(const Token& keyword, const Token& number) {
  const Number value = number.is(Tok::number) ? valueOf(number) : Number{.error = &messages::badNumber};
  if (value.error || value.isReal() || value.integer > INT32_MAX) return malformed(keyword);
  frame().lineShift = static_cast<i64>(value.integer) - context_.sources.position(keyword.range.begin).line - 1;
  const Token name = nextExpanded();
  if (std::string path; name.is(Tok::string) && appendDecoded(path, name.spelling()))
    frame().presumedName = context_.names.intern(path);
}

} // namespace lens::syntax
