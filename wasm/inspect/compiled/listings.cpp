// Metadata as C initializers, under the symbol names that clang gives it.
#include "inspect/compiled/compilation.hpp"
#include "inspect/compiled/explain.hpp"
#include "inspect/encoding.hpp"
#include "support/limits.hpp"

namespace lens::inspect {
namespace {

class Listing {
public:
  Listing(Json& json, const Program& program) : json_(json), nsObject_(program.names.find("NSObject")) {
    for (const ObjectFile& object : program.objects)
      for (const ClassRecord& cls : object.classes) classes_[cls.name] = &cls;
  }

  void addClass(const ClassRecord& cls) {
    const std::string_view name = cls.name.text();
    for (const IvarRecord& ivar : cls.ro.ivars)
      line(concat("int OBJC_IVAR_$_", name, "$", ivar.name.text(), " = ", std::to_string(ivar.offset), ";"),
           ivar.origin);
    if (!cls.ro.ivars.empty()) line("");
    const std::string protocols = protocolList(concat("_OBJC_CLASS_PROTOCOLS_$_", name), cls.ro.protocols);
    const std::string ro = addRo(cls.ro, name, protocols);
    const std::string metaRo = addRo(cls.metaRo, name, protocols);
    const std::string meta = concat("OBJC_METACLASS_$_", name);
    const std::string super = cls.superclass ? concat("&OBJC_CLASS_$_", cls.superclass.text()) : "0";
    const std::string metaSuper =
        cls.superclass ? concat("&OBJC_METACLASS_$_", cls.superclass.text()) : concat("&OBJC_CLASS_$_", name);
    structure("struct objc_class", meta,
              {{"isa", concat("&OBJC_METACLASS_$_", rootOf(cls).text())},
               {"superclass", metaSuper},
               {"cache", "&_objc_empty_cache"},
               {"bits", metaRo}});
    structure("struct objc_class", concat("OBJC_CLASS_$_", name),
              {{"isa", "&" + meta}, {"superclass", super}, {"cache", "&_objc_empty_cache"}, {"bits", ro}});
    section(cls.nonLazy, "classlist", "nlclslist", concat("Class ", name, "_entry = &OBJC_CLASS_$_", name, ";"));
  }

  void addCategory(const CategoryRecord& category) {
    const std::string suffix = concat(category.className.text(), "_$_", category.name.text());
    structure("static struct category_t", "_OBJC_$_CATEGORY_" + suffix,
              {{"name", quoted(category.name.text())},
               {"cls", concat("&OBJC_CLASS_$_", category.className.text())},
               {"instanceMethods", methodList("_OBJC_$_CATEGORY_INSTANCE_METHODS_" + suffix, category.instanceMethods)},
               {"classMethods", methodList("_OBJC_$_CATEGORY_CLASS_METHODS_" + suffix, category.classMethods)},
               {"protocols", protocolList("_OBJC_CATEGORY_PROTOCOLS_$_" + suffix, category.protocols)},
               {"instanceProperties", propertyList("_OBJC_$_PROP_LIST_" + suffix, category.properties)},
               {"_classProperties", propertyList("_OBJC_$_CLASS_PROP_LIST_" + suffix, category.classProperties)}});
    section(category.nonLazy, "catlist", "nlcatlist",
            concat("struct category_t *", suffix, "_entry = &_OBJC_$_CATEGORY_", suffix, ";"));
  }

private:
  using Members = std::initializer_list<std::pair<std::string_view, std::string>>;

  /// Every class that the user's files do not implement is taken to descend from NSObject.
  Name rootOf(const ClassRecord& start) const {
    const ClassRecord* cls = &start;
    for (u32 depth = 0; cls && cls->superclass && depth < limits::nesting; depth++) cls = classes_.get(cls->superclass);
    return cls && !cls->superclass ? cls->name : nsObject_;
  }

  void line(const std::string& text, std::optional<Origin> origin = {}) {
    json_.object()->field("text", text).field("origin", origin);
  }

  void section(bool isNonLazy, std::string_view all, std::string_view nonLazy, const std::string& entry) {
    line(concat("// In __objc_", all, isNonLazy ? concat(", __objc_", nonLazy) : ""));
    line(concat("static ", entry));
    line("");
  }

  /// Each of these gives the expression that refers to what it wrote.
  std::string structure(std::string_view type, const std::string& symbol, Members members) {
    line(concat(type, " ", symbol, " = {"));
    for (const auto& [name, value] : members) line(concat("    .", name, " = ", value, ","));
    return finish(symbol);
  }

  std::string finish(const std::string& symbol) {
    line("};");
    line("");
    return "&" + symbol;
  }

