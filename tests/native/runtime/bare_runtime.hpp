// A runtime with no program and no interpreter. Routines stand in for the program's functions.
#pragma once

#include "runtime/class_editing.hpp"
#include "runtime/ownership.hpp"

#include <doctest/doctest.h>

namespace lens::testing {

/// How `work` ended the run, if it did.
template <class Work> Outcome outcomeOf(Work work) {
  try {
    work();
  } catch (const Outcome& outcome) {
    return outcome;
  }
  return {};
}

class BareRuntime {
public:
  explicit BareRuntime(RuntimeVersion version = RuntimeVersion::v951_1, Arch arch = Arch::x86_64)
      : runtime(image_, version, arch), root(allocateClassPair(runtime, 0, "Root", 0)) {
    define(runtime.selectors.retain, [](Runtime& state, Activation& self) {
      rootRetain(state, self[0]);
      return self.finish(self[0]);
    });
    define(runtime.selectors.release, rootReleaseAndDeallocate);
    define(runtime.selectors.autorelease, [](Runtime& /*state*/, Activation& self) { return self.finish(self[0]); });
    define(runtime.selectors.copy, retain);
    define(runtime.selectors.dealloc, dispose);
    registerClassPair(runtime, root);
  }

  /// Runs a routine to its end, and every one that it asks for.
  u64 run(Routine routine, std::vector<u64> arguments) {
    const auto count = static_cast<u32>(arguments.size());
    arguments.resize(count + Activation::minimumArguments);
    Activation self(arguments.data(), count);
    self.fromUser = true;
    for (Next next{}; (next = routine(runtime, self)) != Next::finish;) {
      const Routine wanted = next == Next::run || next == Next::tailRun ? self.routine : functions_.at(self.target - 1);
      if (next == Next::run || next == Next::call) {
        self.result = run(wanted, {self.requestArguments.begin(), self.requestArguments.begin() + self.requestCount});
      } else {
        routine = wanted;
        self.stage = 0;
      }
    }
    return self.result;
  }

  Address makeObject() { return createInstance(runtime, root); }

private:
  void define(Address selector, Routine routine) {
    functions_.push_back(routine);
    addMethod(runtime, root, selector, functions_.size(), 0, false);
  }

  NameTable names_;
  Image image_{.names = &names_, .metadataStart = 0x1'0000'0000, .metadataEnd = 0x1'0000'0000};
  std::vector<Routine> functions_;

public:
  Runtime runtime;
  Address root;
};

} // namespace lens::testing
