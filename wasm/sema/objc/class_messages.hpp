#pragma once

#include "support/diagnostics.hpp"

namespace lens::sema::messages {

constexpr MessageKind declaredHere{"member-declared-here", "'{0}' is declared here."};
constexpr MessageKind implementedHere{"class-implemented-here", "'{0}' is implemented here."};
constexpr MessageKind categoriesHaveNoIvars{
    "categories-have-no-ivars",
    "The size of an instance is fixed when its class is compiled, and a category is attached later, so it cannot add "
    "ivars. Use a class extension or an associated object."};
constexpr MessageKind addText{"add-declaration-text", "Add {0}"};
constexpr MessageKind replaceText{"replace-declaration-text", "Change {0} to {1}"};
constexpr MessageKind addMethodStub{"add-method-stub", "Add an empty {0}"};
constexpr MessageKind moveExtension{"move-extension", "Move the extension above the @implementation"};
constexpr MessageKind inheritFromNSObject{"inherit-from-nsobject", "Inherit from NSObject"};

// Classes, categories and protocols
constexpr DiagnosticKind notAClass{{"not-a-class", "'{0}' is not a class."}};
constexpr DiagnosticKind duplicateInterface{
    {"duplicate-interface", "'{0}' already has an @interface. To add to it, write an extension or a category."}};
constexpr DiagnosticKind duplicateImplementation{{"duplicate-implementation", "'{0}' already has an @implementation."}};
constexpr DiagnosticKind duplicateCategory{{"duplicate-category", "'{0}' already has a category named '{1}'."},
                                           Severity::warning,
                                           "-Wobjc-duplicate-category-definition"};
constexpr DiagnosticKind duplicateProtocol{
    {"duplicate-protocol", "The protocol '{0}' is already defined, so this definition is ignored."},
    Severity::warning,
    "-Wduplicate-protocol"};
constexpr DiagnosticKind protocolUndefined{
    {"protocol-undefined", "The protocol '{0}' is only named so far, so what it requires is not known here."},
    Severity::warning};
constexpr DiagnosticKind circularInheritance{{"circular-inheritance", "'{0}' would inherit from itself."}};
constexpr DiagnosticKind inheritanceTooDeep =
    limitError({"inheritance-too-deep", "'{0}' has more than {1} ancestors, which is the limit."});
constexpr DiagnosticKind subclassingRestricted{
    {"subclassing-restricted", "'{0}' is marked objc_subclassing_restricted, so it cannot have subclasses."}};
constexpr DiagnosticKind superclassDiffers{
    {"superclass-differs", "The @interface of '{0}' does not name '{1}' as its superclass."}};
constexpr DiagnosticKind accidentalRoot{
    {"accidental-root", "'{0}' has no superclass, so it is a root class, without even an isa or +alloc."},
    Severity::warning,
    "-Wobjc-root-class"};
constexpr DiagnosticKind implementationWithoutInterface{
    {"implementation-without-interface",
     "No @interface of '{0}' is visible here, so its superclass and declared members are assumed."},
    Severity::warning};
constexpr DiagnosticKind extensionAfterImplementation{
    {"extension-after-implementation", "This extension comes after the @implementation of '{0}', which has already "
                                       "fixed the class's ivars and methods."}};
constexpr DiagnosticKind extensionUnseen{
    {"extension-unseen", "The @implementation of '{0}' in {1} never sees this extension, so its ivars, properties and "
                         "protocols are not part of the class."},
    Severity::note};
constexpr DiagnosticKind systemExtensionUnseen{
    {"system-extension-unseen", "'{0}' is already compiled, so its @implementation never sees this extension, which "
                                "adds no ivars, accessors or protocols. Write a category instead."},
    Severity::note};
constexpr DiagnosticKind tooManyExtensions =
    limitError({"too-many-extensions", "'{0}' has more than {1} extensions, which is the limit."});
constexpr DiagnosticKind ivarInCategory{{"ivar-in-category", "A category cannot have the ivar '{0}'."}};
constexpr DiagnosticKind propertyInImplementation{
    {"property-in-implementation", "A @property belongs in an @interface, an extension or a protocol."}};
constexpr DiagnosticKind synthesizeOutsideImplementation{
    {"synthesize-outside-implementation", "@synthesize and @dynamic belong in an @implementation."}};

// Methods
constexpr DiagnosticKind duplicateMethod{
    {"duplicate-method", "There is already a method '{0}', and methods cannot be overloaded by type."}};
constexpr DiagnosticKind methodNotDefined{
    {"method-not-defined", "'{0}' is declared but not defined, so sending it would be an unrecognized selector."},
    Severity::warning,
    "-Wincomplete-implementation"};
constexpr DiagnosticKind protocolMethodNotDefined{
    {"protocol-method-not-defined", "The protocol '{1}' requires '{0}', which is not defined."},
    Severity::warning,
    "-Wprotocol"};
constexpr DiagnosticKind resultTypeDiffers{
    {"result-type-differs", "'{0}' is defined to return '{1}', but its callers expect '{2}'."},
    Severity::warning,
    "-Wmismatched-return-types"};
constexpr DiagnosticKind parameterTypeDiffers{
    {"parameter-type-differs", "'{0}' is defined to take '{1}', but its callers pass '{2}'."},
    Severity::warning,
    "-Wmismatched-parameter-types"};
constexpr DiagnosticKind variadicDiffers{
    {"variadic-differs", "The declaration and the definition of '{0}' disagree about whether it ends in '...'."},
    Severity::warning};
constexpr DiagnosticKind qualifiersDiffer{
    {"qualifiers-differ", "'{0}' differs from its declaration in '{1}' in a qualifier such as oneway or inout."},
    Severity::warning,
    "-Wdistributed-object-modifiers"};
constexpr DiagnosticKind unrelatedInit{
    {"unrelated-init", "By its name '{0}' initializes the receiver, so it cannot return '{1}'."}};
constexpr DiagnosticKind deallocReturnsValue{{"dealloc-returns-value", "-dealloc must return void."}};
constexpr DiagnosticKind variableInInterface{
    {"variable-in-interface", "'{0}' is outside the braces, so it is no ivar, and a global cannot be defined here."}};
constexpr DiagnosticKind categoryReplacesMethod{
    {"category-replaces-method",
     "'{1}' implements '{0}' itself. The category's version is found first, and cannot call the class's."},
    Severity::warning,
    "-Wobjc-protocol-method-implementation"};
constexpr DiagnosticKind deallocInCategory{
    {"dealloc-in-category", "A category's -dealloc runs in place of the one that '{0}' has."},
    Severity::warning,
    "-Wdealloc-in-category"};
constexpr DiagnosticKind arcForbidsMethod{
    {"arc-forbids-defining", "ARC counts references itself, so a class cannot define '{0}'."}};
constexpr DiagnosticKind directInProtocol{
    {"direct-in-protocol", "'{0}' cannot be direct, because members of a protocol are looked up at run time."}};
constexpr DiagnosticKind directConflict{
    {"direct-conflict", "A direct method is called without lookup, so '{0}' can have only one declaration, which says "
                        "that it is direct, and no override."}};

} // namespace lens::sema::messages
