// A running program. A machine is a value: a copy is a checkpoint, and running either leaves the other as it was.
#pragma once

#include "vm/process.hpp"

namespace lens {

struct Frame {
  /// Null for a routine of the runtime.
  const FunctionCode* function() const { return callee->code; }
  bool isUser() const { return callee->isUser; }
  /// For comparing with a DebugVariable's scope: an instruction of the statement that the frame is in.
  u32 instructionIndex() const { return static_cast<u32>(next - callee->instructions) - 1; }
  /// The statement that a user frame is in; before its first, the function.
  SourceRange range() const { return statement < 0 ? function()->range : function()->statements[statement]; }

  const Callee* callee = nullptr;
  const Instruction* next = nullptr;
  /// Indices into the machine's registers: this frame's first, and the one that receives its result.
  u32 base = 0;
  u32 result = 0;
  /// Of its bytes on the simulated stack, and of the lowest byte that it has taken.
  Address address = 0;
  Address stackPointer = 0;
  i32 statement = -1;
  u32 argumentCount = 0;
  /// The user frames up to and including this one.
  u32 userDepth = 0;
};

/// Hears of a replay as it happens. The machine is in the state of that step, and may be read or copied.
class Observer : public MemoryObserver {
public:
  /// False ends the replay.
  virtual bool step(const Machine& machine) = 0;

  /// Set during a replay, for the callbacks of MemoryObserver.
  const Machine* machine = nullptr;
};

/// What a function that the console called did.
struct Evaluation {
  u64 value = 0;
  std::string output;
  /// Set if it did not return.
  std::optional<Outcome> failure;
};

class Machine final : private StepListener {
public:
  explicit Machine(Launch launch);

  const Runtime& runtime() const { return runtime_; }
  const Memory& memory() const { return runtime_.memory; }
  const Process& process() const { return *process_; }

  /// The step that the machine is at, and what happens in it. The event is filled for observers and Run::at.
  u32 step() const { return runtime_.clock.current(); }
  const Event& event() const { return event_; }
  /// Outermost first. After a crash they are as they were; after main has returned there are none.
  std::span<const Frame> frames() const { return {frames_.data() + 1, depth_}; }
  u64 registerValue(const Frame& frame, u32 index) const { return registers_[frame.base + index]; }
  /// How many user frames there are.
  u32 callDepth() const { return frames_[depth_].userDepth; }
  /// The statement of the innermost user frame, if there is one.
  SourceRange position() const;
  /// How often each of Image::statements has begun.
  std::span<const u32> hits() const { return hits_; }
  /// What has been printed so far.
  std::string_view output() const { return std::string_view(*output_).substr(0, outputSize_); }
  /// Set at the last step.
  const std::optional<Outcome>& outcome() const { return outcome_; }

  /// Runs until about `work` more steps and loops in the SDK are done, step `lastStep` has been, or the program ends.
  /// The observer hears of the steps from `firstStep` to `lastStep`; the result is false if it asked to stop.
  struct Slice {
    u32 work = ~u32{0};
    u32 firstStep = 0;
    u32 lastStep = ~u32{0};
    Observer* observer = nullptr;
  };
  bool advance(const Slice& slice);
  /// For when the host has no room for a copy.
  void endOutOfMemory();
  /// Steps, plus loops in the SDK: a measure of the time that a replay takes.
  u64 workDone() const { return polls_ + runtime_.clock.count; }
  /// The host memory that a copy takes, besides pages.
  std::size_t copyBytes() const;

  // For the console, on a copy that is then thrown away: it cannot be advanced afterwards.

  /// Maps the segments of an image that was linked on top of the program's, and makes its functions callable.
  void addImage(const Image& image);
  /// Calls a function and runs it to its end, within a small allowance of work.
  Evaluation evaluate(Address function, std::span<const u64> arguments);
  Evaluation evaluateSend(Address receiver, std::string_view selector, std::span<const u64> arguments = {});
  Runtime& editRuntime() { return runtime_; }

private:
  friend class Interpreter;
  friend class NativeCall;

  struct SuspendedRoutine {
    Routine routine = nullptr;
    RoutineState state;
  };

  /// An entered @try.
  struct Handler {
    u32 depth = 0;
    u32 routineCount = 0;
    const Instruction* entry = nullptr;
  };

  void onStep(const Event& event) override;
  void notify(const Event& event);
  void requestPause();
  void finish(Outcome outcome);
  void print(std::string_view text);
  Evaluation evaluateCall(Address function, Routine routine, std::span<const u64> arguments);

  Runtime runtime_;
  std::shared_ptr<const Process> process_;
  std::vector<u64> registers_;
  /// The first is a placeholder below the outermost frame, and those past `depth_` are spare.
  std::vector<Frame> frames_;
  u32 depth_ = 0;
  std::vector<SuspendedRoutine> routines_;
  std::vector<Handler> handlers_;
  std::vector<u32> hits_;
  u64 polls_ = 0;
  bool hasStarted_ = false;

  /// Copies share the text, since each prints the same, and know how much of it is theirs.
  std::shared_ptr<std::string> output_ = std::make_shared<std::string>();
  std::size_t outputSize_ = 0;
  Event event_;
  std::optional<Outcome> outcome_;

  /// The slice in progress. Once `pauseAt_` steps have begun, the machine pauses before the next statement.
  Slice slice_;
  u32 pauseAt_ = 0;
  u64 pauseAtPolls_ = 0;
  bool observerStopped_ = false;
};

} // namespace lens
