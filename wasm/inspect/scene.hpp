// A machine at one step, with the means to put names to its addresses.
//
// Reading through a pointer that the program has spoilt throws an Outcome. The functions that describe values do not.
#pragma once

#include "inspect/encoding.hpp"
#include "inspect/json.hpp"
#include "runtime/class_view.hpp"
#include "runtime/tables.hpp"
#include "vm/machine.hpp"

#include <functional>

namespace lens::inspect {

enum class ObjectKind : u8 { instance, block, classObject, tagged, constant, dangling };

struct ObjectRef {
  void write(Json& json) const;

  ObjectKind kind = ObjectKind::instance;
  std::string className;
  Name name;
  std::optional<u64> retainCount;
};

struct Value {
  void write(Json& json) const;

  std::string text;
  Address address = 0;
  std::optional<ObjectRef> object;
};

/// What a pointer of no particular type turns out to point at.
enum class Pointee : u8 { variable, selector, string, object, function, null, other };

/// Where a variable is now.
struct Slot {
  const DebugVariable* variable = nullptr;
  /// 0 for one in a register.
  Address address = 0;
  /// The register, or the first 8 bytes at `address`.
  u64 bits = 0;
};

class Scene {
public:
  explicit Scene(const Machine& machine)
      : machine(machine), runtime(machine.runtime()), memory(machine.memory()), image(*runtime.catalog->image) {}

  ClassView classAt(Address address) const { return {runtime, address}; }
  /// Nothing for nil, and for what is not an object.
  std::optional<ObjectKind> kindOf(Address address) const;
  /// Nothing for an object that is not counted.
  std::optional<u64> retainCountOf(Address object, ObjectKind kind) const;
  /// Whether the object's class is the user's, or one that the program made.
  bool isUsersObject(Address object) const { return classAt(runtime.classOf(object)).isUsers(); }
  /// "-[Person name]". The address, if no function is there.
  std::string functionName(Address address) const;
  /// A C string, cut short if it is long or runs off readable memory.
  std::string stringAt(Address address) const;
  /// The user's global or static variable that holds `address`.
  const DataDefinition* globalAt(Address address) const;

  /// A variable that points at the object. An outer frame's name is the better known.
  Name nameOf(Address object) const;
  Value object(Address address) const;
  Value pointer(Address address) const;
  Pointee pointeeOf(Address address) const;
  /// A scalar as a register holds it.
  Value scalar(const EncodedType& type, u64 bits) const;
  Value valueAt(const EncodedType& type, Address address) const;
  Value valueOf(const Slot& slot) const;

  /// A user frame's variables that are in scope.
  std::vector<Slot> variablesOf(const Frame& frame) const;
  Slot slotOf(const Frame& frame, const DebugVariable& variable) const { return unboxed(homeOf(frame, variable)); }
  /// For a __block variable, this is the pointer to its box. `bits` is set only for a register.
  Slot homeOf(const Frame& frame, const DebugVariable& variable) const;
  Slot unboxed(Slot home) const;
  std::vector<Slot> globals() const;
  /// The frames worth showing, innermost first.
  std::vector<const Frame*> callStack() const;
  /// Null outside the user's code.
  const Frame* innermostUserFrame() const;

  /// The first entry of a list that begins with the word `name`, or 0.
  Address entryNamed(const ListView& list, u64 name) const;
  /// Empty for an object with no associations. Valid until the next call with another host.
  const MapContents& associationsOf(Address host) const;

  const Machine& machine;
  const Runtime& runtime;
  const Memory& memory;
  const Image& image;
  /// If set, names an object that is being deallocated, which its variables have let go of.
  std::function<Name(Address)> formerName;

private:
  std::string summaryOf(Address object) const;
  std::string aggregateAt(const EncodedType& type, Address address) const;

  mutable std::optional<std::unordered_map<Address, Name>> names_;
  /// The list that was last searched, and once it has been searched twice, its entries by name.
  mutable Address lastList_ = 0;
  mutable std::unordered_map<u64, Address> entries_;
  /// The inner map that was last asked for.
  mutable Address lastHost_ = 0;
  mutable MapContents lastMap_;
};

/// Up to 8 bytes; zero where they cannot be read.
u64 peekBits(const Memory& memory, Address address, u64 size);

} // namespace lens::inspect
