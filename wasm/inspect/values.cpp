// The part of Scene that turns bits into text.
#include "inspect/scene.hpp"
#include "sdk/format.hpp"
#include "sdk/guest_values.hpp"

namespace lens::inspect {
namespace {

constexpr u32 longestShownString = 80;
constexpr u32 longestAggregate = 200;
constexpr u32 floatDigits = 7;
constexpr u32 doubleDigits = 15;

std::string integerText(char code, u64 size, u64 bits) {
  const auto unused = static_cast<u32>(64 - std::clamp<u64>(size, 1, 8) * 8);
  const bool isSigned = code >= 'a';
  return isSigned ? std::to_string(static_cast<i64>(bits << unused) >> unused)
                  : std::to_string(bits << unused >> unused);
}

std::string realText(double number, u32 digits) { return sdk::formatReal(number, 'g', static_cast<int>(digits)); }

} // namespace

void ObjectRef::write(Json& json) const {
  static constexpr std::array kinds{"instance", "block", "class", "tagged", "constant", "dangling"};
  const Json::Scope object = json.object();
  json.field("kind", kinds[static_cast<std::size_t>(kind)]).field("className", className);
  json.field("name", name).field("retainCount", retainCount);
}

void Value::write(Json& json) const {
  const Json::Scope value = json.object();
  json.field("text", text)
      .field("address", address ? std::optional(Hex{address}) : std::nullopt)
      .field("object", object);
}

/// A string or a number as its literal; otherwise nothing.
std::string Scene::summaryOf(Address object) const {
  try {
    if (const auto text = sdk::stringText(runtime, object, longestShownString)) {
      const bool isCut = sdk::stringText(runtime, object, longestShownString + 1) != text;
      return "@" + quoted(isCut ? *text + "…" : *text);
    }
    if (const auto text = sdk::numberText(runtime, object)) return "@" + *text;
  } catch (const Outcome&) {
    // Half made or half destroyed: it is shown as any other object is.
  }
  return {};
}

Value Scene::object(Address address) const {
  const std::optional<ObjectKind> kind = kindOf(address);
  if (!kind) return {address ? hexAddress(address) : "nil", address};
  ObjectRef object{.kind = *kind, .name = nameOf(address)};
  if (kind == ObjectKind::dangling) return {hexAddress(address), address, object};
  if (kind == ObjectKind::classObject) {
    const ClassView cls = classAt(address);
    object.className = cls.name();
    return {cls.isMeta() ? object.className + " (meta)" : object.className, address, object};
  }
  object.className = classAt(runtime.classOf(address)).name();
  object.retainCount = retainCountOf(address, *kind);
  if (formerName && kind == ObjectKind::instance && isDeallocating(runtime, address))
    if (const Name former = formerName(address)) object.name = former;
  std::string text = summaryOf(address);
  if (text.empty()) text = object.name.text();
  if (text.empty()) text = concat("<", object.className, ": ", hexAddress(address), ">");
  return {std::move(text), address, std::move(object)};
}

Pointee Scene::pointeeOf(Address address) const {
  if (!address) return Pointee::null;
  if (globalAt(address)) return Pointee::variable;
  if (image.functionAt(address)) return Pointee::function;
  if (const auto kind = kindOf(address); kind && kind != ObjectKind::dangling) return Pointee::object;
  const std::string text = stringAt(address);
  if (runtime.findSelector(text) == address) return Pointee::selector;
  const bool isLiteral = runtime.catalog->find(SymbolKind::cString, text) == address;
  const bool isWords =
      text.size() > 1 && std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; });
  return isLiteral || isWords ? Pointee::string : Pointee::other;
}

Value Scene::pointer(Address address) const {
  switch (pointeeOf(address)) {
  case Pointee::null: return {"NULL"};
  case Pointee::object: return object(address);
  case Pointee::function: return {functionName(address), address};
  case Pointee::selector: return {concat("@selector(", stringAt(address), ")"), address};
  case Pointee::string: return {quoted(stringAt(address)), address};
  case Pointee::other: return {hexAddress(address), address};
  case Pointee::variable: break;
  }
  const DataDefinition& data = *globalAt(address);
  const u64 offset = address - data.address;
  const std::string name = concat("&", data.variable.name.text());
  if (offset == 0) return {name, address};
  const EncodedType type = parseType(data.variable.encoding.text());
  const u64 stride = type.code == '[' ? type.parts[0].size : 0;
  if (stride != 0 && offset % stride == 0) return {concat(name, "[", std::to_string(offset / stride), "]"), address};
  return {concat("(char *)", name, " + ", std::to_string(offset)), address};
}

Value Scene::scalar(const EncodedType& type, u64 bits) const {
  switch (type.code) {
  case '@':
  case '#': return object(bits);
  case '*': return memory.isReadable(bits, 1) ? Value{quoted(stringAt(bits)), bits} : pointer(bits);
  case ':':
  case '^': return pointer(bits);
  case 'B': return {(bits & 0xFF) != 0 ? "true" : "false"};
  case 'f': return {realText(std::bit_cast<double>(bits), floatDigits)};
  case 'D':
  case 'd': return {realText(std::bit_cast<double>(bits), doubleDigits)};
  default: return {type.size == 0 ? "…" : integerText(type.code, type.size, bits)};
  }
}

std::string Scene::aggregateAt(const EncodedType& type, Address address) const {
  const bool isArray = type.code == '[';
  if (type.size == 0) return "{…}";
  if (isArray && type.parts[0].code == 'c') return quoted(stringAt(address).substr(0, type.count));
  std::string text = "{";
  for (u64 i = 0; i < (isArray ? type.count : type.parts.size()); i++) {
    if (i != 0) text += ", ";
    if (text.size() > longestAggregate) return text + "…}";
    const EncodedType& part = type.parts[isArray ? 0 : i];
    if (!part.fieldName.empty()) text += part.fieldName + " = ";
    text += valueAt(part, address + (isArray ? i * part.size : part.offset)).text;
  }
  return text + "}";
}

Value Scene::valueAt(const EncodedType& type, Address address) const {
  if (type.code == '{' || type.code == '(' || type.code == '[') return {aggregateAt(type, address)};
  const u64 bits = peekBits(memory, address, type.code == 'D' ? 8 : type.size);
  if (type.code != 'f') return scalar(type, bits);
  return scalar(type, std::bit_cast<u64>(static_cast<double>(std::bit_cast<float>(static_cast<u32>(bits)))));
}

Value Scene::valueOf(const Slot& slot) const {
  if (slot.variable->typeName.text() == "BOOL" && (slot.bits & 0xFF) <= 1) return {slot.bits & 1 ? "YES" : "NO"};
  const EncodedType type = parseType(slot.variable->encoding.text());
  return slot.address ? valueAt(type, slot.address) : scalar(type, slot.bits);
}

} // namespace lens::inspect
