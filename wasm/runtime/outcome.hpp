#pragma once

#include "support/message.hpp"
#include "support/source.hpp"

namespace lens {

enum class OutcomeKind : u8 { exited, crashed, notCompiled, unsupported, limit };

/// Why a run crashed, for explanations to build on.
enum class Fault : u8 {
  none,
  freedMemory,       // `address` was touched, or freed again
  outOfBounds,       // `address` is just outside an allocation
  badIndex,          // of a declared array; the message has the index and the count
  badAddress,        // `address` is unmapped or read-only, or is no object, class or function
  overRelease,       // of the object at `address`
  stackOverflow,     // also set when the run passes the call depth limit
  uncaughtException, // `address` is what was thrown
  nilHost,           // an association was set on nil
  aborted,
};

struct Outcome {
  OutcomeKind kind = OutcomeKind::exited;
  Message message;
  Fault fault = Fault::none;
  Address address = 0;
  int exitCode = 0;
  /// The statement of the innermost user frame.
  SourceRange range;
};

/// Ends the run, by throwing the outcome. The machine catches it; so must code that reads a paused machine's memory
/// through pointers that the program may have spoilt.
[[noreturn]] void endRun(Outcome outcome);
[[noreturn]] void crash(Fault fault, Address address, const MessageKind& kind, MessageArguments arguments = {});
[[noreturn]] void passLimit(const MessageKind& kind, u64 limit);
/// For a feature that is not modelled, by its name in source.
[[noreturn]] void unsupported(std::string_view name);

/// Bounds a walk over links in simulated memory, which a stray store may have tied into a loop.
class LoopGuard {
public:
  void tick() {
    if (++turns_ == maximum) fail();
  }

  /// For a walk in which each address leads to one next: notices a loop within two rounds of it.
  void arriveAt(Address address) {
    if (address == landmark_) fail();
    if (std::has_single_bit(++turns_)) landmark_ = address;
  }

private:
  static constexpr u32 maximum = 1U << 24;
  [[noreturn]] static void fail();
  u32 turns_ = 0;
  Address landmark_ = 0;
};

/// "0x600000004c00"
std::string hexAddress(u64 value);

} // namespace lens
