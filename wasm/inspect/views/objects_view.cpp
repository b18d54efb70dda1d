// Objects, pools, the call stack and variables.
#include "inspect/ivars.hpp"
#include "inspect/ownership.hpp"
#include "inspect/views/moment.hpp"
#include "inspect/views/view_messages.hpp"

namespace lens::inspect {
namespace {

namespace say = view_messages;

constexpr std::size_t mostWeakReferrers = 100;

void writeIsaFields(Json& json, const Runtime& runtime, u64 isa) {
  const Json::Scope fields = json.array();
  if (!(isa & IsaLayout::nonpointer)) return;
  const IsaLayout& bits = runtime.isa;
  const auto write = [&](const char* name, u64 mask, const MessageKind& meaning, bool isHex = false) {
    const u64 value = (isa & mask) >> std::countr_zero(mask);
    const Json::Scope field = json.object();
    json.field("name", name).field("firstBit", std::countr_zero(mask)).field("bitCount", std::popcount(mask));
    json.field("value", isHex ? hexAddress(value) : std::to_string(value)).field("meaning", Message(meaning));
  };
  const bool countsFromOne = runtime.traits.countsFromOne;
  write("nonpointer", IsaLayout::nonpointer, say::nonpointer);
  write("has_assoc", IsaLayout::hasAssoc, say::hasAssoc);
  write("has_cxx_dtor", IsaLayout::hasCxxDtor, say::hasCxxDtor);
  write("shiftcls", bits.classMask, say::shiftcls, true);
  write("magic", bits.magicMask & ~IsaLayout::nonpointer, say::magic, true);
  write("weakly_referenced", bits.weaklyReferenced, say::weaklyReferenced);
  write(countsFromOne ? "unused" : "deallocating", bits.deallocating, countsFromOne ? say::unused : say::deallocating);
  write("has_sidetable_rc", bits.hasSidetableRc, say::hasSidetableRc);
  write("extra_rc", ~u64{0} << bits.extraRcShift, countsFromOne ? say::wholeRc : say::extraRc);
}

Value ivarValue(const Scene& scene, const InstanceShape::Ivar& ivar, Address address) {
  if (ivar.type.code != 'b') return scene.valueAt(ivar.type, address);
  const u64 bits = peekBits(scene.memory, address, (ivar.firstBit + ivar.type.count + 7) / 8) >> ivar.firstBit;
  return {std::to_string(ivar.type.count < 64 ? bits & ((u64{1} << ivar.type.count) - 1) : bits)};
}

void writeIvar(const Request& request, Address object, const InstanceShape::Ivar& ivar) {
  const Scene& scene = request.moment.now();
  const IvarRecord& record = ivar.record;
  if (record.offset == 0) return;
  const Json::Scope row = request.json.object();
  request.moment.track(request.json, {RowId::Kind::bytes, {object + record.offset, record.size}});
  row->field("name", record.name).field("type", ivar.type.spelling());
  row->field("value", ivarValue(scene, ivar, object + record.offset)).field("ownership", ownershipName(ivar.reference));
  row->field("range", record.origin.range).field("offset", record.offset);
  row->field("owner", scene.classAt(ivar.owner).name()).field("origin", record.origin);
}

/// The weak variable at `address`, by name.
Value weakVariable(const Scene& scene, InstanceShapes& shapes, Address address) {
  if (scene.memory.isStack(address))
    for (const Frame& frame : scene.machine.frames())
      for (const Slot& slot : scene.variablesOf(frame))
        if (slot.address == address) return {std::string(slot.variable->name.text()), address};
  if (const DataDefinition* global = scene.globalAt(address))
    return {std::string(global->variable.name.text()), address};
  const std::optional<Allocation> holder = scene.memory.allocationNear(address);
  if (!holder || !isCounted(scene.kindOf(holder->address))) return {hexAddress(address), address};
  std::string text = scene.object(holder->address).text;
  for (const InstanceShape::Ivar& ivar : shapes.of(holder->address).ivars)
    if (holder->address + ivar.record.offset == address) text += concat("->", ivar.record.name.text());
  return {text, address};
}

void writeObject(const Request& request, InstanceShapes& shapes, Repeats& isas, const Allocation& allocation) {
  const Scene& scene = request.moment.now();
  const Address object = allocation.address;
  const u64 isa = scene.memory.word(object);
  const Json::Scope row = request.json.object();
  request.moment.track(request.json, {RowId::Kind::object, {object}});
  row->field("object", scene.object(object)).field("size", Memory::sizeClass(allocation.size)).field("isa", Hex{isa});
  if (!isas.write(row->key("isaFields"), isa)) writeIsaFields(request.json, scene.runtime, isa);
  row->field("deallocating", isDeallocating(scene.runtime, object));
  // The program may have overwritten the isa.
  const auto ivars = scene.kindOf(object) ? std::span(shapes.of(object).ivars) : std::span<const InstanceShape::Ivar>();
  row->list("ivars", ivars, [&](const InstanceShape::Ivar& ivar) {
    // The SDK's ivars are not Apple's, so showing them would mislead.
    if (scene.classAt(ivar.owner).isUsers()) writeIvar(request, object, ivar);
  });
  row->field("associationCount", scene.associationsOf(object).entryCount);
  std::vector<Address> referrers = weakReferrers(scene.runtime, object);
  referrers.resize(std::min(referrers.size(), mostWeakReferrers));
  row->list("weakReferrers", referrers, [&](Address address) { row->value(weakVariable(scene, shapes, address)); });
}

void writeVariable(const Request& request, const Slot& slot, const RowId& id) {
  const DebugVariable& variable = *slot.variable;
  const Json::Scope row = request.json.object();
  request.moment.track(request.json, id);
  row->field("name", variable.name).field("type", variable.typeName).field("value", request.moment.now().valueOf(slot));
  row->field("ownership", ownershipName(variable.reference)).field("range", variable.range);
}

} // namespace

void writeObjects(const Request& request) {
  const Scene& scene = request.moment.now();
  std::vector<Allocation> objects = scene.memory.allocations(AllocationKind::object);
  const std::vector<Address> hidden = systemObjects(scene);
  std::erase_if(objects, [&](const Allocation& object) {
    return std::ranges::binary_search(hidden, object.address) && !scene.isUsersObject(object.address);
  });
  NameTable names;
  InstanceShapes shapes(scene, names);
  Repeats isas;
  request.json.object()->rows(objects.size(), request.window,
                              [&](std::size_t index) { writeObject(request, shapes, isas, objects[index]); });
}

void writePools(const Request& request) {
  const Scene& scene = request.moment.now();
  const std::vector<PoolEntry> entries = readAutoreleasePools(scene.runtime);
  const auto above = std::span(entries).first(request.window.first(entries.size()));
  auto depth = std::ranges::count(above, Address{0}, &PoolEntry::object);
  request.json.object()->rows(entries.size(), request.window, [&](std::size_t index) {
    const Address object = entries[index].object;
    if (!object) depth++;
    const Json::Scope row = request.json.object();
    row->field("depth", depth).field("count", object ? entries[index].count : 0);
    row->field("object", object ? std::optional(scene.object(object)) : std::nullopt);
  });
}

void writeStack(const Request& request) {
  const Scene& scene = request.moment.now();
  const std::vector<const Frame*> frames = scene.callStack();
  request.json.object()->rows(frames.size(), request.window, [&](std::size_t index) {
    const Frame& frame = *frames[index];
    const Json::Scope row = request.json.object();
    row->field("name", frame.function()->name).field("system", !frame.isUser());
    row->field("range", frame.isUser() ? frame.range() : SourceRange{});
    row->list("variables", scene.variablesOf(frame),
              [&](const Slot& slot) { writeVariable(request, slot, localId(scene, frame, slot)); });
  });
}

void writeGlobals(const Request& request) {
  const std::vector<Slot> globals = request.moment.now().globals();
  request.json.object()->rows(globals.size(), request.window, [&](std::size_t index) {
    writeVariable(request, globals[index], globalId(globals[index]));
  });
}

} // namespace lens::inspect
