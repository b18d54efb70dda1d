// objc/runtime.h and objc/message.h, as natives over the runtime.
#pragma once

#include "runtime/class_view.hpp"
#include "vm/native.hpp"

namespace lens::api {

/// Instances: ownership, associations, locks.
NativeTable objects();
NativeTable classes();
/// Methods, selectors and messages.
NativeTable methods();
NativeTable ivars();
/// Properties too.
NativeTable protocols();

/// The word at an offset from the first argument, or 0 if that is null.
template <u32 Offset> u64 fieldOfFirst(NativeCall& call) { return call[0] ? call.memory.word(call[0] + Offset) : 0; }

/// A malloc'd array that ends with a zeroed item, or null if it is empty. The count goes to `countOut`, unless that is
/// null.
Address copyOut(NativeCall& call, std::span<const u64> words, Address countOut, u32 wordsPerItem = 1);

/// The addresses of the entries of some lists, in order.
std::vector<Address> entriesOf(const Memory& memory, ListKind kind, std::span<const Address> lists);
/// Of the class that is the first argument, which may be nil.
std::vector<Address> ownEntries(NativeCall& call, ListKind kind);

} // namespace lens::api
