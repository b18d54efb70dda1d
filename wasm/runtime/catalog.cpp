#include "runtime/catalog.hpp"

#include "runtime/class_view.hpp"

#include <unordered_set>

namespace lens {
namespace {

using namespace layout;

/// Writes one image's metadata as its file would hold it, and maps it.
class MetadataWriter {
public:
  MetadataWriter(const Image& image, Catalog& catalog)
      : image_(image), catalog_(catalog), bytes_(image.metadataEnd - image.metadataStart, '\0') {}

  void mapInto(Memory& memory) {
    if (!catalog_.globals) catalog_.globals = reserve(globals::size);
    for (const ClassRecord& cls : image_.classes)
      catalog_.classes[cls.address] = catalog_.classes[cls.metaAddress] = &cls;
    for (const ProtocolRecord& protocol : image_.protocols) writeProtocol(protocol);
    for (const ClassRecord& cls : image_.classes) writeClassPair(cls);
    scheduleClassLoads();
    for (const CategoryRecord& category : image_.categories) writeCategory(category);
    memory.map(image_.metadataStart, bytes_.size(), bytes_);
  }

private:
  bool isUser() const { return &image_ == catalog_.image; }
  Address text(Name name) const { return image_.find(SymbolKind::cString, name); }
  Address classNamed(Name name) const { return name ? image_.find(SymbolKind::classObject, name) : 0; }

  Address reserve(u64 size) {
    const std::size_t start = alignUp(bytes_.size(), 8);
    bytes_.resize(start + size);
    return image_.metadataStart + start;
  }

  template <class T = u64> void put(Address address, std::type_identity_t<T> value) {
    std::memcpy(&bytes_[address - image_.metadataStart], &value, sizeof value);
  }

  Address layoutString(const std::string& layout) {
    if (layout.empty()) return 0;
    const Address address = reserve(layout.size() + 1);
    layout.copy(&bytes_[address - image_.metadataStart], layout.size());
    return address;
  }

  template <class Record>
  Address list(ListKind kind, const std::vector<Record>& records, std::span<const Record> LoadedList::* field) {
    if (records.empty()) return 0;
    const u32 entrySize = ListView::entrySize(kind);
    // A protocol list ends with a null entry.
    const Address address =
        reserve(entsize_list_tt::first + (records.size() + (kind == ListKind::protocols ? 1 : 0)) * entrySize);
    if (kind == ListKind::protocols) {
      put(address, records.size());
    } else {
      put<u32>(address + entsize_list_tt::entsizeAndFlags, entrySize);
      put<u32>(address + entsize_list_tt::count, static_cast<u32>(records.size()));
    }
    for (std::size_t i = 0; i < records.size(); i++)
      writeEntry(address + entsize_list_tt::first + i * entrySize, records[i]);
    catalog_.lists[address].*field = records;
    return address;
  }

  Address list(const std::vector<MethodRecord>& all) { return list(ListKind::methods, all, &LoadedList::methods); }
  Address list(const std::vector<IvarRecord>& all) { return list(ListKind::ivars, all, &LoadedList::ivars); }
  Address list(const std::vector<PropertyRecord>& all) {
    return list(ListKind::properties, all, &LoadedList::properties);
  }
  Address list(const std::vector<AdoptedProtocol>& all) {
    return list(ListKind::protocols, all, &LoadedList::protocols);
  }

  void writeEntry(Address at, const MethodRecord& method) {
    put(at + method_t::name, image_.find(SymbolKind::selector, method.selector));
    put(at + method_t::types, text(method.types));
    put(at + method_t::imp, method.imp);
  }

  void writeEntry(Address at, const IvarRecord& ivar) {
    put<u32>(ivar.offsetAddress, ivar.offset);
    put(at + ivar_t::offset, ivar.offsetAddress);
    put(at + ivar_t::name, text(ivar.name));
    put(at + ivar_t::type, text(ivar.type));
    put<u32>(at + ivar_t::alignment, ivar.alignment);
    put<u32>(at + ivar_t::byteSize, ivar.size);
  }

  void writeEntry(Address at, const PropertyRecord& property) {
    put(at + property_t::name, text(property.name));
    put(at + property_t::attributes, text(property.attributes));
  }

  void writeEntry(Address at, const AdoptedProtocol& protocol) {
    put(at, image_.find(SymbolKind::protocol, protocol.name));
  }

  void writeProtocol(const ProtocolRecord& protocol) {
    const Address at = protocol.address;
    put(at + protocol_t::isa, catalog_.find(SymbolKind::classObject, "Protocol"));
    put(at + protocol_t::name, text(protocol.name));
    put(at + protocol_t::protocols, list(protocol.protocols));
    put(at + protocol_t::instanceMethods, list(protocol.instanceMethods));
    put(at + protocol_t::classMethods, list(protocol.classMethods));
    put(at + protocol_t::optionalInstanceMethods, list(protocol.optionalInstanceMethods));
    put(at + protocol_t::optionalClassMethods, list(protocol.optionalClassMethods));
    put(at + protocol_t::instanceProperties, list(protocol.properties));
    put<u32>(at + protocol_t::byteSize, protocol_t::size);
    put(at + protocol_t::classProperties, list(protocol.classProperties));
  }

