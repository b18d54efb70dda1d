#include "image/segments.hpp"

#include "image/linker_messages.hpp"
#include "support/limits.hpp"
#include "support/unicode.hpp"

namespace lens {
namespace {

constexpr u64 pageBytes = 0x4000;
constexpr u64 classBytes = 40;
constexpr u64 protocolBytes = 96;
constexpr u64 ivarOffsetBytes = 8;
constexpr u64 asciiStringFlags = 0x7c8;
constexpr u64 utf16StringFlags = 0x7d0;

struct ConstantString {
  Address isa;
  u64 flags;
  Address characters;
  u64 length;
};

class Placer {
public:
  Placer(Image& image, Address start, NameTable& names) : image_(image), names_(names), text_{.address = start} {}

  void addLiterals(const ObjectFile& object) {
    for (const FunctionCode& function : object.functions) addLiterals(function.relocations);
    for (const DataDefinition& definition : object.data) addLiterals(definition.relocations);
    for (const ClassRecord& cls : object.classes) {
      addText(SymbolKind::cString, cls.name);
      for (const RoRecord* ro : {&cls.ro, &cls.metaRo}) {
        addMembers({&ro->methods}, {&ro->properties});
        for (const IvarRecord& ivar : ro->ivars) addStrings(ivar.name, ivar.type);
      }
    }
    for (const CategoryRecord& category : object.categories) {
      addText(SymbolKind::cString, category.name);
      addMembers({&category.instanceMethods, &category.classMethods},
                 {&category.properties, &category.classProperties});
    }
    for (const ProtocolRecord& protocol : object.protocols) {
      addText(SymbolKind::cString, protocol.name);
      addMembers({&protocol.instanceMethods, &protocol.classMethods, &protocol.optionalInstanceMethods,
                  &protocol.optionalClassMethods},
                 {&protocol.properties, &protocol.classProperties});
    }
  }

  void closeLiterals() {
    text_.size = text_.bytes.size();
    text_.isReadOnly = true;
    next_ = alignUp(text_.address + text_.size, pageBytes);
    if (text_.size != 0) image_.segments.push_back(std::move(text_));
    stringsAddress_ = next_;
    for (const Name name : stringNames_) define(SymbolKind::objcString, name, take(sizeof(ConstantString), 8));
    if (!strings_.empty()) image_.segments.push_back({stringsAddress_, next_ - stringsAddress_});
  }

  /// A segment's bytes stop where its zeros begin, so a long run of zeros ends the segment.
  void placeData(std::vector<ObjectFile>& objects, bool isReadOnly, Diagnostics& diagnostics) {
    bool startsSegment = true;
    for (ObjectFile& object : objects) {
      for (DataDefinition& definition : object.data) {
        if (definition.isReadOnly != isReadOnly) continue;
        if (startsSegment) image_.segments.push_back({take(0, pageBytes), 0, {}, isReadOnly});
        definition.address = take(std::max(definition.size, 1U), definition.alignment);
        image_.segments.back().size = next_ - image_.segments.back().address;
        startsSegment = definition.size > definition.bytes.size() + pageBytes;
        countData(definition, diagnostics);
      }
    }
  }

  void placeMetadata(std::vector<ObjectFile>& objects) {
    image_.metadataStart = take(0, pageBytes);
    for (ObjectFile& object : objects) {
      for (ClassRecord& cls : object.classes) placeClass(cls);
      for (ProtocolRecord& protocol : object.protocols) {
        if (image_.find(SymbolKind::protocol, protocol.name)) continue;
        protocol.address = define(SymbolKind::protocol, protocol.name, take(protocolBytes, 8));
        image_.protocols.push_back(std::move(protocol));
      }
    }
    image_.metadataEnd = take(0, 16);
  }

  void writeConstantStrings() {
    if (strings_.empty()) return;
    const Address isa = image_.find(SymbolKind::classObject, names_.intern("__NSCFConstantString"));
    for (ConstantString& string : strings_) string.isa = isa;
    std::ranges::find(image_.segments, stringsAddress_, &Segment::address)
        ->bytes.assign(reinterpret_cast<const char*>(strings_.data()), strings_.size() * sizeof(ConstantString));
  }

private:
  Address take(u64 bytes, u64 alignment) {
    const Address address = alignUp(next_, alignment);
    next_ = address + bytes;
    return address;
  }

  Address define(SymbolKind kind, Name name, Address address) {
    return image_.symbols[static_cast<std::size_t>(kind)].emplace(name, address).first->second;
  }

