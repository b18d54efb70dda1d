#include "codegen/metadata_ivar_layout.hpp"

namespace lens::codegen {
namespace {

using namespace sema;

constexpr u64 wordSize = 8;
constexpr u64 largestCount = 15;

/// Sets the words that hold a reference. One that a packed struct misaligns cannot be described.
void mark(std::vector<bool>& words, TypeRef type, u64 offset, Ownership ownership) {
  if (!ownsObjects(type)) return;
  if (type->is(TypeKind::array)) {
    const u64 stride = sizeOf(type->inner);
    for (u64 at = 0; at < sizeOf(type); at += stride) mark(words, type->inner, offset + at, ownership);
  } else if (type->is(TypeKind::record)) {
    for (const Field& each : type->record->fields) mark(words, each.type, offset + each.offset, ownership);
  } else if (type->ownership == ownership && offset % wordSize == 0) {
    words.resize(std::max<std::size_t>(words.size(), (offset / wordSize) + 1));
    words[offset / wordSize] = true;
  }
}

} // namespace

std::string ivarLayout(const Implementation& implementation, Ownership ownership) {
  std::vector<bool> words;
  for (const Ivar* each : implementation.ivars) mark(words, each->type, each->offset, ownership);
  std::string bytes;
  std::size_t word = alignUp(implementation.instanceStart, wordSize) / wordSize;
  const auto takeRun = [&](bool holdsReference) {
    u32 count = 0;
    for (; count < largestCount && word < words.size() && words[word] == holdsReference; ++word) ++count;
    return count;
  };
  while (word < words.size()) {
    const u32 skipped = takeRun(false);
    bytes += static_cast<char>(skipped << 4 | takeRun(true));
  }
  return bytes;
}

} // namespace lens::codegen
