// Specifiers, qualifiers and attributes.
#include "syntax/parser/parser.hpp"
#include "syntax/syntax_messages.hpp"
#include "syntax/text/characters.hpp"
#include "syntax/text/literals.hpp"

namespace lens::syntax {
namespace {

/// The keywords of one arithmetic type, in any order.
class BuiltinWords {
public:
  /// False if the word does not go with those before it.
  bool add(Tok word) {
    if (word == Tok::kwLong)
      longs_++;
    else if (word == Tok::kwShort)
      isShort_ = true;
    else if (Tok& slot = word >= Tok::kwSigned ? sign_ : base_; std::exchange(slot, word) != Tok::end)
      return false;
    return type().has_value();
  }

  std::optional<Builtin> type() const {
    const bool isUnsigned = sign_ == Tok::kwUnsigned;
    const auto withSign = [&](Builtin type) { return static_cast<Builtin>(static_cast<u8>(type) + isUnsigned); };
    if (base_ == Tok::end || base_ == Tok::kwInt) {
      if (longs_ > (isShort_ ? 0 : 2)) return std::nullopt;
      constexpr std::array byLongs{Builtin::signedInt, Builtin::signedLong, Builtin::signedLongLong};
      return withSign(isShort_ ? Builtin::signedShort : byLongs[longs_]);
    }
    if (isShort_ || longs_ > (base_ == Tok::kwDouble ? 1 : 0)) return std::nullopt;
    if (base_ == Tok::kwChar) return sign_ == Tok::end ? Builtin::plainChar : withSign(Builtin::signedChar);
    if (base_ == Tok::kwInt128) return withSign(Builtin::signedInt128);
    if (sign_ != Tok::end) return std::nullopt;
    switch (base_) {
    case Tok::kwVoid: return Builtin::voidType;
    case Tok::kwBool: return Builtin::boolType;
    case Tok::kwFloat: return Builtin::floatType;
    case Tok::kwDouble: return longs_ ? Builtin::longDouble : Builtin::doubleType;
    default: return Builtin::autoType;
    }
  }

private:
  Tok base_ = Tok::end;
  Tok sign_ = Tok::end;
  u8 longs_ = 0;
  bool isShort_ = false;
};

bool isBuiltinWord(Tok kind) { return isBetween(kind, Tok::kwVoid, Tok::kwUnsigned); }

Ownership ownershipNamed(std::string_view word) {
  if (word == "strong") return Ownership::strong;
  if (word == "weak") return Ownership::weak;
  return word == "autoreleasing" ? Ownership::autoreleasing : Ownership::unretained;
}

} // namespace

bool Parser::takeModifier(Modifiers& into) {
  const Tok kind = at_->kind;
  if (kind == Tok::kwAtomic && peek(1).is(Tok::leftParen)) return false;
  const Token& keyword = take();
  if (kind <= Tok::kwKindOf) {
    into.qualifiers |= static_cast<u8>(1 << distance(Tok::kwConst, kind));
  } else if (kind <= Tok::kwAutoreleasing) {
    into.ownership = static_cast<Ownership>(1 + distance(Tok::kwStrong, kind));
  } else if (kind == Tok::kwByref) {
    into.isByref = true;
  } else if (kind == Tok::kwAttribute) {
    attributeList(into);
  } else if (kind == Tok::kwAlignas) {
    const bool takesType = startsTypeName(after(at_));
    const Expr* value = takesType ? typeQuery(keyword, TypeQueryExpr::Query::alignOf) : parenthesized();
    into.attributes.add({{context_.names.intern("aligned"), keyword.range}, {}, value});
  }
  return true;
}

void Parser::trailingModifiers(Modifiers& into) {
  while (true) {
    if (modifier(into)) continue;
    if (is(Tok::kwAsm) && peek(1).is(Tok::leftParen))
      at_ = afterBrackets(at_ + 1);
    else if (is(Tok::identifier) && isTrailingMacro())
      skipMacro(messages::unknownMacro);
    else
      return;
  }
}

// "(" "(" attribute? ("," attribute?)* ")" ")"
void Parser::attributeList(Modifiers& into) {
  Bracket outer(*this, Tok::leftParen);
  Bracket inner(*this, Tok::leftParen);
  do
    if (isWord(at_->kind)) attribute(into);
  while (accept(Tok::comma));
  inner.close();
  outer.close();
}

void Parser::attribute(Modifiers& into) {
  const Token& word = take();
  const std::string_view name = withoutUnderscores(word.spelling());
  Attribute result{{name == word.spelling() ? word.name : context_.names.intern(name), word.range}};
  if (is(Tok::leftParen) && (name == "aligned" || name.contains("vector_"))) {
    result.value = parenthesized();
  } else if (is(Tok::leftParen)) {
    Bracket arguments(*this, Tok::leftParen);
    if (isWord(at_->kind)) result.word = at_->name;
    std::string text;
    for (; is(Tok::string); take()) appendDecoded(text, at_->spelling());
    if (!text.empty()) result.word = context_.names.intern(text);
    for (int depth = 0; (depth > 0 || !is(Tok::rightParen)) && !is(Tok::semicolon) && !is(Tok::end); take())
      depth += is(Tok::leftParen) - is(Tok::rightParen);
    arguments.close();
  }
  if (name == "objc_ownership")
    into.ownership = ownershipNamed(result.word.text());
  else if (name == "blocks")
    into.isByref = true;
  else
    into.attributes.add(result);
}

// specifiers = (storage | modifier | type)+, with exactly one type. Any identifier can be that type.
Parser::Specifiers Parser::specifiers() {
  Specifiers result(arena_);
  const SourceLoc begin = here();
  BuiltinWords words;
  BuiltinType* builtin = nullptr;
  while (true) {
    const Tok kind = at_->kind;
    if (kind == Tok::identifier ? result.type != nullptr : !isSpecifier(kind)) break;
    if (modifier(result)) continue;
    if (isBetween(kind, Tok::kwTypedef, Tok::kwIgnoredStorage)) {
      if (kind <= Tok::kwExtern) result.storage = static_cast<Storage>(1 + distance(Tok::kwTypedef, kind));
      result.isInline |= take().is(Tok::kwInline);
    } else if (kind == Tok::identifier && isMacroBeforeType(at_)) {
      skipMacro(messages::unknownMacro);
    } else if (!result.type && !isBuiltinWord(kind)) {
      result.type = typeSpecifier();
    } else if (result.type == builtin && isBuiltinWord(kind) && words.add(kind)) {
      if (!builtin) result.type = builtin = make<BuiltinType>(begin);
      builtin->builtin = *words.type();
      take();
      finish(builtin);
    } else if (at_->isFirstOnLine()) {
      break; // The semicolon after a struct was forgotten.
    } else {
      unexpected(messages::conflictingSpecifier);
    }
  }
  if (!result.type) {
    unexpected(messages::expectedType);
    result.type = make<BuiltinType>(begin);
  }
  result.type->qualifiers |= result.qualifiers;
  result.type->ownership = result.ownership;
  return result;
}

TypeSyntax* Parser::typeSpecifier() {
  switch (at_->kind) {
  case Tok::identifier: return namedType();
  case Tok::kwStruct:
  case Tok::kwUnion: return recordType();
  case Tok::kwEnum: return enumType();
  case Tok::kwComplex: return unsupported(at_->spelling());
  default: return typeOf();
  }
}

// named-type = identifier ("<" type-name ("," type-name)* ">")*
NamedType* Parser::namedType() {
  auto* type = make<NamedType>(here());
  type->name = expectIdentifier();
  ListBuilder<List<const TypeSyntax*>> lists(arena_);
  while (is(Tok::less)) lists.add(angleList());
  type->angleLists = lists.list();
  return finish(type);
}

List<const TypeSyntax*> Parser::angleList() {
  const Nested nested(*this);
  take();
  ListBuilder<const TypeSyntax*> types(arena_);
  do types.add(typeName());
  while (accept(Tok::comma));
  closeAngles();
  return types.list();
}

void Parser::closeAngles() {
  if (!is(Tok::shiftRight)) return expect(Tok::greater);
  editable(at_).kind = Tok::greater;
}

// "typeof" "(" (type-name | expression) ")" | "_Atomic" "(" type-name ")"
TypeSyntax* Parser::typeOf() {
  auto* type = make<TypeOfType>(here());
  if (take().is(Tok::kwAtomic)) type->qualifiers = qualifier::isAtomic;
  Bracket parens(*this, Tok::leftParen);
  const bool isLoneName = is(Tok::identifier) && peek(1).is(Tok::rightParen);
  if (type->qualifiers || (isLoneName ? meaningOf(*at_) == Meaning::type : startsTypeName(at_)))
    type->type = typeName();
  else
    type->expr = expression();
  parens.close();
  return finish(type);
}

// ("struct" | "union") attributes identifier? ("{" field-declaration* "}" attributes)?
TypeSyntax* Parser::recordType() {
  auto* type = make<RecordType>(here());
  type->isUnion = take().is(Tok::kwUnion);
  Modifiers found(arena_);
  type->name = tagName(found);
  if (is(Tok::leftBrace)) {
    type->hasBody = true;
    const auto change = std::ranges::upper_bound(packings_, indexOf(at_), {}, &PackingChange::tokenIndex);
    type->packing = change == packings_.begin() ? 0 : std::prev(change)->packing;
    const Nested nested(*this);
    ListBuilder<Field> fields(arena_);
    for (const Token* brace = &take(); !closesFields(brace);) fieldDeclaration(fields);
    type->fields = fields.list();
    while (is(Tok::kwAttribute)) modifier(found);
  }
  type->attributes = found.attributes.list();
  return finish(type);
}

Identifier Parser::tagName(Modifiers& found) {
  while (is(Tok::kwAttribute)) modifier(found);
  return is(Tok::leftBrace) || is(Tok::colon) ? Identifier{} : expectIdentifier();
}

bool Parser::closesFields(const Token* brace) {
  if (accept(Tok::rightBrace)) return true;
  if (!isOutsideBodies(at_) && !is(Tok::minus) && !is(Tok::plus)) return false;
  reportUnclosedBrace(brace);
  return true;
}

// specifiers (declarator? (":" conditional)? modifiers) ("," ...)* ";"
void Parser::fieldDeclaration(ListBuilder<Field>& into) {
  const Token* start = at_;
  if (accept(Tok::semicolon)) return;
  if (is(Tok::kwStaticAssert)) {
    staticAssertion();
  } else {
    Specifiers shared = specifiers();
    do {
      const bool isUnnamed = is(Tok::colon) || is(Tok::semicolon);
      const Declarator named = declarator(shared, isUnnamed ? Naming::none : Naming::required);
      const Expr* width = accept(Tok::colon) ? conditional() : nullptr;
      Modifiers found(arena_);
      trailingModifiers(found);
      const Field field{named.name, named.type, width, joined(named.attributes, found), rangeFrom(start->range.begin)};
      const auto* record = named.type->tryAs<RecordType>();
      const bool isAnonymousRecord = record && record->hasBody && !record->name.name;
      if (!failed() && (field.name.name || width || isAnonymousRecord)) into.add(field);
    } while (accept(Tok::comma));
    expectSemicolon();
  }
  if (failed()) recover(start, Place::block);
}

// "enum" attributes identifier? (":" type-name)? ("{" (identifier attributes ("=" conditional)? ",")* "}" attributes)?
TypeSyntax* Parser::enumType() {
  auto* type = make<EnumType>(take().range.begin);
  Modifiers found(arena_);
  type->name = tagName(found);
  if (is(Tok::colon) && (isSpecifier(peek(1).kind) || meaningOf(peek(1)) == Meaning::type || isUnknown(peek(1)))) {
    const Nested nested(*this);
    take();
    type->underlying = specifiers().type;
  }
  if (is(Tok::leftBrace)) {
    type->hasBody = true;
    Bracket braces(*this, Tok::leftBrace);
    ListBuilder<Enumerator> enumerators(arena_);
    do {
      if (is(Tok::rightBrace)) break;
      const Identifier name = expectIdentifier();
      while (is(Tok::identifier) && !at_->isFirstOnLine()) skipMacro(messages::unknownMacro);
      Modifiers ignored(arena_);
      trailingModifiers(ignored);
      enumerators.add({name, accept(Tok::equal) ? conditional() : nullptr});
      declare(name.name, Meaning::value);
    } while (accept(Tok::comma));
    braces.close();
    type->enumerators = enumerators.list();
    while (is(Tok::kwAttribute)) modifier(found);
  }
  type->attributes = found.attributes.list();
  return finish(type);
}

const TypeSyntax* Parser::typeName() {
  Specifiers shared = specifiers();
  return declarator(shared, Naming::none).type;
}

} // namespace lens::syntax
