// Objective-C metadata as the compiler emits it, with each row's origin. The loader lays it out in memory.
#pragma once

#include "support/origin.hpp"

namespace lens {

/// Bits of class_ro_t::flags.
namespace ro_flag {
constexpr u32 meta = 1U << 0;
constexpr u32 root = 1U << 1;
constexpr u32 hasCxxStructors = 1U << 2;
constexpr u32 hidden = 1U << 4;
constexpr u32 exception = 1U << 5;
constexpr u32 isArc = 1U << 7;
constexpr u32 hasCxxDtorOnly = 1U << 8;
constexpr u32 hasWeakWithoutArc = 1U << 9;
constexpr u32 forbidsAssociatedObjects = 1U << 10;
} // namespace ro_flag

struct MethodRecord {
  Name selector;
  Name types;
  /// The name of a function in the same object file.
  Name function;
  Origin origin;
  /// Set by the linker.
  Address imp = 0;
};

struct IvarRecord {
  Name name;
  Name type;
  u32 offset = 0;
  u32 size = 0;
  /// log2
  u32 alignment = 0;
  Origin origin;
  /// Its size or offset depends on a type that we do not know.
  bool isGuess = false;
  /// Set by the linker: the 32-bit variable through which code finds the ivar. The loader fills and slides it.
  Address offsetAddress = 0;
};

struct PropertyRecord {
  Name name;
  Name attributes;
  Origin origin;
};

struct AdoptedProtocol {
  Name name;
  Origin origin;
};

/// class_ro_t
struct RoRecord {
  u32 flags = 0;
  u32 instanceStart = 0;
  u32 instanceSize = 0;
  /// Raw bytes without the final 0; empty for a null layout.
  std::string ivarLayout;
  std::string weakIvarLayout;
  std::vector<MethodRecord> methods;
  std::vector<IvarRecord> ivars;
  std::vector<PropertyRecord> properties;
  std::vector<AdoptedProtocol> protocols;
};

struct ClassRecord {
  Name name;
  /// Null for a root class.
  Name superclass;
  bool nonLazy = false;
  RoRecord ro;
  RoRecord metaRo;
  SourceRange range;
  /// Names of the classes and types that had to be assumed.
  std::vector<Name> assumed;
  /// Set by the linker: 40 bytes each, for the loader to fill.
  Address address = 0;
  Address metaAddress = 0;
};

/// category_t
struct CategoryRecord {
  Name name;
  Name className;
  bool nonLazy = false;
  std::vector<MethodRecord> instanceMethods;
  std::vector<MethodRecord> classMethods;
  std::vector<PropertyRecord> properties;
  std::vector<PropertyRecord> classProperties;
  std::vector<AdoptedProtocol> protocols;
  SourceRange range;
  std::vector<Name> assumed;
};

/// protocol_t. Its methods have no function.
struct ProtocolRecord {
  Name name;
  std::vector<AdoptedProtocol> protocols;
  std::vector<MethodRecord> instanceMethods;
  std::vector<MethodRecord> classMethods;
  std::vector<MethodRecord> optionalInstanceMethods;
  std::vector<MethodRecord> optionalClassMethods;
  std::vector<PropertyRecord> properties;
  std::vector<PropertyRecord> classProperties;
  SourceRange range;
  /// Set by the linker: 96 bytes, for the loader to fill.
  Address address = 0;
};

} // namespace lens
