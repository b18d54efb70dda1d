// What the SDK's bodies need of the machine, declared in source/Private.h.
#include "runtime/class_view.hpp"
#include "sdk/app.hpp"
#include "sdk/guest_values.hpp"
#include "sdk/natives.hpp"
#include "sdk/sdk_messages.hpp"
#include "sdk/strings.hpp"
#include "support/unicode.hpp"

namespace lens::sdk {
namespace {

std::string classNameOf(const Runtime& runtime, Address object) {
  return object ? ClassView{runtime, runtime.classOf(object)}.name() : "nil";
}

u64 terminate(NativeCall& call) {
  const auto textOf = [&](std::size_t index) {
    return call[index] ? toUtf8(StringView(call.runtime, call[index]).text()) : "(null)";
  };
  if (call[1] || call[2]) crash(Fault::uncaughtException, call[0], messages::uncaughtException, {textOf(1), textOf(2)});
  crash(Fault::uncaughtException, call[0], messages::uncaughtObject, {classNameOf(call.runtime, call[0])});
}

u64 hang(NativeCall& call) {
  if (call[1]) endRun({OutcomeKind::unsupported, Message(messages::needsThreads, {call.string(0)})});
  crash(Fault::aborted, 0, messages::deadlock, {call.string(0)});
}

u64 failForwarding(NativeCall& call) {
  crash(Fault::aborted, call[0], messages::notHandled, {classNameOf(call.runtime, call[0]), call.string(1)});
}

u64 copyEvent(NativeCall& call) {
  return call[0] < call.events().size() ? call.mallocString(call.events()[call[0]]) : 0;
}

u64 initialController(NativeCall& call) {
  const ClassRecord* controller = findInitialController(*call.runtime.catalog->image);
  return controller ? controller->address : 0;
}

constexpr auto natives = std::to_array<Native>({
    {"_objc_isTaggedPointer", [](NativeCall& call) -> u64 { return call.runtime.isTagged(call[0]); }},
    {"_objc_makeTaggedPointer",
     [](NativeCall& call) { return call.runtime.tags.make(static_cast<u32>(call[0]), call[1]); }},
    {"_objc_getTaggedPointerSignedValue", [](NativeCall& call) -> u64 { return signedPayload(call.runtime, call[0]); }},
    {"_UIInitialControllerClass", initialController},
    {"_NSTerminate", terminate},
    {"_NSHang", hang},
    {"_NSNotHandled", failForwarding},
    {"_NSUnbalancedGroup", [](NativeCall&) -> u64 { crash(Fault::aborted, 0, messages::unbalancedGroup); }},
    {"_NSUnsupported", [](NativeCall& call) -> u64 { unsupported(call.string(0)); }},
    {"_UICopyEvent", copyEvent},
});

} // namespace

NativeTable processNatives() { return natives; }

} // namespace lens::sdk
