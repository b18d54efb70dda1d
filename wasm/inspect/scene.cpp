#include "inspect/scene.hpp"

#include "codegen/block_layout.hpp"

namespace lens::inspect {
namespace {

constexpr u32 longestString = 1000;
constexpr u32 forwardingOffset = 8;

bool isBlockClass(std::string_view name) { return name.starts_with("__NS") && name.ends_with("Block__"); }

} // namespace

u64 peekBits(const Memory& memory, Address address, u64 size) {
  if (size >= sizeof(u64) && memory.isReadable(address, sizeof(u64))) return memory.word(address);
  u64 bits = 0;
  size = std::min<u64>(size, sizeof bits);
  if (size != 0 && memory.isReadable(address, size)) memory.read(address, &bits, size);
  return bits;
}

std::optional<ObjectKind> Scene::kindOf(Address address) const {
  if (!address) return {};
  if (runtime.isTagged(address)) return runtime.classOf(address) ? std::optional(ObjectKind::tagged) : std::nullopt;
  if (memory.isFreed(address)) return ObjectKind::dangling;
  if (isClass(runtime, address)) return ObjectKind::classObject;
  if (address % 8 != 0 || !memory.isReadable(address, 8)) return {};
  const ClassView cls = classAt(runtime.classOf(address));
  if (!isClass(runtime, cls.address) || cls.isMeta()) return {};
  if (!memory.isHeap(address) && !memory.isStack(address)) return ObjectKind::constant;
  return !cls.isUsers() && isBlockClass(cls.name()) ? ObjectKind::block : ObjectKind::instance;
}

std::optional<u64> Scene::retainCountOf(Address object, ObjectKind kind) const {
  if (kind == ObjectKind::instance) return rootRetainCount(runtime, object);
  if (kind != ObjectKind::block || !memory.isHeap(object)) return {};
  return peekBits(memory, object + codegen::blockFlagsOffset, 2) / 2;
}

std::string Scene::functionName(Address address) const {
  if (const FunctionCode* function = image.functionAt(address)) return std::string(function->name.text());
  const std::optional<Allocation> allocation = memory.allocationAt(address);
  if (!allocation || allocation->kind != AllocationKind::trampoline) return hexAddress(address);
  const FunctionCode* invoke = image.functionAt(peekBits(memory, memory.word(address) + codegen::blockInvokeOffset, 8));
  return invoke ? std::string(invoke->name.text()) : hexAddress(address);
}

std::string Scene::stringAt(Address address) const {
  std::string text;
  while (const u64 byte = peekBits(memory, address + text.size(), 1)) {
    if (text.size() == longestString) return text + "…";
    text += static_cast<char>(byte);
  }
  return text;
}

const DataDefinition* Scene::globalAt(Address address) const {
  const auto after = std::ranges::upper_bound(image.data, address, {}, &DataDefinition::address);
  if (after == image.data.begin()) return nullptr;
  const DataDefinition& data = *std::prev(after);
  return data.variable.name && address - data.address < std::max(data.size, 1U) ? &data : nullptr;
}

Slot Scene::homeOf(const Frame& frame, const DebugVariable& variable) const {
  using Place = DebugVariable::Place;
  Slot slot{&variable};
  switch (variable.place) {
  case Place::inRegister: slot.bits = machine.registerValue(frame, variable.slot); break;
  case Place::inFrame: slot.address = frame.address + variable.slot; break;
  case Place::indirect: slot.address = machine.registerValue(frame, variable.slot); break;
  case Place::inBlock: slot.address = machine.registerValue(frame, 0) + variable.slot; break;
  case Place::global: break;
  }
  return slot;
}

Slot Scene::unboxed(Slot slot) const {
  const DebugVariable& variable = *slot.variable;
  if (variable.boxOffset) {
    const Address box = slot.address ? peekBits(memory, slot.address, 8) : slot.bits;
    slot.address = peekBits(memory, box + forwardingOffset, 8) + variable.boxOffset;
  }
  if (slot.address) slot.bits = peekBits(memory, slot.address, variable.size);
  return slot;
}

std::vector<Slot> Scene::variablesOf(const Frame& frame) const {
  std::vector<Slot> slots;
  if (!frame.isUser()) return slots;
  const u32 at = frame.instructionIndex();
  for (const DebugVariable& variable : frame.function()->variables)
    if (variable.place != DebugVariable::Place::global && at >= variable.firstInstruction &&
        at < variable.endInstruction)
      slots.push_back(slotOf(frame, variable));
  return slots;
}

std::vector<Slot> Scene::globals() const {
  std::vector<Slot> slots;
  for (const DataDefinition& data : image.data)
    if (data.variable.name) slots.push_back({&data.variable, data.address, peekBits(memory, data.address, data.size)});
  return slots;
}

std::vector<const Frame*> Scene::callStack() const {
  std::vector<const Frame*> frames;
  for (const Frame& frame : machine.frames())
    // Names that start with an underscore are the SDK's inner workings.
    if (frame.isUser() || (frame.function() && !frame.function()->name.text().starts_with('_')))
      frames.push_back(&frame);
  std::ranges::reverse(frames);
  return frames;
}

const Frame* Scene::innermostUserFrame() const {
  const std::span<const Frame> frames = machine.frames();
  const auto found = std::find_if(frames.rbegin(), frames.rend(), [](const Frame& frame) { return frame.isUser(); });
  return found == frames.rend() ? nullptr : &*found;
}

Name Scene::nameOf(Address object) const {
  if (!names_) {
    names_.emplace();
    const auto add = [&](const std::vector<Slot>& slots) {
      for (const auto& [variable, address, bits] : slots) {
        if (variable->reference == Reference::none) continue;
        Name& name = (*names_)[bits];
        if (!name || name.text() == "self") name = variable->name;
      }
    };
    for (const Frame& frame : machine.frames()) add(variablesOf(frame));
    add(globals());
  }
  const auto found = names_->find(object);
  return found == names_->end() ? Name() : found->second;
}

Address Scene::entryNamed(const ListView& list, u64 name) const {
  if (std::exchange(lastList_, list.address) != list.address) {
    entries_ = {};
    return list.find([&](Address entry) { return memory.word(entry) == name; });
  }
  if (entries_.empty())
    for (u32 i = 0; i < list.count(); i++) entries_.emplace(memory.word(list.entry(i)), list.entry(i));
  const auto found = entries_.find(name);
  return found == entries_.end() ? 0 : found->second;
}

const MapContents& Scene::associationsOf(Address host) const {
  if (host != lastHost_) {
    const Address map = findHost(runtime, host).innerMap;
    lastMap_ = map ? readObjectAssociationMap(runtime, map) : MapContents{};
    lastHost_ = host;
  }
  return lastMap_;
}

} // namespace lens::inspect
