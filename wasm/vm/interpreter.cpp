// The instruction loop. Whatever is rare or long is in calls.cpp.
#include "vm/interpreter.hpp"

#include "runtime/class_view.hpp"
#include "runtime/dispatch.hpp"
#include "runtime/ownership.hpp"
#include "runtime/pools.hpp"
#include "runtime/weak.hpp"
#include "vm/arithmetic.hpp"
#include "vm/vm_messages.hpp"

namespace lens {
namespace {

using namespace arithmetic;

template <class T> [[gnu::always_inline]] inline u64 loadWidened(const Memory& memory, Address address) {
  return static_cast<u64>(memory.load<T>(address)); // NOLINT(bugprone-signed-char-misuse): sign extension is meant.
}

/// 0 for nil, and for any receiver whose isa is not on a recently used page.
[[gnu::always_inline]] inline Address classAtHand(const Runtime& runtime, Address receiver) {
  if (runtime.isTagged(receiver)) [[unlikely]]
    return runtime.classOf(receiver);
  const u8* bytes = runtime.memory.quickRead(receiver);
  u64 isa = 0;
  if (bytes) std::memcpy(&isa, bytes, sizeof isa);
  return isa & runtime.isa.classMask;
}

/// False if the method has to be called after all.
[[gnu::always_inline]] inline bool takeShortcut(Runtime& runtime, const Callee& method, const Instruction& send,
                                                u64* registers) {
  Memory& memory = runtime.memory;
  const u64* arguments = registers + send.b;
  const Address ivar = method.ivarOffset ? memory.ivarOf(arguments[0], method.ivarOffset) : 0;
  u64 value = arguments[0];
  switch (method.shortcut) {
  case Shortcut::none: std::unreachable();
  case Shortcut::returnsSelf: break;
  case Shortcut::getsOwned:
    if ((&send + 1)->op != Op::claimResult) return false;
    [[fallthrough]];
  case Shortcut::getsWord: value = memory.word(ivar); break;
  case Shortcut::getsInt: value = loadWidened<i32>(memory, ivar); break;
  case Shortcut::setsStrong:
    if (!tryReplaceReference(runtime, memory.word(ivar), arguments[2])) return false;
    [[fallthrough]];
  case Shortcut::setsWord: memory.setWord(ivar, arguments[2]); break;
  case Shortcut::setsInt: memory.store<u32>(ivar, static_cast<u32>(arguments[2])); break;
  case Shortcut::allocates:
  case Shortcut::makesNew:
    value = tryAlloc(runtime, value, method.shortcut == Shortcut::makesNew);
    if (!value) return false;
  }
  registers[send.a] = value;
  return true;
}

[[noreturn]] void stopAt(const Trap& trap) {
  const bool isUnsupported = trap.kind == Trap::Kind::unsupported;
  endRun({.kind = isUnsupported ? OutcomeKind::unsupported : OutcomeKind::notCompiled,
          .message = trap.message,
          .range = trap.range});
}

[[noreturn, gnu::noinline]] void stopAtIndex(u64 index, i32 count) {
  crash(Fault::badIndex, 0, vm_messages::badIndex, {toSigned(index), count});
}

} // namespace

// One flat switch over the instruction set, with the hot state in locals, is what makes it fast.
// NOLINTNEXTLINE(readability-function-size,readability-function-cognitive-complexity)
bool Interpreter::run() {
  Machine& machine = machine_;
  Runtime& runtime = runtime_;
  Memory& memory = runtime.memory;
  const Arch arch = runtime.arch;
  u32* const hits = machine.hits_.data();

  Frame* frame = nullptr;
  const Instruction* next = nullptr;
  const Instruction* code = nullptr;
  const u64* constants = nullptr;
  u64* r = nullptr;

  const auto enter = [&](Frame* entered) __attribute__((always_inline)) {
    frame = entered;
    next = frame->next;
    code = frame->callee->instructions;
    constants = frame->callee->constants;
    r = machine.registers_.data() + frame->base;
  };
  // For work that may push or pop frames, or move the registers.
  const auto outOfLine = [&](auto work) __attribute__((always_inline)) {
    frame->next = next;
    work();
    enter(&top());
  };
  const auto call = [&](const Callee* callee, const Instruction& in) __attribute__((always_inline)) {
    frame->next = next;
    if (callee->instructions) return enter(pushFrame(frame, *callee, frame->base + in.b, in.c, frame->base + in.a));
    callHost(*callee, *frame, in);
    enter(&top());
  };
  // Null if the message has been dealt with. `cls` may be 0 if the receiver's class is not at hand.
  const auto findMethod = [&](Address cls, const Instruction& in) __attribute__((always_inline)) {
    const Address selector = r[in.b + 1] = constants[in.imm];
    if (const CachedSend& hit = cachedSendFor(cls, selector); hit.cls == cls && hit.selector == selector) [[likely]]
      return hit.callee;
    const Callee* callee = nullptr;
    outOfLine([&] { callee = findMethodSlowly(in, in.op == Op::sendSuper ? cls : 0); });
    return callee;
  };
  const auto giveBack = [&](u64 value) __attribute__((always_inline)) {
    machine.registers_[frame->result] = value;
    machine.depth_--;
    enter(frame - 1);
  };
  const auto retainValue = [&](Address object) __attribute__((always_inline)) {
    if (!tryRetain(runtime, object)) outOfLine([&] { runRoutine(retain, object); });
  };
  const auto releaseValue = [&](Address object) __attribute__((always_inline)) {
    if (const Routine rest = tryRelease(runtime, object)) outOfLine([&] { runRoutine(rest, object); });
  };
  const auto jumpIf = [&](bool condition, const Instruction& in) __attribute__((always_inline)) {
    if (condition) next = code + in.imm;
  };

  for (enter(&top());;) {
    const Instruction& in = *next++;
    const auto imm = [&] { return static_cast<u64>(i64{in.imm}); };
    switch (in.op) {
    case Op::statement:
      if (runtime.clock.count < runtime.clock.alarm) [[likely]]
        beginStatement(runtime.clock, hits, *frame, in);
      else if (!beginWatchedStatement(*frame, in))
        return false;
      break;
    case Op::poll:
    case Op::resumeRoutine:
      if (machine.polls_ >= machine.pauseAtPolls_) [[unlikely]] {
        checkLibraryWork();
        frame->next = &in;
        return false;
      }
      machine.polls_++;
      if (in.op == Op::resumeRoutine) outOfLine([&] { resumeRoutine(); });
      break;
    case Op::halt: return true;
    case Op::trap: stopAt(frame->function()->traps[static_cast<std::size_t>(in.imm)]);

    case Op::move: r[in.a] = r[in.b]; break;
    case Op::loadInteger: r[in.a] = imm(); break;
    case Op::loadConstant: r[in.a] = constants[in.imm]; break;
    case Op::frameAddress: r[in.a] = frame->address + imm(); break;
    case Op::allocateStack: r[in.a] = allocateStack(*frame, r[in.b]); break;
    case Op::freeStack: frame->stackPointer = r[in.a] + alignUp(r[in.b], 16); break;
    case Op::checkIndex:
      if (r[in.a] >= imm()) [[unlikely]]
        stopAtIndex(r[in.a], in.imm);
      break;

    case Op::add: r[in.a] = r[in.b] + r[in.c]; break;
    case Op::subtract: r[in.a] = r[in.b] - r[in.c]; break;
    case Op::multiply: r[in.a] = r[in.b] * r[in.c]; break;
    case Op::divideSigned: r[in.a] = divideSigned(r[in.b], r[in.c], arch); break;
    case Op::divideUnsigned: r[in.a] = divideUnsigned(r[in.b], r[in.c], arch); break;
    case Op::remainderSigned: r[in.a] = r[in.b] - divideSigned(r[in.b], r[in.c], arch) * r[in.c]; break;
    case Op::remainderUnsigned: r[in.a] = r[in.b] - divideUnsigned(r[in.b], r[in.c], arch) * r[in.c]; break;
    case Op::bitAnd: r[in.a] = r[in.b] & r[in.c]; break;
    case Op::bitOr: r[in.a] = r[in.b] | r[in.c]; break;
    case Op::bitXor: r[in.a] = r[in.b] ^ r[in.c]; break;
    case Op::shiftLeft: r[in.a] = r[in.b] << (r[in.c] & imm()); break;
    case Op::shiftRightSigned: r[in.a] = static_cast<u64>(toSigned(r[in.b]) >> (r[in.c] & imm())); break;
    case Op::shiftRightUnsigned: r[in.a] = r[in.b] >> (r[in.c] & imm()); break;
    case Op::addImmediate: r[in.a] = r[in.b] + imm(); break;
    case Op::multiplyImmediate: r[in.a] = r[in.b] * imm(); break;
    case Op::divideImmediate: r[in.a] = static_cast<u64>(toSigned(r[in.b]) / in.imm); break;
    case Op::remainderImmediate: r[in.a] = static_cast<u64>(toSigned(r[in.b]) % in.imm); break;
    case Op::addScaled: r[in.a] = r[in.b] + r[in.c] * imm(); break;
    case Op::andImmediate: r[in.a] = r[in.b] & imm(); break;
    case Op::shiftLeftImmediate: r[in.a] = r[in.b] << in.imm; break;
    case Op::shiftRightImmediate: r[in.a] = static_cast<u64>(toSigned(r[in.b]) >> in.imm); break;
    case Op::addInt: r[in.a] = fromInt(r[in.b] + r[in.c]); break;
    case Op::subtractInt: r[in.a] = fromInt(r[in.b] - r[in.c]); break;
    case Op::multiplyInt: r[in.a] = fromInt(r[in.b] * r[in.c]); break;
    case Op::addImmediateInt: r[in.a] = fromInt(r[in.b] + imm()); break;
    case Op::signExtend: r[in.a] = signExtend(r[in.b], in.imm); break;
    case Op::zeroExtend: r[in.a] = zeroExtend(r[in.b], in.imm); break;
    case Op::isZero: r[in.a] = r[in.b] == 0; break;
    case Op::isNonZero: r[in.a] = r[in.b] != 0; break;

    case Op::addReal: r[in.a] = toBits(toReal(r[in.b]) + toReal(r[in.c])); break;
    case Op::subtractReal: r[in.a] = toBits(toReal(r[in.b]) - toReal(r[in.c])); break;
    case Op::multiplyReal: r[in.a] = toBits(toReal(r[in.b]) * toReal(r[in.c])); break;
    case Op::divideReal: r[in.a] = toBits(toReal(r[in.b]) / toReal(r[in.c])); break;
    case Op::equalReal: r[in.a] = toReal(r[in.b]) == toReal(r[in.c]); break;
    case Op::lessReal: r[in.a] = toReal(r[in.b]) < toReal(r[in.c]); break;
    case Op::lessOrEqualReal: r[in.a] = toReal(r[in.b]) <= toReal(r[in.c]); break;
    case Op::negateReal: r[in.a] = toBits(-toReal(r[in.b])); break;
    case Op::roundToFloat: r[in.a] = toBits(static_cast<float>(toReal(r[in.b]))); break;
    case Op::signedToReal: r[in.a] = toBits(static_cast<double>(toSigned(r[in.b]))); break;
    case Op::unsignedToReal: r[in.a] = toBits(static_cast<double>(r[in.b])); break;
    case Op::realToSigned: r[in.a] = realToSigned(toReal(r[in.b]), in.imm, arch); break;
    case Op::realToUnsigned: r[in.a] = realToUnsigned(toReal(r[in.b]), in.imm, arch); break;

    case Op::jump: next = code + in.imm; break;
    case Op::jumpIfZero: jumpIf(r[in.a] == 0, in); break;
    case Op::jumpIfNonZero: jumpIf(r[in.a] != 0, in); break;
    case Op::jumpIfEqual: jumpIf(r[in.a] == r[in.b], in); break;
    case Op::jumpIfNotEqual: jumpIf(r[in.a] != r[in.b], in); break;
    case Op::jumpIfLessSigned: jumpIf(toSigned(r[in.a]) < toSigned(r[in.b]), in); break;
    case Op::jumpIfLessOrEqualSigned: jumpIf(toSigned(r[in.a]) <= toSigned(r[in.b]), in); break;
    case Op::jumpIfLessUnsigned: jumpIf(r[in.a] < r[in.b], in); break;
    case Op::jumpIfLessOrEqualUnsigned: jumpIf(r[in.a] <= r[in.b], in); break;
    case Op::jumpIfEqualImmediate: jumpIf(toSigned(r[in.a]) == in.number(), in); break;
    case Op::jumpIfNotEqualImmediate: jumpIf(toSigned(r[in.a]) != in.number(), in); break;
    case Op::jumpIfLessImmediate: jumpIf(toSigned(r[in.a]) < in.number(), in); break;
    case Op::jumpIfNotLessImmediate: jumpIf(toSigned(r[in.a]) >= in.number(), in); break;

    case Op::loadI8: r[in.a] = loadWidened<i8>(memory, r[in.b] + imm()); break;
    case Op::loadU8: r[in.a] = loadWidened<u8>(memory, r[in.b] + imm()); break;
    case Op::loadI16: r[in.a] = loadWidened<i16>(memory, r[in.b] + imm()); break;
    case Op::loadU16: r[in.a] = loadWidened<u16>(memory, r[in.b] + imm()); break;
    case Op::loadI32: r[in.a] = loadWidened<i32>(memory, r[in.b] + imm()); break;
    case Op::loadU32: r[in.a] = loadWidened<u32>(memory, r[in.b] + imm()); break;
    case Op::load64: r[in.a] = memory.word(r[in.b] + imm()); break;
    case Op::loadFloat: r[in.a] = toBits(memory.load<float>(r[in.b] + imm())); break;
    case Op::store8: memory.store<u8>(r[in.b] + imm(), static_cast<u8>(r[in.a])); break;
    case Op::store16: memory.store<u16>(r[in.b] + imm(), static_cast<u16>(r[in.a])); break;
    case Op::store32: memory.store<u32>(r[in.b] + imm(), static_cast<u32>(r[in.a])); break;
    case Op::store64: memory.setWord(r[in.b] + imm(), r[in.a]); break;
    case Op::storeFloat: memory.store<float>(r[in.b] + imm(), static_cast<float>(toReal(r[in.a]))); break;
    case Op::copyBytes:
      memory.copy(r[in.a], r[in.b], imm());
      chargeBulkWork();
      break;
    case Op::zeroBytes:
      memory.fill(r[in.a], 0, imm());
      chargeBulkWork();
      break;
    case Op::ivarAddress: r[in.a] = memory.ivarOf(r[in.b], constants[in.imm]); break;
    case Op::loadIvar: r[in.a] = memory.word(memory.ivarOf(r[in.b], constants[in.imm])); break;
    case Op::storeIvar: memory.setWord(memory.ivarOf(r[in.b], constants[in.imm]), r[in.a]); break;

    case Op::call:
    case Op::callIndirect: {
      const Address function = in.op == Op::call ? constants[in.imm] : r[in.imm];
      if (const Callee* callee = process_.calleeAt(function))
        call(callee, in);
      else
        outOfLine([&] { callUnknown(function, in); });
      break;
    }
    case Op::send:
      if (const Callee* callee = findMethod(classAtHand(runtime, r[in.b]), in))
        if (callee->shortcut == Shortcut::none || !takeShortcut(runtime, *callee, in, r)) call(callee, in);
      break;
    case Op::sendSuper:
      if (const Callee* callee = findMethod(ClassView{runtime, r[in.b + 1]}.superclass(), in)) call(callee, in);
      break;
    case Op::returnValue: giveBack(r[in.a]); break;
    case Op::returnVoid: giveBack(0); break;
    case Op::returnStruct:
      memory.copy(machine.registers_[frame->result], r[in.a], imm());
      giveBack(machine.registers_[frame->result]);
      break;
    case Op::spillVarargs: r[in.a] = spillVarargs(*frame, in); break;

    case Op::retain:
    case Op::claimResult: retainValue(r[in.a]); break;
    case Op::release: releaseValue(r[in.a]); break;
    case Op::releaseVariable: releaseValue(std::exchange(r[in.a], 0)); break;
    case Op::storeStrong: releaseValue(std::exchange(r[in.a], u64{r[in.b]})); break;
    case Op::autorelease:
      if (!tryAutorelease(runtime, r[in.a])) outOfLine([&] { runRoutine(autorelease, r[in.a]); });
      break;
    case Op::returnOwned:
      if (frame[-1].next->op == Op::claimResult) {
        giveBack(r[in.a]);
        next++;
      } else {
        outOfLine([&] { returnAutoreleased(r[in.a]); });
      }
      break;
    case Op::storeWeak: storeWeak(runtime, r[in.b], r[in.a]); break;
    case Op::loadWeak: retainValue(r[in.a] = readWeak(runtime, r[in.b])); break;
    case Op::pushPool: r[in.a] = pushPool(runtime); break;
    case Op::popPool: outOfLine([&] { runRoutine(popPool, r[in.a]); }); break;

    case Op::enterTry:
      machine.handlers_.push_back({machine.depth_, static_cast<u32>(machine.routines_.size()), &in});
      break;
    case Op::leaveTry: machine.handlers_.pop_back(); break;
    case Op::throwObject: outOfLine([&] { throwObject(r[in.a]); }); break;
    default: std::unreachable();
    }
  }
}

} // namespace lens
