#pragma once

#include "sema/name_index.hpp"
#include "sema/objc.hpp"

namespace lens::sema {

/// What stands between @interface, @implementation or @protocol and its @end.
struct Container {
  enum class Kind : u8 { interface, extension, category, protocol, implementation, categoryImplementation };

  Container(Arena& arena, Kind kind)
      : kind(kind), methods(arena.resource()), properties(arena.resource()), ivars(arena.resource()),
        protocols(arena.resource()) {}

  bool is(Kind other) const { return kind == other; }
  bool isImplementation() const { return is(Kind::implementation) || is(Kind::categoryImplementation); }
  Method* findMethod(Name selector, bool isClassMethod) const { return methodIndex.get(selector, isClassMethod); }
  Property* findProperty(Name property, bool isClassProperty) const {
    return propertyIndex.get(property, isClassProperty);
  }
  /// The origin of a member that is written at `where`.
  Origin originAt(SourceRange where) const;

  Kind kind;
  bool isSystem = false;
  bool hasDirectMembers = false;
  /// An imagined @implementation, which adds nothing to its class.
  bool isPreview = false;
  /// Of a category or a protocol.
  Name name;
  /// Null in a protocol.
  const Interface* interface = nullptr;
  /// Null if the user never wrote it.
  const syntax::ContainerDecl* syntax = nullptr;
  /// Of the class's or the protocol's name.
  SourceRange range;
  ArenaVector<Method*> methods;
  ArenaVector<Property*> properties;
  ArenaVector<Ivar*> ivars;
  ArenaVector<Adoption> protocols;
  NameIndex<Method*> methodIndex;
  NameIndex<Property*> propertyIndex;
};

/// What a unit has seen added to a class. For a class of the SDK, a unit that adds to it makes its own copy.
/// In the indexes the latest declaration wins, as clang searches categories from the last to the first.
struct ClassParts {
  explicit ClassParts(Arena& arena)
      : extensions(arena.resource()), protocols(arena.resource()), categoryProtocols(arena.resource()) {}

  /// In the order of declaration.
  ArenaVector<const Container*> extensions;
  /// Adopted by the @interface or an extension.
  ArenaVector<Adoption> protocols;
  /// Adopted by a category or an extension.
  ArenaVector<Adoption> categoryProtocols;
  /// Of the class itself.
  const Container* implementation = nullptr;
  /// The @interface and the @implementation of each category.
  NameIndex<const Container*> categories;
  /// Declared in categories and extensions.
  NameIndex<const Method*> categoryMethods;
  /// Defined in the class's or a category's @implementation.
  NameIndex<const Method*> definedMethods;
  NameIndex<const Property*> extensionProperties;
  NameIndex<const Property*> categoryProperties;
  /// Wherever they are declared.
  NameIndex<const Ivar*> ivars;
};

} // namespace lens::sema
