// What differs between releases of objc4 and between architectures, as data.
#pragma once

#include "support/settings.hpp"

namespace lens {

enum class HasAssocTiming : u8 { afterStoring, beforeStoring, afterUnlocking };

/// When the categories of a non-lazy class are attached at launch.
enum class AttachTiming : u8 { afterRealizing, whileRealizing, inLoadImages };

/// Where cache_t keeps its 16-bit fields. 756.2 has no flags, and a 32-bit count.
enum class CacheFields : u8 { occupiedOnly, flagsThenOccupied, occupiedThenFlags };

struct VersionTraits {
  std::string_view name;

  /// Otherwise unordered_map and std::map, with NOT as the disguise.
  bool usesDenseMap = true;
  HasAssocTiming hasAssocTiming = HasAssocTiming::beforeStoring;
  bool exportsSetHook = false;
  bool keepsSystemObjects = false;
  bool realizesHostClass = false;

  bool packsClassIsa = false;
  /// extra_rc holds the whole count, and there is no deallocating bit.
  bool countsFromOne = false;
  bool coalescesAutoreleases = false;

  bool hasRwe = true;
  bool rwHasMetaFlag = true;
  bool marksRwPointer = false;
  AttachTiming attachTiming = AttachTiming::inLoadImages;
  bool sortsMethodLists = true;

  CacheFields cacheFields = CacheFields::flagsThenOccupied;
  bool cacheCountsEndMarker = true;
  /// A cached IMP is XORed with its class, and on arm64 the mask shares a word with the buckets.
  bool packsCache = true;
  /// On arm64: a cache starts with two buckets, fills up further, and mixes the selector's bits.
  bool hasDenseArmCache = false;
  bool methodQueryUsesCache = false;
};

const VersionTraits& traitsOf(RuntimeVersion version);

/// isa_t
struct IsaLayout {
  static constexpr u64 nonpointer = 1;
  static constexpr u64 hasAssoc = 2;
  static constexpr u64 hasCxxDtor = 4;

  u64 extraRc(u64 isa) const { return isa >> extraRcShift; }
  u64 halfRange() const { return u64{1} << (63 - extraRcShift); }

  u64 classMask = 0;
  u64 magicMask = 0;
  u64 magic = 0;
  u64 weaklyReferenced = 0;
  u64 deallocating = 0;
  u64 hasSidetableRc = 0;
  u64 rcOne = 0;
  u32 extraRcShift = 0;
};

const IsaLayout& isaLayoutOf(Arch arch);

/// Where a tagged pointer keeps its mark, its 3-bit tag and its 60-bit payload. There is no obfuscation.
struct TagLayout {
  static constexpr u32 stringTag = 2;
  static constexpr u32 numberTag = 3;
  static constexpr u32 tagCount = 8;
  static constexpr u64 payloadMask = (u64{1} << 60) - 1;

  bool isTagged(Address pointer) const { return (pointer & mark) != 0; }
  Address make(u32 tag, u64 payload) const {
    return mark | u64{tag % tagCount} << tagShift | (payload & payloadMask) << payloadShift;
  }
  u32 tag(Address pointer) const { return (pointer >> tagShift) % tagCount; }
  u64 payload(Address pointer) const { return pointer >> payloadShift & payloadMask; }

  u64 mark = 0;
  u32 tagShift = 0;
  u32 payloadShift = 0;
};

TagLayout tagLayoutOf(RuntimeVersion version, Arch arch);

} // namespace lens
