#include "vm/machine.hpp"

#include "runtime/launch.hpp"
#include "runtime/ownership.hpp"
#include "runtime/pools.hpp"
#include "vm/interpreter.hpp"
#include "vm/vm_messages.hpp"

#include <new>

namespace lens {
namespace {

namespace say = vm_messages;

constexpr u32 firstRegisterCount = 512;
constexpr u32 firstFrameCount = 32;
constexpr u32 evaluationWork = 5'000'000;
constexpr Callee noCallee;

Outcome exitWith(int code) { return {.message = Message(say::exited, {code}), .exitCode = code}; }

Outcome outOfMemory() { return {.kind = OutcomeKind::limit, .message = Message(say::hostMemory)}; }

/// Gives what ended `work`, if anything did.
template <class Work> std::optional<Outcome> outcomeOf(Work work) {
  try {
    work();
    return std::nullopt;
  } catch (Outcome& outcome) {
    return std::move(outcome);
  } catch (const std::bad_alloc&) {
    return outOfMemory();
  }
}

} // namespace

Machine::Machine(Launch launch)
    : runtime_(*launch.image, launch.version, launch.arch), process_(std::make_shared<Process>(std::move(launch))),
      registers_(firstRegisterCount), frames_(firstFrameCount), hits_(process_->launch().image->statements.size()) {
  frames_[0] = {.callee = &noCallee, .stackPointer = runtime_.memory.stackTop() - Page::size};
}

SourceRange Machine::position() const {
  // User depths ascend with the frames, so the innermost user frame is the first to have the top frame's.
  if (!callDepth()) return {};
  return std::ranges::lower_bound(frames(), callDepth(), {}, &Frame::userDepth)->range();
}

std::size_t Machine::copyBytes() const {
  return sizeof(Machine) + registers_.size() * sizeof(u64) + frames_.size() * sizeof(Frame) +
         routines_.size() * sizeof(SuspendedRoutine) + hits_.size() * sizeof(u32);
}

void Machine::requestPause() {
  pauseAt_ = 0;
  pauseAtPolls_ = 0;
  runtime_.clock.alarm = 0;
}

void Machine::onStep(const Event& event) {
  if (runtime_.clock.count > limits::steps) {
    runtime_.clock.count = limits::steps;
    passLimit(say::stepLimit, limits::steps);
  }
  notify(event);
}

void Machine::notify(const Event& event) {
  if (slice_.observer && step() >= slice_.firstStep) {
    event_ = event;
    observerStopped_ = !slice_.observer->step(*this);
  }
  if (!observerStopped_ && step() < slice_.lastStep) return;
  slice_.observer = nullptr;
  runtime_.memory.observe(nullptr);
  requestPause();
}

void Machine::finish(Outcome outcome) {
  // A trap in the SDK has a place there, which means nothing to the user.
  if (!outcome.range.begin || !frames_[depth_].isUser()) outcome.range = position();
  outcome_ = std::move(outcome);
  event_ = {.kind = EventKind::end};
  runtime_.clock.count++;
  notify(event_);
}

bool Machine::advance(const Slice& slice) {
  if (outcome_) return true;
  Clock& clock = runtime_.clock;
  slice_ = slice;
  observerStopped_ = false;
  pauseAt_ =
      static_cast<u32>(std::min({u64{clock.count} + slice.work, u64{slice.lastStep} + 1, u64{limits::steps} + 1}));
  pauseAtPolls_ = std::min(polls_ + slice.work, libraryWorkLimit);
  clock.listener = this;
  clock.alarm = std::min({pauseAt_, slice.lastStep, limits::steps, slice.observer ? slice.firstStep : limits::steps});
  if (slice.observer) slice.observer->machine = this;
  runtime_.memory.observe(slice.observer);

  std::optional<Outcome> outcome = outcomeOf([&] {
    Interpreter interpreter(*this);
    if (!std::exchange(hasStarted_, true)) interpreter.beginOutermostCall(0, launchProcess, {});
    if (interpreter.run()) NativeCall::exit(static_cast<int>(registers_[frames_[depth_].base]));
  });
  if (outcome) finish(std::move(*outcome));
  runtime_.memory.observe(nullptr);
  return !observerStopped_;
}

void Machine::endOutOfMemory() { finish(outOfMemory()); }

void Machine::print(std::string_view text) {
  const std::size_t room = limits::outputBytes - outputSize_;
  std::size_t fitting = std::min(text.size(), room);
  const auto continuesCharacter = [](char byte) { return (static_cast<u8>(byte) & 0xc0) == 0x80; };
  while (fitting && fitting < text.size() && continuesCharacter(text[fitting])) fitting--;
  if (output_->size() == outputSize_) output_->append(text, 0, fitting);
  outputSize_ += fitting;
  if (fitting < text.size()) passLimit(say::outputLimit, limits::outputBytes / limits::megabyte);
}

void Machine::addImage(const Image& image) {
  // Frames point at the callees of the old process, which the new one shares.
  auto extended = std::make_shared<Process>(*process_);
  extended->addImage(image);
  process_ = std::move(extended);
  runtime_.addImage(image);
  hits_.resize(std::max(hits_.size(), image.statements.size()));
}

Evaluation Machine::evaluateCall(Address function, Routine routine, std::span<const u64> arguments) {
  output_ = std::make_shared<std::string>();
  outputSize_ = 0;
  handlers_.clear();
  slice_ = {};
  observerStopped_ = false;
  polls_ = 0;
  pauseAtPolls_ = evaluationWork;
  pauseAt_ = evaluationWork;
  runtime_.clock = {.alarm = evaluationWork, .listener = this};
  for (Frame& frame : frames_) frame.userDepth = 0;
  const u32 depth = depth_;
  const std::size_t routineCount = routines_.size();

  Evaluation evaluation;
  evaluation.failure = outcomeOf([&] {
    Interpreter interpreter(*this);
    interpreter.beginOutermostCall(function, routine, arguments);
    if (!interpreter.run()) passLimit(say::evaluationLimit, evaluationWork);
    evaluation.value = registers_[frames_[depth_].base];
  });
  evaluation.output = *output_;
  depth_ = depth;
  routines_.resize(routineCount);
  return evaluation;
}

Evaluation Machine::evaluate(Address function, std::span<const u64> arguments) {
  return evaluateCall(function, nullptr, arguments);
}

Evaluation Machine::evaluateSend(Address receiver, std::string_view selector, std::span<const u64> arguments) {
  std::vector<u64> all{receiver, runtime_.selector(selector)};
  all.insert(all.end(), arguments.begin(), arguments.end());
  return evaluateCall(0, msgSend, all);
}

Address NativeCall::createInstance(Address cls, u64 extraBytes) {
  return lens::createInstance(runtime, cls, extraBytes);
}

Address NativeCall::autorelease(Address object) {
  if (object) rootAutorelease(runtime, object);
  return object;
}

void NativeCall::print(std::string_view text) { machine_.print(text); }

void NativeCall::exit(int code) { endRun(exitWith(code)); }

std::span<const std::string> NativeCall::events() const { return machine_.process().launch().events; }

} // namespace lens