  Address writeRo(const RoRecord& ro, Name name) {
    const Address at = reserve(class_ro_t::size);
    put<u32>(at + class_ro_t::flags, ro.flags);
    put<u32>(at + class_ro_t::instanceStart, ro.instanceStart);
    put<u32>(at + class_ro_t::instanceSize, ro.instanceSize);
    put(at + class_ro_t::ivarLayout, layoutString(ro.ivarLayout));
    put(at + class_ro_t::name, text(name));
    put(at + class_ro_t::baseMethods, list(ro.methods));
    put(at + class_ro_t::baseProtocols, list(ro.protocols));
    put(at + class_ro_t::ivars, list(ro.ivars));
    put(at + class_ro_t::weakIvarLayout, layoutString(ro.weakIvarLayout));
    put(at + class_ro_t::baseProperties, list(ro.properties));
    return at;
  }

  void writeClass(Address at, Address isa, Address superclass, Address ro) {
    put(at + objc_class::isa, isa);
    put(at + objc_class::superclass, superclass);
    put(at + objc_class::cacheBuckets, catalog_.globals + globals::emptyCache);
    put(at + objc_class::bits, ro);
  }

  const ClassRecord* superclassOf(const ClassRecord& cls) const { return catalog_.classAt(classNamed(cls.superclass)); }

  /// Remembers the answer for every class on the way, so that a deep hierarchy is walked once.
  const ClassRecord& rootOf(const ClassRecord& cls) {
    std::vector<const ClassRecord*> path{&cls};
    while (!roots_.contains(path.back()) && superclassOf(*path.back())) path.push_back(superclassOf(*path.back()));
    const ClassRecord* root = roots_.emplace(path.back(), path.back()).first->second;
    for (const ClassRecord* visited : path) roots_[visited] = root;
    return *root;
  }

  void writeClassPair(const ClassRecord& cls) {
    const ClassRecord* superclass = superclassOf(cls);
    writeClass(cls.address, cls.metaAddress, superclass ? superclass->address : 0, writeRo(cls.ro, cls.name));
    writeClass(cls.metaAddress, rootOf(cls).metaAddress, superclass ? superclass->metaAddress : cls.address,
               writeRo(cls.metaRo, cls.name));
  }

  void scheduleLoad(Address cls, Address category, const std::vector<MethodRecord>& classMethods) {
    const auto load =
        std::ranges::find(classMethods, "load", [](const MethodRecord& method) { return method.selector.text(); });
    if (load != classMethods.end()) catalog_.loadMethods[isUser() ? 1 : 0].push_back({cls, category, load->imp});
  }

  /// In the order of the non-lazy list, each after its superclasses in this image.
  void scheduleClassLoads() {
    std::unordered_set<const ClassRecord*> scheduled;
    const auto isInImage = [&](const ClassRecord* cls) {
      return cls && catalog_.isInUserImage(cls->address) == isUser();
    };
    for (const u32 index : image_.nonLazyClasses) {
      std::vector<const ClassRecord*> chain;
      for (const ClassRecord* cls = &image_.classes[index]; isInImage(cls) && scheduled.insert(cls).second;
           cls = superclassOf(*cls))
        chain.push_back(cls);
      for (; !chain.empty(); chain.pop_back()) scheduleLoad(chain.back()->address, 0, chain.back()->metaRo.methods);
    }
  }

  void writeCategory(const CategoryRecord& category) {
    const Address at = reserve(category_t::size);
    const Address cls = classNamed(category.className);
    put(at + category_t::name, text(category.name));
    put(at + category_t::cls, cls);
    put(at + category_t::instanceMethods, list(category.instanceMethods));
    put(at + category_t::classMethods, list(category.classMethods));
    put(at + category_t::protocols, list(category.protocols));
    put(at + category_t::instanceProperties, list(category.properties));
    put(at + category_t::classProperties, list(category.classProperties));
    catalog_.categoriesOfClass[cls].push_back(static_cast<u32>(catalog_.categories.size()));
    catalog_.categories.push_back({&category, at, cls, isUser()});
    if (category.nonLazy) scheduleLoad(cls, at, category.classMethods);
  }

  const Image& image_;
  Catalog& catalog_;
  std::string bytes_;
  std::unordered_map<const ClassRecord*, const ClassRecord*> roots_;
};

} // namespace

Address Catalog::find(SymbolKind kind, std::string_view name) const {
  const Name interned = image->names->find(name);
  return interned ? image->find(kind, interned) : 0;
}

const ClassRecord* Catalog::classAt(Address address) const {
  const auto found = classes.find(address);
  return found == classes.end() ? nullptr : found->second;
}

const LoadedList* Catalog::listAt(Address address) const {
  const auto found = lists.find(address);
  return found == lists.end() ? nullptr : &found->second;
}

const LoadedCategory* Catalog::categoryAt(Address address) const {
  const auto found = std::ranges::find(categories, address, &LoadedCategory::address);
  return found == categories.end() ? nullptr : &*found;
}

void mapSegments(const Image& image, Memory& memory) {
  for (const Segment& segment : image.segments)
    memory.map(segment.address, segment.size, segment.bytes, segment.isReadOnly);
}

Catalog mapImages(const Image& image, Memory& memory) {
  Catalog catalog{.image = &image, .userStart = image.textAddress, .userSize = image.metadataEnd - image.textAddress};
  for (const Image* each : {image.system, &image}) {
    if (!each) continue;
    mapSegments(*each, memory);
    MetadataWriter(*each, catalog).mapInto(memory);
  }
  return catalog;
}

} // namespace lens
