// The ivars of classes in memory, and what they own.
#pragma once

#include "inspect/scene.hpp"

namespace lens::inspect {

/// `cls` and its superclasses, up to the root.
std::vector<Address> lineageOf(const Scene& scene, Address cls);

/// A class's own ivars, at the offsets that they have now. Their text is kept in `names`.
std::vector<IvarRecord> readIvars(const Scene& scene, const ClassView& cls, NameTable& names);

/// What all instances of one class have in common.
class InstanceShape {
public:
  struct Ivar {
    IvarRecord record;
    EncodedType type;
    Address owner = 0;
    Reference reference = Reference::none;
    /// For a bit-field, within the byte at its offset.
    u32 firstBit = 0;
  };

  /// A word that points at an object: an ivar, or a part of one.
  struct Pointer {
    u32 offset = 0;
    Reference reference = Reference::none;
    u32 ivar = 0;
  };

  InstanceShape(const Scene& scene, Address cls, NameTable& names);

  /// The root class's first.
  std::vector<Ivar> ivars;
  /// Only in the classes that the user wrote. The SDK knows what its own classes retain.
  std::vector<Pointer> pointers;
  /// Besides the isa.
  bool hasSystemIvars = false;

private:
  void addClass(const Scene& scene, const ClassView& cls, NameTable& names);
};

class InstanceShapes {
public:
  /// The ivars' text is kept in `names`.
  InstanceShapes(const Scene& scene, NameTable& names) : scene_(scene), names_(names) {}

  const InstanceShape& of(Address object) { return ofClass(scene_.runtime.classOf(object)); }
  const InstanceShape& ofClass(Address cls) { return shapes_.try_emplace(cls, scene_, cls, names_).first->second; }

private:
  const Scene& scene_;
  NameTable& names_;
  std::unordered_map<Address, InstanceShape> shapes_;
};

/// "strong", "weak" or "unretained"; nothing for what is not an object.
std::optional<const char*> ownershipName(Reference reference);

} // namespace lens::inspect
