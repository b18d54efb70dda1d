// Properties and protocols.
#include "runtime/class_editing.hpp"
#include "runtime/classes.hpp"
#include "vm/api/api.hpp"

#include <unordered_set>

namespace lens::api {
namespace {

using namespace layout;

/// Joins objc_property_attribute_t pairs. A name of more than one character is quoted.
std::string attributeString(const Memory& memory, Address attributes, u32 count) {
  std::string text;
  for (u32 i = 0; i < count; i++, attributes += 2 * sizeof(Address)) {
    const Address value = memory.word(attributes + sizeof(Address));
    if (!value) continue;
    const std::string name = memory.readString(memory.word(attributes));
    const std::string_view quote = name.size() > 1 ? "\"" : "";
    text += concat(text.empty() ? "" : ",", quote, name, quote, memory.readString(value));
  }
  return text;
}

u64 getProperty(NativeCall& call) {
  return call[0] && call[1] ? findNamed(realize(call.runtime, call[0]), ListKind::properties, call.string(1)) : 0;
}

template <bool Replaces> u64 addOrReplaceProperty(NativeCall& call) {
  const Address existing = getProperty(call);
  if (!call[0] || !call[1] || (existing && !Replaces)) return 0;
  const std::string attributes = attributeString(call.memory, call[2], static_cast<u32>(call[3]));
  if (existing)
    call.memory.setWord(existing + property_t::attributes, call.runtime.allocateString(attributes));
  else
    addProperty(call.runtime, call[0], call.string(1), attributes);
  return 1;
}

std::vector<Address> pointedAt(const Memory& memory, std::vector<Address> entries) {
  for (Address& entry : entries) entry = memory.word(entry);
  return entries;
}

std::vector<Address> entriesAt(const Memory& memory, Address protocol, u32 field, ListKind kind) {
  const Address list = protocol ? memory.word(protocol + field) : 0;
  return entriesOf(memory, kind, {&list, 1});
}

std::vector<Address> adoptedBy(const Memory& memory, Address protocol) {
  return pointedAt(memory, entriesAt(memory, protocol, protocol_t::protocols, ListKind::protocols));
}

std::vector<Address> protocolsOfClass(NativeCall& call) {
  return pointedAt(call.memory, ownEntries(call, ListKind::protocols));
}

/// The protocols and all that they adopt, depth first, each once.
std::vector<Address> withAdopted(const Memory& memory, std::vector<Address> pending) {
  std::vector<Address> all;
  std::unordered_set<Address> seen{0};
  std::ranges::reverse(pending);
  while (!pending.empty()) {
    const Address protocol = pending.back();
    pending.pop_back();
    if (!seen.insert(protocol).second) continue;
    all.push_back(protocol);
    const std::vector<Address> adopted = adoptedBy(memory, protocol);
    pending.insert(pending.end(), adopted.rbegin(), adopted.rend());
  }
  return all;
}

u64 classConforms(NativeCall& call) {
  return std::ranges::contains(withAdopted(call.memory, protocolsOfClass(call)), call[1]);
}

u64 addProtocolToClass(NativeCall& call) {
  if (!call[0] || classConforms(call)) return 0;
  addProtocol(call.runtime, call[0], call[1]);
  return 1;
}

std::vector<Address> methodsOfProtocol(const Memory& memory, Address protocol, bool isRequired, bool isInstance) {
  const u32 instanceField = isRequired ? protocol_t::instanceMethods : protocol_t::optionalInstanceMethods;
  const u32 classField = isRequired ? protocol_t::classMethods : protocol_t::optionalClassMethods;
  return entriesAt(memory, protocol, isInstance ? instanceField : classField, ListKind::methods);
}

/// A method_t begins as an objc_method_description does.
u64 getMethodDescription(NativeCall& call) {
  for (const Address protocol : withAdopted(call.memory, {call[0]})) {
    for (const Address method : methodsOfProtocol(call.memory, protocol, call[2] != 0, call[3] != 0)) {
      if (call.memory.word(method + method_t::name) != call[1]) continue;
      call.memory.copy(call.structBuffer, method, method_t::imp);
      return 0;
    }
  }
  return 0;
}

u64 copyMethodDescriptions(NativeCall& call) {
  std::vector<u64> words;
  for (const Address method : methodsOfProtocol(call.memory, call[0], call[1] != 0, call[2] != 0))
    words.insert(words.end(), {call.memory.word(method + method_t::name), call.memory.word(method + method_t::types)});
  return copyOut(call, words, call[3], 2);
}

/// The runtime keeps no optional properties: they are all among the required.
u64 getProtocolProperty(NativeCall& call) {
  if (!call[1] || !call[2]) return 0;
  const u32 field = call[3] ? protocol_t::instanceProperties : protocol_t::classProperties;
  for (const Address protocol : withAdopted(call.memory, {call[0]}))
    for (const Address property : entriesAt(call.memory, protocol, field, ListKind::properties))
      if (call.memory.readString(call.memory.word(property + property_t::name)) == call.string(1)) return property;
  return 0;
}

u64 copyProtocolProperties(NativeCall& call) {
  return copyOut(call, entriesAt(call.memory, call[0], protocol_t::instanceProperties, ListKind::properties), call[1]);
}

u64 copyAllProtocols(NativeCall& call) {
  std::vector<Address> all;
  for (const Image* image = call.runtime.catalog->image; image; image = image->system)
    for (const ProtocolRecord& protocol : image->protocols) all.push_back(protocol.address);
  return copyOut(call, all, call[0]);
}

constexpr auto table = std::to_array<Native>({
    {"class_getProperty", getProperty},
    {"class_copyPropertyList",
     [](NativeCall& call) { return copyOut(call, ownEntries(call, ListKind::properties), call[1]); }},
    {"class_addProperty", addOrReplaceProperty<false>},
    {"class_replaceProperty", addOrReplaceProperty<true>},
    {"property_getName", fieldOfFirst<property_t::name>},
    {"property_getAttributes", fieldOfFirst<property_t::attributes>},

    {"class_conformsToProtocol", classConforms},
    {"class_copyProtocolList", [](NativeCall& call) { return copyOut(call, protocolsOfClass(call), call[1]); }},
    {"class_addProtocol", addProtocolToClass},
    {"objc_getProtocol",
     [](NativeCall& call) { return call.runtime.catalog->find(SymbolKind::protocol, call.string(0)); }},
    {"objc_copyProtocolList", copyAllProtocols},
    {"protocol_getName",
     [](NativeCall& call) { return call[0] ? fieldOfFirst<protocol_t::name>(call) : call.runtime.selector("nil"); }},
    {"protocol_isEqual", [](NativeCall& call) -> u64 { return call[0] == call[1]; }},
    {"protocol_conformsToProtocol",
     [](NativeCall& call) -> u64 { return std::ranges::contains(withAdopted(call.memory, {call[0]}), call[1]); }},
    {"protocol_getMethodDescription", getMethodDescription},
    {"protocol_copyMethodDescriptionList", copyMethodDescriptions},
    {"protocol_getProperty", getProtocolProperty},
    {"protocol_copyPropertyList", copyProtocolProperties},
    {"protocol_copyProtocolList",
     [](NativeCall& call) { return copyOut(call, adoptedBy(call.memory, call[0]), call[1]); }},
});

} // namespace

NativeTable protocols() { return table; }

} // namespace lens::api
