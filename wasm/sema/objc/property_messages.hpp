#pragma once

#include "support/diagnostics.hpp"

namespace lens::sema::messages {

constexpr MessageKind writeAssociatedAccessors{"write-associated-accessors",
                                               "Write the accessors of '{0}' with an associated object"};

// Attributes
constexpr DiagnosticKind unknownPropertyAttribute{{"unknown-property-attribute", "'{0}' is not a property attribute."}};
constexpr DiagnosticKind exclusiveAttributes{{"exclusive-attributes", "A property cannot be both {0} and {1}."}};
constexpr DiagnosticKind ownershipNeedsObject{
    {"ownership-needs-object", "Only an object can be {0}, and '{1}' is none."}};
constexpr DiagnosticKind ownershipContradictsType{
    {"ownership-contradicts-type", "The attributes of '{0}' and its type ask for different ownership."}};
constexpr DiagnosticKind nullabilityNeedsPointer{
    {"nullability-needs-pointer", "Only a pointer can be {0}, and '{1}' is none."}};
constexpr DiagnosticKind badPropertyType{
    {"bad-property-type", "A getter cannot return '{0}', so a property cannot have that type."}};
constexpr DiagnosticKind noOwnershipWritten{
    {"no-ownership-written", "'{0}' is none of assign, retain and copy. Without ARC that means assign."},
    Severity::warning,
    "-Wobjc-property-no-attribute"};
constexpr DiagnosticKind assignsObject{
    {"assigns-object", "'{0}' will not keep its object alive."}, Severity::warning, "-Wobjc-property-no-attribute"};
constexpr DiagnosticKind retainedBlock{
    {"retained-block", "retain does not move a block off the stack, so '{0}' may be left dangling."},
    Severity::warning,
    "-Wobjc-noncopy-retain-block-property"};
constexpr DiagnosticKind readonlyWithSetter{{"readonly-with-setter", "'{0}' is readonly, so it has no setter to name."},
                                            Severity::warning,
                                            "-Wobjc-readonly-with-setter-property"};

// Redeclarations
constexpr DiagnosticKind duplicateProperty{{"duplicate-property", "There is already a property named '{0}'."}};
constexpr DiagnosticKind illegalRedeclaration{
    {"illegal-redeclaration",
     "An extension of '{1}' can declare '{0}' again only to turn it from readonly to readwrite."}};
constexpr DiagnosticKind redeclaredType{
    {"redeclared-type", "The extension gives '{0}' the type '{1}', but the class promises '{2}'."}};
constexpr DiagnosticKind redeclaredGetter{
    {"redeclared-getter", "'{1}' gives '{0}' another getter, and that one is used."},
    Severity::warning,
    "-Wproperty-attribute-mismatch"};
constexpr DiagnosticKind redeclaredOwnership{
    {"redeclared-ownership", "'{1}' gives '{0}' another ownership, and that one is used."},
    Severity::warning,
    "-Wproperty-attribute-mismatch"};
constexpr DiagnosticKind redeclaredWeak{
    {"redeclared-weak", "'{0}' is weak here, but in the @interface of '{1}' it reads as strong."},
    Severity::warning,
    "-Wobjc-property-implicit-mismatch"};
constexpr DiagnosticKind inheritedAttributeDiffers{
    {"inherited-attribute-differs", "'{0}' differs in {1} from the property of that name in '{2}'."},
    Severity::warning,
    "-Wproperty-attribute-mismatch"};
constexpr DiagnosticKind inheritedTypeDiffers{
    {"inherited-type-differs", "'{0}' has the type '{1}' here, which does not fit its type '{2}' in '{3}'."},
    Severity::warning,
    "-Wincompatible-property-type"};
constexpr DiagnosticKind protocolsConflict{
    {"protocols-conflict",
     "The protocols '{1}' and '{2}' declare '{0}' differently, so no accessors can satisfy both."}};
constexpr DiagnosticKind protocolTypesDiffer{
    {"protocol-types-differ", "'{0}' is synthesized with its type in '{1}', which does not fit its type in '{2}'."},
    Severity::warning,
    "-Wprotocol-property-synthesis-ambiguity"};
constexpr DiagnosticKind accessorTypeDiffers{
    {"accessor-type-differs", "The property '{0}' and its accessor '{1}' have different types."}, Severity::warning};
constexpr DiagnosticKind setterReturnsValue{{"setter-returns-value", "The setter '{0}' must return void."}};

// @synthesize and @dynamic
constexpr DiagnosticKind synthesizeInCategory{
    {"synthesize-in-category", "A category cannot @synthesize '{0}', because that needs an ivar."}};
constexpr DiagnosticKind noSuchProperty{
    {"no-property-to-implement", "No property '{0}' of '{1}' is declared for this @implementation."}};
constexpr DiagnosticKind propertyAssumed{
    {"property-assumed",
     "No property '{0}' of '{1}' is visible here, so its accessors are left out and the size of any ivar is a guess."},
    Severity::warning};
constexpr DiagnosticKind propertyImplementedTwice{
    {"property-implemented-twice", "'{0}' already has a @synthesize or a @dynamic."}};
constexpr DiagnosticKind categoryPropertyInClass{
    {"category-property-in-class",
     "'{0}' is declared in a category, so the class's @implementation cannot implement it."}};
constexpr DiagnosticKind classPropertySynthesized{
    {"class-property-synthesized",
     "A class object has no ivars of its own, so the class property '{0}' cannot be synthesized."}};
constexpr DiagnosticKind directPropertyDynamic{
    {"direct-property-dynamic", "The accessors of '{0}' are direct, so they cannot be supplied at run time."}};
constexpr DiagnosticKind ivarOfSuperclass{
    {"ivar-of-superclass", "'{0}' cannot be kept in '{1}', which belongs to the superclass '{2}'."}};
constexpr DiagnosticKind ivarUsedTwice{{"ivar-used-twice", "'{0}' and '{1}' cannot both be kept in '{2}'."}};
constexpr DiagnosticKind ivarTypeDiffers{
    {"ivar-type-differs", "'{0}' has the type '{1}', but its ivar '{2}' has the type '{3}'."}};
constexpr DiagnosticKind ivarOwnershipDiffers{
    {"ivar-ownership-differs", "The ivar '{1}' does not have the ownership that the property '{0}' asks for."}};
constexpr DiagnosticKind owningGetter{
    {"owning-getter",
     "By its name, '{1}' gives its caller ownership, which a getter of '{0}' does not. Rename it, or use getter=."}};
constexpr DiagnosticKind owningGetterWithoutArc{
    {"owning-getter-without-arc",
     "By its name, callers will release what '{1}' returns, but the getter of '{0}' does not retain it."},
    Severity::warning,
    "-Wobjc-property-matches-cocoa-ownership-rule"};
constexpr DiagnosticKind atomicHalfWritten{
    {"atomic-half-written", "'{0}' is atomic, but a written accessor cannot share the lock of a synthesized one."},
    Severity::warning,
    "-Watomic-property-with-user-defined-accessor"};
constexpr DiagnosticKind nullResettableSynthesized{
    {"null-resettable-synthesized", "'{0}' is null_resettable, but its synthesized accessors would simply keep nil."},
    Severity::warning,
    "-Wnullability"};

// What is not synthesized unasked
constexpr DiagnosticKind categoryAccessorMissing{
    {"category-accessor-missing",
     "'{1}' is not defined. In a category, the property '{0}' gets neither an ivar nor accessors."},
    Severity::warning,
    "-Wobjc-property-implementation"};
constexpr DiagnosticKind classAccessorMissing{
    {"class-accessor-missing",
     "'{1}' is not defined. The accessors of '{0}' are not synthesized, as those of a class property never are."},
    Severity::warning,
    "-Wobjc-property-implementation"};
constexpr DiagnosticKind protocolPropertyNotSynthesized{
    {"protocol-property-not-synthesized",
     "'{0}' comes from the protocol '{1}', so it gets an ivar and accessors only by @synthesize."},
    Severity::warning,
    "-Wobjc-protocol-property-synthesis"};
constexpr DiagnosticKind superclassImplementsProperty{
    {"superclass-implements-property", "A superclass implements '{0}', so it gets no ivar or accessors here."},
    Severity::warning,
    "-Wobjc-property-synthesis"};
constexpr DiagnosticKind superclassHasNoSetter{
    {"superclass-has-no-setter", "A superclass implements '{0}' as readonly, so it gets no setter here."},
    Severity::warning,
    "-Wobjc-property-synthesis"};
constexpr DiagnosticKind ivarNameTaken{
    {"ivar-name-taken", "'{0}' is not synthesized, because another property is kept in an ivar of that name."},
    Severity::warning,
    "-Wobjc-property-synthesis"};
constexpr DiagnosticKind ivarNotUsed{{"ivar-not-used", "'{0}' is kept in '{1}', not in the ivar '{0}'."},
                                     Severity::warning,
                                     "-Wobjc-autosynthesis-property-ivar-name-match"};

} // namespace lens::sema::messages
