// What only shows when all units are seen together.
#include "codegen/metadata.hpp"
#include "sema/objc/class_messages.hpp"
#include "sema/objc/fixes.hpp"
#include "sema/type_messages.hpp"

namespace lens::codegen {
namespace {

namespace messages = sema::messages;

struct Implementer {
  const ObjectFile* object = nullptr;
  SourceRange range;
};

using Implementers = std::unordered_map<Name, Implementer>;

void noteUnseen(const ExtensionRecord& extension, const Implementer& implementer, const SourceMap& sources,
                Diagnostics& diagnostics) {
  const SourceFile* header = sources.fileAt(extension.range.begin);
  const SourceFile* file = sources.fileAt(implementer.range.begin);
  if (!header || !file) return;
  Diagnostic& note = diagnostics.report(messages::extensionUnseen, extension.range, {extension.className, file->name})
                         .note(messages::implementedHere, implementer.range, {extension.className});
  if (!header->name.ends_with(".h") || header == file) return;
  const std::string_view name = sema::importName(*header, *file);
  note.fix(messages::importHeader, {sema::importEdit(*file, implementer.range.begin, concat("\"", name, "\""))},
           {name});
}

void noteUnseenExtensions(std::span<ObjectFile> objects, const Implementers& implementers, const SourceMap& sources,
                          Diagnostics& diagnostics) {
  // An extension is known by its place, which is the same in every unit that reads it.
  std::unordered_map<u32, bool> isSettled;
  for (const ObjectFile& object : objects)
    for (const ExtensionRecord& each : object.extensions)
      if (const auto found = implementers.find(each.className);
          found == implementers.end() || found->second.object == &object)
        isSettled[each.range.begin.offset] = true;
  for (ObjectFile& object : objects) {
    for (ExtensionRecord& each : object.extensions) {
      each.isUnseen = !std::exchange(isSettled[each.range.begin.offset], true);
      if (each.isUnseen) noteUnseen(each, implementers.at(each.className), sources, diagnostics);
    }
  }
}

/// Units differ in the extensions that they read, so the preview with the most members is the one kept.
void keepBestPreviews(std::span<ObjectFile> objects, const Implementers& implementers) {
  const auto memberCount = [](const ClassRecord& record) { return record.ro.ivars.size() + record.ro.methods.size(); };
  std::unordered_map<Name, const ClassRecord*> best;
  for (const ObjectFile& object : objects) {
    for (const ClassRecord& each : object.previews) {
      const ClassRecord*& chosen = best[each.name];
      if (!chosen || memberCount(each) > memberCount(*chosen)) chosen = &each;
    }
  }
  for (ObjectFile& object : objects) {
    std::vector<ClassRecord> kept;
    for (ClassRecord& each : object.previews)
      if (!implementers.contains(each.name) && best[each.name] == &each) kept.push_back(std::move(each));
    object.previews = std::move(kept);
  }
}

} // namespace

void reconcileMetadata(std::span<ObjectFile> objects, const SourceMap& sources, Diagnostics& diagnostics) {
  Implementers implementers;
  for (const ObjectFile& object : objects)
    for (const ClassRecord& each : object.classes) implementers.try_emplace(each.name, &object, each.range);
  keepBestPreviews(objects, implementers);
  noteUnseenExtensions(objects, implementers, sources, diagnostics);
}

} // namespace lens::codegen
