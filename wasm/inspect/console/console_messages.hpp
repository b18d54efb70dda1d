#pragma once

#include "support/message.hpp"

namespace lens::inspect::console_messages {

constexpr MessageKind helpPrint{
    "console-help-print",
    "p EXPRESSION prints a value, p/x in hex, and po an object's description. Each runs on a "
    "copy of the program, so the recorded run does not change. $0, $1… are earlier results. bt lists the calls."};
constexpr MessageKind helpMemory{"console-help-memory",
                                 "x/4gx ADDRESS reads memory: a count, then g, w, h or b for the "
                                 "size, then x, d or s for the format."};
constexpr MessageKind helpStructures{
    "console-help-structures",
    "objc4's structures have their own field names: p *cls->data()->ro() or p ro->ivars->get(0). "
    "Unless the program has variables so named, cls, rw, rwe and ro are those of {0}."};
constexpr MessageKind noMember{"console-no-member", "{0} has no member {1} in objc4-{2}. It has: {3}."};
constexpr MessageKind noResult{"console-no-result", "There is no result {0} yet."};
constexpr MessageKind noClass{"console-no-class",
                              "There is no class for {0} to stand for. Start from one: [NSObject class]."};
constexpr MessageKind notRealized{
    "console-not-realized", "{0} is not realized at this step, so it has no class_rw_t. Its ro is cls->safe_ro()."};
constexpr MessageKind pastEnd{"console-past-end", "There is no entry {0}: the list has {1}."};
constexpr MessageKind nullPointer{"console-null-pointer", "This {0} is null."};
constexpr MessageKind notUnderstood{"console-not-understood",
                                    "Cannot make sense of \"{0}\". Type help to see the commands."};
constexpr MessageKind unreadable{"console-unreadable", "No memory is mapped at {0}."};
constexpr MessageKind notAvailable{"console-not-available", "{0} has no value at this step."};

} // namespace lens::inspect::console_messages
