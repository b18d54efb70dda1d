#pragma once

#include "syntax/node.hpp"

namespace lens::syntax {

/// Grows a list where it will stay, in the arena.
template <class T> class ListBuilder {
public:
  explicit ListBuilder(Arena& arena) : arena_(arena) {}

  void add(const T& item) {
    if (size_ == capacity_) {
      capacity_ = std::max(capacity_ * 2, 2U);
      T* larger = static_cast<T*>(arena_.resource()->allocate(capacity_ * sizeof(T), alignof(T)));
      std::uninitialized_copy_n(std::exchange(items_, larger), size_, larger);
    }
    std::construct_at(items_ + size_++, item);
  }

  void addAll(List<T> items) {
    for (const T& item : items) add(item);
  }

  List<T> list() const { return {items_, size_}; }

private:
  Arena& arena_;
  T* items_ = nullptr;
  u32 size_ = 0;
  u32 capacity_ = 0;
};

} // namespace lens::syntax
