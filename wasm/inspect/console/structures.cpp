#include "inspect/console/structures.hpp"

#include "inspect/console/console_messages.hpp"

namespace lens::inspect {
namespace {

namespace say = console_messages;
using enum RuntimeVersion;

struct Declaration {
  std::string_view type;
  /// The last version that has it so. The first row that fits is taken.
  RuntimeVersion until;
  /// Each is aligned to its size, or to 8.
  std::string_view fields;
  std::string_view accessors;
};

/// On arm64 the cache's mask is above them.
constexpr u64 pointerBits = (u64{1} << 48) - 1;
constexpr std::string_view entsizeList = "uint32_t entsizeAndFlags;uint32_t count;";
constexpr std::string_view arrayAccessors = "beginLists() countLists()";

constexpr std::array<Declaration, 27> declarations{{
    {"objc_object", v951_1, "isa_t isa;", "ISA()"},
    {"isa_t", v951_1, "uintptr_t bits;", ""},
    {"objc_class", v951_1, "isa_t isa;Class superclass;cache_t cache;class_data_bits_t bits;",
     "data() safe_ro() ISA()"},
    {"class_data_bits_t", v951_1, "uintptr_t bits;", "data() safe_ro()"},
    {"cache_t", v756_2, "bucket_t * _buckets;uint32_t _mask;uint32_t _occupied;", "buckets()"},
    {"cache_t", v781, "bucket_t * _buckets;uint32_t _mask;uint16_t _flags;uint16_t _occupied;", "buckets()"},
    {"cache_t", v951_1, "uintptr_t _bucketsAndMaybeMask;uint32_t _mask;uint16_t _occupied;uint16_t _flags;",
     "buckets()"},
    {"bucket_t", v951_1, "SEL _sel;IMP _imp;", ""},
    {"class_rw_t", v756_2,
     "uint32_t flags;uint32_t version;class_ro_t * ro;method_array_t methods;property_array_t properties;"
     "protocol_array_t protocols;Class firstSubclass;Class nextSiblingClass;char * demangledName;",
     ""},
    {"class_rw_t", v779_1,
     "uint32_t flags;uint16_t version;uint16_t witness;class_ro_t * ro;method_array_t methods;property_array_t "
     "properties;"
     "protocol_array_t protocols;Class firstSubclass;Class nextSiblingClass;char * demangledName;",
     ""},
    {"class_rw_t", v951_1,
     "uint32_t flags;uint16_t witness;uintptr_t ro_or_rw_ext;Class firstSubclass;Class nextSiblingClass;",
     "ro() ext() methods() properties() protocols()"},
    {"class_rw_ext_t", v951_1,
     "class_ro_t * ro;method_array_t methods;property_array_t properties;protocol_array_t protocols;"
     "char * demangledName;uint32_t version;",
     ""},
    {"class_ro_t", v781,
     "uint32_t flags;uint32_t instanceStart;uint32_t instanceSize;uint32_t reserved;uint8_t * ivarLayout;char * name;"
     "method_list_t * baseMethodList;protocol_list_t * baseProtocols;ivar_list_t * ivars;uint8_t * weakIvarLayout;"
     "property_list_t * baseProperties;",
     "baseMethods()"},
    {"class_ro_t", v951_1,
     "uint32_t flags;uint32_t instanceStart;uint32_t instanceSize;uint32_t reserved;uint8_t * ivarLayout;char * name;"
     "method_list_t * baseMethods;protocol_list_t * baseProtocols;ivar_list_t * ivars;uint8_t * weakIvarLayout;"
     "property_list_t * baseProperties;",
     ""},
    {"method_array_t", v951_1, "method_list_t * list;", arrayAccessors},
    {"property_array_t", v951_1, "property_list_t * list;", arrayAccessors},
    {"protocol_array_t", v951_1, "protocol_list_t * list;", arrayAccessors},
    {"method_list_t", v951_1, entsizeList, "get()"},
    {"property_list_t", v951_1, entsizeList, "get()"},
    {"ivar_list_t", v951_1, entsizeList, "get()"},
    {"protocol_list_t", v951_1, "uint64_t count;", "list"},
    {"method_t", v951_1, "SEL name;char * types;IMP imp;", "big()"},
    {"property_t", v951_1, "char * name;char * attributes;", ""},
    {"ivar_t", v951_1, "int32_t * offset;char * name;char * type;uint32_t alignment_raw;uint32_t size;", ""},
    {"protocol_t", v951_1,
     "isa_t isa;char * mangledName;protocol_list_t * protocols;method_list_t * instanceMethods;"
     "method_list_t * classMethods;method_list_t * optionalInstanceMethods;method_list_t * optionalClassMethods;"
     "property_list_t * instanceProperties;uint32_t size;uint32_t flags;",
     ""},
    {"category_t", v951_1,
     "char * name;Class cls;method_list_t * instanceMethods;method_list_t * classMethods;protocol_list_t * protocols;"
     "property_list_t * instanceProperties;property_list_t * _classProperties;",
     ""},
    {"ObjcAssociation", v951_1, "uintptr_t _policy;id _value;", ""},
}};

const Declaration* declarationOf(std::string_view type, RuntimeVersion version) {
  for (const Declaration& declaration : declarations)
    if (declaration.type == type && version <= declaration.until) return &declaration;
  return nullptr;
}

/// Empty for what is not a pointer.
std::string_view pointeeOf(std::string_view type) {
  if (type == "Class") return "objc_class";
  if (type == "id") return "objc_object";
  if (!type.ends_with('*')) return {};
  type.remove_suffix(1);
  return type.substr(0, type.find_last_not_of(' ') + 1);
}

} // namespace

void refuse(const MessageKind& kind, MessageArguments arguments) { throw ConsoleError{{Message(kind, arguments)}}; }

bool Structures::isStructure(std::string_view type) const {
  return declarationOf(type, scene_.runtime.version) != nullptr;
}

bool Structures::knows(std::string_view type) const {
  while (!pointeeOf(type).empty()) type = pointeeOf(type);
  return isStructure(type);
}

std::vector<Structures::Field> Structures::fieldsOf(std::string_view type) const {
  std::string_view rest = declarationOf(type, scene_.runtime.version)->fields;
  const bool isArm = scene_.runtime.arch == Arch::arm64;
  if (isArm && type == "bucket_t") rest = "IMP _imp;SEL _sel;";
  if (isArm && type == "cache_t" && scene_.runtime.traits.packsCache && scene_.runtime.version <= v781)
    rest = "uintptr_t _maskAndBuckets;uint32_t _mask_unused;uint16_t _flags;uint16_t _occupied;";
  std::vector<Field> fields;
  for (u32 offset = 0; !rest.empty(); rest.remove_prefix(rest.find(';') + 1)) {
    const std::string_view field = rest.substr(0, rest.find(';'));
    const std::string_view fieldType = field.substr(0, field.rfind(' '));
    const u32 size = sizeOf(fieldType);
    offset = static_cast<u32>(alignUp(offset, std::min(size, 8U)));
    fields.push_back({fieldType, field.substr(fieldType.size() + 1), offset});
    offset += size;
  }
  return fields;
}

u32 Structures::sizeOf(std::string_view type) const {
  if (isStructure(type)) {
    const Field last = fieldsOf(type).back();
    return static_cast<u32>(alignUp(last.offset + sizeOf(last.type), 8));
  }
  return type == "char" || type.ends_with("8_t") ? 1 : type.ends_with("16_t") ? 2 : type.ends_with("32_t") ? 4 : 8;
}

Typed Structures::load(std::string_view type, Address address) const {
  if (!scene_.memory.isReadable(address, 1)) refuse(say::unreadable, {hexAddress(address)});
  return {std::string(type), isStructure(type) ? address : peekBits(scene_.memory, address, sizeOf(type))};
}

Typed Structures::element(const Typed& pointer, u64 index) const {
  const std::string_view type = pointeeOf(pointer.type);
  if (type.empty()) refuse(say::notUnderstood, {"*" + pointer.type});
  if (!pointer.bits) refuse(say::nullPointer, {pointer.type});
  return load(type, pointer.bits + index * sizeOf(type));
}

std::optional<Typed> Structures::classAccessor(Address cls, Address bits, std::string_view name) const {
  const ClassView view = scene_.classAt(cls ? cls : bits - layout::objc_class::bits);
  if (name == "safe_ro") return Typed{"class_ro_t *", view.ro().address};
  if (name != "data") return {};
  if (!view.isRealized()) refuse(say::notRealized, {view.name()});
  return Typed{"class_rw_t *", view.data()};
}

std::optional<Typed> Structures::rwAccessor(Address rw, std::string_view name) const {
  if (!scene_.runtime.traits.hasRwe) return {};
  const u64 word = scene_.memory.word(rw + layout::class_rw_t::roOrRwExt);
  const Typed rwe{"class_rw_ext_t *", word & 1 ? word - 1 : 0};
  if (name == "ext") return rwe;
  if (name != "ro" && name != "methods" && name != "properties" && name != "protocols") return {};
  if (rwe.bits) return member(rwe, name);
  if (name == "ro") return Typed{"class_ro_t *", word};
  // Without an rwe, each array is just ro's own list.
  if (name == "methods") return Typed{"method_array_t", word + layout::class_ro_t::baseMethods};
  if (name == "properties") return Typed{"property_array_t", word + layout::class_ro_t::baseProperties};
  return Typed{"protocol_array_t", word + layout::class_ro_t::baseProtocols};
}

std::optional<Typed> Structures::listAccessor(const Typed& value, std::string_view name, u64 argument) const {
  const std::string stem = value.type.substr(0, value.type.find('_'));
  if (value.type.ends_with("_array_t")) {
    const u64 word = scene_.memory.word(value.bits);
    if (name == "beginLists")
      return Typed{stem + "_list_t **", word & 1 ? word - 1 + layout::array_t::lists : value.bits};
    if (name == "countLists") return word & 1 ? load("uint32_t", word - 1) : Typed{"uint32_t", word ? 1U : 0U};
  }
  const Address first = value.bits + layout::entsize_list_tt::first;
  if (value.type == "protocol_list_t")
    return name == "list" ? std::optional(Typed{"protocol_t **", first}) : std::nullopt;
  if (!value.type.ends_with("_list_t") || name != "get") return {};
  const u64 count = member(value, "count").bits;
  if (argument >= count) refuse(say::pastEnd, {argument, count});
  return element({stem + "_t *", first}, argument);
}

Typed Structures::member(Typed value, std::string_view name, u64 argument) const {
  // Newer versions wrap some pointers, and articles unwrap them with `.ptr`.
  if (name == "ptr" && !pointeeOf(value.type).empty()) return value;
  if (!isStructure(value.type)) value = element(value, 0);
  if (!isStructure(value.type)) refuse(say::notUnderstood, {name});
  const std::vector<Field> fields = fieldsOf(value.type);
  const bool isMethodList = name == "baseMethods" || name == "baseMethodList";
  for (const Field& field : fields)
    if (field.name == name || (isMethodList && field.name.starts_with("baseMethod")))
      return load(field.type, value.bits + field.offset);

  std::optional<Typed> result = listAccessor(value, name, argument);
  if (value.type == "objc_class") result = classAccessor(value.bits, 0, name);
  if (value.type == "class_data_bits_t") result = classAccessor(0, value.bits, name);
  if (value.type == "class_rw_t") result = rwAccessor(value.bits, name);
  if (value.type == "cache_t" && name == "buckets")
    result = {"bucket_t *", scene_.memory.word(value.bits) & pointerBits};
  if (value.type == "method_t" && name == "big") result = value;
  if (value.type.starts_with("objc_") && name == "ISA") result = {"Class", scene_.runtime.classOf(value.bits)};
  if (result) return *result;

  std::string names;
  for (const Field& field : fields) names += concat(field.name, " ");
  names += declarationOf(value.type, scene_.runtime.version)->accessors;
  refuse(say::noMember,
         {value.type, name, scene_.runtime.traits.name, names.substr(0, names.find_last_not_of(' ') + 1)});
}

std::string Structures::text(const Typed& value, const std::string& indent) const {
  const auto& [type, bits] = value;
  if (isStructure(type)) {
    std::string lines = "{\n";
    for (const Field& field : fieldsOf(type))
      lines +=
          concat(indent, "  ", field.name, " = ", text(load(field.type, bits + field.offset), indent + "  "), "\n");
    return concat(lines, indent, "}");
  }
  if (type == "Class" || type == "id") return scene_.object(bits).text;
  if (type.ends_with("_t") && type != "uintptr_t") return std::to_string(bits);
  if (bits && type == "SEL") return quoted(scene_.stringAt(bits));
  if (bits && type == "char *") return concat(hexAddress(bits), " ", quoted(scene_.stringAt(bits)));
  if (bits && type == "IMP") return concat(hexAddress(bits), " (", scene_.functionName(bits), ")");
  return hexAddress(bits);
}

} // namespace lens::inspect
