#pragma once

#include "support/diagnostics.hpp"

namespace lens::sema::body_messages {

// Things that may be right, and that we do not model
constexpr DiagnosticKind nameNotModelled{
    {"name-not-modelled",
     "'{0}' is not declared here, and is not in the part of the SDK that objc-lens models; a run stops at this line"},
    Severity::warning};
constexpr DiagnosticKind memberNotModelled{
    {"member-not-modelled", "'{0}' is not declared for '{1}' here, and is not in the part of the SDK that objc-lens "
                            "models; a run stops at this line"},
    Severity::warning};
constexpr DiagnosticKind typeNotModelled{
    {"type-not-modelled", "the type '{0}' is not known to objc-lens; a run stops at this line"}, Severity::warning};
constexpr DiagnosticKind variableArrayNotModelled{
    {"variable-array-not-modelled", "objc-lens models a variable-length array only as a plain local variable with one "
                                    "such dimension; a run stops at this line"},
    Severity::warning};
constexpr DiagnosticKind weakStructResultNotModelled{
    {"weak-struct-result-not-modelled",
     "objc-lens does not model returning a struct with a __weak member; a run stops at this line"},
    Severity::warning};

// Names
constexpr DiagnosticKind undeclaredName{{"undeclared-name", "'{0}' is not declared"}};
constexpr DiagnosticKind nameIsType{{"name-is-type", "'{0}' is a type, and a value is needed here"}};
constexpr DiagnosticKind variableRedefined{{"variable-redefined", "'{0}' is already defined in this scope"}};
constexpr DiagnosticKind conflictingDeclaration{
    {"conflicting-declaration", "'{0}' was declared as '{1}', and is now declared as '{2}'"}};
constexpr DiagnosticKind ivarInClassMethod{
    {"ivar-in-class-method", "the ivar '{0}' belongs to an instance, and this is a class method"}};
constexpr DiagnosticKind ivarIsPrivate{{"ivar-is-private", "the ivar '{0}' is private to '{1}'"}};
constexpr DiagnosticKind ivarIsProtected{
    {"ivar-is-protected", "the ivar '{0}' is protected: only '{1}' and its subclasses may use it"}};
constexpr DiagnosticKind noSuchIvar{{"no-such-ivar", "'{1}' has no ivar named '{0}'"}};
constexpr DiagnosticKind noSuchField{{"no-such-field", "'{1}' has no member named '{0}'"}};
constexpr DiagnosticKind noSuchProperty{{"no-such-property", "no property '{0}' is visible on '{1}'"}};
constexpr DiagnosticKind noSuchProtocolLiteral{{"no-such-protocol-literal", "no protocol '{0}' is defined here"}};
constexpr DiagnosticKind selfOutsideMethod{{"self-outside-method", "'{0}' has a meaning only inside a method"}};
constexpr DiagnosticKind superInRootClass{{"super-in-root-class", "'{0}' is a root class, so it has no super"}};
constexpr MessageKind earlierDeclaration{"earlier-declaration", "it is declared here"};
constexpr MessageKind categoryPropertyHasNoIvar{
    "category-property-has-no-ivar",
    "'{0}' is a property of a category, and a category cannot add an ivar; keep its value in an associated object"};
constexpr MessageKind propertyHasNoIvarHere{
    "property-has-no-ivar-here",
    "the property '{0}' has no such ivar here: none is synthesized when every accessor is written by hand or is "
    "@dynamic, and a synthesized one is private to the @implementation"};
constexpr MessageKind declaredInUnseenPlace{"declared-in-unseen-place",
                                            "'{0}' is declared somewhere that this line cannot see, or for another "
                                            "class; an extension or category counts only where it is imported"};
constexpr MessageKind changeSpellingFix{"change-spelling-fix", "Change it to '{0}'"};
constexpr MessageKind synthesizeIvarFix{"synthesize-ivar-fix", "Add @synthesize {0} = {1}"};

// Operators and conversions
constexpr DiagnosticKind notARecord{
    {"not-a-record", "'{0}' is not a struct, a union or an object, so it has no members"}};
constexpr DiagnosticKind memberNeedsArrow{{"member-needs-arrow", "'{0}' is a pointer: reach its members with '->'"}};
constexpr DiagnosticKind notAPointer{{"not-a-pointer", "'{0}' is not a pointer"}};
constexpr DiagnosticKind invalidOperand{{"invalid-operand", "this operator cannot take a value of type '{0}'"}};
constexpr DiagnosticKind invalidOperands{{"invalid-operands", "this operator cannot combine '{0}' and '{1}'"}};
constexpr DiagnosticKind notACondition{{"not-a-condition", "a value of type '{0}' cannot be tested"}};
constexpr DiagnosticKind integerNeeded{{"integer-needed", "an integer is needed here, not '{0}'"}};
constexpr DiagnosticKind objectNeeded{{"object-needed", "an object is needed here, not '{0}'"}};
constexpr DiagnosticKind incompleteValueType{
    {"incomplete-value-type", "the type '{0}' is incomplete, so its size is not known"}};
constexpr DiagnosticKind objectVariable{
    {"object-variable", "an object of class '{0}' can only be held through a pointer: add a '*'"}};
constexpr DiagnosticKind variableTooLarge =
    limitError({"variable-too-large", "'{0}' is larger than the limit of 256 MB"});
constexpr DiagnosticKind cannotConvert{{"cannot-convert", "a value of type '{0}' cannot become '{1}'"}};
constexpr DiagnosticKind integerPointerMix{
    {"integer-pointer-mix", "a value of type '{0}' cannot become '{1}' without a cast"},
    Severity::error,
    "-Wint-conversion"};
constexpr DiagnosticKind incompatiblePointers{{"incompatible-pointers", "'{0}' is used as '{1}', which it may not be"},
                                              Severity::warning,
                                              "-Wincompatible-pointer-types"};
constexpr DiagnosticKind needsBridge{{"needs-bridge", "under ARC, turning '{0}' into '{1}' takes a __bridge cast"}};
constexpr DiagnosticKind cStringAsObject{
    {"c-string-as-object", "a C string is not an object: write @ before the quote"}};
constexpr DiagnosticKind invalidBridge{
    {"invalid-bridge", "a bridged cast is between an object and a C pointer, not '{0}' and '{1}'"}};
constexpr MessageKind addBridgeFix{"add-bridge-fix", "Add __bridge"};
constexpr MessageKind addAtSignFix{"add-at-sign-fix", "Add @"};
constexpr DiagnosticKind noAddress{{"no-address", "this has no address"}};
constexpr DiagnosticKind notAssignable{{"not-assignable", "this cannot be assigned to"}};
constexpr DiagnosticKind assignToConst{{"assign-to-const", "this has the type '{0}', and cannot be changed"}};
constexpr DiagnosticKind assignToCapture{
    {"assign-to-capture", "the block has only a copy of '{0}'; declare the variable __block to change it here"}};
constexpr DiagnosticKind assignToSelf{
    {"assign-to-self", "under ARC, only a method of the init family may assign to self"}};
constexpr DiagnosticKind assignToElement{
    {"assign-to-element", "under ARC, the loop does not retain '{0}'; declare it __strong to assign to it"}};
constexpr DiagnosticKind assignToReadOnly{{"assign-to-read-only", "the property '{0}' is readonly here"}};
constexpr DiagnosticKind cannotCaptureArray{{"cannot-capture-array", "a block cannot capture the array '{0}'"}};
constexpr DiagnosticKind releasedAtOnce{
    {"released-at-once", "nothing else owns this object, so it is released right after the assignment"},
    Severity::warning,
    "-Warc-unsafe-retained-assign"};
constexpr DiagnosticKind likelyRetainCycle{
    {"likely-retain-cycle",
     "this block retains '{0}', which is about to own the block: neither would ever be released"},
    Severity::warning,
    "-Warc-retain-cycles"};
constexpr DiagnosticKind notConstant{{"not-constant", "this must be a constant that the compiler can work out"}};
constexpr DiagnosticKind noGenericChoice{{"no-generic-choice", "_Generic has no choice for '{0}'"}};
constexpr DiagnosticKind cannotBox{{"cannot-box", "a value of type '{0}' cannot be boxed"}};
constexpr DiagnosticKind invalidDesignator{{"invalid-designator", "this designator does not fit '{0}'"}};
constexpr DiagnosticKind tooManyRepeats =
    limitError({"too-many-repeats", "designator ranges repeat more often than the limit of {0} times"});
constexpr DiagnosticKind excessInitializers{
    {"excess-initializers", "there are more initializers than '{0}' has room for"},
    Severity::warning,
    "-Wexcess-initializers"};
constexpr DiagnosticKind bracesAreNoValue{
    {"braces-are-no-value", "a list in braces is not a value: put its type before it, in parentheses"}};
constexpr DiagnosticKind arrayNeedsBraces{{"array-needs-braces", "an array is initialized by a list in braces"}};

// Calls and messages
constexpr DiagnosticKind notCallable{{"not-callable", "a value of type '{0}' cannot be called"}};
constexpr DiagnosticKind wrongArgumentCount{{"wrong-argument-count", "this takes {0} arguments, and is given {1}"}};
constexpr DiagnosticKind vaStartOutsideVariadic{
    {"va-start-outside-variadic", "va_start needs a function whose parameters end in '...'"}};
constexpr DiagnosticKind formatMismatch{
    {"format-mismatch", "'{0}' cannot print a value of type '{1}'"}, Severity::warning, "-Wformat"};
constexpr DiagnosticKind formatLacksArgument{
    {"format-lacks-argument", "no argument is left for '{0}'"}, Severity::warning, "-Wformat-insufficient-args"};
constexpr DiagnosticKind formatLeavesArgument{
    {"format-leaves-argument", "the format does not use this argument"}, Severity::warning, "-Wformat-extra-args"};
constexpr DiagnosticKind missingSuperDealloc{
    {"missing-super-dealloc", "without ARC, -dealloc must call [super dealloc], or the object is never freed"},
    Severity::warning,
    "-Wobjc-missing-super-calls"};
constexpr DiagnosticKind noSuchMethod{{"no-such-method", "no method '{0}' is visible on '{1}'"}};
constexpr DiagnosticKind methodNotFound{
    {"method-not-found", "no method '{0}' is visible on '{1}', so its result is taken to be id"},
    Severity::warning,
    "-Wobjc-method-access"};
constexpr DiagnosticKind receiverOnlyForward{
    {"receiver-only-forward", "only '@class {0}' is visible here: import its @interface"}};
constexpr DiagnosticKind methodUnavailable{{"method-unavailable", "'{0}' is marked unavailable"}};
constexpr DiagnosticKind arcForbidsMessage{
    {"arc-forbids-message", "ARC manages '{0}' itself, and forbids it in code; turn ARC off to use it"}};

// Statements
constexpr DiagnosticKind breakOutsideLoop{{"break-outside-loop", "'break' belongs inside a loop or a switch"}};
constexpr DiagnosticKind continueOutsideLoop{{"continue-outside-loop", "'continue' belongs inside a loop"}};
constexpr DiagnosticKind caseOutsideSwitch{{"case-outside-switch", "this label belongs inside a switch"}};
constexpr DiagnosticKind duplicateCase{{"duplicate-case", "the switch already has this case"}};
constexpr DiagnosticKind duplicateLabel{{"duplicate-label", "the label '{0}' is already defined"}};
constexpr DiagnosticKind undefinedLabel{{"undefined-label", "there is no label '{0}'"}};
constexpr DiagnosticKind jumpSkipsSetUp{
    {"jump-skips-set-up", "the jump to here would skip a set-up that must run; put that in braces of its own"}};
constexpr MessageKind skippedSetUp{"skipped-set-up", "this is what would be skipped"};
constexpr DiagnosticKind rethrowOutsideCatch{{"rethrow-outside-catch", "@throw needs an object, except inside @catch"}};
constexpr DiagnosticKind returnNeedsValue{
    {"return-needs-value", "this must return a value of type '{0}'"}, Severity::error, "-Wreturn-mismatch"};
constexpr DiagnosticKind returnHasValue{
    {"return-has-value", "the result type is void, so no value can be returned"}, Severity::error, "-Wreturn-mismatch"};
constexpr DiagnosticKind blockResultsDiffer{
    {"block-results-differ", "this block returns '{0}' here and '{1}' earlier; write its result type after the '^'"}};
constexpr DiagnosticKind resultMayBeMissing{
    {"result-may-be-missing",
     "this can end without returning a value of type '{0}'; on a device the caller then gets garbage"},
    Severity::warning,
    "-Wreturn-type"};
constexpr DiagnosticKind statementBesideMain{
    {"statement-beside-main", "this statement is outside any function, and the file has a main of its own"}};

} // namespace lens::sema::body_messages
