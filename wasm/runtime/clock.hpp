// Counts steps. A step costs an increment and a comparison unless somebody asked to hear of it.
#pragma once

#include "runtime/event.hpp"

namespace lens {

class StepListener {
public:
  virtual void onStep(const Event& event) = 0;

protected:
  ~StepListener() = default;
};

struct Clock {
  /// The step that began last.
  u32 current() const { return count ? count - 1 : 0; }

  /// How many steps have begun.
  u32 count = 0;
  /// The listener hears of every step from this one on.
  u32 alarm = ~u32{0};
  StepListener* listener = nullptr;
};

/// Makes steps of the phases of one operation, or stays silent if a user would not care about it.
///
/// The listener may copy the machine, which shares its pages: hold no host pointer into memory across a step.
struct Narrator {
  LENS_FAST void step(const Event& phase) const {
    if (!clock || clock->count++ < clock->alarm) [[likely]]
      return;
    // Made only here, so that the optimiser drops the caller's event from the common path.
    Event event = phase;
    tell(*this, event);
  }

  [[gnu::cold, gnu::noinline]] static void tell(Narrator narrator, Event& event) {
    event.operation = narrator.operation;
    event.object = narrator.object;
    if (!event.key) event.key = narrator.key;
    narrator.clock->listener->onStep(event);
  }

  Clock* clock = nullptr;
  Operation operation = Operation::none;
  Address object = 0;
  Address key = 0;
};

} // namespace lens
