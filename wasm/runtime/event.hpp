// What happens at one step. A statement's step shows the state before the statement runs; a phase of a runtime
// operation shows the state after that phase.
#pragma once

#include "support/base.hpp"

namespace lens {

/// The runtime operation that a phase belongs to.
enum class Operation : u8 { none, load, realize, attach, initialize, lookup, forward, set, get, remove, dealloc };

// The comments name the fields of Event that a kind fills, besides `operation`, `object` and `key`.
enum class EventKind : u8 {
  statement,
  end, // the last step of every run

  // Loading. `object` is a class or metaclass.
  mapImages,
  loadImages,
  callLoad,       // value: the IMP; category: the category_t, or 0 for the class's own
  callInitialize, // is about to be sent
  allocateRw,     // value: the class_rw_t
  slideIvars,     // count: by how many bytes
  realized,
  queueCategory,  // category: waits until its class is realized
  allocateRwe,    // value: the class_rw_ext_t
  attachCategory, // category; count: how many are attached in this batch

  // Lookup and forwarding. `object` is the receiver's class and `key` the selector.
  cacheMiss,
  searchClass, // owner: the class searched; value: the method_t found, or 0
  resolve,     // value: the selector of the resolver that is about to be sent
  fillCache,   // value: the IMP; slot; count: the cache's capacity
  forward,     // value: the receiver
  redirect,    // value: what -forwardingTargetForSelector: gave

  // Associations. `object` is the host and `key` the key.
  retainValue,      // value, policy
  copyValue,        // value: the copy; previous: the original; policy
  lock,             // for a set: value, policy
  hash,             // table, hash; count: buckets; slot: the first to try. 756.2's inner map has no hash.
  probe,            // table, slot, found; previous: the key that is there; count: buckets. Count 0: there are none.
  grow,             // table; previous and count: buckets before and after, equal when only tombstones are swept
  insert,           // table, slot; found: `empty` or `tombstone`; for the inner map: value, policy
  replace,          // slot, value, policy; previous: the displaced value
  erase,            // table, slot: now a tombstone (in 756.2, unlinked); previous: the value, for the inner map
  freeBuckets,      // table: its last entry is gone
  setHasAssoc,      // not for a raw isa, which has no such bit
  unlock,           // for a get: value, policy
  releaseValue,     // value, policy: is about to be released
  autoreleaseValue, // value

  // Deallocation of `object`, which includes the phases of removing its associations.
  sendDealloc, // is about to be sent; owner: the class
  cxxDestruct, // owner: the class whose .cxx_destruct is about to run
  clearWeak,   // count: the weak variables that were set to nil
  free,        // owner: the class
};

enum class MapLevel : u8 { none, outer, inner };
enum class ProbeResult : u8 { none, match, empty, tombstone, otherKey };

struct Event {
  EventKind kind = EventKind::statement;
  Operation operation = Operation::none;
  MapLevel table = MapLevel::none;
  ProbeResult found = ProbeResult::none;
  Address object = 0;
  Address key = 0;
  Address value = 0;
  u64 previous = 0;
  Address owner = 0;
  Address category = 0;
  u64 policy = 0;
  u64 hash = 0;
  u32 slot = 0;
  u32 count = 0;
};

/// Something that a finding may explain, noted as the program runs so that findings need no replay of the whole run.
/// Only the first few of each kind, key and `detail` are kept.
struct Incident {
  enum class Kind : u8 {
    nilHost,           // a get, a removal or a set of nil on a nil host
    keyMissed,         // a get missed on a host that has other keys; detail: how many
    immortalHost,      // a set on a class, a tagged pointer or a constant
    immortalAssigned,  // an ASSIGN set of a tagged pointer or a constant; detail: the value
    setDuringTeardown, // on a deallocating host; detail: 1 if nothing will remove it
    removedAll,        // objc_removeAssociatedObjects found entries; detail: how many. They are still there at `step`.
    forwarded,         // no method and no forwarding target; object: the receiver; key: the selector; detail: its class
  };
  static constexpr std::size_t kindCount = static_cast<std::size_t>(Kind::forwarded) + 1;

  Kind kind = Kind::nilHost;
  /// The latest step at the time.
  u32 step = 0;
  Address object = 0;
  Address key = 0;
  u64 detail = 0;
};

} // namespace lens
