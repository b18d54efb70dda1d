// Reads Foundation's objects in a paused machine, without running any of the program's code.
// Each function throws an Outcome if the program has spoilt the memory that it reads.
#pragma once

#include "runtime/runtime.hpp"

namespace lens::sdk {

/// The UTF-8 text of a literal, tagged, immutable or mutable string, cut to `maximum` UTF-16 units.
std::optional<std::string> stringText(const Runtime& runtime, Address object, u64 maximum = ~u64{0});
/// An NSNumber's description, or YES or NO for a boolean.
std::optional<std::string> numberText(const Runtime& runtime, Address object);
/// How many elements an array, dictionary or set has.
std::optional<u64> elementCount(const Runtime& runtime, Address object);

struct RetainedObject {
  /// "[2]", "[@\"name\"]", "key", "member", or the name of an ivar.
  std::string label;
  Address address = 0;
};

/// What an object retains through the SDK's classes among its class and superclasses. Blocks are not covered.
std::vector<RetainedObject> retainedObjects(const Runtime& runtime, Address object);
/// The SDK's singletons and queues, which stay alive by design.
std::vector<Address> systemRoots(const Runtime& runtime);

/// A tagged pointer's payload, sign-extended.
i64 signedPayload(const Runtime& runtime, Address tagged);

} // namespace lens::sdk
