#pragma once

#include "vm/native.hpp"

namespace lens {

/// What to run. The image must outlive every machine made from it.
struct Launch {
  const Image* image = nullptr;
  RuntimeVersion version = RuntimeVersion::v951_1;
  Arch arch = Arch::arm64;
  /// The SDK's natives. Those of objc/runtime.h are built in.
  std::vector<NativeTable> natives;
  std::vector<std::string> events;
};

/// A method so simple that a message does its work without a frame. It has no statements, so no step is lost.
/// Whether one is taken must not depend on what is cached, since a frame leaves its mark in the registers.
enum class Shortcut : u8 {
  none,
  returnsSelf,
  getsWord,
  getsInt,
  /// An atomic getter, whose retain is handed over to a caller that claims it.
  getsOwned,
  setsWord,
  setsInt,
  setsStrong,
  allocates,
  makesNew
};

/// A function, ready to be called. With no instructions, native or routine, it is unsupported.
struct Callee {
  const Instruction* instructions = nullptr;
  const u64* constants = nullptr;
  u32 registerCount = 0;
  u32 frameBytes = 0;
  /// Has statements: it is the user's code, and counts towards the call depth.
  bool isUser = false;
  Shortcut shortcut = Shortcut::none;
  /// For an accessor: the variable that holds its ivar's offset.
  Address ivarOffset = 0;
  NativeFunction native = nullptr;
  Routine routine = nullptr;
  const FunctionCode* code = nullptr;
};

/// The part of a process that does not change as it runs.
class Process {
public:
  explicit Process(Launch launch);

  LENS_FAST const Callee* calleeAt(Address address) const {
    for (const Text& text : texts_) {
      const u64 index = std::rotr(address - text.start, std::countr_zero(Image::functionStride));
      if (index < text.count) return &text.callees[index];
    }
    return nullptr;
  }

  /// Makes the functions of one more image callable, for the console.
  void addImage(const Image& image);

  const Launch& launch() const { return launch_; }

private:
  struct Text {
    Address start = 0;
    u32 count = 0;
    std::shared_ptr<Callee[]> callees;
  };

  Callee calleeFor(const FunctionCode& function) const;
  void findShortcut(Callee& callee) const;

  Launch launch_;
  std::unordered_map<std::string_view, const Native*> natives_;
  std::vector<Text> texts_;
};

} // namespace lens
