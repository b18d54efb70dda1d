// One run of a program, and the way back to any of its steps: a checkpoint, then a replay.
#pragma once

#include "vm/machine.hpp"

namespace lens {

class Run {
public:
  explicit Run(Launch launch);

  /// Runs a slice of about `work` steps. True once the program has ended.
  bool advance(u32 work);
  void runToEnd();
  bool hasEnded() const { return head_.outcome().has_value(); }

  /// The steps so far. The last step of an ended run is its end.
  u32 stepCount() const { return head_.runtime().clock.count; }
  /// The machine that has run furthest: its output, outcome and incidents are the run's.
  const Machine& head() const { return head_; }

  /// The machine at a step below stepCount(), to read, or to copy for the console. It cannot be advanced.
  std::shared_ptr<const Machine> at(u32 step);

  /// Replays the steps from `first` to `last`, both included. False if the observer stopped it.
  bool replay(u32 first, u32 last, Observer& observer) const;
  /// Ascending steps from which a replay starts at no cost. To search backwards, replay from each in turn.
  std::vector<u32> checkpointSteps() const;

  /// The latest checkpoint that passes a test, which the start of the run must pass and none may pass after failing.
  template <class Test> const Machine& lastCheckpointWhere(Test test) const {
    return **(std::ranges::partition_point(checkpoints_, [&](const auto& each) { return test(*each); }) - 1);
  }

private:
  const Machine& checkpointBefore(u32 step) const;
  void takeCheckpoint();
  void thinOut();

  Machine head_;
  std::vector<std::unique_ptr<Machine>> checkpoints_;
  u64 interval_;
  /// A checkpoint shortly before the step that was last asked for, since the next is usually near it.
  std::unique_ptr<Machine> nearby_;
  std::shared_ptr<const Machine> latest_;
};

} // namespace lens
