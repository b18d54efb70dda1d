// Interned text. Two names from one table, or from a table and its base, are equal exactly when their text is.
#pragma once

#include "support/arena.hpp"

namespace lens {

class Name {
public:
  struct Entry {
    std::string_view text;
    u32 hash;
    u32 id;
  };

  constexpr Name() = default;
  explicit constexpr Name(const Entry* entry) : entry_(entry) {}

  std::string_view text() const { return entry_ ? entry_->text : std::string_view(); }
  /// Counts up from 0 in the order of interning, so a vector can stand in for a map.
  u32 id() const { return entry_->id; }
  explicit operator bool() const { return entry_ != nullptr; }
  bool operator==(const Name&) const = default;

private:
  const Entry* entry_ = nullptr;
};

/// A table may extend a base that no longer changes: the SDK's names outlive each compile, and the user's do not.
class NameTable {
public:
  explicit NameTable(const NameTable* base = nullptr);

  Name intern(std::string_view text);
  /// A null name if the text was never interned.
  Name find(std::string_view text) const;
  /// One more than the largest id, the base's included.
  u32 size() const { return count_; }

private:
  std::size_t slotFor(std::string_view text, u32 hash) const;
  void grow();

  Arena arena_;
  std::vector<const Name::Entry*> slots_;
  u32 count_ = 0;
};

/// A map keyed by name, at the price of a vector. An absent name reads as `T{}`.
template <class T> class NameMap {
public:
  T get(Name name) const { return name.id() < values_.size() ? values_[name.id()] : T{}; }

  T& operator[](Name name) {
    if (name.id() >= values_.size()) values_.resize(std::bit_ceil(name.id() + 1));
    return values_[name.id()];
  }

private:
  std::vector<T> values_;
};

} // namespace lens

template <> struct std::hash<lens::Name> {
  std::size_t operator()(lens::Name name) const { return name ? name.id() : 0; }
};
