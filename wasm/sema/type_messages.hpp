#pragma once

#include "support/diagnostics.hpp"

namespace lens::sema::messages {

constexpr DiagnosticKind redefinition{{"name-redefined", "'{0}' is already defined in this scope."}};
constexpr DiagnosticKind notAType{{"not-a-type", "'{0}' is not a type."}};
constexpr DiagnosticKind wrongTagKind{
    {"wrong-tag-kind", "'{0}' was declared with a different one of struct, union and enum."}};
constexpr DiagnosticKind typeTooComplex =
    limitError({"type-too-complex", "This type is made of more than {0} others, which is the limit."});
constexpr DiagnosticKind typeTooLarge =
    limitError({"type-too-large", "This takes more than {0} bytes, which is the limit."});
constexpr DiagnosticKind staticAssertFailed{{"static-assert-failed", "The static assertion is false. {0}"}};

constexpr DiagnosticKind weakWithoutArc{
    {"weak-without-arc", "A weak reference needs ARC, and this file is compiled without it."}};
constexpr DiagnosticKind ownershipIgnored{
    {"ownership-ignored", "'{0}' is no object or block, so its ownership qualifier has no effect."},
    Severity::warning,
    "-Wignored-attributes"};
constexpr DiagnosticKind pointeeNeedsOwnership{
    {"pointee-needs-ownership",
     "ARC cannot tell who owns what a pointer to '{0}' points at. Add __strong, __weak or __unsafe_unretained."}};
constexpr DiagnosticKind autoreleasingField{
    {"autoreleasing-field", "'{0}' outlives any autorelease pool, so it cannot be __autoreleasing."}};
constexpr DiagnosticKind objectByValue{
    {"member-object-by-value", "Objects live on the heap, so '{0}' can only be used through a pointer."}};
constexpr MessageKind addStar{"add-star", "Add the *"};

constexpr DiagnosticKind angleListOnPlainType{
    {"angle-list-on-plain-type", "'{0}' is no Objective-C type, so it takes neither protocols nor type arguments."}};
constexpr DiagnosticKind protocolExpected{{"protocol-expected", "Only the name of a protocol can stand here."}};
constexpr DiagnosticKind typeArgumentNotObject{
    {"type-argument-not-object",
     "'{0}' is neither an object pointer nor a block, so it cannot be a type argument or a bound."}};
constexpr DiagnosticKind protocolForTypeArgument{
    {"protocol-for-type-argument",
     "Without a *, '{1}' is the protocol, which '{0}' adopts anyway, and not a type argument."},
    Severity::warning,
    "-Wobjc-protocol-qualifiers"};
constexpr DiagnosticKind typeArgumentCount{{"type-argument-count", "'{0}' takes {1} type arguments, not {2}."}};

constexpr DiagnosticKind blockNeedsFunction{
    {"block-needs-function", "A block type needs a parameter list, as in void (^)(void)."}};
constexpr DiagnosticKind badResultType{{"bad-result-type", "'{0}' cannot be returned; return a pointer to it."}};
constexpr DiagnosticKind incompleteElement{
    {"incomplete-element", "An array cannot hold '{0}', whose size is not known."}};
constexpr DiagnosticKind variableArrayInArray{
    {"variable-array-in-array", "An array of variable-length arrays is not modelled."}};
constexpr DiagnosticKind negativeArraySize{{"negative-array-size", "The length of an array cannot be negative."}};

constexpr DiagnosticKind incompleteField{
    {"incomplete-field", "'{0}' cannot be laid out, because the size of '{1}' is not known."}};
constexpr DiagnosticKind flexibleArrayNotLast{
    {"flexible-array-not-last", "'{0}' has no length, so nothing may be laid out after it."}};
constexpr DiagnosticKind duplicateMember{{"duplicate-member", "There is already a member named '{0}'."}};
constexpr DiagnosticKind bitFieldNeedsInteger{
    {"bit-field-needs-integer", "A bit-field needs an integer type, not '{0}'."}};
constexpr DiagnosticKind badBitWidth{{"bad-bit-width", "This bit-field cannot have {0} bits; it can have {1} to {2}."}};
constexpr DiagnosticKind badAlignment{{"bad-alignment", "An alignment must be a power of two, up to {0}."}};
constexpr DiagnosticKind enumNeedsInteger{{"enum-needs-integer", "An enum needs an integer type, not '{0}'."}};
constexpr DiagnosticKind badVector{
    {"bad-vector", "'{0}' is no valid vector: that holds numbers, in at most {1} bytes."}};

// What pasted code names without declaring it. Where the declaration cannot be elsewhere, these are errors.
constexpr DiagnosticKind classAssumed{
    {"class-assumed",
     "No @interface of '{0}' is visible here. It is assumed to be a subclass of NSObject with no ivars."},
    Severity::warning};
constexpr DiagnosticKind protocolAssumed{
    {"protocol-assumed", "No protocol '{0}' is visible here. It is assumed to declare nothing."}, Severity::warning};
constexpr DiagnosticKind typeGuessed{
    {"type-guessed", "No type '{0}' is visible here. Its size is guessed to be 8 bytes."}, Severity::warning};
constexpr DiagnosticKind lengthGuessed{
    {"length-guessed", "The value of '{0}' is not known here, so the array's size is guessed to be 8 bytes."},
    Severity::warning};
constexpr MessageKind importHeader{"import-header", "Import \"{0}\""};

} // namespace lens::sema::messages
