// What an @implementation leaves out, or defines otherwise than it was declared.
#include "sema/objc/class_messages.hpp"
#include "sema/objc/declare.hpp"
#include "sema/objc/fixes.hpp"
#include "sema/objc/lookup.hpp"
#include "sema/objc/property_messages.hpp"
#include "sema/type_messages.hpp"

namespace lens::sema {
namespace {

using Kind = Container::Kind;
namespace attribute = property_attribute;

constexpr MethodSearch inThisClass{.inCategoryProtocols = false, .inSuperclasses = false};

/// Object pointers may differ in their class, which clang lets pass.
bool conflicts(TypeRef defined, TypeRef declared) {
  if (defined->isAtomic() != declared->isAtomic()) return true;
  return !sameType(defined, declared) && !(defined->is(TypeKind::object) && declared->is(TypeKind::object)) &&
         !guessedName(defined) && !guessedName(declared);
}

bool sameQualifiers(const syntax::MethodDecl& first, const syntax::MethodDecl& second) {
  constexpr auto qualifiers = &syntax::MethodParameter::qualifiers;
  return first.resultQualifiers == second.resultQualifiers &&
         std::ranges::equal(first.parameters, second.parameters, {}, qualifiers, qualifiers);
}

class Checker {
public:
  Checker(Unit& unit, const Draft& draft)
      : unit_(unit), draft_(draft), interface_(draft.interface),
        isCategory_(draft.body.is(Kind::categoryImplementation)) {
    for (const PropertyImplementation& each : draft.properties) {
      if (each.ivar) continue;
      dynamicAccessors_.entry(unit.arena, each.declared->getter) = true;
      dynamicAccessors_.entry(unit.arena, each.declared->setter) = true;
    }
  }

  void checkClass() {
    checkAccessorsExist(promisedProperties(unit_, interface_));
    for (const Container* each : declaringContainers(unit_, interface_)) checkMethodsExist(*each);
    for (const Method* each : draft_.result.methods)
      checkSignature(*each, findDeclaredMethod(unit_, &interface_, each->selector, each->isClassMethod));
    checkProtocols(partsOf(unit_, interface_).protocols);
    for (const PropertyImplementation& each : draft_.properties) checkImplementedProperty(each);
    for (const Ivar* each : draft_.result.ivars)
      if (!unit_.arc && each->type->ownership == Ownership::weak && !each->origin.synthesized)
        report(unit_, messages::weakWithoutArc, each->range);
    checkRoot();
  }

  void checkCategory() {
    const Container* category = draft_.declaration;
    if (category) checkMethodsExist(*category);
    for (const Method* each : draft_.result.methods) {
      if (category) checkSignature(*each, category->findMethod(each->selector, each->isClassMethod));
      checkReplacesClassMethod(*each);
    }
    if (!category) return;
    checkProtocols(category->protocols);
    std::vector<const Property*> properties(category->properties.begin(), category->properties.end());
    for (const Protocol* protocol : lineageOf(category->protocols)) {
      if (!protocol->body) continue;
      for (const Property* each : protocol->body->properties)
        if (!category->findProperty(each->name, each->isClassProperty) &&
            findProtocolProperty(category->protocols, each->name, each->isClassProperty) == each)
          properties.push_back(each);
    }
    checkAccessorsExist(properties);
  }

private:
  bool isDefined(const Method& method) const {
    return draft_.body.findMethod(method.selector, method.isClassMethod) ||
           (!method.isClassMethod && dynamicAccessors_.get(method.selector));
  }

  void reportMissing(const DiagnosticKind& kind, const Method& method) {
    offerMethodStub(report(unit_, kind, draft_.body.range, {signedSelector(method), method.container->name})
                        .note(messages::declaredHere, method.origin.range, {signedSelector(method)}),
                    draft_, method);
  }

