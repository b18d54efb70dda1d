// What the SDK's bodies need of the machine, declared in source/Private.h.
#include "runtime/class_view.hpp"
#include "sdk/natives.hpp"
#include "sdk/sdk_messages.hpp"
#include "sdk/strings.hpp"
#include "support/unicode.hpp"

namespace lens::sdk {
namespace {

u64 taggedSignedValue(NativeCall& call) {
  constexpr int spareBits = std::countl_zero(TagLayout::payloadMask);
  return static_cast<i64>(call.runtime.tags.payload(call[0]) << spareBits) >> spareBits;
}

u64 terminate(NativeCall& call) {
  const auto textOf = [&](std::size_t index) {
    return call[index] ? toUtf8(StringView(call.runtime, call[index]).text()) : "(null)";
  };
  if (call[1] || call[2]) crash(Fault::uncaughtException, call[0], messages::uncaughtException, {textOf(1), textOf(2)});
  crash(Fault::uncaughtException, call[0], messages::uncaughtObject,
        {call[0] ? ClassView{call.runtime, call.runtime.classOf(call[0])}.name() : "nil"});
}

u64 hang(NativeCall& call) {
  if (call[1]) endRun({OutcomeKind::unsupported, Message(messages::needsThreads, {call.string(0)})});
  crash(Fault::aborted, 0, messages::deadlock, {call.string(0)});
}

u64 copyEvent(NativeCall& call) {
  return call[0] < call.events().size() ? call.mallocString(call.events()[call[0]]) : 0;
}

/// _NSSendSlots(slots, count, structResult)
Next sendSlots(Runtime& runtime, Activation& self) {
  if (self.stage != 0) return self.finish(self.result);
  if (self[1] > Activation::maxRequestArguments) unsupported("-[NSInvocation invoke]");
  const Next next = self.run(1, msgSend);
  self.requestCount = static_cast<u32>(self[1]);
  runtime.memory.read(self[0], self.requestArguments.data(), self[1] * sizeof(u64));
  self.result = self[2];
  return next;
}

constexpr auto natives = std::to_array<Native>({
    {"_objc_isTaggedPointer", [](NativeCall& call) -> u64 { return call.runtime.isTagged(call[0]); }},
    {"_objc_makeTaggedPointer",
     [](NativeCall& call) { return call.runtime.tags.make(static_cast<u32>(call[0]), call[1]); }},
    {"_objc_getTaggedPointerSignedValue", taggedSignedValue},
    {"_NSSendSlots", nullptr, sendSlots},
    {"_NSTerminate", terminate},
    {"_NSHang", hang},
    {"_NSUnbalancedGroup", [](NativeCall&) -> u64 { crash(Fault::aborted, 0, messages::unbalancedGroup); }},
    {"_NSUnsupported", [](NativeCall& call) -> u64 { unsupported(call.string(0)); }},
    {"_UICopyEvent", copyEvent},
});

} // namespace

NativeTable processNatives() { return natives; }

} // namespace lens::sdk
