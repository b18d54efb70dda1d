#include "runtime/version.hpp"

namespace lens {
namespace {

constexpr std::array<VersionTraits, 4> versions{{
    {.name = "756.2",
     .usesDenseMap = false,
     .hasAssocTiming = HasAssocTiming::afterStoring,
     .packsClassIsa = true,
     .hasRwe = false,
     .rwHasMetaFlag = false,
     .attachTiming = AttachTiming::afterRealizing,
     .cacheFields = CacheFields::occupiedOnly,
     .cacheCountsEndMarker = false,
     .packsCache = false,
     .methodQueryUsesCache = true},
    {.name = "779.1",
     .exportsSetHook = true,
     .hasRwe = false,
     .rwHasMetaFlag = false,
     .attachTiming = AttachTiming::whileRealizing,
     .cacheCountsEndMarker = false},
    {.name = "781", .exportsSetHook = true},
    {.name = "951.1",
     .hasAssocTiming = HasAssocTiming::afterUnlocking,
     .keepsSystemObjects = true,
     .realizesHostClass = true,
     .countsFromOne = true,
     .coalescesAutoreleases = true,
     .marksRwPointer = true,
     .sortsMethodLists = false,
     .cacheFields = CacheFields::occupiedThenFlags,
     .hasDenseArmCache = true},
}};

/// The fields above the class pointer follow each other in one order on both architectures.
constexpr IsaLayout makeIsaLayout(u32 magicShift, u64 magic) {
  const u32 flagsShift = magicShift + 6;
  return {.classMask = (u64{1} << magicShift) - 8,
          .magicMask = u64{0x3f} << magicShift,
          .magic = magic << magicShift,
          .weaklyReferenced = u64{1} << flagsShift,
          .deallocating = u64{2} << flagsShift,
          .hasSidetableRc = u64{4} << flagsShift,
          .rcOne = u64{8} << flagsShift,
          .extraRcShift = flagsShift + 3};
}

constexpr IsaLayout arm64Isa = makeIsaLayout(36, 0x1a);
constexpr IsaLayout intelIsa = makeIsaLayout(47, 0x3b);

} // namespace

const VersionTraits& traitsOf(RuntimeVersion version) { return versions[static_cast<std::size_t>(version)]; }

const IsaLayout& isaLayoutOf(Arch arch) { return arch == Arch::arm64 ? arm64Isa : intelIsa; }

TagLayout tagLayoutOf(RuntimeVersion version, Arch arch) {
  constexpr u64 topBit = u64{1} << 63;
  if (arch == Arch::x86_64) return {.mark = 1, .tagShift = 1, .payloadShift = 4};
  if (version == RuntimeVersion::v951_1) return {.mark = topBit, .tagShift = 0, .payloadShift = 3};
  return {.mark = topBit, .tagShift = 60, .payloadShift = 0};
}

} // namespace lens
