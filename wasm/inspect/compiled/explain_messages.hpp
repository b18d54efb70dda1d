#pragma once

#include "support/message.hpp"

namespace lens::inspect::explain_messages {

constexpr MessageKind type{"explain-type", "The type {0}"};
constexpr MessageKind result{"explain-result", "Returns {0}; the arguments take {1} bytes"};
constexpr MessageKind hiddenArgument{"explain-hidden-argument", "{0} {2}, at offset {1}"};
constexpr MessageKind argument{"explain-argument", "Argument {2}: {0}, at offset {1}"};
constexpr MessageKind layoutByte{"explain-layout-byte", "Skip {0} words, then {1} words hold references"};

constexpr MessageKind readOnly{"explain-readonly", "readonly: it has no setter"};
constexpr MessageKind copy{"explain-copy", "copy: the setter stores a copy"};
constexpr MessageKind strong{"explain-strong", "strong: the setter retains the value"};
constexpr MessageKind weak{"explain-weak", "weak: it becomes nil when the value is deallocated"};
constexpr MessageKind nonatomic{"explain-nonatomic", "nonatomic: the accessors take no lock"};
constexpr MessageKind dynamic{"explain-dynamic", "@dynamic: the compiler writes no accessors"};
constexpr MessageKind optional{"explain-optional", "Declared @optional in a protocol"};
constexpr MessageKind getter{"explain-getter", "The getter is {0}"};
constexpr MessageKind setter{"explain-setter", "The setter is {0}"};
constexpr MessageKind ivar{"explain-ivar", "Stored in the ivar {0}"};

constexpr MessageKind meta{"explain-meta", "It is a metaclass"};
constexpr MessageKind root{"explain-root", "It is a root class"};
constexpr MessageKind structors{"explain-structors", "It has .cxx_construct or .cxx_destruct"};
constexpr MessageKind hidden{"explain-hidden", "Its symbols are not visible outside the image"};
constexpr MessageKind exception{"explain-exception", "It has the objc_exception attribute"};
constexpr MessageKind arc{"explain-arc", "It was compiled with ARC"};
constexpr MessageKind destructorOnly{"explain-destructor-only", "It has .cxx_destruct and no .cxx_construct"};
constexpr MessageKind weakWithoutArc{"explain-weak-without-arc", "It has __weak ivars and was compiled without ARC"};
constexpr MessageKind forbidsAssociations{"explain-forbids-associations", "Its instances refuse associated objects"};
constexpr MessageKind realized{"explain-realized", "The runtime has set the class up"};
constexpr MessageKind realizing{"explain-realizing", "Realization has begun; a compiled class keeps this bit"};
constexpr MessageKind initialized{"explain-initialized", "+initialize has returned"};
constexpr MessageKind initializing{"explain-initializing", "+initialize is running"};
constexpr MessageKind copiedRo{"explain-copied-ro", "Its ro is a copy on the heap, which the runtime may change"};
constexpr MessageKind constructing{"explain-constructing", "Made by objc_allocateClassPair, and not yet registered"};
constexpr MessageKind constructed{"explain-constructed", "Made by objc_allocateClassPair, and registered"};
constexpr MessageKind loaded{"explain-loaded", "Its turn for +load has been scheduled"};

constexpr MessageKind storesPointer{"explain-stores-pointer",
                                    "Stores the bare pointer. It is not weak: it dangles once the value is freed"};
constexpr MessageKind retains{"explain-retains", "Retains the value, and releases it when the entry goes"};
constexpr MessageKind copies{"explain-copies", "Sends the value -copy, and releases the copy when the entry goes"};
constexpr MessageKind plainGet{"explain-plain-get", "A get returns the pointer as it is"};
constexpr MessageKind atomicGet{"explain-atomic-get", "A get retains the value under the lock, then autoreleases it"};

} // namespace lens::inspect::explain_messages
