#include "support/names.hpp"

namespace lens {
namespace {

constexpr std::size_t firstSlotCount = 1024;

u32 hashOf(std::string_view text) { return static_cast<u32>(std::hash<std::string_view>{}(text)); }

} // namespace

// Copying the base's slots costs microseconds, and makes every lookup a single probe sequence.
NameTable::NameTable(const NameTable* base)
    : slots_(base ? base->slots_ : std::vector<const Name::Entry*>(firstSlotCount)), count_(base ? base->count_ : 0) {}

std::size_t NameTable::slotFor(std::string_view text, u32 hash) const {
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = hash & mask;
  while (slots_[slot] && (slots_[slot]->hash != hash || slots_[slot]->text != text)) slot = (slot + 1) & mask;
  return slot;
}

Name NameTable::find(std::string_view text) const { return Name(slots_[slotFor(text, hashOf(text))]); }

Name NameTable::intern(std::string_view text) {
  const u32 hash = hashOf(text);
  const Name::Entry*& slot = slots_[slotFor(text, hash)];
  if (slot) return Name(slot);
  slot = arena_.make<Name::Entry>(arena_.copyText(text), hash, count_++);
  const Name name(slot);
  if (count_ > slots_.size() / 2) grow();
  return name;
}

void NameTable::grow() {
  const auto previous = std::exchange(slots_, std::vector<const Name::Entry*>(slots_.size() * 2));
  for (const Name::Entry* entry : previous)
    if (entry) slots_[slotFor(entry->text, entry->hash)] = entry;
}

} // namespace lens
