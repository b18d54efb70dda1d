#pragma once

#include "support/names.hpp"

namespace lens::sema {

/// A hash table from names that lives in an arena and costs nothing while empty. Each name has two entries, such as
/// the instance method and the class method of a selector. An absent entry reads as `T{}`.
template <class T> class NameIndex {
public:
  T get(Name name, bool second = false) const { return slots_ ? slotFor(keyOf(name, second)).value : T{}; }

  /// The reference is valid until the next call.
  T& entry(Arena& arena, Name name, bool second = false) {
    if (count_ * 2 >= capacity()) grow(arena);
    const u32 key = keyOf(name, second);
    Slot& slot = slotFor(key);
    if (slot.key == 0) ++count_;
    slot.key = key;
    return slot.value;
  }

  /// After a copy, stops sharing the original's storage.
  void detach(Arena& arena) { slots_ = arena.copy(std::span<const Slot>(slots_, capacity())).data(); }

private:
  struct Slot {
    u32 key = 0;
    T value{};
  };

  static u32 keyOf(Name name, bool second) { return ((name.id() + 1) * 2) + (second ? 1 : 0); }
  u32 capacity() const { return slots_ ? 1U << bits_ : 0; }

  Slot& slotFor(u32 key) const {
    u32 index = (key * goldenRatio) >> (32 - bits_);
    while (slots_[index].key != key && slots_[index].key != 0) index = (index + 1) & ((1U << bits_) - 1);
    return slots_[index];
  }

  void grow(Arena& arena) {
    const std::span<Slot> old(slots_, capacity());
    bits_ += 2;
    slots_ = static_cast<Slot*>(arena.resource()->allocate(sizeof(Slot) << bits_, alignof(Slot)));
    std::uninitialized_fill_n(slots_, capacity(), Slot{});
    for (const Slot& each : old)
      if (each.key != 0) slotFor(each.key) = each;
  }

  Slot* slots_ = nullptr;
  u32 bits_ = 1;
  u32 count_ = 0;
};

} // namespace lens::sema
