// A declarator is read from its name outwards, and its type is built from the specifier outwards. So each part yields
// a Wrapping, and the parts are put around each other once all are read.
#include "syntax/parser/parser.hpp"
#include "syntax/syntax_messages.hpp"

namespace lens::syntax {

Parser::Wrapping Parser::Wrapping::around(Wrapping inner) const {
  if (!outermost || !inner.outermost) return outermost ? *this : inner;
  *core = inner.outermost;
  return {outermost, inner.core};
}

List<Attribute> Parser::joined(List<Attribute> first, Modifiers& second) {
  if (second.attributes.list().empty()) return first;
  second.attributes.addAll(first);
  return second.attributes.list();
}

Declarator Parser::declarator(Specifiers& specifiers, Naming naming) {
  Declarator result;
  Modifiers found(arena_);
  const Chain chain(*this);
  const Wrapping wrapping = pointersAndSuffixes(naming, result.name, found);
  trailingModifiers(found);
  TypeSyntax* type = wrapping.outermost ? wrapping.outermost : specifiers.type;
  if (wrapping.core) *wrapping.core = specifiers.type;
  if (found.ownership != Ownership::none) type->ownership = found.ownership;
  specifiers.isByref |= found.isByref;
  result.type = type;
  result.attributes = joined(specifiers.attributes.list(), found);
  return result;
}

// declarator = (("*" | "^") modifier*)* (identifier | "(" declarator ")")? ("[" ... "]" | parameter-list)*
Parser::Wrapping Parser::pointersAndSuffixes(Naming naming, Identifier& name, Modifiers& found) {
  Chain chain(*this);
  Wrapping pointers;
  while (true) {
    if (is(Tok::star) || is(Tok::caret)) {
      auto* pointer = make<PointerType>(here());
      pointer->isBlock = take().is(Tok::caret);
      pointers = Wrapping{finish(pointer), &pointer->pointee}.around(pointers);
      chain.link();
    } else if (modifier(found)) {
      if (TypeSyntax* pointer = pointers.outermost) {
        pointer->qualifiers |= std::exchange(found.qualifiers, 0);
        if (found.ownership != Ownership::none) pointer->ownership = std::exchange(found.ownership, Ownership::none);
      }
    } else if (is(Tok::identifier) && isMacroBeforeName(naming)) {
      skipMacro(messages::unknownMacro);
    } else {
      break;
    }
  }
  Wrapping inner;
  if (is(Tok::leftParen) && startsInnerDeclarator(naming)) {
    Bracket parens(*this, Tok::leftParen);
    inner = pointersAndSuffixes(naming, name, found);
    parens.close();
  } else if (naming == Naming::required || (naming == Naming::optional && is(Tok::identifier))) {
    name = expectIdentifier();
  }
  while (is(Tok::leftBracket) || is(Tok::leftParen)) {
    FunctionType* function = is(Tok::leftParen) ? parameterList() : nullptr;
    inner = inner.around(function ? Wrapping{function, &function->result} : arraySuffix());
    chain.link();
  }
  return inner.around(pointers);
}

bool Parser::startsInnerDeclarator(Naming naming) const {
  if (naming == Naming::required) return true;
  const Token* next = afterQualifiers(at_ + 1);
  if (next->is(Tok::star) || next->is(Tok::caret) || next->is(Tok::leftParen) || next->is(Tok::leftBracket))
    return true;
  if (!next->is(Tok::identifier) || meaningOf(*next) == Meaning::type) return false;
  return next[1].is(Tok::caret) || (naming == Naming::optional && next[1].is(Tok::rightParen));
}

Parser::Wrapping Parser::arraySuffix() {
  auto* array = make<ArrayType>(here());
  Bracket brackets(*this, Tok::leftBracket);
  for (Modifiers ignored(arena_); accept(Tok::kwStatic) || modifier(ignored);) {
  }
  if (is(Tok::star) && peek(1).is(Tok::rightBracket)) take();
  if (!is(Tok::rightBracket)) array->count = assignment();
  brackets.close();
  return {finish(array), &array->element};
}

// "(" ("void" | parameter ("," parameter)* ("," "...")?)? ")"
FunctionType* Parser::parameterList() {
  auto* function = make<FunctionType>(here());
  Bracket parens(*this, Tok::leftParen);
  const Scope scope(*this);
  ListBuilder<Parameter> parameters(arena_);
  function->hasPrototype = !is(Tok::rightParen);
  if (is(Tok::kwVoid) && peek(1).is(Tok::rightParen)) take();
  if (!is(Tok::rightParen)) do {
      function->isVariadic = accept(Tok::ellipsis);
      if (!function->isVariadic) parameters.add(parameter());
    } while (!function->isVariadic && accept(Tok::comma));
  parens.close();
  function->parameters = parameters.list();
  return finish(function);
}

Parameter Parser::parameter() {
  Specifiers shared = specifiers();
  const Declarator named = declarator(shared, Naming::optional);
  declare(named.name.name, Meaning::value);
  return {named.name, named.type, named.attributes};
}

} // namespace lens::syntax
