#pragma once

#include "support/diagnostics.hpp"

namespace lens::inspect::finding_messages {

constexpr DiagnosticKind danglingAssociation{
    {"dangling-association",
     "The {0} stored under {1} has been freed. OBJC_ASSOCIATION_ASSIGN does not retain its value, "
     "and unlike a weak reference it is not set to nil."}};
constexpr DiagnosticKind danglingPointer{
    {"dangling-pointer", "The {0} that {1} points at has been freed. An assign or unsafe_unretained pointer does not "
                         "retain its object, and is not set to nil."}};
constexpr DiagnosticKind useAfterFree{{"use-after-free", "The {0} at {1} is used after it was freed."}};
constexpr DiagnosticKind freedBlock{
    {"freed-block", "The block of {0} bytes at {1} is used, or freed again, after it was freed."}};
constexpr DiagnosticKind overRelease{{"over-release", "The {0} at {1} is released more often than it was retained."}};
constexpr DiagnosticKind outOfBounds{{"out-of-bounds", "This reaches offset {0} of a block of {1} bytes."}};
constexpr DiagnosticKind arrayOverrun{
    {"array-overrun",
     "Index {0} is out of bounds for an array of {1}. A device would silently use the memory beside it."}};
constexpr DiagnosticKind indexOutOfBounds{{"index-out-of-bounds", "An index is out of bounds: {0}"}};
constexpr DiagnosticKind stackOverflow{
    {"stack-overflow", "{0} is on the stack {1} times: its recursion does not end in time."}};
constexpr DiagnosticKind stackExhausted{
    {"frame-too-large-for-stack", "The local variables that this needs do not fit on the stack."}};
constexpr DiagnosticKind uncaughtException{{"uncaught-exception", "No @catch on the stack takes the {0} thrown here."}};
constexpr DiagnosticKind unrecognizedSelector{
    {"unrecognized-selector", "Neither {0} nor its superclasses have a method for {1}, and nothing forwards it."}};
constexpr DiagnosticKind nilHostSet{
    {"nil-host-set",
     "A value is associated with nil. Unlike a message to nil, objc_setAssociatedObject then crashes."}};

constexpr MessageKind allocatedHere{"finding-allocated", "It was allocated here."};
constexpr MessageKind storedHere{"finding-stored", "It was stored in {0} here."};
constexpr MessageKind freedHere{"finding-freed", "It was freed here."};
constexpr MessageKind usedHere{"finding-used", "It was used here."};
constexpr MessageKind recursiveCall{"finding-recursive-call", "{0} calls {1} here."};
constexpr MessageKind propertyWithoutAccessors{"finding-property-without-accessors",
                                               "{0} is a property of the category {1}. The compiler writes no ivar and "
                                               "no accessors for a category, so write them, "
                                               "with an associated object."};
constexpr MessageKind dynamicProperty{"finding-dynamic-property",
                                      "{0} is @dynamic, and nothing has supplied its accessors."};
constexpr MessageKind unseenExtension{
    "finding-unseen-extension",
    "This extension declares {1}, but the @implementation of {0} does not import it, so nothing was synthesized."};

constexpr DiagnosticKind nilHost{{"nil-host", "The object is nil, so this association call does nothing."},
                                 Severity::warning};
constexpr DiagnosticKind keyLookalike{
    {"key-lookalike", "This get finds nothing under {0} at {1}. The value is under {2} at {3}: keys are compared by "
                      "address, not by their text."},
    Severity::warning};
constexpr DiagnosticKind classHost{
    {"class-host", "The class {0} is never deallocated, so its associated values stay until they are replaced."},
    Severity::note};
constexpr DiagnosticKind immortalHost{
    {"immortal-host",
     "{0} is a constant or a tagged pointer. It is never deallocated, so its associated values are never "
     "released, and every equal one shares them."},
    Severity::warning};
constexpr DiagnosticKind survivesByLuck{
    {"assign-survives-by-luck", "{0} is stored without being retained, and survives only because it is a constant or a "
                                "tagged pointer. A value on the heap would dangle once its owners let go."},
    Severity::warning};
constexpr DiagnosticKind setDuringTeardown{
    {"set-during-teardown", "{0} is already being deallocated, so this association is removed again in a moment."},
    Severity::note};
constexpr DiagnosticKind leakedDuringTeardown{
    {"leaked-during-teardown",
     "{0} is being deallocated and will not clear its associations again, so this entry leaks, "
     "and the next object at its address would inherit it."},
    Severity::warning};
constexpr DiagnosticKind removedOthers{
    {"removed-others", "objc_removeAssociatedObjects takes every entry of {0}, those of the category {1} included. To "
                       "remove one entry, set it to nil."},
    Severity::warning};
constexpr MessageKind setByCategory{"finding-set-by-category", "The category {1} set {0} here."};

constexpr DiagnosticKind retainCycle{
    {"retain-cycle", "A retain cycle keeps objects alive at exit: {0}. Objects caught: {1}."}, Severity::warning};
constexpr DiagnosticKind leak{
    {"leak",
     "This {0} is alive at exit with nothing to own it: a retain or alloc was never balanced. Objects like it: {1}."},
    Severity::warning};
constexpr MessageKind associationEdge{"finding-association-edge",
                                      "The {0} retains the {2} as its associated object {1}."};
constexpr MessageKind captureEdge{"finding-capture-edge", "The block retains the {2} by capturing {1}."};
constexpr MessageKind strongEdge{"finding-strong-edge", "The {0} retains the {2} through {1}."};

constexpr DiagnosticKind categoryHidesClass{
    {"category-hides-method", "{0} of the category {2} hides the one in {1} itself: a category's methods come first."},
    Severity::warning};
constexpr DiagnosticKind laterCategoryWins{
    {"category-collision", "{1} gets {0} from the categories {2} and {3}. {2} wins, because it is linked later."},
    Severity::warning};
constexpr DiagnosticKind unmergedCategoryWins{
    {"category-collision-merged",
     "{1} gets {0} from the categories {2} and {3}. {2} wins although it is linked earlier, "
     "because the linker merged {3} into a list that comes after it."},
    Severity::warning};
constexpr MessageKind hiddenMethod{"finding-hidden-method", "{0} stays in its list, but lookups never reach it."};

} // namespace lens::inspect::finding_messages
