#include "driver/system_library.hpp"

#include "driver/front_end.hpp"
#include "image/linker.hpp"
#include "sdk/sources.hpp"

namespace lens {
namespace {

void addFiles(SourceMap& sources, std::span<const sdk::EmbeddedFile> files) {
  for (const sdk::EmbeddedFile& file : files) sources.add(std::string(file.name), std::string(file.text), true);
}

} // namespace

SystemLibrary::SystemLibrary(Arch target)
    : arch(target), parsed(parseHeaders()), headers(nullptr, names, sources, arena_, diagnostics, arch, true) {
  headers.check(parsed.unit);
}

syntax::ParsedPrelude SystemLibrary::parseHeaders() {
  addFiles(sources, sdk::headers());
  return syntax::parsePrelude(*sources.files().front(), {names, sources, arena_, diagnostics, arch});
}

const Image& SystemLibrary::image() {
  if (image_) return *image_;
  addFiles(sources, sdk::implementationFiles());
  FrontEnd frontEnd(*this, names, sources, diagnostics, {});
  std::vector<ObjectFile> objects;
  for (const auto& file : sources.files()) {
    if (!file->name.ends_with(".m")) continue;
    ParsedUnit unit(frontEnd, *file, false);
    unit.check();
    objects.push_back(unit.metadata());
    unit.addCode(objects.back());
  }
  return image_.emplace(link(std::move(objects), {.arch = arch}, names, diagnostics));
}

} // namespace lens
