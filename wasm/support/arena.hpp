#pragma once

#include "support/base.hpp"

#include <memory_resource>
#include <type_traits>

namespace lens {

/// A list that grows inside an arena. It is never destroyed, so its elements must own nothing else.
template <class T> using ArenaVector = std::pmr::vector<T>;

/// Holds tree nodes and frees them all at once, without running destructors.
class Arena {
public:
  template <class T, class... Arguments> T* make(Arguments&&... arguments) {
    return new (resource_.allocate(sizeof(T), alignof(T))) T{std::forward<Arguments>(arguments)...};
  }

  template <class T> std::span<T> makeArray(std::size_t count) {
    if (count == 0) return {};
    T* first = static_cast<T*>(resource_.allocate(count * sizeof(T), alignof(T)));
    std::uninitialized_value_construct_n(first, count);
    return {first, count};
  }

  template <class T> std::span<T> copy(std::span<const T> items) {
    static_assert(std::is_trivially_destructible_v<T>);
    if (items.empty()) return {};
    T* first = static_cast<T*>(resource_.allocate(items.size_bytes(), alignof(T)));
    std::uninitialized_copy(items.begin(), items.end(), first);
    return {first, items.size()};
  }

  template <class T> std::span<T> copy(const std::vector<T>& items) { return copy(std::span<const T>(items)); }

  std::string_view copyText(std::string_view text) {
    const std::span<char> stored = copy(std::span<const char>(text));
    return {stored.data(), stored.size()};
  }

  /// For constructing an ArenaVector.
  std::pmr::memory_resource* resource() { return &resource_; }

private:
  static constexpr std::size_t firstChunkBytes = 16384;
  std::pmr::monotonic_buffer_resource resource_{firstChunkBytes};
};

} // namespace lens
