#pragma once

#include "support/message.hpp"

namespace lens::runtime_messages {

constexpr MessageKind freedAccess{"freed-access", "The program touched memory at {0} after it was freed"};
constexpr MessageKind freedReceiver{"freed-receiver", "The message {0} was sent to {1}, which has been deallocated"};
constexpr MessageKind overRelease{"release-of-freed", "The object at {0} was released after it had been deallocated"};
constexpr MessageKind doubleFree{"double-free", "The memory at {0} was freed twice"};
constexpr MessageKind badFree{"bad-free", "The program freed {0}, which is not the start of an allocation"};
constexpr MessageKind pastAllocation{"past-allocation",
                                     "The program went out of bounds at {0}, next to the {1}-byte allocation at {2}"};
constexpr MessageKind nullAccess{"null-access", "The program went through a null pointer, to {0} (EXC_BAD_ACCESS)"};
constexpr MessageKind unmappedAccess{"unmapped-access", "There is no memory at {0} (EXC_BAD_ACCESS)"};
constexpr MessageKind readOnlyWrite{"read-only-write", "The memory at {0} is read-only (EXC_BAD_ACCESS)"};
constexpr MessageKind corruptRuntime{"corrupt-runtime", "The runtime's own data has been overwritten"};
constexpr MessageKind notAnObject{"not-an-object", "The message {0} was sent to {1}, which is not an object"};
constexpr MessageKind notAClass{"not-a-class-object", "{0} was used as a class, and is not one"};
constexpr MessageKind noMethod{"no-method-or-forwarding", "{0} does not recognize the selector {1}"};
constexpr MessageKind nilHost{"association-on-nil",
                              "objc_setAssociatedObject cannot store a value on nil (EXC_BAD_ACCESS)"};
constexpr MessageKind forbidsAssociations{"association-forbidden", "Instances of {0} do not allow associated objects"};
constexpr MessageKind weakToDeallocating{
    "weak-to-deallocating", "A weak reference cannot be formed to the {0} at {1}, because it is being deallocated"};
constexpr MessageKind badPool{"bad-pool", "The autorelease pool {0} was never pushed, or has already been popped"};
constexpr MessageKind notExported{"not-exported-by-version",
                                  "objc4-{1} does not export {0}, so the program cannot link"};
constexpr MessageKind notModelled{"reached-unmodelled", "The run reached {0}, which objc-lens does not model"};
constexpr MessageKind heapLimit{"heap-limit", "The program needs more than the limit of {0} MB of heap"};

} // namespace lens::runtime_messages
