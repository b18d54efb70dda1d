// A routine is a runtime operation that may need the program's code to run: -copy inside a set, -dealloc, +load.
// It never calls that code. It returns a request, and is called again with the result, so its whole state is plain data
// that a checkpoint can copy, and a chain of deallocations takes no host stack.
#pragma once

#include "support/base.hpp"

namespace lens {

struct Runtime;
struct Activation;

/// What a routine wants next. The details are in its activation.
enum class Next : u8 { finish, call, run, tailCall, tailRun };

using Routine = Next (*)(Runtime&, Activation&);

/// objc_msgSend
Next msgSend(Runtime& runtime, Activation& self);

/// What a routine keeps between requests.
struct RoutineState {
  /// 0 at first; then the stage that the last request named.
  u8 stage = 0;
  /// The routine was reached from the user's code, with no SDK code between.
  bool fromUser = false;
  std::array<u64, 4> saved{};
};

struct Activation : RoutineState {
  static constexpr u32 maxRequestArguments = 32;
  static constexpr u32 minimumArguments = 4;

  Activation(u64* registers, u32 count, Address buffer = 0)
      : arguments(registers), argumentCount(count), structBuffer(buffer) {}

  u64 operator[](u32 index) const { return arguments[index]; }

  Next finish(u64 value = 0) {
    result = value;
    return Next::finish;
  }

  template <class... Values> Next call(u8 resumeAt, Address function, Values... values) {
    target = function;
    return request(Next::call, resumeAt, values...);
  }

  template <class... Values> Next run(u8 resumeAt, Routine other, Values... values) {
    routine = other;
    return request(Next::run, resumeAt, values...);
  }

  template <class... Values> Next send(u8 resumeAt, Address receiver, Address selector, Values... values) {
    return run(resumeAt, msgSend, receiver, selector, values...);
  }

  /// Hands the routine's own arguments, as they now are, and its caller over to a function or another routine.
  Next tailCall(Address function) {
    target = function;
    return Next::tailCall;
  }
  Next tailRun(Routine other) {
    routine = other;
    return Next::tailRun;
  }
  /// Ends by sending a message without arguments to the routine's first argument.
  Next tailSend(Address selector) {
    arguments[1] = selector;
    argumentCount = 2;
    fromUser = false;
    return tailRun(msgSend);
  }

  /// There is room for `minimumArguments`, whatever the count.
  u64* arguments;
  u32 argumentCount;
  /// The result of the last request. While making one: the buffer for a struct result, if there is to be one.
  u64 result = 0;
  /// The caller's buffer, if it expects a struct.
  Address structBuffer;

  Address target = 0;
  Routine routine = nullptr;
  u32 requestCount = 0;
  std::array<u64, maxRequestArguments> requestArguments;

private:
  template <class... Values> Next request(Next next, u8 resumeAt, Values... values) {
    stage = resumeAt;
    requestCount = 0;
    ((requestArguments[requestCount++] = values), ...);
    return next;
  }
};

} // namespace lens
