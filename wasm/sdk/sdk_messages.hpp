#pragma once

#include "support/message.hpp"

namespace lens::sdk::messages {

constexpr MessageKind aborted{"sdk-aborted", "The program called abort()."};
constexpr MessageKind assertionFailed{"sdk-assertion-failed", "The assertion `{0}` failed in {1}."};
constexpr MessageKind uncaughtException{"sdk-uncaught-exception", "Nothing caught the exception {0}: {1}"};
constexpr MessageKind uncaughtObject{"sdk-uncaught-object", "Nothing caught the thrown {0}."};
constexpr MessageKind notHandled{"sdk-not-handled",
                                 "{0} has no method {1} and did not forward it, so the runtime aborts."};
constexpr MessageKind deadlock{"sdk-deadlock", "{0} waits for something that can never happen: this is a deadlock."};
constexpr MessageKind unbalancedGroup{"sdk-unbalanced-group",
                                      "dispatch_group_leave was called more often than dispatch_group_enter."};
constexpr MessageKind needsThreads{"sdk-needs-threads",
                                   "{0} waits for work that is itself waiting. That takes real threads, and queued "
                                   "blocks run here one at a time."};
constexpr MessageKind stringLimit{"sdk-string-limit", "A string passed the limit of {0} characters."};

} // namespace lens::sdk::messages
