// Message sends: the receiver, the method that it is known to have, and what ARC makes of the result.
#include "sema/bodies/checker.hpp"

namespace lens::sema {
namespace {

using namespace body_messages;

bool isSelf(const Unit& unit, const Expr& value) {
  const auto* load = value.tryAs<LoadExpr>();
  return load && unit.code->body && load->place->variable && load->place->variable == unit.code->body->self;
}

/// Without ARC an unknown method is only a warning, and returns id.
const Method* assumeMethod(Unit& unit, const Receiver& receiver, syntax::Identifier selector) {
  reportMissingMember(unit, receiver, selector, unit.arc ? noSuchMethod : methodNotFound);
  if (unit.arc) abandon(unit);
  if (const Method* namesake = unit.findAnyMethod(selector.name, receiver.isClass)) return namesake;
  TypeRef type = unit.make({.kind = TypeKind::function, .isVariadic = true, .inner = unit.idType()});
  return unit.arena.make<Method>(Method{.selector = selector.name, .type = type});
}

TypeRef resultOf(Unit& unit, const Receiver& receiver, const Method& method) {
  if (!method.hasRelatedResult) return unit.substitute(method.type->inner, receiver.instanceType, method.owner);
  // An instance method sent to a class object, such as -self, gives that class object.
  if (receiver.isClass && !method.isClassMethod) return unit.classType();
  return receiver.isSuper ? unit.objectOf(unit.code->body->within->interface) : receiver.instanceType;
}

bool replacesSelf(const Unit& unit, const Receiver& receiver) {
  const BodyState* body = unit.code->body;
  return body && body->method && !body->function.isBlock && body->method->family == MethodFamily::init &&
         isSelf(unit, *receiver.value);
}

Receiver receiverOfType(Unit& unit, TypeRef type, SourceRange range) {
  requireKnown(unit, type, range);
  if (!type->interface) fail(unit, nameIsType, range, {spell(type)});
  Receiver receiver = receiverOfClass(unit, *type->interface, range);
  if (!type->arguments.empty()) {
    Type instance = *type;
    instance.kind = TypeKind::object;
    receiver.instanceType = unit.make(instance);
  }
  return receiver;
}

} // namespace

void rejectManualOwnership(Unit& unit, syntax::Identifier selector) {
  const std::string_view text = selector.name.text();
  if (!unit.arc || unit.code->isDebugging) return;
  if (text == "retain" || text == "release" || text == "autorelease" || text == "retainCount" || text == "dealloc")
    fail(unit, arcForbidsMessage, selector.range, {text});
}

const SymbolExpr* classSymbol(Unit& unit, const Interface& interface, SymbolKind kind, SourceRange range) {
  return makeSymbol(unit, unit.classType(), kind, interface.runtimeName, interface.isSystem || interface.isAssumed,
                    range);
}

Receiver receiverOfClass(Unit& unit, const Interface& interface, SourceRange range) {
  return {classSymbol(unit, interface, SymbolKind::classObject, range), &interface, true, false,
          unit.objectOf(&interface)};
}

Receiver receiverOfSuper(Unit& unit, SourceRange range) {
  const BodyState* body = unit.code->body;
  if (!body || !body->method) fail(unit, selfOutsideMethod, range, {"super"});
  const Interface& own = *body->within->interface;
  if (!own.superclass) fail(unit, superInRootClass, range, {own.name});
  return {loadSelf(unit, range), own.superclass, body->method->isClassMethod, true, unit.objectOf(&own)};
}

Receiver receiverOf(Unit& unit, const Expr* value) {
  TypeRef type = value->type;
  if (type->is(TypeKind::object) && type->isClass) {
    const Interface* interface = isSelf(unit, *value) ? unit.code->body->within->interface : nullptr;
    return {value, interface, true, false, interface ? unit.objectOf(interface) : unit.idType()};
  }
  if (type->is(TypeKind::object)) return {value, type->interface, false, false, unqualified(unit, type)};
  if (type->is(TypeKind::pointer) && type->inner->is(TypeKind::unknown)) requireKnown(unit, type->inner, value->range);
  const bool isTolerated = isNullConstant(*value) || (!unit.arc && type->is(TypeKind::pointer));
  if (!type->is(TypeKind::block) && !isTolerated) fail(unit, objectNeeded, value->range, {spell(type)});
  return {value, nullptr, false, false, unit.idType()};
}

Receiver checkReceiver(Unit& unit, const syntax::Expr& expr) {
  if (const auto* name = expr.tryAs<syntax::NameExpr>()) {
    const Entity entity = unit.lookUp(name->name);
    if (entity.kind == Entity::Kind::interface) return receiverOfClass(unit, *entity.interface, expr.range);
    if (entity.kind == Entity::Kind::typeAlias) return receiverOfType(unit, entity.type, expr.range);
    if (entity.kind == Entity::Kind::none && name->name.text() == "super") return receiverOfSuper(unit, expr.range);
  }
  return receiverOf(unit, checkValue(unit, expr));
}

const Method* findMethod(Unit& unit, const Receiver& receiver, Name selector) {
  const List<const Protocol*> protocols = receiver.value->type->protocols;
  if (const Method* method = unit.findMethod(receiver.interface, protocols, selector, receiver.isClass)) return method;
  const bool isKindOf = (receiver.value->type->qualifiers & syntax::qualifier::kindOf) != 0;
  const bool isClassVariable = receiver.isClass && !receiver.isSuper && receiver.value->kind != ExprKind::symbol;
  const bool isBareId = !receiver.interface && protocols.empty();
  if (!isKindOf && !isBareId && !(isClassVariable && (!receiver.interface || !unit.arc))) return nullptr;
  const Method* method = unit.findAnyMethod(selector, receiver.isClass);
  return method ? method : unit.findAnyMethod(selector, !receiver.isClass);
}

const Expr* makeSend(Unit& unit, const Receiver& receiver, syntax::Identifier selector,
                     std::span<const Expr*> arguments, SourceRange range) {
  const Method* method = findMethod(unit, receiver, selector.name);
  if (!method) method = assumeMethod(unit, receiver, selector);
  const Implementation* within = unit.code->body ? unit.code->body->within : nullptr;
  const bool isOwnBusiness = receiver.isSuper || (within && within->interface == method->owner);
  if (method->isUnavailable && receiver.interface && !isOwnBusiness)
    fail(unit, methodUnavailable, selector.range, {selector.name});

  const List<TypeRef> parameters = method->type->arguments;
  if (arguments.size() < parameters.size() || (arguments.size() > parameters.size() && !method->type->isVariadic))
    fail(unit, wrongArgumentCount, range, {parameters.size(), arguments.size()});
  for (std::size_t i = 0; i < arguments.size(); i++) {
    TypeRef type =
        i < parameters.size() ? unit.substitute(parameters[i], receiver.instanceType, method->owner) : nullptr;
    arguments[i] = convertArgument(unit, arguments[i], type);
  }

  if (method->type->isVariadic && method->owner && method->owner->isSystem && selector.name.text().ends_with("ormat:"))
    checkFormat(unit, arguments, parameters.size());

  TypeRef result = resultOf(unit, receiver, *method);
  requireUsableResult(unit, result, range);
  auto* message = makeExpr<MessageExpr>(unit, result, range, receiver.value, selector.name, arguments);
  if (receiver.isSuper)
    message->superOf = classSymbol(unit, *unit.code->body->within->interface,
                                   receiver.isClass ? SymbolKind::metaclass : SymbolKind::classObject, range);
  if (method->isDirect) message->directSymbol = method->symbol;
  message->returnsRetained = method->returnsRetained;
  message->consumesReceiver = unit.arc && method->family == MethodFamily::init;
  message->replacesSelf = message->consumesReceiver && replacesSelf(unit, receiver);
  return message;
}

const Expr* checkMessage(Unit& unit, const syntax::MessageExpr& message) {
  const Receiver receiver =
      message.receiver ? checkReceiver(unit, *message.receiver)
                       : receiverOfType(unit, unit.resolve(*message.receiverType, TypeUse::typeName), message.range);
  rejectManualOwnership(unit, message.selector);
  const std::span<const Expr*> arguments = checkValues(unit, message.arguments);
  const std::string_view selector = message.selector.name.text();
  if (receiver.isSuper && message.selector.name == unit.code->body->method->selector)
    unit.code->body->outermost->callsSuper = true;
  if (selector.starts_with("set") || selector.starts_with("add"))
    for (const Expr* argument : arguments) warnOfRetainCycle(unit, *receiver.value, *argument);
  return makeSend(unit, receiver, message.selector, arguments, message.range);
}

} // namespace lens::sema
