#include "runtime/dispatch.hpp"

#include "runtime/classes.hpp"
#include "runtime/method_cache.hpp"
#include "runtime/runtime_messages.hpp"

namespace lens {
namespace {

using namespace layout;
namespace say = runtime_messages;

bool needsInitializing(const Runtime& runtime, Address nonMeta) {
  return !(ClassView{runtime, runtime.classOf(nonMeta)}.rwFlags() & (rw_flag::initialized | rw_flag::initializing));
}

/// The IMP of the first class from `cls` up that has the method, or 0.
Address search(const Runtime& runtime, Address cls, Address selector, const Narrator& narrator) {
  Address method = 0;
  ClassView{runtime, cls}.findAncestor([&](ClassView each) {
    method = findOwnMethod(runtime, each.address, selector);
    narrator.step({.kind = EventKind::searchClass, .value = method, .owner = each.address});
    return method != 0;
  });
  return method ? runtime.memory.word(method + method_t::imp) : 0;
}

void markInitialized(Runtime& runtime, Address cls) {
  const Address meta = runtime.classOf(cls);
  changeRwFlags(runtime, meta, rw_flag::initialized, rw_flag::initializing);
  scanOverrides(runtime, cls);
  scanOverrides(runtime, meta);
}

std::string selectorName(const Runtime& runtime, Address selector) {
  return runtime.memory.isReadable(selector, 1) ? runtime.memory.readString(selector) : hexAddress(selector);
}

[[noreturn]] void reportBadReceiver(const Runtime& runtime, Address receiver, Address selector) {
  const MessageArguments arguments = {selectorName(runtime, selector), hexAddress(receiver)};
  if (!runtime.memory.isFreed(receiver)) crash(Fault::badAddress, receiver, say::notAnObject, arguments);
  crash(selector == runtime.selectors.release ? Fault::overRelease : Fault::freedMemory, receiver, say::freedReceiver,
        arguments);
}

/// Hands a message that nothing would take to the SDK, for -forwardInvocation: or -doesNotRecognizeSelector:.
Next forwardInFull(Runtime& runtime, Activation& self, u8 resumeAt) {
  const Address cls = runtime.classOf(self[0]);
  runtime.note(Incident::Kind::forwarded, self[0], self[1], cls);
  const Address handler = runtime.catalog->find(SymbolKind::function, "_NSForward");
  if (!handler)
    crash(Fault::aborted, self[0], say::noMethod, {ClassView{runtime, cls}.name(), selectorName(runtime, self[1])});
  if (self.argumentCount >= Activation::maxRequestArguments) unsupported(selectorName(runtime, self[1]));

  const Next request = self.call(resumeAt, handler, self.structBuffer);
  for (u32 i = 0; i < self.argumentCount; i++) self.requestArguments[self.requestCount++] = self[i];
  // The handler saves all eight argument registers, whatever the signature says.
  while (self.requestCount <= 8) self.requestArguments[self.requestCount++] = 0;
  return request;
}

} // namespace

Address classOfReceiver(const Runtime& runtime, Address receiver, Address selector) {
  const Memory& memory = runtime.memory;
  const bool isThere =
      runtime.isTagged(receiver) || memory.quickRead(receiver) || memory.isReadable(receiver, sizeof(u64));
  const Address cls = isThere ? runtime.classOf(receiver) : 0;
  const bool isReadable = memory.quickRead(cls) || memory.isReadable(cls, objc_class::size);
  if (!isReadable || !memory.word(cls + objc_class::cacheBuckets)) reportBadReceiver(runtime, receiver, selector);
  return cls;
}

Next initializeClass(Runtime& runtime, Activation& self) {
  enum : u8 { start, superclassDone, sent };
  const Address cls = self[0];
  if (self.stage == sent) {
    markInitialized(runtime, cls);
    return self.finish();
  }
  const ClassView view = realize(runtime, cls);
  if (self.stage == start && view.superclass() && needsInitializing(runtime, view.superclass()))
    return self.run(superclassDone, initializeClass, view.superclass());
  if (!needsInitializing(runtime, cls)) return self.finish();

  changeRwFlags(runtime, view.metaclass(), rw_flag::initializing);
  // objc4 gives every root metaclass an empty +initialize, so a class without one is not an error.
  if (!findMethod(runtime, view.metaclass(), runtime.selectors.initialize)) {
    markInitialized(runtime, cls);
    return self.finish();
  }
  runtime.narrator(view.isUsers(), Operation::initialize, cls).step({.kind = EventKind::callInitialize});
  return self.send(sent, cls, runtime.selectors.initialize);
}

Next lookUpImpOrForward(Runtime& runtime, Activation& self) {
  enum : u8 { start, initialized, askedClassResolver, askedInstanceResolver };
  const Address cls = self[0];
  const Address selector = self[1];
  const u64 flags = self[2];
  const Narrator narrator = runtime.narrator((flags & lookup::isNarrated) != 0, Operation::lookup, cls, selector);

  if (self.stage == start) {
    if (const Address imp = flags & lookup::skipsCache ? 0 : cachedImp(runtime, cls, selector)) return self.finish(imp);
    narrator.step({.kind = EventKind::cacheMiss});
    const Address nonMeta = nonMetaClass(runtime, realize(runtime, cls).address);
    if (flags & lookup::initializes && needsInitializing(runtime, nonMeta))
      return self.run(initialized, initializeClass, nonMeta);
  }

  const Address imp = search(runtime, cls, selector, narrator);
  if (!imp && self.stage != askedInstanceResolver) {
    // A metaclass that +resolveClassMethod: did not help is asked as a class in its own right.
    const bool isClassMethod = self.stage != askedClassResolver && ClassView{runtime, cls}.isMeta();
    const Address receiver = isClassMethod ? nonMetaClass(runtime, cls) : cls;
    const Address resolver =
        isClassMethod ? runtime.selectors.resolveClassMethod : runtime.selectors.resolveInstanceMethod;
    if (findMethod(runtime, runtime.classOf(receiver), resolver)) {
      narrator.step({.kind = EventKind::resolve, .value = resolver});
      return self.send(isClassMethod ? askedClassResolver : askedInstanceResolver, receiver, resolver, selector);
    }
  }
  fillCache(runtime, cls, selector, imp ? imp : runtime.forwardImp, narrator);
  return self.finish(imp ? imp : runtime.forwardImp);
}

Next msgSendFromClass(Runtime& runtime, Activation& self) {
  enum : u8 { start, found };
  if (self.stage == found) return self.tailCall(self.result);
  const Address cls = self.saved[0];
  if (const Address imp = cachedImp(runtime, cls, self[1])) return self.tailCall(imp);
  if (!isClass(runtime, cls)) reportBadReceiver(runtime, self[0], self[1]);
  return self.run(found, lookUpImpOrForward, cls, self[1],
                  lookup::initializes | (self.fromUser ? lookup::isNarrated : 0));
}

Next msgSend(Runtime& runtime, Activation& self) {
  if (self.stage == 0) {
    if (!self[0]) return self.finish();
    self.saved[0] = classOfReceiver(runtime, self[0], self[1]);
  }
  return msgSendFromClass(runtime, self);
}

Next msgForward(Runtime& runtime, Activation& self) {
  enum : u8 { start, askedForTarget, forwarded };
  if (self.stage == forwarded) return self.finish(self.result);
  const Address receiver = self[0];
  if (!receiver) return self.finish();
  const Address cls = classOfReceiver(runtime, receiver, self[1]);
  const Narrator narrator = runtime.narrator(self.fromUser, Operation::forward, cls, self[1]);

  if (self.stage == start) {
    narrator.step({.kind = EventKind::forward, .value = receiver});
    const Address question = runtime.selectors.forwardingTarget;
    if (findMethod(runtime, cls, question)) return self.send(askedForTarget, receiver, question, self[1]);
  } else if (self.result && self.result != receiver) {
    narrator.step({.kind = EventKind::redirect, .value = self.result});
    self.arguments[0] = self.result;
    return self.tailRun(msgSend);
  }
  return forwardInFull(runtime, self, forwarded);
}

} // namespace lens