  template <class Row, class Describe>
  std::string list(std::string_view entry, const std::string& symbol, const std::vector<Row>& rows, Describe describe) {
    if (rows.empty()) return "0";
    line(concat("static struct ", entry, "_list_t ", symbol, " = {"));
    if (entry != "protocol") line(concat("    .entsize = sizeof(struct ", entry, "_t),"));
    line(concat("    .count = ", std::to_string(rows.size()), ","));
    for (const Row& row : rows) line(concat("    ", describe(row), ","), row.origin);
    return finish(symbol);
  }

  std::string methodList(const std::string& symbol, const std::vector<MethodRecord>& methods) {
    return list("method", symbol, methods, [](const MethodRecord& method) {
      return concat("{", quoted(method.selector.text()), ", ", quoted(method.types.text()), ", ",
                    method.function.text(), "}");
    });
  }

  std::string propertyList(const std::string& symbol, const std::vector<PropertyRecord>& properties) {
    return list("property", symbol, properties, [](const PropertyRecord& property) {
      return concat("{", quoted(property.name.text()), ", ", quoted(property.attributes.text()), "}");
    });
  }

  std::string protocolList(const std::string& symbol, const std::vector<AdoptedProtocol>& protocols) {
    return list("protocol", symbol, protocols,
                [](const AdoptedProtocol& protocol) { return concat("&_OBJC_PROTOCOL_$_", protocol.name.text()); });
  }

  std::string ivarList(std::string_view className, const std::vector<IvarRecord>& ivars) {
    return list("ivar", concat("_OBJC_$_INSTANCE_VARIABLES_", className), ivars, [&](const IvarRecord& ivar) {
      return concat("{&OBJC_IVAR_$_", className, "$", ivar.name.text(), ", ", quoted(ivar.name.text()), ", ",
                    quoted(ivar.type.text()), ", ", std::to_string(ivar.alignment), ", ", std::to_string(ivar.size),
                    "}");
    });
  }

  static std::string layoutLiteral(std::string_view bytes) {
    std::string text;
    for (const char byte : bytes) text += "\\x" + hexBytes({&byte, 1});
    return bytes.empty() ? "0" : concat("\"", text, "\"");
  }

  std::string addRo(const RoRecord& ro, std::string_view name, const std::string& protocols) {
    const bool isMeta = (ro.flags & ro_flag::meta) != 0;
    return structure(
        "static struct class_ro_t", concat(isMeta ? "_OBJC_METACLASS_RO_$_" : "_OBJC_CLASS_RO_$_", name),
        {{"flags", roFlagNames(ro.flags)},
         {"instanceStart", std::to_string(ro.instanceStart)},
         {"instanceSize", std::to_string(ro.instanceSize)},
         {"ivarLayout", layoutLiteral(ro.ivarLayout)},
         {"name", quoted(name)},
         {"baseMethods",
          methodList(concat(isMeta ? "_OBJC_$_CLASS_METHODS_" : "_OBJC_$_INSTANCE_METHODS_", name), ro.methods)},
         {"baseProtocols", protocols},
         {"ivars", ivarList(name, ro.ivars)},
         {"weakIvarLayout", layoutLiteral(ro.weakIvarLayout)},
         {"baseProperties",
          propertyList(concat(isMeta ? "_OBJC_$_CLASS_PROP_LIST_" : "_OBJC_$_PROP_LIST_", name), ro.properties)}});
  }

  Json& json_;
  Name nsObject_;
  NameMap<const ClassRecord*> classes_;
};

void addMerged(Listing& listing, const Image& image) {
  NameMap<u8> isClassChanged;
  NameMap<u8> areCategoriesChanged;
  for (const MergeDecision& merge : image.merges) {
    if (merge.result == MergeDecision::Result::mergedIntoClass) isClassChanged[merge.className] = 1;
    if (merge.result == MergeDecision::Result::mergedIntoCategory) areCategoriesChanged[merge.className] = 1;
  }
  for (const ClassRecord& cls : image.classes)
    if (isClassChanged.get(cls.name)) listing.addClass(cls);
  for (const CategoryRecord& category : image.categories)
    if (areCategoriesChanged.get(category.className) && !category.nonLazy) listing.addCategory(category);
}

} // namespace

void writeListings(Json& json, const Program& program) {
  const Json::Scope result = json.object();
  Listing listing(json, program);
  json.list("files", program.objects, [&](const ObjectFile& object) {
    const Json::Scope file = json.object();
    const Json::Scope lines = json.field("file", object.source->name).key("lines").array();
    for (const ClassRecord& cls : object.classes) listing.addClass(cls);
    for (const CategoryRecord& category : object.categories) listing.addCategory(category);
  });
  const Json::Scope linked = json.key("linked").array();
  if (program.image) addMerged(listing, *program.image);
}

} // namespace lens::inspect
