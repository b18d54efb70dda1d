// Names a row of a view in a way that holds at every step, so that one mechanism answers both "did this step change
// it?" and "when does it change next?".
#pragma once

#include "inspect/scene.hpp"

namespace lens::inspect {

struct RowId {
  // The comments say what the parts are.
  enum class Kind : u8 {
    bytes,       // address, size
    local,       // frame index, function address, variable index
    member,      // class, list, the word that names a method, ivar or property
    rw,          // class
    rwe,         // class
    object,      // address
    host,        // host
    association, // host, key
    bucket,      // host or 0 for the outer table, index
  };

  static std::optional<RowId> parse(std::string_view text);
  void write(Json& json) const { json.words(static_cast<char>('a' + static_cast<int>(kind)), parts); }

  /// Differs between two scenes when the row does; 0 where there is no such row.
  u64 fingerprint(const Scene& scene) const;
  /// False when the row cannot have changed in a step with this event, which spares reading a large table.
  bool mayChangeIn(const Event& event) const;

  Kind kind = Kind::bytes;
  std::array<u64, 3> parts{};
};

RowId localId(const Scene& scene, const Frame& frame, const Slot& slot);
inline RowId globalId(const Slot& slot) { return {RowId::Kind::bytes, {slot.address, slot.variable->size}}; }
/// For the entry at `index` of one of the class's lists.
RowId memberId(Address cls, const ListView& list, u32 index);

/// The entries of a table that are in one bucket.
std::span<const MapEntry> entriesIn(const MapContents& table, u32 bucket);
/// Null if the key is absent.
const MapEntry* findEntry(const MapContents& table, Address key);

} // namespace lens::inspect
