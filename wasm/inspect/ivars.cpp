#include "inspect/ivars.hpp"

#include "support/limits.hpp"

namespace lens::inspect {
namespace {

constexpr u32 wordBytes = 8;

/// The offsets of the words that one of ro's two layout strings marks, ascending.
std::vector<u32> markedWords(const Scene& scene, const RoView& ro, u32 field) {
  const Address layout = scene.memory.word(ro.address + field);
  std::vector<u32> offsets;
  auto offset = static_cast<u32>(alignUp(ro.instanceStart(), wordBytes));
  for (const char byte : layout ? scene.memory.readString(layout) : "") {
    offset += (static_cast<u8>(byte) >> 4) * wordBytes;
    for (int i = 0; i < (byte & 0xF); i++, offset += wordBytes) offsets.push_back(offset);
  }
  return offsets;
}

/// Without ARC nothing records ownership, so an ivar is taken to be retained unless it backs an `assign` property.
Reference manualReference(const Scene& scene, const RoView& ro, std::string_view ivar) {
  const ListView properties = ro.list(ListKind::properties);
  for (u32 i = 0; i < properties.count(); i++) {
    const std::string attributes =
        scene.stringAt(scene.memory.word(properties.entry(i) + layout::property_t::attributes));
    const auto has = [&](char letter) { return findAttribute(attributes, letter).has_value(); };
    if (findAttribute(attributes, 'V') == ivar && !has('&') && !has('C') && !has('R')) return Reference::unretained;
  }
  return Reference::strong;
}

} // namespace

std::vector<Address> lineageOf(const Scene& scene, Address cls) {
  std::vector<Address> lineage;
  // class_setSuperclass can make a loop.
  for (; cls && lineage.size() < limits::callDepth; cls = scene.classAt(cls).superclass()) lineage.push_back(cls);
  return lineage;
}

std::vector<IvarRecord> readIvars(const Scene& scene, const ClassView& cls, NameTable& names) {
  namespace field = layout::ivar_t;
  const Memory& memory = scene.memory;
  const ListView list = cls.ro().list(ListKind::ivars);
  const ClassRecord* record = scene.runtime.catalog->classAt(cls.address);
  const auto nameAt = [&](Address address) {
    return names.intern(memory.word(address) ? memory.readString(memory.word(address)) : "");
  };
  std::vector<IvarRecord> ivars;
  for (u32 i = 0; i < list.count(); i++) {
    const Address entry = list.entry(i);
    ivars.push_back({.name = nameAt(entry + field::name),
                     .type = nameAt(entry + field::type),
                     .offset = memory.load<u32>(memory.word(entry + field::offset)),
                     .size = memory.load<u32>(entry + field::byteSize),
                     .alignment = memory.load<u32>(entry + field::alignment),
                     .origin = originOf(list, i, scene.runtime),
                     .isGuess = record && i < record->ro.ivars.size() && record->ro.ivars[i].isGuess});
  }
  return ivars;
}

InstanceShape::InstanceShape(const Scene& scene, Address cls, NameTable& names) {
  const std::vector<Address> lineage = lineageOf(scene, cls);
  for (auto ancestor = lineage.rbegin(); ancestor != lineage.rend(); ++ancestor)
    addClass(scene, scene.classAt(*ancestor), names);
}

void InstanceShape::addClass(const Scene& scene, const ClassView& cls, NameTable& names) {
  const RoView ro = cls.ro();
  const std::vector<u32> strong = markedWords(scene, ro, layout::class_ro_t::ivarLayout);
  const std::vector<u32> weak = markedWords(scene, ro, layout::class_ro_t::weakIvarLayout);
  const bool isManual = !(ro.flags() & ro_flag::isArc) && scene.runtime.catalog->classAt(cls.address);
  u64 nextBit = 0;
  for (const IvarRecord& record : readIvars(scene, cls, names)) {
    Ivar& ivar = ivars.emplace_back(record, parseType(record.type.text()), cls.address);
    if (ivar.type.code == 'b') {
      ivar.firstBit = nextBit / 8 == record.offset ? nextBit % 8 : 0;
      nextBit = u64{record.offset} * 8 + ivar.firstBit + ivar.type.count;
    }
    hasSystemIvars = hasSystemIvars || (!cls.isUsers() && record.offset != 0);
    if (!cls.isUsers()) continue;
    const auto index = static_cast<u32>(ivars.size() - 1);
    const std::size_t known = pointers.size();
    for (const std::vector<u32>* words : {&strong, &weak})
      for (auto word = std::ranges::lower_bound(*words, record.offset);
           word != words->end() && *word < record.offset + record.size; ++word)
        pointers.push_back({*word, words == &strong ? Reference::strong : Reference::weak, index});
    if (ivar.type.code != '@') continue;
    if (pointers.size() == known)
      pointers.push_back(
          {record.offset, isManual ? manualReference(scene, ro, record.name.text()) : Reference::unretained, index});
    ivar.reference = pointers.back().reference;
  }
}

std::optional<const char*> ownershipName(Reference reference) {
  static constexpr std::array names{"strong", "weak", "unretained"};
  if (reference == Reference::none) return {};
  return names[static_cast<std::size_t>(reference) - 1];
}

} // namespace lens::inspect
