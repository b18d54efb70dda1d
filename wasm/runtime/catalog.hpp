// Lays the images' metadata out in memory, and remembers which record each address came from.
#pragma once

#include "image/image.hpp"
#include "runtime/memory.hpp"

namespace lens {

struct LoadedCategory {
  const CategoryRecord* record = nullptr;
  /// The category_t.
  Address address = 0;
  Address cls = 0;
  bool isUser = false;
};

/// The records behind one method, ivar, property or protocol list. At most one of the spans is filled.
struct LoadedList {
  std::span<const MethodRecord> methods;
  std::span<const IvarRecord> ivars;
  std::span<const PropertyRecord> properties;
  std::span<const AdoptedProtocol> protocols;
  /// The methods in the order that realization gives them. Filled when first needed.
  mutable std::vector<const MethodRecord*> sortedMethods;
};

/// A +load to call.
struct LoadMethod {
  Address cls = 0;
  /// The category_t, or 0 for the class's own.
  Address category = 0;
  Address imp = 0;
};

/// Does not change once the images are mapped, so every checkpoint shares it.
struct Catalog {
  /// The address of a symbol in either image, or 0.
  Address find(SymbolKind kind, std::string_view name) const;
  /// For a compiled class or its metaclass; otherwise null.
  const ClassRecord* classAt(Address address) const;
  const LoadedCategory* categoryAt(Address address) const;
  const LoadedList* listAt(Address address) const;
  bool isInUserImage(Address address) const { return address - userStart < userSize; }

  /// The user's image. Its `system` is the SDK's.
  const Image* image = nullptr;
  /// The SDK's, then the user's, in link order.
  std::vector<LoadedCategory> categories;
  std::unordered_map<Address, const ClassRecord*> classes;
  /// Indices into `categories`, by class.
  std::unordered_map<Address, std::vector<u32>> categoriesOfClass;
  std::unordered_map<Address, LoadedList> lists;
  /// In the order of calling: the SDK's, and the user's.
  std::array<std::vector<LoadMethod>, 2> loadMethods;
  /// From the user's functions to the end of the user's classes.
  Address userStart = 0;
  u64 userSize = 0;
  /// libobjc's own variables; see `globals` in layout.hpp.
  Address globals = 0;
};

void mapSegments(const Image& image, Memory& memory);
Catalog mapImages(const Image& image, Memory& memory);

} // namespace lens