  void checkMethodsExist(const Container& container) {
    for (const bool isClassMethod : {false, true}) {
      for (const Method* each : container.methods) {
        if (each->isClassMethod != isClassMethod || each->isAccessor || each->isUnavailable || isDefined(*each))
          continue;
        if (isCategory_ || each == findDeclaredMethod(unit_, &interface_, each->selector, isClassMethod, inThisClass))
          reportMissing(messages::methodNotDefined, *each);
      }
    }
  }

  void checkSignature(const Method& defined, const Method* declared) {
    if (!declared) return;
    const auto complain = [&](const DiagnosticKind& kind, SourceRange range, TypeRef own, TypeRef wanted) {
      report(unit_, kind, range, {signedSelector(defined), spell(own), spell(wanted)})
          .note(messages::declaredHere, declared->origin.range, {signedSelector(*declared)});
    };
    if (conflicts(defined.type->inner, declared->type->inner))
      complain(messages::resultTypeDiffers, defined.origin.range, defined.type->inner, declared->type->inner);
    for (std::size_t index = 0; index < std::min(defined.type->arguments.size(), declared->type->arguments.size());
         ++index)
      if (conflicts(defined.type->arguments[index], declared->type->arguments[index]))
        complain(messages::parameterTypeDiffers, defined.syntax->parameters[index].name.range,
                 defined.type->arguments[index], declared->type->arguments[index]);
    if (declared->container->is(Kind::protocol) && declared->syntax &&
        !sameQualifiers(*defined.syntax, *declared->syntax))
      report(unit_, messages::qualifiersDiffer, defined.origin.range,
             {signedSelector(defined), declared->container->name});
    if (defined.type->isVariadic != declared->type->isVariadic)
      report(unit_, messages::variadicDiffers, defined.origin.range, {signedSelector(defined)});
  }

  void checkReplacesClassMethod(const Method& defined) {
    const Method* declared = findOwnMethod(unit_, interface_, defined.selector, defined.isClassMethod);
    if (!declared)
      declared = findProtocolMethod(partsOf(unit_, interface_).protocols, defined.selector, defined.isClassMethod);
    if (!declared || declared->isAccessor || declared->isOptional || declared->isUnavailable || declared->isDeprecated)
      return;
    if (!sameType(declared->type, defined.type)) return;
    if (defined.isClassMethod && defined.selector.text() == "load") return;
    if (findDeclaredMethod(unit_, interface_.superclass, defined.selector, defined.isClassMethod)) return;
    report(unit_, messages::categoryReplacesMethod, defined.origin.range, {signedSelector(defined), interface_.name})
        .note(messages::declaredHere, declared->origin.range, {signedSelector(*declared)});
  }

  bool isProvidedElsewhere(const Method& required) const {
    if (isLeftToArc(unit_, required) || (required.container->isSystem && required.selector.text() == "zone"))
      return true;
    if (findDeclaredMethod(unit_, interface_.superclass, required.selector, required.isClassMethod)) return true;
    const Method* own = findDeclaredMethod(unit_, &interface_, required.selector, required.isClassMethod, inThisClass);
    return own && (isCategory_ || (own->isAccessor && !own->isClassMethod));
  }

  void checkProtocols(List<Adoption> adopted) {
    // A proxy forwards whatever it lacks, and an assumed superclass may have anything.
    for (const Interface* each = &interface_; each; each = each->superclass)
      if (each->isAssumed ||
          (each->name.text() == "NSProxy" && draft_.body.findMethod(unit_.names.intern("forwardInvocation:"), false)))
        return;
    for (const Protocol* protocol : lineageOf(adopted)) {
      if (!protocol->body || unit_.conformsTo(interface_.superclass, {}, protocol)) continue;
      for (const bool isClassMethod : {false, true})
        for (const Method* each : protocol->body->methods)
          if (each->isClassMethod == isClassMethod && !each->isOptional && (isClassMethod || !each->isAccessor) &&
              !each->isUnavailable && !isDefined(*each) && !isProvidedElsewhere(*each))
            reportMissing(messages::protocolMethodNotDefined, *each);
    }
  }

