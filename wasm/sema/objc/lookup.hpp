// Finding members. Where two declarations compete, the order of the search is clang's.
#pragma once

#include "sema/declarations.hpp"

namespace lens::sema {

const ClassParts& partsOf(const Unit& unit, const Interface& interface);
ClassParts& changeableParts(Unit& unit, const Interface& interface);

/// Assumes the protocol if nothing has declared it.
const Protocol* protocolNamed(Unit& unit, const syntax::Identifier& name);
/// The adopted protocols and all that they inherit, each once, depth first.
std::vector<const Protocol*> lineageOf(List<Adoption> adopted);
bool inheritsFrom(const Protocol* protocol, const Protocol* ancestor);
/// A class inherits from itself.
bool inheritsFrom(const Interface* interface, const Interface* ancestor);
bool inheritsAttribute(const Interface& interface, std::string_view name);
/// Whether a value of one type may stand for another without a cast. What is not known is given the benefit of doubt.
bool isAssignable(const Unit& unit, TypeRef target, TypeRef value);

struct MethodSearch {
  bool inCategoryProtocols = true;
  bool inSuperclasses = true;
  /// The accessors that this category only implies do not count.
  const Container* exceptImpliedIn = nullptr;
};

/// Among declarations only. `interface` may be null.
const Method* findDeclaredMethod(const Unit& unit, const Interface* interface, Name selector, bool isClassMethod,
                                 MethodSearch search = {});
const Method* findProtocolMethod(List<Adoption> adopted, Name selector, bool isClassMethod);
/// In the @interface or an extension.
const Method* findOwnMethod(const Unit& unit, const Interface& interface, Name selector, bool isClassMethod);

const Property* findProtocolProperty(List<Adoption> adopted, Name name, bool isClassProperty);
/// In an extension, or else in the @interface.
const Property* findOwnProperty(const Unit& unit, const Interface& interface, Name name, bool isClassProperty);
/// A property that this class or a superclass has to implement, by declaring it or by adopting its protocol.
const Property* findPromisedProperty(const Unit& unit, const Interface* interface, const Property& like);

/// The @interface and its extensions, in the order of their ivars.
std::vector<const Container*> declaringContainers(const Unit& unit, const Interface& interface);

} // namespace lens::sema
