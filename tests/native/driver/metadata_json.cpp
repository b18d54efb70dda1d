#include "metadata_json.hpp"

namespace lens::testing {
namespace {

using nlohmann::json;

json toJson(const MethodRecord& row) { return {{"name", row.selector.text()}, {"types", row.types.text()}}; }
json toJson(const PropertyRecord& row) { return {{"name", row.name.text()}, {"attributes", row.attributes.text()}}; }
json toJson(const AdoptedProtocol& row) { return row.name.text(); }

json toJson(const IvarRecord& row) {
  return {{"name", row.name.text()},
          {"type", row.type.text()},
          {"offset", row.offset},
          {"size", row.size},
          {"alignment", row.alignment}};
}

template <class Row> json toJson(const std::vector<Row>& rows) {
  json list = json::array();
  for (const Row& each : rows) list.push_back(toJson(each));
  return list;
}

json layoutJson(const std::string& bytes) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text;
  for (const char each : bytes) text += {digits[static_cast<u8>(each) >> 4], digits[each & 15]};
  return bytes.empty() ? json() : json(text);
}

json toJson(const RoRecord& ro) {
  return {{"flags", ro.flags},
          {"instanceStart", ro.instanceStart},
          {"instanceSize", ro.instanceSize},
          {"ivarLayout", layoutJson(ro.ivarLayout)},
          {"weakIvarLayout", layoutJson(ro.weakIvarLayout)},
          {"methods", toJson(ro.methods)},
          {"ivars", toJson(ro.ivars)},
          {"properties", toJson(ro.properties)},
          {"protocols", toJson(ro.protocols)}};
}

} // namespace

json metadataJson(const Program& program) {
  json classes = json::array();
  json categories = json::array();
  for (const ObjectFile& object : program.objects) {
    for (const ClassRecord& each : object.classes)
      classes.push_back({{"name", each.name.text()},
                         {"superclass", each.superclass ? json(each.superclass.text()) : json()},
                         {"nonLazy", each.nonLazy},
                         {"ro", toJson(each.ro)},
                         {"metaRo", toJson(each.metaRo)}});
    for (const CategoryRecord& each : object.categories)
      categories.push_back({{"name", each.name.text()},
                            {"class", each.className.text()},
                            {"nonLazy", each.nonLazy},
                            {"instanceMethods", toJson(each.instanceMethods)},
                            {"classMethods", toJson(each.classMethods)},
                            {"properties", toJson(each.properties)},
                            {"classProperties", toJson(each.classProperties)},
                            {"protocols", toJson(each.protocols)}});
  }
  return {{"classes", classes}, {"categories", categories}};
}

std::vector<std::string> diagnosticLines(const Program& program) {
  std::vector<std::string> lines;
  for (const Diagnostic& each : program.diagnostics.all()) {
    if (each.severity == Severity::note) continue;
    const Position at = program.sources.position(each.range.begin);
    lines.push_back(concat(at.file ? at.file->name : "", ":", std::to_string(at.line),
                           each.severity == Severity::error ? " error" : " warning", each.flag.empty() ? "" : " ",
                           each.flag));
  }
  return lines;
}

} // namespace lens::testing
