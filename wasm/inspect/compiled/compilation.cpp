#include "inspect/compiled/compilation.hpp"

namespace lens::inspect {
namespace {

constexpr u32 isaBytes = 8;

/// Writes stretches of an instance in order, and the padding between them.
class LayoutWriter {
public:
  explicit LayoutWriter(Json& json) : json_(json) {}

  void extendTo(u32 end, std::string_view kind, std::string_view name = "", std::optional<Origin> origin = {}) {
    if (end <= reached_) return;
    json_.object()
        ->field("kind", kind)
        .field("name", name)
        .field("offset", reached_)
        .field("size", end - reached_)
        .field("origin", origin);
    reached_ = end;
  }

  void addIvars(const std::vector<IvarRecord>& ivars, u32 instanceSize) {
    std::string names;
    for (std::size_t i = 0; i < ivars.size(); i++) {
      const IvarRecord& ivar = ivars[i];
      const u32 next = i + 1 < ivars.size() ? ivars[i + 1].offset : instanceSize;
      // Bit-fields that start in one byte share a stretch.
      names += concat(names.empty() ? "" : ", ", ivar.name.text());
      if (next == ivar.offset) continue;
      extendTo(ivar.offset, "padding");
      extendTo(std::min(ivar.offset + ivar.size, next), "ivar", std::exchange(names, {}), ivar.origin);
    }
  }

private:
  Json& json_;
  u32 reached_ = 0;
};

void writeLayout(Json& json, const RoRecord& ro, std::string_view superclass, u32 inheritedBytes) {
  const Json::Scope spans = json.key("layout").array();
  if (ro.flags & ro_flag::meta) return;
  LayoutWriter layout(json);
  layout.extendTo(std::min(isaBytes, inheritedBytes), "isa", "isa");
  layout.extendTo(inheritedBytes, "inherited", superclass);
  layout.addIvars(ro.ivars, ro.instanceSize);
  layout.extendTo(static_cast<u32>(alignUp(ro.instanceSize, 8)), "padding");
}

void writeMethods(Json& json, std::string_view key, const std::vector<MethodRecord>& methods) {
  json.list(key, methods, [&](const MethodRecord& method) {
    json.object()->field("name", method.selector).field("types", method.types).field("origin", method.origin);
  });
}

void writeProperties(Json& json, std::string_view key, const std::vector<PropertyRecord>& properties) {
  json.list(key, properties, [&](const PropertyRecord& property) {
    json.object()
        ->field("name", property.name)
        .field("attributes", property.attributes)
        .field("origin", property.origin);
  });
}

void writeProtocols(Json& json, const std::vector<AdoptedProtocol>& protocols) {
  json.list("protocols", protocols, [&](const AdoptedProtocol& protocol) { json.value(protocol.name); });
}

void writeRo(Json& json, std::string_view key, const RoRecord& ro, Name superclass) {
  const Json::Scope object = json.key(key).object();
  writeRoFields(json, ro, superclass.text(), ro.instanceStart);
  writeMethods(json, "methods", ro.methods);
  json.list("ivars", ro.ivars, [&](const IvarRecord& ivar) {
    const Json::Scope row = json.object();
    writeIvarFields(json, ivar);
  });
  writeProperties(json, "properties", ro.properties);
}

void writeClasses(Json& json, std::string_view key, const Program& program, std::vector<ClassRecord> ObjectFile::* list,
                  Detail detail) {
  json.list(key, program.objects, [&](const ObjectFile& object) {
    for (const ClassRecord& cls : object.*list) {
      const Json::Scope row = json.object();
      json.field("name", cls.name).field("superclass", cls.superclass).field("nonLazy", cls.nonLazy);
      if (detail == Detail::names) continue;
      writeRo(json, "ro", cls.ro, cls.superclass);
      writeRo(json, "metaRo", cls.metaRo, cls.superclass);
      json.field("file", object.source->name).field("range", cls.range).field("assumed", cls.assumed);
    }
  });
}

void writeCategory(Json& json, const CategoryRecord& category, const SourceFile& file, Detail detail) {
  const Json::Scope row = json.object();
  json.field("name", category.name).field("class", category.className).field("nonLazy", category.nonLazy);
  if (detail == Detail::names) return;
  writeMethods(json, "instanceMethods", category.instanceMethods);
  writeMethods(json, "classMethods", category.classMethods);
  writeProperties(json, "properties", category.properties);
  writeProperties(json, "classProperties", category.classProperties);
  writeProtocols(json, category.protocols);
  json.field("file", file.name).field("range", category.range).field("assumed", category.assumed);
}

std::optional<std::string> layoutText(std::string_view bytes) {
  return bytes.empty() ? std::nullopt : std::optional(hexBytes(bytes));
}

} // namespace

std::string hexBytes(std::string_view bytes) {
  std::string text;
  for (const char byte : bytes)
    for (const int shift : {4, 0}) text += "0123456789abcdef"[byte >> shift & 0xF];
  return text;
}

void writeIvarFields(Json& json, const IvarRecord& ivar) {
  json.field("name", ivar.name.text()).field("type", ivar.type.text()).field("offset", ivar.offset);
  json.field("size", ivar.size).field("alignment", ivar.alignment);
  json.field("guess", ivar.isGuess).field("origin", ivar.origin);
}

void writeRoFields(Json& json, const RoRecord& ro, std::string_view superclass, u32 inheritedBytes) {
  json.field("flags", ro.flags).field("instanceStart", ro.instanceStart).field("instanceSize", ro.instanceSize);
  json.field("ivarLayout", layoutText(ro.ivarLayout)).field("weakIvarLayout", layoutText(ro.weakIvarLayout));
  writeProtocols(json, ro.protocols);
  json.list("protocolOrigins", ro.protocols, [&](const AdoptedProtocol& protocol) { json.value(protocol.origin); });
  writeLayout(json, ro, superclass, inheritedBytes);
}

const char* severityName(Severity severity) {
  return std::array{"note", "warning", "error"}[std::to_underlying(severity)];
}

void writeDiagnostics(Json& json, const Program& program) {
  json.list("diagnostics", program.diagnostics.all(), [&](const Diagnostic& diagnostic) {
    const Json::Scope row = json.object();
    json.fields(diagnostic.range).fields(diagnostic.message);
    json.field("severity", severityName(diagnostic.severity));
    json.field("flag", diagnostic.flag.empty() ? std::nullopt : std::optional(diagnostic.flag));
    json.field("inBody", diagnostic.inBody);
    json.list("notes", diagnostic.notes,
              [&](const Note& note) { json.object()->fields(note.message).field("range", note.range); });
    json.list("fixes", diagnostic.fixes, [&](const Fix& fix) {
      json.object()->fields(fix.title).list("edits", fix.edits, [&](const TextEdit& edit) {
        json.object()->field("range", edit.range).field("text", edit.replacement);
      });
    });
  });
}

void writeMerges(Json& json, const Program& program) {
  static constexpr std::array results{"kept", "merged-into-class", "merged-into-category"};
  const auto merges = program.image ? std::span(program.image->merges) : std::span<const MergeDecision>();
  json.list("merges", merges, [&](const MergeDecision& merge) {
    const Json::Scope row = json.object();
    json.field("class", merge.className).field("category", merge.category);
    json.field("result", results[static_cast<std::size_t>(merge.result)]);
    json.field("reason", merge.reason).field("range", merge.range);
  });
}

void writeCompilation(Json& json, const Program& program, Detail detail) {
  const Json::Scope result = json.object();
  writeDiagnostics(json, program);
  writeClasses(json, "classes", program, &ObjectFile::classes, detail);
  json.list("categories", program.objects, [&](const ObjectFile& object) {
    for (const CategoryRecord& category : object.categories) writeCategory(json, category, *object.source, detail);
  });
  writeClasses(json, "previews", program, &ObjectFile::previews, detail);
  json.field("skipped", program.skipped);
}

} // namespace lens::inspect
