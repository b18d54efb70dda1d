#include "runtime/class_editing.hpp"
#include "runtime/classes.hpp"
#include "runtime/dispatch.hpp"
#include "runtime/ownership.hpp"
#include "vm/api/api.hpp"

namespace lens::api {
namespace {

using namespace layout;

enum Stage : u8 { start, answered };

/// objc_msgSendSuper(struct objc_super *, selector, ...)
Next msgSendSuper(Runtime& runtime, Activation& self) {
  self.saved[0] = runtime.memory.word(self[0] + sizeof(Address));
  self.arguments[0] = runtime.memory.word(self[0]);
  return self.tailRun(msgSendFromClass);
}

/// method_invoke(receiver, method, ...)
Next invokeMethod(Runtime& runtime, Activation& self) {
  const Address method = self[1];
  self.arguments[1] = runtime.memory.word(method + method_t::name);
  return self.tailCall(runtime.memory.word(method + method_t::imp));
}

/// _objc_invoke(function, slots, count, structBuffer)
Next invokeWithSlots(Runtime& runtime, Activation& self) {
  if (self.stage == answered) return self.finish(self.result);
  if (self[2] > Activation::maxRequestArguments) unsupported("NSInvocation");
  const Next request = self.call(answered, self[0]);
  self.requestCount = static_cast<u32>(self[2]);
  runtime.memory.read(self[1], self.requestArguments.data(), self[2] * sizeof(u64));
  self.result = self[3];
  return request;
}

Next getInstanceMethod(Runtime& runtime, Activation& self) {
  if (!self[0] || !self[1]) return self.finish();
  if (self.stage == answered) return self.finish(findMethod(runtime, self[0], self[1]));
  return self.run(answered, lookUpImpOrForward, self[0], self[1],
                  runtime.traits.methodQueryUsesCache ? 0 : lookup::skipsCache);
}

Next getClassMethod(Runtime& runtime, Activation& self) {
  if (self[0] && !ClassView{runtime, self[0]}.isMeta()) self.arguments[0] = runtime.classOf(self[0]);
  return self.tailRun(getInstanceMethod);
}

Next getMethodImplementation(Runtime& /*runtime*/, Activation& self) {
  if (!self[0] || !self[1]) return self.finish();
  self.arguments[2] = lookup::initializes;
  self.argumentCount = 3;
  return self.tailRun(lookUpImpOrForward);
}

Next respondsToSelector(Runtime& runtime, Activation& self) {
  if (!self[0] || !self[1]) return self.finish();
  if (self.stage == answered) return self.finish(self.result != runtime.forwardImp);
  return self.run(answered, lookUpImpOrForward, self[0], self[1], 0U);
}

/// class_respondsToSelector_inst(object, selector, cls)
Next instanceRespondsToSelector(Runtime& /*runtime*/, Activation& self) {
  self.arguments[0] = self[2];
  return self.tailRun(respondsToSelector);
}

Address addOrReplace(NativeCall& call, bool replaces) {
  return addMethod(call.runtime, call[0], call[1], call[2], call[3], replaces);
}

u64 exchangeImplementations(NativeCall& call) {
  if (!call[0] || !call[1]) return 0;
  const Address second = call.memory.word(call[1] + method_t::imp);
  setImplementation(call.runtime, 0, call[1], setImplementation(call.runtime, 0, call[0], second));
  return 0;
}

Next implementationWithBlock(Runtime& runtime, Activation& self) {
  if (self.stage == start) return self.send(answered, self[0], runtime.selectors.copy);
  const Address trampoline = runtime.allocate(sizeof(Address), AllocationKind::trampoline);
  runtime.memory.setWord(trampoline, self.result);
  return self.finish(trampoline);
}

Address blockOf(const Memory& memory, Address imp) {
  const std::optional<Allocation> allocation = memory.allocationAt(imp);
  return allocation && allocation->kind == AllocationKind::trampoline ? memory.word(imp) : 0;
}

Next removeBlock(Runtime& runtime, Activation& self) {
  if (self.stage == answered) return self.finish(1);
  const Address block = blockOf(runtime.memory, self[0]);
  if (!block) return self.finish();
  runtime.memory.free(self[0]);
  return self.run(answered, release, block);
}

u64 registerName(NativeCall& call) { return call[0] ? call.runtime.selector(call.string(0)) : 0; }

constexpr auto table = std::to_array<Native>({
    {"objc_msgSend", nullptr, msgSend},
    {"objc_msgSend_stret", nullptr, msgSend},
    {"objc_msgSend_fpret", nullptr, msgSend},
    {"objc_msgSendSuper", nullptr, msgSendSuper},
    {"objc_msgSendSuper_stret", nullptr, msgSendSuper},
    {"_objc_msgForward", nullptr, msgForward},
    {"_objc_msgForward_stret", nullptr, msgForward},
    {"method_invoke", nullptr, invokeMethod},
    {"_objc_invoke", nullptr, invokeWithSlots},

    {"class_getInstanceMethod", nullptr, getInstanceMethod},
    {"class_getClassMethod", nullptr, getClassMethod},
    {"class_getMethodImplementation", nullptr, getMethodImplementation},
    {"class_getMethodImplementation_stret", nullptr, getMethodImplementation},
    {"class_respondsToSelector", nullptr, respondsToSelector},
    {"class_respondsToSelector_inst", nullptr, instanceRespondsToSelector},
    {"class_copyMethodList",
     [](NativeCall& call) { return copyOut(call, ownEntries(call, ListKind::methods), call[1]); }},
    {"class_addMethod", [](NativeCall& call) -> u64 { return call[0] && !addOrReplace(call, false); }},
    {"class_replaceMethod", [](NativeCall& call) { return call[0] ? addOrReplace(call, true) : 0; }},

    {"method_getName", fieldOfFirst<method_t::name>},
    {"method_getTypeEncoding", fieldOfFirst<method_t::types>},
    {"method_getImplementation", fieldOfFirst<method_t::imp>},
    {"method_getDescription", [](NativeCall& call) { return call[0]; }},
    {"method_setImplementation",
     [](NativeCall& call) { return call[0] && call[1] ? setImplementation(call.runtime, 0, call[0], call[1]) : 0; }},
    {"method_exchangeImplementations", exchangeImplementations},
    {"imp_implementationWithBlock", nullptr, implementationWithBlock},
    {"imp_getBlock", [](NativeCall& call) { return blockOf(call.memory, call[0]); }},
    {"imp_removeBlock", nullptr, removeBlock},

    {"sel_getName", [](NativeCall& call) { return call[0] ? call[0] : call.runtime.selector("<null selector>"); }},
    {"sel_registerName", registerName},
    {"sel_getUid", registerName},
    {"sel_isEqual", [](NativeCall& call) -> u64 { return call[0] == call[1]; }},
});

} // namespace

NativeTable methods() { return table; }

} // namespace lens::api
