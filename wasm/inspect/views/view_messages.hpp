#pragma once

#include "support/message.hpp"

namespace lens::inspect::view_messages {

constexpr MessageKind unreadable{"view-unreadable",
                                 "The program has overwritten memory that this view reads: it leads to {0}"};
constexpr MessageKind stopped{"run-stopped", "The run was stopped after {0} steps"};

constexpr MessageKind notRealized{
    "class-not-realized", "{0} is not realized yet. Until its first message there is only what the compiler wrote."};
constexpr MessageKind noRwe{"class-no-rwe",
                            "No rwe: nothing has been attached or added at run time, so lookups read ro's own lists."};
constexpr MessageKind mergedNoRwe{"class-merged-no-rwe",
                                  "No rwe: the linker has already merged {0} into ro, so nothing was left to attach."};
constexpr MessageKind versionHasNoRwe{"class-version-has-no-rwe",
                                      "objc4-{0} has no class_rw_ext_t: every realized class keeps its lists in rw."};
constexpr MessageKind slid{
    "class-ivars-slid", "The ivars slid by {0} bytes, because the superclass is larger than the compiler could see."};
constexpr MessageKind propertyHasNoIvar{"class-property-has-no-ivar",
                                        "{0} comes from a category, so it has no ivar: instances stay {1} bytes."};
constexpr MessageKind sortedMethods{
    "class-sorted-methods", "objc4-{0} sorts each method list by selector address, and these addresses are simulated."};
constexpr MessageKind builtIn{"class-built-in",
                              "{0} is objc-lens's own small version: Apple's has other ivars and many more methods."};

constexpr MessageKind simulatedAddresses{
    "associations-simulated-addresses",
    "The hash function is objc4's, but the addresses are simulated: on a device, entries land in other buckets."};

constexpr MessageKind nonpointer{"isa-nonpointer", "The isa is packed with flags, and is not a plain pointer"};
constexpr MessageKind hasAssoc{"isa-has-assoc", "The object has, or once had, associated objects"};
constexpr MessageKind hasCxxDtor{"isa-has-cxx-dtor", "Its class has a .cxx_destruct to run"};
constexpr MessageKind shiftcls{"isa-shiftcls", "The address of its class, without the three low bits"};
constexpr MessageKind magic{"isa-magic", "A constant by which debuggers know a packed isa"};
constexpr MessageKind weaklyReferenced{"isa-weakly-referenced", "A weak variable points at it, or once did"};
constexpr MessageKind deallocating{"isa-deallocating", "It is being deallocated"};
constexpr MessageKind unused{"isa-unused", "Not used in this version"};
constexpr MessageKind hasSidetableRc{"isa-has-sidetable-rc", "Part of its retain count is in the side table"};
constexpr MessageKind extraRc{"isa-extra-rc", "Its retain count, less one"};
constexpr MessageKind wholeRc{"isa-whole-rc", "Its retain count"};

constexpr MessageKind heldByRoot{"alive-held",
                                 "{0} is alive because the variable {1} leads to it by strong references."};
constexpr MessageKind heldByPool{"alive-in-pool", "{0} is alive until an autorelease pool drains."};
constexpr MessageKind heldByTemporary{
    "alive-temporary",
    "{0} is alive because {1} has a retain that no variable owns: a temporary, or one never balanced."};
constexpr MessageKind heldByCycle{"alive-in-cycle",
                                  "{0} is alive only because of a retain cycle; no variable can reach it."};
constexpr MessageKind heldBySystem{"alive-system", "{0} is alive because {1} lives as long as the process."};
constexpr MessageKind dying{"alive-deallocating", "{0} is about to go: {1} is being deallocated."};
constexpr MessageKind immortal{"alive-immortal",
                               "{0} is a class, a constant or a tagged pointer, and is never deallocated."};
constexpr MessageKind notAlive{"alive-not", "No live object is at {0} at this step."};

} // namespace lens::inspect::view_messages
