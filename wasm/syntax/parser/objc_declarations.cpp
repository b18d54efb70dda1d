// @interface, @implementation, @protocol and their members.
#include "syntax/parser/parser.hpp"
#include "syntax/syntax_messages.hpp"
#include "syntax/text/characters.hpp"

namespace lens::syntax {
namespace {

using Form = ContainerDecl::Form;

u8 methodQualifierNamed(std::string_view word) {
  constexpr std::array<std::string_view, 6> words{"in", "inout", "out", "bycopy", "byref", "oneway"};
  const auto found = std::ranges::find(words, word);
  return found == words.end() ? 0 : static_cast<u8>(1 << (found - words.begin()));
}

bool isVariance(const Token& token) { return isListed("__covariant __contravariant", token.spelling()); }

} // namespace

bool Parser::startsForwardProtocol(const Token* keyword) const {
  return after(keyword, 2)->is(Tok::semicolon) || after(keyword, 2)->is(Tok::comma);
}

bool Parser::startsContainer() const {
  const Token* next = afterDecorations(at_);
  return isBetween(next->kind, Tok::atInterface, Tok::atImplementation) ||
         (next->is(Tok::atProtocol) && !startsForwardProtocol(next));
}

// ("@class" | "@protocol") identifier type-parameters? ("," ...)* ";"
const Decl* Parser::forwardDeclaration() {
  auto* forward = make<ForwardDecl>(here());
  forward->isProtocol = take().is(Tok::atProtocol);
  ListBuilder<Identifier> names(arena_);
  do {
    names.add(expectIdentifier());
    if (!forward->isProtocol) declare(names.list().back().name, Meaning::type);
    if (is(Tok::less)) typeParameters();
  } while (accept(Tok::comma));
  expectSemicolon();
  forward->names = names.list();
  return finish(forward);
}

const Decl* Parser::aliasDeclaration() {
  auto* alias = make<AliasDecl>(take().range.begin);
  alias->alias = expectIdentifier();
  alias->target = expectIdentifier();
  declare(alias->alias.name, Meaning::type);
  expectSemicolon();
  return finish(alias);
}

const Decl* Parser::container() {
  Modifiers found(arena_);
  for (const Token* last = afterDecorations(at_); at_ < last;)
    if (!modifier(found) && !accept(Tok::kwExtern)) skipMacro(messages::unknownMacro);
  if (failed()) return nullptr;
  const Token& keyword = take();
  auto* container = make<ContainerDecl>(keyword.range.begin);
  container->form = static_cast<Form>(distance(Tok::atInterface, keyword.kind));
  container->attributes = found.attributes.list();
  container->name = expectIdentifier();
  if (container->form != Form::protocol) declare(container->name.name, Meaning::type);
  containerHeading(*container);
  if (failed()) {
    // The members still belong to something, so only the rest of the heading's line is lost.
    at_ = std::exchange(failedAt_, nullptr);
    while (!at_->isFirstOnLine() && !is(Tok::leftBrace) && !is(Tok::atEnd)) take();
  }
  // C declarations among the members outlive @end, so the type parameters are taken out of scope one by one.
  const std::size_t firstHidden = hidden_.size();
  for (const TypeParameter& each : container->typeParameters) declare(each.name.name, Meaning::type);
  const std::size_t lastHidden = hidden_.size();
  if (is(Tok::leftBrace) && container->form != Form::protocol) container->ivars = ivars();
  members(*container, keyword);
  for (std::size_t at = lastHidden; at-- > firstHidden;) meanings_[hidden_[at].first] = hidden_[at].second;

  if (!container->name.name) return nullptr;
  if (container->form == Form::interface) unimplemented_ = container;
  if (container->form == Form::implementation) unimplemented_ = nullptr;
  return finish(container);
}

// type-parameters? ("(" identifier? ")" | ":" named-type)? protocol-list?
void Parser::containerHeading(ContainerDecl& container) {
  if (container.form == Form::interface && is(Tok::less)) {
    const Token* next = afterAngles(at_);
    if (next->is(Tok::colon) || next->is(Tok::leftParen) || next->is(Tok::less) ||
        std::any_of(at_, next, [](const Token& each) { return each.is(Tok::colon) || isVariance(each); }))
      if (const List<TypeParameter> parameters = typeParameters(); !failed()) container.typeParameters = parameters;
  }
  if (container.form != Form::protocol && is(Tok::leftParen)) {
    container.isCategory = true;
    Bracket parens(*this, Tok::leftParen);
    if (!is(Tok::rightParen) || container.form == Form::implementation) container.category = expectIdentifier();
    parens.close();
  } else if (container.form != Form::protocol && accept(Tok::colon)) {
    if (const NamedType* superclass = namedType(); !failed()) container.superclass = superclass;
  }
  if (is(Tok::less)) container.protocols = protocolList();
}

// "<" variance? identifier (":" type-name)? ("," ...)* ">"
List<TypeParameter> Parser::typeParameters() {
  take();
  ListBuilder<TypeParameter> parameters(arena_);
  do {
    if (isVariance(*at_)) take();
    const Identifier name = expectIdentifier();
    parameters.add({name, accept(Tok::colon) ? typeName() : nullptr});
  } while (accept(Tok::comma));
  closeAngles();
  return parameters.list();
}

List<Identifier> Parser::protocolList() {
  take();
  ListBuilder<Identifier> protocols(arena_);
  do
    if (const Identifier name = expectIdentifier(); name.name) protocols.add(name);
  while (accept(Tok::comma));
  closeAngles();
  return protocols.list();
}

// "{" ("@private" | "@protected" | "@public" | "@package" | field-declaration)* "}"
List<Ivar> Parser::ivars() {
  ListBuilder<Ivar> result(arena_);
  Access access = Access::unspecified;
  for (const Token* brace = &take(); !closesFields(brace);) {
    itemStart_ = at_;
    if (isBetween(at_->kind, Tok::atPrivate, Tok::atPackage)) {
      access = static_cast<Access>(1 + distance(Tok::atPrivate, take().kind));
      continue;
    }
    ListBuilder<Field> fields(arena_);
    fieldDeclaration(fields);
    for (const Field& field : fields.list()) result.add({field, access});
  }
  return result.list();
}

void Parser::members(ContainerDecl& container, const Token& keyword) {
  Decls found(arena_);
  bool isOptional = false;
  while (true) {
    restoreLostSpace();
    if (is(Tok::atEnd) || is(Tok::end) || startsContainer()) break;
    const Token* start = itemStart_ = at_;
    links_ = 0;
    member(found, container.form, isOptional);
    if (failed()) recover(start, Place::container);
  }
  container.members = found.list();
  container.endKeyword = is(Tok::atEnd) ? here() : previousEnd();
  if (accept(Tok::atEnd)) return;
  // Functions after the last method, such as main, were meant to be outside.
  SourceLoc gap = previousEnd();
  for (std::size_t count = container.members.size(); count > 1; count--) {
    if (container.members[count - 1]->kind != DeclKind::function) break;
    gap = container.members[count - 2]->range.end;
  }
  reportMissingCloser(keyword, "@end", gap, "\n@end");
}

void Parser::member(Decls& into, Form form, bool& isOptional) {
  const bool isImplementation = form == Form::implementation;
  if (is(Tok::minus) || is(Tok::plus)) {
    keep(into, method(isImplementation, isOptional));
  } else if (is(Tok::atProperty) && !isImplementation) {
    property(into, isOptional);
  } else if ((is(Tok::atSynthesize) || is(Tok::atDynamic)) && isImplementation) {
    propertyImplementations(into);
  } else if ((is(Tok::atOptional) || is(Tok::atRequired)) && form == Form::protocol) {
    isOptional = take().is(Tok::atOptional);
  } else if (isBetween(at_->kind, Tok::atProperty, Tok::atPackage)) {
    unexpected(messages::misplacedKeyword);
  } else if (is(Tok::rightBrace)) {
    reportUnmatchedCloser();
  } else if (!commonItem(into, Place::container)) {
    unexpected(messages::expectedMember);
  }
}

// ("-" | "+") method-type? (word | (word? ":" method-type? identifier)+ ("," "...")?) modifiers
MethodDecl* Parser::methodHeading() {
  auto* method = make<MethodDecl>(here());
  method->isClassMethod = take().is(Tok::plus);
  Modifiers found(arena_);
  method->result = methodType(method->resultQualifiers, found);
  method->selector.range = at_->range;
  const std::size_t start = selectorText_.size();
  if (!isSelectorPiece())
    method->selector.name = isWord(at_->kind) ? take().name : (unexpected(messages::expectedSelector), Name());
  ListBuilder<MethodParameter> parameters(arena_);
  while (!method->selector.name && isSelectorPiece()) {
    takeSelectorPiece();
    MethodParameter parameter;
    Modifiers own(arena_);
    parameter.type = methodType(parameter.qualifiers, own);
    parameter.name = expectIdentifier();
    parameter.attributes = own.attributes.list();
    parameters.add(parameter);
  }
  if (!method->selector.name) method->selector.name = finishSelector(start);
  method->parameters = parameters.list();
  if (!method->parameters.empty() && accept(Tok::comma)) {
    expect(Tok::ellipsis);
    method->isVariadic = true;
  }
  trailingModifiers(found);
  method->attributes = found.attributes.list();
  return method;
}

// ("(" (qualifier | nullability)* type-name? ")")? attributes
const TypeSyntax* Parser::methodType(u8& qualifiers, Modifiers& found) {
  const TypeSyntax* type = nullptr;
  if (is(Tok::leftParen)) {
    Bracket parens(*this, Tok::leftParen);
    for (; is(Tok::identifier) && meaningOf(*at_) != Meaning::type; take()) {
      const u8 qualifier = methodQualifierNamed(at_->spelling());
      if (!qualifier && !isListed("nullable nonnull null_unspecified", at_->spelling())) break;
      qualifiers |= qualifier;
    }
    if (!is(Tok::rightParen)) {
      Specifiers shared = specifiers();
      const Declarator unnamed = declarator(shared, Naming::none);
      found.attributes.addAll(unnamed.attributes);
      type = unnamed.type;
    }
    parens.close();
  }
  while (is(Tok::kwAttribute)) modifier(found);
  return type;
}

const Decl* Parser::method(bool isImplementation, bool isOptional) {
  MethodDecl* method = methodHeading();
  method->isOptional = isOptional;
  if (is(Tok::semicolon) && peek(1).is(Tok::leftBrace)) take();
  if (!is(Tok::leftBrace)) {
    if (isImplementation)
      expect(Tok::leftBrace);
    else
      expectSemicolon();
    return finish(method);
  }
  if (!isImplementation) report(messages::bodyInInterface, at_->range, {method->selector.name});
  const Scope scope(*this);
  declare(self_, Meaning::value);
  for (const MethodParameter& each : method->parameters) declare(each.name.name, Meaning::value);
  if (const CompoundStmt* block = body(); isImplementation) method->body = block;
  return finish(method);
}

// "(" word ("=" word ":"?)? ("," ...)* ")"
List<PropertyAttribute> Parser::propertyAttributes() {
  ListBuilder<PropertyAttribute> attributes(arena_);
  Bracket parens(*this, Tok::leftParen);
  do {
    if (!isWord(at_->kind)) break;
    const Token& word = take();
    Name value;
    if (accept(Tok::equal)) {
      if (!isWord(at_->kind)) unexpected(messages::expectedSelector);
      value = take().name;
      if (word.spelling() == "setter") {
        expect(Tok::colon);
        value = context_.names.intern(concat(value.text(), ":"));
      }
    }
    attributes.add({{word.name, word.range}, value});
  } while (accept(Tok::comma));
  parens.close();
  return attributes.list();
}

// "@property" property-attributes? specifiers declarator ("," declarator)* ";"
void Parser::property(Decls& into, bool isOptional) {
  const SourceLoc begin = take().range.begin;
  const List<PropertyAttribute> attributes = is(Tok::leftParen) ? propertyAttributes() : List<PropertyAttribute>();
  Specifiers shared = specifiers();
  for (bool hasMore = true; hasMore;) {
    auto* property = make<PropertyDecl>(begin);
    property->isOptional = isOptional;
    property->propertyAttributes = attributes;
    property->declarator = declarator(shared, Naming::required);
    const bool isWhole = !failed();
    hasMore = accept(Tok::comma);
    if (!hasMore) expectSemicolon();
    if (failed()) property->range.end = property->declarator.name.range.end;
    if (isWhole) into.add(failed() ? property : finish(property));
  }
}

// ("@synthesize" | "@dynamic" ("(" "class" ")")?) identifier ("=" identifier)? ("," ...)* ";"
void Parser::propertyImplementations(Decls& into) {
  const Token& keyword = take();
  const bool isDynamic = keyword.is(Tok::atDynamic);
  const bool isClass = isDynamic && is(Tok::leftParen) && !propertyAttributes().empty();
  for (bool hasMore = true; hasMore;) {
    auto* each = make<PropertyImplDecl>(keyword.range.begin);
    each->isDynamic = isDynamic;
    each->isClassProperty = isClass;
    each->property = expectIdentifier();
    if (!isDynamic && accept(Tok::equal)) each->ivar = expectIdentifier();
    hasMore = accept(Tok::comma);
    if (!hasMore) expectSemicolon();
    keep(into, finish(each));
  }
}

} // namespace lens::syntax
