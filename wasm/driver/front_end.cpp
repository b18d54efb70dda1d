#include "driver/front_end.hpp"

#include "codegen/generate.hpp"
#include "codegen/metadata.hpp"

namespace lens {

ParsedUnit::ParsedUnit(FrontEnd& frontEnd, const SourceFile& file, bool arc)
    : tree(syntax::parse(file, {.names = frontEnd.names,
                                .sources = frontEnd.sources,
                                .arena = arena_,
                                .diagnostics = frontEnd.diagnostics,
                                .arch = frontEnd.system.arch,
                                .arc = arc,
                                .defines = frontEnd.defines,
                                .prelude = frontEnd.system.parsed.prelude.get(),
                                .shared = frontEnd.shared.get()})),
      checker(&frontEnd.system.headers, frontEnd.names, frontEnd.sources, arena_, frontEnd.diagnostics,
              frontEnd.system.arch, arc) {}

ObjectFile ParsedUnit::metadata() {
  ObjectFile object{.source = tree.file};
  codegen::emitMetadata(checker, object);
  return object;
}

void ParsedUnit::addCode(ObjectFile& object) { codegen::generateCode(checker, object); }

} // namespace lens
