// Runs a machine for one slice. It owns nothing that matters: all state is the machine's.
//
// Nothing here recurses. A call pushes a frame and goes on in the same loop, and a routine of the runtime that needs
// the program's code gets a frame whose one instruction resumes it.
#pragma once

#include "support/limits.hpp"
#include "vm/machine.hpp"

namespace lens {

/// A call about to be made, to a function or else a routine, with its arguments in place.
struct Transfer {
  Address function = 0;
  Routine routine = nullptr;
  /// Indices into the machine's registers.
  u32 base = 0;
  u32 count = 0;
  u32 result = 0;
  bool fromUser = false;
};

class Interpreter {
public:
  /// Past any frame's own registers there is room for a routine and its request.
  static constexpr u32 spareRegisters = 2 * (Activation::minimumArguments + 1) + Activation::maxRequestArguments;

  explicit Interpreter(Machine& machine);

  /// Pushes a frame that halts the loop when it is returned to, and calls from it. The result goes to its register 0.
  void beginOutermostCall(Address function, Routine routine, std::span<const u64> arguments);
  /// True if that call has returned, and false at a pause. Throws the Outcome if the run ends otherwise.
  bool run();

private:
  /// A host-side copy of entries of the method caches, with the IMP already resolved.
  struct alignas(32) CachedSend {
    Address cls = 0;
    Address selector = 0;
    const Callee* callee = nullptr;
  };
  static constexpr u32 cachedSendCount = 256;

  Frame& top() { return machine_.frames_[machine_.depth_]; }

  [[gnu::always_inline]] CachedSend& cachedSendFor(Address cls, Address selector) {
    const u32 mixed = static_cast<u32>(cls) / 8 ^ static_cast<u32>(selector);
    return cachedSends_[mixed % cachedSendCount];
  }

  /// `caller` is the top frame. Makes the callee's, and gives it.
  [[gnu::always_inline]] Frame* pushFrame(Frame* caller, const Callee& callee, u32 base, u32 count, u32 result) {
    const u32 userDepth = caller->userDepth + (callee.isUser ? 1 : 0);
    const Address address = caller->stackPointer - callee.frameBytes;
    if (caller == lastFrame_ || base + callee.registerCount > registerLimit_ || userDepth > limits::callDepth ||
        address < stackLimit_) [[unlikely]]
      caller = makeRoom(base + callee.registerCount, userDepth, address);
    machine_.depth_++;
    *++caller = {&callee, callee.instructions, base, result, address, address, -1, count, userDepth};
    return caller;
  }

  Frame* makeRoom(u32 registerEnd, u32 userDepth, Address stackPointer);
  void noteCapacities();
  void forgetStaleSends() {
    if (cacheGeneration_ == runtime_.cacheGeneration) return;
    cacheGeneration_ = runtime_.cacheGeneration;
    cachedSends_.fill({});
  }

  // Each of these leaves the machine ready to go on in whichever frame is then on top.
  void transfer(Transfer& call);
  void callHost(const Callee& callee, const Frame& caller, const Instruction& instruction);
  /// For an address that is no function of the program's.
  void callUnknown(Address function, const Instruction& instruction);
  void callNative(NativeFunction native, u32 base, u32 count, u32 result);
  /// Gives the method if the class's cache has it. Otherwise sends the message by the runtime, and gives null.
  /// `superclass` is where lookup starts for a message to super.
  const Callee* findMethodSlowly(const Instruction& instruction, Address superclass);
  /// Runs a routine on one value for an instruction that is no call, and drops its result.
  void runRoutine(Routine routine, u64 argument);
  void resumeRoutine();
  void returnAutoreleased(Address object);
  void throwObject(Address exception);

  Transfer transferFor(const Instruction& instruction);
  Transfer callAboveTop(std::span<const u64> arguments);
  const Callee& resolve(Transfer& call);
  Activation activationFor(u32 base, u32 count, u32 result);
  bool follow(Next next, Activation& activation, Transfer& call);
  void carryOn(Next next, Activation& activation, Transfer call);
  void startRoutine(Routine routine, Activation& activation, u32 base, u32 result);
  void suspend(Transfer& call, const Activation& activation, Next next);

  [[gnu::always_inline]] static void beginStatement(Clock& clock, u32* hits, Frame& frame,
                                                    const Instruction& instruction) {
    clock.count++;
    hits[instruction.number()]++;
    frame.statement = instruction.imm;
    frame.next = &instruction + 1;
  }
  /// False to pause.
  bool beginWatchedStatement(Frame& frame, const Instruction& instruction);
  void chargeBulkWork();
  void checkLibraryWork() const;
  u64 allocateStack(Frame& frame, u64 size) const;
  u64 spillVarargs(Frame& frame, const Instruction& instruction);

  Machine& machine_;
  Runtime& runtime_;
  const Process& process_;
  Frame* lastFrame_ = nullptr;
  u32 registerLimit_ = 0;
  Address stackLimit_;
  u32 cacheGeneration_;
  std::array<CachedSend, cachedSendCount> cachedSends_{};
};

/// Loops in the SDK and bulk memory work make no steps, and have an allowance of their own.
constexpr u64 libraryWorkLimit = u64{2} * limits::steps;

} // namespace lens
