// Functions that the engine implements in C++. A program reaches one by calling a function that an SDK header declares
// and nothing defines. To end the run, a native calls crash(), unsupported() or exit(); a bad memory access ends it
// too.
//
// A native keeps no state of its own, because a replay must see the same state: use simulated memory.
#pragma once

#include "runtime/routine.hpp"
#include "runtime/runtime.hpp"

namespace lens {

class Machine;

class NativeCall {
public:
  NativeCall(Machine& machine, Runtime& runtime, std::span<const u64> arguments, Address structBuffer)
      : runtime(runtime), memory(runtime.memory), arguments(arguments), structBuffer(structBuffer), machine_(machine) {}

  /// An integer or pointer, extended from its C type; a struct's address; 0 if the caller passed too few.
  u64 operator[](std::size_t index) const { return index < arguments.size() ? arguments[index] : 0; }
  double real(std::size_t index) const { return std::bit_cast<double>((*this)[index]); }
  std::string string(std::size_t index) const { return memory.readString((*this)[index]); }

  /// Zeroed. Free it with memory.free.
  Address malloc(u64 size) { return runtime.allocate(size, AllocationKind::plain); }
  Address mallocString(std::string_view text) { return runtime.allocateString(text, AllocationKind::plain); }
  /// class_createInstance: +1, with no message sent.
  Address createInstance(Address cls, u64 extraBytes = 0);
  /// NSObject's -autorelease.
  Address autorelease(Address object);

  void print(std::string_view text);
  [[noreturn]] static void exit(int code);
  /// The scenario's input for the UIKit shell.
  std::span<const std::string> events() const;

  /// For selector(), findClass(), classOf(), tags and the views in runtime/class_view.hpp.
  Runtime& runtime;
  Memory& memory;
  /// Variadic arguments follow the fixed ones, one each.
  std::span<const u64> arguments;
  /// Where to write the result, if it is a struct.
  Address structBuffer;

private:
  Machine& machine_;
};

/// Returns a register's worth: an integer sign- or zero-extended from its C type, a double's bits, or 0 for void.
using NativeFunction = u64 (*)(NativeCall&);

struct Native {
  std::string_view name;
  NativeFunction function = nullptr;
  /// Instead of `function`, for one that calls back into the program.
  Routine routine = nullptr;
};

using NativeTable = std::span<const Native>;

} // namespace lens
