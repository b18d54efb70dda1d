#include "vm/run.hpp"

#include "support/limits.hpp"
#include "vm/host_memory.hpp"

namespace lens {
namespace {

/// The work between checkpoints at first. It doubles whenever they are thinned out.
constexpr u64 firstInterval = 32768;
constexpr std::size_t maximumCheckpoints = 400;
/// For the pages that only checkpoints still hold, and their copies of the stack.
constexpr u64 checkpointBudget = u64{96} * limits::megabyte;
/// How far before the step asked for the extra checkpoint is put, so that stepping back is quick too.
constexpr u32 nearbyDistance = 2048;

/// Keeps a copy of the machine as it is at the first step that it hears of.
class Snapshot final : public Observer {
public:
  bool step(const Machine& current) override {
    copy = std::make_shared<Machine>(current);
    return false;
  }

  std::shared_ptr<const Machine> copy;
};

u32 stepsBegun(const Machine& machine) { return machine.runtime().clock.count; }

} // namespace

Run::Run(Launch launch) : head_(std::move(launch)), interval_(firstInterval) {
  keepMemoryInReserve();
  takeCheckpoint();
}

bool Run::advance(u32 work) {
  const u64 end = head_.workDone() + work;
  while (!hasEnded() && head_.workDone() < end) {
    // A deep stack is slow to copy, and is copied less often.
    const u64 due = checkpoints_.back()->workDone() + std::max<u64>(interval_, head_.copyBytes() / 64);
    if (head_.workDone() >= due)
      takeCheckpoint();
    else
      head_.advance({.work = static_cast<u32>(std::min(due, end) - head_.workDone())});
  }
  return hasEnded();
}

void Run::runToEnd() {
  while (!advance(limits::steps)) {
  }
}

void Run::takeCheckpoint() {
  try {
    checkpoints_.push_back(std::make_unique<Machine>(head_));
  } catch (const std::bad_alloc&) {
    if (checkpoints_.empty()) throw;
    return head_.endOutOfMemory();
  }
  const auto isOverBudget = [&] {
    const PageTable& pages = head_.memory().pages();
    u64 bytes = u64{pages.familyCount() - std::min(pages.familyCount(), pages.mappedCount())} * sizeof(Page);
    for (const auto& checkpoint : checkpoints_) bytes += checkpoint->copyBytes();
    return bytes > checkpointBudget;
  };
  while (checkpoints_.size() > 2 && (checkpoints_.size() > maximumCheckpoints || isOverBudget())) thinOut();
}

/// Drops every other checkpoint, and keeps the first and the last.
void Run::thinOut() {
  for (std::size_t i = 1; i + 1 < checkpoints_.size(); i += 2) checkpoints_[i].reset();
  std::erase(checkpoints_, nullptr);
  interval_ = std::max(interval_, head_.workDone() / checkpoints_.size());
}

const Machine& Run::checkpointBefore(u32 step) const {
  const Machine& regular = lastCheckpointWhere([&](const Machine& each) { return stepsBegun(each) <= step; });
  const bool isNearbyBetter = nearby_ && stepsBegun(*nearby_) <= step && nearby_->workDone() > regular.workDone();
  return isNearbyBetter ? *nearby_ : regular;
}

std::shared_ptr<const Machine> Run::at(u32 step) {
  step = std::min(step, stepCount() - 1);
  if (latest_ && latest_->step() == step) return latest_;
  if (hasEnded() && step == head_.step()) return latest_ = std::make_shared<Machine>(head_);

  auto machine = std::make_unique<Machine>(checkpointBefore(step));
  if (step - stepsBegun(*machine) > 2 * nearbyDistance) {
    machine->advance({.lastStep = step - nearbyDistance});
    // One long operation may have carried it past the step.
    if (stepsBegun(*machine) <= step) nearby_ = std::move(machine);
    machine = std::make_unique<Machine>(checkpointBefore(step));
  }
  Snapshot snapshot;
  machine->advance({.firstStep = step, .lastStep = step, .observer = &snapshot});
  // Only a run that has not begun, or that the host had no memory for, has no such step.
  return latest_ = snapshot.copy ? snapshot.copy : std::shared_ptr<const Machine>(std::move(machine));
}

bool Run::replay(u32 first, u32 last, Observer& observer) const {
  if (first > last || first >= stepCount()) return true;
  const auto machine = std::make_unique<Machine>(checkpointBefore(first));
  return machine->advance({.firstStep = first, .lastStep = std::min(last, stepCount() - 1), .observer = &observer});
}

std::vector<u32> Run::checkpointSteps() const {
  std::vector<u32> steps;
  for (const auto& checkpoint : checkpoints_)
    if (stepsBegun(*checkpoint) < stepCount() && (steps.empty() || steps.back() != stepsBegun(*checkpoint)))
      steps.push_back(stepsBegun(*checkpoint));
  return steps;
}

} // namespace lens
