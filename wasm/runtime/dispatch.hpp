// Sending messages: lookup, +initialize, resolvers and forwarding. objc_msgSend itself is declared in routine.hpp.
#pragma once

#include "runtime/routine.hpp"
#include "runtime/runtime.hpp"

namespace lens {

namespace lookup {
constexpr u64 initializes = 1, skipsCache = 2, isNarrated = 4;
}

/// lookUpImpOrForward(cls, selector, flags of `lookup`)
Next lookUpImpOrForward(Runtime& runtime, Activation& self);
/// Sends +initialize to a class, after its superclasses, unless it has had it.
Next initializeClass(Runtime& runtime, Activation& self);
/// As objc_msgSend, but lookup starts at the class in `saved[0]`.
Next msgSendFromClass(Runtime& runtime, Activation& self);
/// _objc_msgForward
Next msgForward(Runtime& runtime, Activation& self);

/// The class of a receiver that is not nil. Crashes, naming the message, if its memory is freed or absent.
Address classOfReceiver(const Runtime& runtime, Address receiver, Address selector);

} // namespace lens
