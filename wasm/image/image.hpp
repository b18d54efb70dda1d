// A linked program. A process has two images: the SDK, linked once and shared by every run, and the user's on top of
// it.
#pragma once

#include "image/object_file.hpp"

namespace lens {

/// Bytes to map at an address, with relocations applied.
struct Segment {
  Address address = 0;
  /// May exceed the bytes; the rest is zero.
  u64 size = 0;
  std::string bytes;
  bool isReadOnly = false;
};

/// What the linker did with one category, and why.
struct MergeDecision {
  enum class Result : u8 { kept, mergedIntoClass, mergedIntoCategory };
  Name className;
  Name category;
  Result result = Result::kept;
  Message reason;
  SourceRange range;
};

struct Image {
  /// Functions take no simulated memory, only addresses this far apart.
  static constexpr u64 functionStride = 16;

  Address addressOf(const FunctionCode& function) const {
    return textAddress + static_cast<u64>(&function - functions.data()) * functionStride;
  }

  /// Searches this image and the SDK's.
  const FunctionCode* functionAt(Address address) const {
    const u64 offset = address - textAddress;
    if (offset < functions.size() * functionStride && offset % functionStride == 0)
      return &functions[offset / functionStride];
    return system ? system->functionAt(address) : nullptr;
  }

  /// The address of an exported symbol, a literal or a selector in this image or the SDK's, or 0.
  Address find(SymbolKind kind, Name name) const {
    const auto& table = symbols[static_cast<std::size_t>(kind)];
    if (const auto found = table.find(name); found != table.end()) return found->second;
    return system ? system->find(kind, name) : 0;
  }

  /// Null in the SDK's own image.
  const Image* system = nullptr;
  const NameTable* names = nullptr;

  Address textAddress = 0;
  /// With relocations applied to their constants.
  std::vector<FunctionCode> functions;
  /// Where each statement begins, by its instruction's number.
  std::vector<SourceLoc> statements;
  /// Literals, selector names (a SEL is the address of its name) and variables. Every name, selector and encoding in
  /// the metadata is among the C strings or selectors. A constant string is {isa, u32 flags, characters, length}, with
  /// flags 0x7c8 for ASCII and 0x7d0 for UTF-16.
  std::vector<Segment> segments;
  /// In address order. Their bytes have moved to the segments.
  std::vector<DataDefinition> data;
  /// Holds the class objects, protocols and ivar offsets, and is not among the segments: the loader maps it, and lays
  /// out the rest of the metadata from `metadataEnd` up.
  Address metadataStart = 0;
  Address metadataEnd = 0;

  /// In link order, after merging.
  std::vector<ClassRecord> classes;
  std::vector<CategoryRecord> categories;
  std::vector<ProtocolRecord> protocols;
  /// Indices into `classes`, in the order of the non-lazy class list.
  std::vector<u32> nonLazyClasses;
  std::vector<MergeDecision> merges;

  std::vector<Address> initializers;
  /// 0 when the program has no main.
  Address main = 0;

  /// By SymbolKind.
  std::array<std::unordered_map<Name, Address>, static_cast<std::size_t>(SymbolKind::ivarOffset) + 1> symbols;
};

} // namespace lens
