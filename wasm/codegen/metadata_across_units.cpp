// What only shows when all units are seen together.
#include "codegen/metadata.hpp"
#include "sema/objc/class_messages.hpp"
#include "sema/objc/fixes.hpp"
#include "sema/type_messages.hpp"

#include <unordered_set>

namespace lens::codegen {
namespace {

namespace messages = sema::messages;

/// Where each class is implemented.
using Implementers = std::unordered_map<Name, SourceRange>;

void noteUnseen(const ExtensionRecord& extension, SourceRange implementation, const SourceMap& sources,
                Diagnostics& diagnostics) {
  const SourceFile* header = sources.fileAt(extension.range.begin);
  const SourceFile* file = sources.fileAt(implementation.begin);
  if (!header || !file) return;
  Diagnostic& note = diagnostics.report(messages::extensionUnseen, extension.range, {extension.className, file->name})
                         .note(messages::implementedHere, implementation, {extension.className});
  if (!header->name.ends_with(".h") || header == file) return;
  const std::string_view name = sema::importName(*header, *file);
  note.fix(messages::importHeader, {sema::importEdit(*file, implementation.begin, concat("\"", name, "\""))}, {name});
}

void noteUnseenExtensions(std::span<ObjectFile> objects, const Implementers& implementers, const SourceMap& sources,
                          Diagnostics& diagnostics) {
  // An extension is known by its place, which is the same in every unit that reads it.
  std::unordered_map<u32, bool> isSettled;
  for (const ObjectFile& object : objects) {
    std::unordered_set<Name> implemented;
    for (const ClassRecord& each : object.classes) implemented.insert(each.name);
    for (const ExtensionRecord& each : object.extensions)
      if (implemented.contains(each.className) || !implementers.contains(each.className))
        isSettled[each.range.begin.offset] = true;
  }
  for (ObjectFile& object : objects) {
    for (ExtensionRecord& each : object.extensions) {
      each.isUnseen = !std::exchange(isSettled[each.range.begin.offset], true);
      if (each.isUnseen) noteUnseen(each, implementers.at(each.className), sources, diagnostics);
    }
  }
}

/// Apple compiled the SDK's classes long before anyone extended them.
void noteSystemExtensions(const sema::Unit& unit, ObjectFile& object, const Implementers& implementers,
                          std::unordered_set<u32>& noted) {
  for (ExtensionRecord& each : object.extensions) {
    const sema::Interface* interface = unit.lookUp(each.className).interface;
    if (!interface || !interface->isSystem || implementers.contains(each.className)) continue;
    each.isUnseen = noted.insert(each.range.begin.offset).second;
    if (each.isUnseen) unit.diagnostics.report(messages::systemExtensionUnseen, each.range, {each.className});
  }
}

/// An assumed class is worth showing if an extension gives it members.
bool deservesPreview(const sema::Container& container, const Implementers& implementers) {
  const sema::Interface* interface = container.interface;
  return interface && interface->body == &container && !implementers.contains(interface->runtimeName) &&
         (!interface->isAssumed || !interface->parts->extensions.empty());
}

/// Units differ in the extensions that they read, so a class is previewed by the first unit that reads the most.
void addPreviews(std::span<sema::Unit* const> units, std::span<ObjectFile> objects, const Implementers& implementers) {
  std::unordered_map<Name, const sema::Interface*> fullest;
  std::vector<std::pair<std::size_t, const sema::Interface*>> candidates;
  for (std::size_t index = 0; index < units.size(); ++index) {
    for (const sema::Container* each : units[index]->declared->containers) {
      if (!deservesPreview(*each, implementers)) continue;
      const sema::Interface*& chosen = fullest[each->interface->runtimeName];
      if (!chosen || each->interface->parts->extensions.size() > chosen->parts->extensions.size())
        chosen = each->interface;
      candidates.emplace_back(index, each->interface);
    }
  }
  for (const auto& [index, interface] : candidates)
    if (fullest[interface->runtimeName] == interface)
      objects[index].previews.push_back(emitPreview(*units[index], *interface));
}

} // namespace

void reconcileMetadata(std::span<sema::Unit* const> units, std::span<ObjectFile> objects) {
  if (units.empty()) return;
  Implementers implementers;
  for (const ObjectFile& object : objects)
    for (const ClassRecord& each : object.classes) implementers.try_emplace(each.name, each.range);
  addPreviews(units, objects, implementers);
  noteUnseenExtensions(objects, implementers, units.front()->sources, units.front()->diagnostics);
  std::unordered_set<u32> noted;
  for (std::size_t index = 0; index < units.size(); ++index)
    noteSystemExtensions(*units[index], objects[index], implementers, noted);
}

} // namespace lens::codegen
