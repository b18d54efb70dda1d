// The interpreter's slower paths: natives, routines, messages that miss the cache, exceptions and pauses.
#include "runtime/dispatch.hpp"
#include "runtime/method_cache.hpp"
#include "runtime/ownership.hpp"
#include "vm/interpreter.hpp"
#include "vm/vm_messages.hpp"

namespace lens {
namespace {

namespace say = vm_messages;

/// Frames of the SDK and the runtime do not count towards the call depth. This many allow a chain of 100,000
/// deallocations, which is about where a device's stack ends.
constexpr u32 maximumFrames = 400'000;
constexpr u32 maximumRegisters = 8U << 20;

constexpr Instruction resumeInstruction{.op = Op::resumeRoutine};
constexpr Instruction haltInstruction{.op = Op::halt};
constexpr Callee routineCallee{.instructions = &resumeInstruction};
constexpr Callee haltCallee{.instructions = &haltInstruction};

[[noreturn]] void overflowStack() {
  crash(Fault::stackOverflow, 0, say::stackOverflow, {Memory::stackBytes / limits::megabyte});
}

/// A routine's registers are its arguments, then one for the result of its request, then that request's arguments.
u32 requestResultOf(u32 base, u32 count) { return base + std::max(count, Activation::minimumArguments); }

} // namespace

Interpreter::Interpreter(Machine& machine)
    : machine_(machine), runtime_(machine.runtime_), process_(*machine.process_),
      stackLimit_(runtime_.memory.stackTop() - Memory::stackBytes), cacheGeneration_(runtime_.cacheGeneration) {
  noteCapacities();
}

void Interpreter::noteCapacities() {
  lastFrame_ = &machine_.frames_.back();
  registerLimit_ = static_cast<u32>(machine_.registers_.size()) - spareRegisters;
}

Frame* Interpreter::makeRoom(u32 registerEnd, u32 userDepth, Address stackPointer) {
  if (userDepth > limits::callDepth || machine_.depth_ >= maximumFrames)
    endRun({.kind = OutcomeKind::limit,
            .message = Message(say::depthLimit, {limits::callDepth}),
            .fault = Fault::stackOverflow});
  if (stackPointer < stackLimit_ || registerEnd > maximumRegisters) overflowStack();
  if (&top() == lastFrame_)
    machine_.frames_.resize(std::min<std::size_t>(2 * machine_.frames_.size(), maximumFrames + 1));
  if (registerEnd > registerLimit_) machine_.registers_.resize(std::size_t{registerEnd} * 3 / 2 + spareRegisters);
  noteCapacities();
  return &top();
}

u64 Interpreter::allocateStack(Frame& frame, u64 size) const {
  if (size > frame.stackPointer - stackLimit_) overflowStack();
  return frame.stackPointer -= alignUp(size, 16);
}

u64 Interpreter::spillVarargs(Frame& frame, const Instruction& instruction) {
  const u32 count = frame.argumentCount > instruction.b ? frame.argumentCount - instruction.b : 0;
  const u64 size = u64{count} * sizeof(u64);
  const Address slots = allocateStack(frame, size);
  runtime_.memory.write(slots, &machine_.registers_[frame.base + instruction.b], size);
  return slots;
}

/// An IMP made from a block calls it with the block in place of self, and self in place of _cmd.
const Callee& Interpreter::resolve(Transfer& call) {
  constexpr u32 blockInvokeField = 16;
  if (const Callee* callee = process_.calleeAt(call.function)) return *callee;
  const Memory& memory = runtime_.memory;
  if (const auto allocation = memory.allocationAt(call.function);
      allocation && allocation->kind == AllocationKind::trampoline) {
    u64* arguments = &machine_.registers_[call.base];
    arguments[1] = std::exchange(arguments[0], memory.word(call.function));
    if (const Callee* callee = process_.calleeAt(memory.word(arguments[0] + blockInvokeField))) return *callee;
  }
  crash(Fault::badAddress, call.function, say::notAFunction, {hexAddress(call.function)});
}

void Interpreter::callNative(NativeFunction native, u32 base, u32 count, u32 result) {
  std::vector<u64>& registers = machine_.registers_;
  NativeCall call(machine_, runtime_, {&registers[base], count}, registers[result]);
  registers[result] = native(call);
  chargeBulkWork();
  forgetStaleSends();
}

/// Gives the routine a frame, and turns `call` into what it asked for.
void Interpreter::suspend(Transfer& call, const Activation& activation, Next next) {
  const u32 result = requestResultOf(call.base, activation.argumentCount);
  const u32 registerEnd = result + 1 + activation.requestCount;
  if (registerEnd > registerLimit_) makeRoom(registerEnd, 0, stackLimit_);
  pushFrame(&top(), routineCallee, call.base, activation.argumentCount, call.result);
  machine_.routines_.push_back({call.routine, activation});

  u64* registers = &machine_.registers_[result];
  *registers = activation.result;
  for (u32 i = 0; i < activation.requestCount; i++) *++registers = activation.requestArguments[i];
  call = {.function = activation.target,
          .routine = next == Next::run ? activation.routine : nullptr,
          .base = result + 1,
          .count = activation.requestCount,
          .result = result};
}

[[gnu::always_inline]] inline Activation Interpreter::activationFor(u32 base, u32 count, u32 result) {
  return {&machine_.registers_[base], count, machine_.registers_[result]};
}

/// Acts on what a routine returned. False if it finished; otherwise `call` has become the next call to make.
[[gnu::always_inline]] inline bool Interpreter::follow(Next next, Activation& activation, Transfer& call) {
  for (LoopGuard guard; next == Next::tailRun; guard.tick()) {
    activation.stage = 0;
    call.routine = activation.routine;
    next = call.routine(runtime_, activation);
  }
  if (next == Next::finish)
    machine_.registers_[call.result] = activation.result;
  else if (next == Next::tailCall)
    call = {activation.target, nullptr, call.base, activation.argumentCount, call.result, activation.fromUser};
  else
    suspend(call, activation, next);
  return next != Next::finish;
}

[[gnu::noinline]] void Interpreter::carryOn(Next next, Activation& activation, Transfer call) {
  if (follow(next, activation, call)) transfer(call);
}

/// Most routines finish at once, and so never get a frame.
[[gnu::always_inline]] inline void Interpreter::startRoutine(Routine routine, Activation& activation, u32 base,
                                                             u32 result) {
  const Next next = routine(runtime_, activation);
  if (next == Next::finish) [[likely]]
    machine_.registers_[result] = activation.result;
  else
    carryOn(next, activation, {.routine = routine, .base = base, .result = result});
  forgetStaleSends();
}

void Interpreter::transfer(Transfer& call) {
  for (LoopGuard guard;; guard.tick()) {
    if (!call.routine) {
      const Callee& callee = resolve(call);
      if (callee.instructions) {
        pushFrame(&top(), callee, call.base, call.count, call.result);
        break;
      }
      if (callee.native) return callNative(callee.native, call.base, call.count, call.result);
      if (!callee.routine) unsupported(callee.code->name.text());
      call.routine = callee.routine;
    }
    Activation activation = activationFor(call.base, call.count, call.result);
    activation.fromUser = call.fromUser;
    if (!follow(call.routine(runtime_, activation), activation, call)) break;
  }
  forgetStaleSends();
}

void Interpreter::callHost(const Callee& callee, const Frame& caller, const Instruction& instruction) {
  const u32 base = caller.base + instruction.b;
  const u32 result = caller.base + instruction.a;
  if (callee.native) return callNative(callee.native, base, instruction.c, result);
  if (!callee.routine) unsupported(callee.code->name.text());
  Activation activation = activationFor(base, instruction.c, result);
  activation.fromUser = caller.isUser();
  startRoutine(callee.routine, activation, base, result);
}

Transfer Interpreter::transferFor(const Instruction& instruction) {
  const Frame& frame = top();
  return {.base = frame.base + instruction.b,
          .count = instruction.c,
          .result = frame.base + instruction.a,
          .fromUser = frame.isUser()};
}

void Interpreter::callUnknown(Address function, const Instruction& instruction) {
  Transfer call = transferFor(instruction);
  call.function = function;
  transfer(call);
}

const Callee* Interpreter::findMethodSlowly(const Instruction& instruction, Address superclass) {
  const Transfer call = transferFor(instruction);
  const Address receiver = machine_.registers_[call.base];
  const Address selector = machine_.registers_[call.base + 1];
  if (!receiver && !superclass) {
    machine_.registers_[call.result] = 0;
    return nullptr;
  }

  const Address cls = superclass ? superclass : classOfReceiver(runtime_, receiver, selector);
  CachedSend& copy = cachedSendFor(cls, selector);
  if (copy.cls == cls && copy.selector == selector) return copy.callee;
  if (const Callee* callee = process_.calleeAt(cachedImp(runtime_, cls, selector))) {
    copy = {cls, selector, callee};
    return callee;
  }
  Activation activation = activationFor(call.base, call.count, call.result);
  activation.fromUser = call.fromUser;
  activation.saved[0] = cls;
  startRoutine(msgSendFromClass, activation, call.base, call.result);
  return nullptr;
}

/// A call whose result and arguments lie past the top frame's registers, which it therefore leaves intact.
[[gnu::always_inline]] inline Transfer Interpreter::callAboveTop(std::span<const u64> arguments) {
  const Frame& frame = top();
  const u32 result = frame.base + frame.callee->registerCount;
  for (std::size_t i = 0; i < arguments.size(); i++) machine_.registers_[result + 1 + i] = arguments[i];
  return {.base = result + 1, .count = static_cast<u32>(arguments.size()), .result = result};
}

void Interpreter::runRoutine(Routine routine, u64 argument) {
  const Transfer call = callAboveTop({&argument, 1});
  Activation activation = activationFor(call.base, call.count, call.result);
  startRoutine(routine, activation, call.base, call.result);
}

void Interpreter::resumeRoutine() {
  const Frame& frame = top();
  const auto [routine, state] = machine_.routines_.back();
  Activation activation = activationFor(frame.base, frame.argumentCount, frame.result);
  static_cast<RoutineState&>(activation) = state;
  activation.result = machine_.registers_[requestResultOf(frame.base, frame.argumentCount)];
  machine_.routines_.pop_back();
  machine_.depth_--;
  startRoutine(routine, activation, frame.base, frame.result);
}

void Interpreter::returnAutoreleased(Address object) {
  const Frame& frame = top();
  Transfer call{.routine = autorelease, .base = frame.base, .count = 1, .result = frame.result};
  machine_.registers_[call.base] = object;
  machine_.depth_--;
  transfer(call);
}

void Interpreter::throwObject(Address exception) {
  if (machine_.handlers_.empty()) {
    Transfer call = callAboveTop({&exception, 1});
    call.function = runtime_.catalog->find(SymbolKind::function, "_NSUncaughtException");
    if (!call.function) crash(Fault::uncaughtException, exception, say::uncaught, {hexAddress(exception)});
    return transfer(call);
  }
  const Machine::Handler handler = machine_.handlers_.back();
  machine_.handlers_.pop_back();
  machine_.routines_.resize(handler.routineCount);
  machine_.depth_ = handler.depth;
  Frame& frame = top();
  machine_.registers_[frame.base + handler.entry->a] = exception;
  frame.next = frame.callee->instructions + handler.entry->imm;
}

void Interpreter::beginOutermostCall(Address function, Routine routine, std::span<const u64> arguments) {
  // The top frame may have been caught between steps of a routine, which has registers past it.
  const u32 base = top().base + std::max(top().callee->registerCount, top().argumentCount) + spareRegisters;
  pushFrame(&top(), haltCallee, base, 0, 0);
  makeRoom(base + 1 + static_cast<u32>(arguments.size()), 0, stackLimit_);
  Transfer call = callAboveTop(arguments);
  call.function = function;
  call.routine = routine;
  transfer(call);
}

bool Interpreter::beginWatchedStatement(Frame& frame, const Instruction& instruction) {
  if (runtime_.clock.count >= machine_.pauseAt_) {
    frame.next = &instruction;
    return false;
  }
  beginStatement(runtime_.clock, machine_.hits_.data(), frame, instruction);
  machine_.onStep({});
  return true;
}

void Interpreter::chargeBulkWork() {
  machine_.polls_ += runtime_.memory.takeWork();
  if (machine_.polls_ < machine_.pauseAtPolls_) return;
  checkLibraryWork();
  machine_.requestPause();
}

void Interpreter::checkLibraryWork() const {
  if (machine_.polls_ >= libraryWorkLimit) passLimit(say::libraryLimit, limits::steps);
}

} // namespace lens