  bool hasAccessor(const Property& property, Name selector) const {
    if (draft_.body.findMethod(selector, property.isClassProperty)) return true;
    if (!isCategory_) return false;
    const Container* primary = partsOf(unit_, interface_).implementation;
    return (primary && primary->findMethod(selector, property.isClassProperty)) ||
           findDeclaredMethod(unit_, &interface_, selector, property.isClassProperty,
                              {.exceptImpliedIn = draft_.declaration}) != nullptr;
  }

  /// Nothing synthesizes the accessors of a class property, or of any property in a category.
  void checkAccessorsExist(const std::vector<const Property*>& properties) {
    const bool synthesizes = !isCategory_ && !requiresPropertyDefinitions(interface_);
    for (const Property* each : properties) {
      if ((synthesizes && !each->isClassProperty) || each->isInvalid || each->isOptional) continue;
      if (draft_.find(each->name, each->isClassProperty) || each->getterMethod->isUnavailable) continue;
      if (each->container->is(Kind::protocol) &&
          findPromisedProperty(unit_, isCategory_ ? &interface_ : interface_.superclass, *each))
        continue;
      const MissingAccessors missing{!hasAccessor(*each, each->getter),
                                     !each->isReadOnly && !hasAccessor(*each, each->setter)};
      if (missing.getter) reportMissingAccessor(unit_, draft_, *each, each->getter, missing);
      if (missing.setter) reportMissingAccessor(unit_, draft_, *each, each->setter, missing);
    }
  }

  const Method* writtenAccessor(Name selector) const {
    const Method* method = draft_.body.findMethod(selector, false);
    return method && method->syntax ? method : nullptr;
  }

  void checkImplementedProperty(const PropertyImplementation& implementation) {
    const Property& property = *implementation.declared;
    if (property.isClassProperty) return;
    const Method* getter = implementation.ivar ? writtenAccessor(property.getter) : nullptr;
    const Method* setter = implementation.ivar ? writtenAccessor(property.setter) : nullptr;
    const bool isWritable = implementation.ivar && !property.isReadOnly;
    if (isWritable && property.has(attribute::nullResettable) && !getter && !setter)
      report(unit_, messages::nullResettableSynthesized, implementation.range, {property.name});
    if (isWritable && property.isAtomic && !getter != !setter && property.container->interface == &interface_)
      offerAttribute(
          unit_,
          report(unit_, messages::atomicHalfWritten, (getter ? getter : setter)->origin.range, {property.name})
              .note(messages::declaredHere, property.origin.range, {property.name}),
          property, "nonatomic");
    const Method& declared = *property.getterMethod;
    if (!getter && declared.returnsRetained && declared.family != MethodFamily::init &&
        declared.family != MethodFamily::none)
      report(unit_, unit_.arc ? messages::owningGetter : messages::owningGetterWithoutArc, property.origin.range,
             {property.name, property.getter});
  }

  void checkRoot() {
    const bool isMarked = hasAttribute(interface_.attributes, "objc_root_class");
    const syntax::ContainerDecl* written = interface_.body->syntax;
    if (!written || written->superclass || isMarked) return;
    report(unit_, messages::accidentalRoot, interface_.body->range, {interface_.name})
        .fix(messages::inheritFromNSObject, {{{written->name.range.end, written->name.range.end}, " : NSObject"}});
  }

  Unit& unit_;
  const Draft& draft_;
  const Interface& interface_;
  bool isCategory_;
  NameIndex<bool> dynamicAccessors_;
};

} // namespace

void checkCompleteness(Unit& unit, const Draft& draft) {
  Checker checker(unit, draft);
  if (draft.body.is(Kind::implementation))
    checker.checkClass();
  else
    checker.checkCategory();
}

} // namespace lens::sema
