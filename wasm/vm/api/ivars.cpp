#include "runtime/class_editing.hpp"
#include "runtime/classes.hpp"
#include "runtime/ownership.hpp"
#include "runtime/weak.hpp"
#include "vm/api/api.hpp"

namespace lens::api {
namespace {

using namespace layout;

u64 offsetOf(const Memory& memory, Address ivar) { return memory.load<u32>(memory.word(ivar + ivar_t::offset)); }

/// Each byte of a layout skips as many words as its high half says, and then marks as many as its low half.
bool layoutMarks(const Memory& memory, Address layout, u64 word) {
  u64 position = 0;
  for (const char character : layout ? memory.readString(layout) : "") {
    const auto byte = static_cast<u8>(character);
    position += byte >> 4;
    if (word < position) return false;
    position += byte & 0xfU;
    if (word < position) return true;
  }
  return false;
}

/// How the object's class manages the word at `offset`. `none` where it was compiled without ARC, and does not say.
Reference referenceAt(const Runtime& runtime, Address object, u64 offset) {
  const Address owner = ClassView{runtime, runtime.classOf(object)}.findAncestor(
      [&](ClassView each) { return each.ro().instanceStart() <= offset; });
  if (!owner) return Reference::none;
  const RoView ro = ClassView{runtime, owner}.ro();
  const u64 word = (offset - alignUp(ro.instanceStart(), sizeof(Address))) / sizeof(Address);
  const auto isIn = [&](u32 field) {
    return layoutMarks(runtime.memory, runtime.memory.word(ro.address + field), word);
  };
  if (isIn(class_ro_t::weakIvarLayout)) return Reference::weak;
  if (!(ro.flags() & ro_flag::isArc)) return Reference::none;
  return isIn(class_ro_t::ivarLayout) ? Reference::strong : Reference::unretained;
}

bool hasIvars(const Runtime& runtime, Address object) { return object && !runtime.isTagged(object); }

Address findIvar(Runtime& runtime, Address cls, Address name) {
  return cls && name ? findNamed(realize(runtime, cls), ListKind::ivars, runtime.memory.readString(name)) : 0;
}

Next getIvar(Runtime& runtime, Activation& self) {
  if (!hasIvars(runtime, self[0]) || !self[1]) return self.finish();
  const u64 offset = offsetOf(runtime.memory, self[1]);
  if (referenceAt(runtime, self[0], offset) != Reference::weak)
    return self.finish(runtime.memory.word(self[0] + offset));
  self.arguments[0] += offset;
  return self.tailRun(loadWeak);
}

/// object_setIvar(object, ivar, value)
template <Reference Assumed> Next setIvar(Runtime& runtime, Activation& self) {
  if (!hasIvars(runtime, self[0]) || !self[1]) return self.finish();
  const u64 offset = offsetOf(runtime.memory, self[1]);
  const Address location = self[0] + offset;
  const Reference known = referenceAt(runtime, self[0], offset);
  switch (known == Reference::none ? Assumed : known) {
  case Reference::strong:
    self.arguments[0] = location;
    self.arguments[1] = self[2];
    return self.tailRun(storeStrong);
  case Reference::weak: storeWeak(runtime, location, self[2]); break;
  default: runtime.memory.setWord(location, self[2]);
  }
  return self.finish();
}

/// object_getInstanceVariable(object, name, out) and object_setInstanceVariable(object, name, value)
template <bool Sets> Next accessByName(Runtime& runtime, Activation& self) {
  enum : u8 { start, accessed };
  u64& ivar = self.saved[0];
  if (self.stage == start) {
    ivar = hasIvars(runtime, self[0]) ? findIvar(runtime, runtime.classOf(self[0]), self[1]) : 0;
    return self.run(accessed, Sets ? setIvar<Reference::unretained> : getIvar, self[0], ivar, self[2]);
  }
  if (!Sets && self[2]) runtime.memory.setWord(self[2], self.result);
  return self.finish(ivar);
}

/// object_copy(object, extraBytes)
Next copyObject(Runtime& runtime, Activation& self) {
  enum : u8 { start, retained };
  const Address original = self[0];
  if (!hasIvars(runtime, original)) return self.finish(original);
  const u64 size = instanceSizeOf(runtime, runtime.classOf(original));
  u64& copy = self.saved[0];
  u64& offset = self.saved[1];
  if (self.stage == start) {
    copy = createInstance(runtime, runtime.classOf(original), self[1]);
    runtime.memory.copy(copy + sizeof(u64), original + sizeof(u64), size + self[1] - sizeof(u64));
  }
  while ((offset += sizeof(Address)) < size) {
    const Reference reference = referenceAt(runtime, original, offset);
    if (reference == Reference::strong) return self.run(retained, retain, runtime.memory.word(copy + offset));
    if (reference == Reference::weak) storeWeak(runtime, copy + offset, readWeak(runtime, original + offset));
  }
  return self.finish(copy);
}

u64 addIvarToClass(NativeCall& call) {
  const auto text = [&](std::size_t index) { return call[index] ? call.string(index) : ""; };
  return call[0] && addIvar(call.runtime, call[0], {text(1), text(4), call[2], static_cast<u8>(call[3])});
}

constexpr auto table = std::to_array<Native>({
    {"class_copyIvarList", [](NativeCall& call) { return copyOut(call, ownEntries(call, ListKind::ivars), call[1]); }},
    {"class_getInstanceVariable", [](NativeCall& call) { return findIvar(call.runtime, call[0], call[1]); }},
    {"class_getClassVariable",
     [](NativeCall& call) { return call[0] ? findIvar(call.runtime, call.runtime.classOf(call[0]), call[1]) : 0; }},
    {"class_addIvar", addIvarToClass},
    {"ivar_getName", fieldOfFirst<ivar_t::name>},
    {"ivar_getTypeEncoding", fieldOfFirst<ivar_t::type>},
    {"ivar_getOffset", [](NativeCall& call) { return call[0] ? offsetOf(call.memory, call[0]) : 0; }},
    {"object_getIvar", nullptr, getIvar},
    {"object_setIvar", nullptr, setIvar<Reference::unretained>},
    {"object_setIvarWithStrongDefault", nullptr, setIvar<Reference::strong>},
    {"object_getInstanceVariable", nullptr, accessByName<false>},
    {"object_setInstanceVariable", nullptr, accessByName<true>},
    {"object_copy", nullptr, copyObject},
});

} // namespace

NativeTable ivars() { return table; }

} // namespace lens::api
