// How the files that declare classes, protocols and their members call each other.
#pragma once

#include "sema/declarations.hpp"

namespace lens::sema {

void declareAtFileScope(Unit& unit, const syntax::Decl& decl);

// containers.cpp
void declareContainer(Unit& unit, const syntax::ContainerDecl& decl);
void declareForward(Unit& unit, const syntax::ForwardDecl& decl);
void declareForwardClass(Unit& unit, const syntax::Identifier& name);
void declareClassAlias(Unit& unit, const syntax::AliasDecl& decl);
Container* newContainer(Unit& unit, Container::Kind kind, const syntax::ContainerDecl* decl);
/// This unit's own class or protocol of that name, made now if it has none.
Interface& ownClass(Unit& unit, Name name);
Protocol& ownProtocol(Unit& unit, Name name);
/// A class with an @interface, assumed if need be. Null, after a diagnostic, if the name means something else.
const Interface* requireClass(Unit& unit, const syntax::Identifier& name);
void setSuperclass(Unit& unit, Interface& interface, const syntax::NamedType& written);

// ivars.cpp
void declareIvars(Unit& unit, Container& container);
void addIvar(Unit& unit, Container& container, const Ivar& ivar);
/// Gives the class's ivars their offsets, after all that this unit has seen of its superclasses.
void layOutIvars(Unit& unit, const Container* implementation, Implementation& result);

// methods.cpp
Method* declareMethod(Unit& unit, Container& container, const syntax::MethodDecl& decl);
/// Sets the family and the symbol from the rest, and adds the method to its container.
Method* addMethod(Unit& unit, Container& container, Method method, List<syntax::Attribute> attributes);
Name methodSymbol(Unit& unit, const Method& method, const Container& container);
/// retain, release and their kin, which a unit with ARC may not define.
bool isLeftToArc(const Unit& unit, const Method& method);
/// As in "-name" or "+name".
std::string signedSelector(const Method& method);

// properties.cpp
void declareProperty(Unit& unit, Container& container, const syntax::PropertyDecl& decl);
/// Finds or implies the accessors of each property, at @end.
void declareAccessors(Unit& unit, Container& container);
Property::Setting settingOf(const Property& property);

// property_conflicts.cpp
/// Compares a new property with those of its name in superclasses and protocols.
void checkInheritedProperty(Unit& unit, const Property& property);
void checkAtomicityMatches(Unit& unit, const Property& property, const Property& earlier);
/// Of the properties of one name in a class's protocols, the one to synthesize.
const Property* chooseProtocolProperty(Unit& unit, const Interface& interface, const Property& found);

/// One name in a @synthesize or a @dynamic, or a property that is synthesized unasked.
struct PropertyImplementation {
  const Property* declared = nullptr;
  /// As declared, or with the ownership that a readonly property takes from its ivar.
  const Property* effective = nullptr;
  /// Null for @dynamic.
  const Ivar* ivar = nullptr;
  SourceRange range;
};

/// An @implementation that has not reached its @end.
struct Draft {
  const PropertyImplementation* find(Name property, bool isClassProperty) const {
    const u32 number = byProperty.get(property, isClassProperty);
    return number == 0 ? nullptr : &properties[number - 1];
  }

  Container& body;
  const Interface& interface;
  /// The @interface of the class or category; null for a category that has none.
  const Container* declaration;
  Implementation& result;
  std::vector<PropertyImplementation> properties;
  /// Positions in `properties`, from 1.
  NameIndex<u32> byProperty;
  NameIndex<u32> byIvar;
};

// implementations.cpp
void declareImplementation(Unit& unit, const syntax::ContainerDecl& decl);
/// What a class with no @implementation in this unit would get from one that defines just its declared methods.
const Implementation* previewImplementation(Unit& unit, const Interface& interface);

// synthesis.cpp
void implementProperty(Unit& unit, Draft& draft, const syntax::PropertyImplDecl& decl);
/// Such a class synthesizes nothing unasked.
bool requiresPropertyDefinitions(const Interface& interface);
void synthesizeRemainingProperties(Unit& unit, Draft& draft);
/// Adds the accessors that the user has not written.
void synthesizeAccessors(Unit& unit, Draft& draft);
/// Those of the class, its extensions and its protocols, one of each name.
std::vector<const Property*> promisedProperties(Unit& unit, const Interface& interface);

// completeness.cpp
/// Warns of what was declared and is not defined, or is defined differently.
void checkCompleteness(Unit& unit, const Draft& draft);

// listing.cpp
/// Fills in the rows of the result's metadata.
void listMembers(Unit& unit, Draft& draft);
/// The rows of a protocol's own members.
ListedMethod listMethod(Unit& unit, const Method& method);
ListedProperty listProperty(Unit& unit, const Property& property, const PropertyImplementation* implementation);
/// Replaces protocols that exist only at compile time by those that they inherit.
std::vector<Adoption> runtimeProtocols(List<Adoption> adopted);

} // namespace lens::sema
