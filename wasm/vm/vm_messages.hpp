#pragma once

#include "support/message.hpp"

namespace lens::vm_messages {

constexpr MessageKind exited{"exited", "The program exited with code {0}"};
constexpr MessageKind stepLimit{"step-limit", "The run passed the limit of {0} steps"};
constexpr MessageKind libraryLimit{"library-work-limit",
                                   "The run did more work inside library functions than the limit of {0} steps allows"};
constexpr MessageKind depthLimit{"call-depth-limit", "Calls nested deeper than the limit of {0}"};
constexpr MessageKind outputLimit{"output-limit", "The program printed more than the limit of {0} MB"};
constexpr MessageKind evaluationLimit{"evaluation-limit", "The expression did not finish within {0} steps"};
constexpr MessageKind hostMemory{"engine-out-of-memory", "The engine ran out of memory"};
constexpr MessageKind stackOverflow{"stack-exhausted", "The program used up its {0} MB of stack (EXC_BAD_ACCESS)"};
constexpr MessageKind badIndex{"bad-index", "The program used index {0} of an array of {1} elements"};
constexpr MessageKind notAFunction{"not-a-function",
                                   "The program called {0}, which is not a function (EXC_BAD_ACCESS)"};
constexpr MessageKind divisionFault{"division-fault",
                                    "An integer division by zero, or one that overflows (EXC_ARITHMETIC)"};
constexpr MessageKind uncaught{"uncaught-object", "Nothing caught the exception at {0}"};
constexpr MessageKind requiredClass{"required-class-missing", "objc_getRequiredClass found no class named {0}"};

} // namespace lens::vm_messages
