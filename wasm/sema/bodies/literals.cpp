// Strings, and the Objective-C literals that stand for messages.
#include "sema/bodies/checker.hpp"

namespace lens::sema {
namespace {

using namespace body_messages;

/// By Builtin, from boolType on.
constexpr std::string_view numberKinds[] = {"Bool",     "Char",
                                            "Char",     "UnsignedChar",
                                            "Short",    "UnsignedShort",
                                            "Int",      "UnsignedInt",
                                            "Long",     "UnsignedLong",
                                            "LongLong", "UnsignedLongLong",
                                            "",         "",
                                            "Float",    "Double",
                                            ""};

const Expr* sendToClass(Unit& unit, std::string_view className, std::string_view selector,
                        std::initializer_list<const Expr*> arguments, SourceRange range) {
  const Receiver receiver = receiverOfClass(unit, requireClass(unit, className, range), range);
  return makeSend(unit, receiver, {unit.names.intern(selector), range}, unit.arena.copy(List<const Expr*>(arguments)),
                  range);
}

std::string_view numberKindOf(const syntax::Expr& written, TypeRef type) {
  const auto* literal = written.tryAs<syntax::IntegerExpr>();
  if (literal && literal->isCharacter) return "Char";
  if (type->alias.text() == "BOOL" || (literal && literal->type == Builtin::boolType)) return "Bool";
  return numberKinds[static_cast<std::size_t>(type->builtin) - static_cast<std::size_t>(Builtin::boolType)];
}

/// A C array of the values, evaluated in order. With two columns, the odd values follow all of the even ones.
const Expr* arrayOfObjects(Unit& unit, List<const Expr*> values, u32 columns, SourceRange range) {
  TypeRef element = withOwnership(unit, unit.idType(), Ownership::unretained);
  const auto count = static_cast<u32>(values.size());
  const std::span<InitializerItem> items = unit.arena.makeArray<InitializerItem>(count);
  for (u32 i = 0; i < count; i++) {
    const u32 slot = i % columns * (count / columns) + i / columns;
    items[i] = {static_cast<u32>(slot * sizeOf(element)), element, nullptr, values[i]};
  }
  const Expr* array = makeExpr<InitializerExpr>(unit, unit.arrayOf(element, count), range, items);
  return toValue(unit, placeOfTemporary(unit, array, PlaceExpr::Base::temporary));
}

} // namespace

const Interface& requireClass(Unit& unit, std::string_view name, SourceRange range) {
  const Name interned = unit.names.intern(name);
  const Interface* interface = unit.lookUp(interned).interface;
  if (!interface && unit.system) interface = unit.system->lookUp(interned).interface;
  if (!interface) fail(unit, nameNotModelled, range, {name});
  return *interface;
}

const Expr* makeCString(Unit& unit, std::string_view bytes, SourceRange range) {
  TypeRef type = unit.arrayOf(unit.builtin(Builtin::plainChar), static_cast<u32>(bytes.size()) + 1);
  const Expr* address = makeSymbol(unit, unit.builtin(Builtin::unsignedLong), SymbolKind::cString,
                                   unit.names.intern(bytes), false, range);
  return markPlain(makeExpr<PlaceExpr>(unit, type, range, PlaceExpr::Base::pointer, address));
}

const Expr* checkString(Unit& unit, const syntax::StringExpr& string) {
  if (!string.isObjc) return makeCString(unit, string.bytes, string.range);
  TypeRef type = unit.objectOf(&requireClass(unit, "NSString", string.range));
  return makeSymbol(unit, type, SymbolKind::objcString, unit.names.intern(string.bytes), false, string.range);
}

const Expr* checkProtocolLiteral(Unit& unit, const syntax::ProtocolExpr& protocol) {
  const Name name = protocol.protocol.name;
  const Protocol* found = unit.findProtocol(name);
  if (!found || !found->isDefined)
    fail(unit, mayBeUnmodelled(unit, name) ? nameNotModelled : noSuchProtocolLiteral, protocol.protocol.range, {name});
  unit.useProtocol(found);
  TypeRef type = unit.objectOf(&requireClass(unit, "Protocol", protocol.range));
  return makeSymbol(unit, type, SymbolKind::protocol, name, false, protocol.range);
}

const Expr* checkBoxed(Unit& unit, const syntax::BoxedExpr& boxed) {
  const Expr* value = checkValue(unit, *boxed.value);
  TypeRef type = value->type;
  if (type->isArithmetic())
    if (const std::string_view kind = numberKindOf(*boxed.value, type); !kind.empty())
      return sendToClass(unit, "NSNumber", concat("numberWith", kind, ":"), {value}, boxed.range);
  if (const auto* text = boxed.value->tryAs<syntax::StringExpr>(); text && !text->isObjc) {
    syntax::StringExpr constant = *text;
    constant.isObjc = true;
    return checkString(unit, constant);
  }
  if (type->is(TypeKind::pointer) && type->inner->is(TypeKind::integer) && type->inner->scalarSize == 1)
    return sendToClass(unit, "NSString", "stringWithUTF8String:", {value}, boxed.range);
  if (!type->is(TypeKind::record) || ownsObjects(type)) fail(unit, cannotBox, boxed.range, {spell(type)});
  const PlaceExpr* copy = placeOfTemporary(unit, value, PlaceExpr::Base::temporary);
  return sendToClass(unit, "NSValue", "valueWithBytes:objCType:",
                     {addressOf(unit, *copy, unit.pointerTo(type), boxed.range),
                      toValue(unit, makeCString(unit, encode(type), boxed.range))},
                     boxed.range);
}

const Expr* checkCollection(Unit& unit, const syntax::CollectionExpr& collection) {
  const SourceRange range = collection.range;
  const std::span<const Expr*> values = checkValues(unit, collection.elements);
  for (const Expr*& value : values) {
    if (value->type->isArithmetic() || isNullConstant(*value))
      fail(unit, objectNeeded, value->range, {spell(value->type)});
    value = convertTo(unit, value, unit.idType());
  }
  const u32 columns = collection.isDictionary ? 2 : 1;
  const Expr* count =
      makeInteger(unit, unit.builtin(Builtin::unsignedLong), static_cast<i64>(values.size() / columns), range);
  const Expr* array = arrayOfObjects(unit, values, columns, range);
  if (!collection.isDictionary) return sendToClass(unit, "NSArray", "arrayWithObjects:count:", {array, count}, range);
  return withValue(unit, array, [&](const Expr* keys) {
    const Expr* objects = applyBinary(unit, BinaryOp::add, keys, count, range);
    return sendToClass(unit, "NSDictionary", "dictionaryWithObjects:forKeys:count:", {objects, keys, count}, range);
  });
}

} // namespace lens::sema