  Address appendText(std::string_view bytes, u64 unitBytes) {
    text_.bytes.resize(alignUp(text_.bytes.size(), unitBytes));
    const Address address = text_.address + text_.bytes.size();
    text_.bytes.append(bytes).append(unitBytes, '\0');
    return address;
  }

  Address addText(SymbolKind kind, Name name) {
    if (!name) name = names_.intern("");
    const Address existing = image_.find(kind, name);
    return existing ? existing : define(kind, name, appendText(name.text(), 1));
  }

  void addStrings(Name first, Name second) {
    addText(SymbolKind::cString, first);
    addText(SymbolKind::cString, second);
  }

  void addMembers(std::initializer_list<const std::vector<MethodRecord>*> methodLists,
                  std::initializer_list<const std::vector<PropertyRecord>*> propertyLists) {
    for (const auto* methods : methodLists) {
      for (const MethodRecord& method : *methods) {
        addText(SymbolKind::selector, method.selector);
        addText(SymbolKind::cString, method.types);
      }
    }
    for (const auto* properties : propertyLists)
      for (const PropertyRecord& property : *properties) addStrings(property.name, property.attributes);
  }

  void addConstantString(Name name) {
    if (image_.find(SymbolKind::objcString, name) || std::exchange(isStringAdded_[name], 1)) return;
    stringNames_.push_back(name);
    const std::string_view text = name.text();
    if (std::ranges::all_of(text, [](char byte) { return static_cast<i8>(byte) > 0; })) {
      strings_.push_back({0, asciiStringFlags, addText(SymbolKind::cString, name), text.size()});
      return;
    }
    const std::u16string units = toUtf16(text);
    const Address characters = appendText({reinterpret_cast<const char*>(units.data()), units.size() * 2}, 2);
    strings_.push_back({0, utf16StringFlags, characters, units.size()});
  }

  void addLiterals(const std::vector<Relocation>& relocations) {
    for (const auto& [position, symbol] : relocations) {
      if (symbol.kind == SymbolKind::objcString) addConstantString(symbol.name);
      if (symbol.kind == SymbolKind::cString || symbol.kind == SymbolKind::selector) addText(symbol.kind, symbol.name);
    }
  }

  void countData(const DataDefinition& definition, Diagnostics& diagnostics) {
    const u64 before = std::exchange(dataBytes_, dataBytes_ + definition.size);
    if (before <= limits::heapBytes && dataBytes_ > limits::heapBytes)
      diagnostics.report(linker_messages::tooMuchData, definition.variable.range,
                         {definition.name, limits::heapBytes / limits::megabyte});
  }

  void placeClass(ClassRecord& cls) {
    for (IvarRecord& ivar : cls.ro.ivars) {
      ivar.offsetAddress = take(ivarOffsetBytes, 8);
      define(SymbolKind::ivarOffset, names_.intern(concat(cls.name.text(), ".", ivar.name.text())), ivar.offsetAddress);
    }
    cls.metaAddress = take(classBytes, 8);
    cls.address = take(classBytes, 8);
    define(SymbolKind::metaclass, cls.name, cls.metaAddress);
    define(SymbolKind::classObject, cls.name, cls.address);
  }

  Image& image_;
  NameTable& names_;
  Segment text_;
  std::vector<Name> stringNames_;
  std::vector<ConstantString> strings_;
  NameMap<u8> isStringAdded_;
  Address stringsAddress_ = 0;
  Address next_ = 0;
  u64 dataBytes_ = 0;
};

} // namespace

void placeSegments(Image& image, std::vector<ObjectFile>& objects, Address start, NameTable& names,
                   Diagnostics& diagnostics) {
  Placer placer(image, alignUp(start, pageBytes), names);
  for (const ObjectFile& object : objects) placer.addLiterals(object);
  placer.closeLiterals();
  placer.placeData(objects, true, diagnostics);
  placer.placeData(objects, false, diagnostics);
  placer.placeMetadata(objects);
  placer.writeConstantStrings();
}

void writeData(Image& image, DataDefinition& definition) {
  const std::string bytes = std::exchange(definition.bytes, {});
  if (bytes.empty()) return;
  Segment& segment = *std::prev(std::ranges::upper_bound(image.segments, definition.address, {}, &Segment::address));
  const auto offset = static_cast<std::size_t>(definition.address - segment.address);
  segment.bytes.resize(std::max(segment.bytes.size(), offset + bytes.size()));
  segment.bytes.replace(offset, bytes.size(), bytes);
}

} // namespace lens
