#include "driver/front_end.hpp"

#include "codegen/generate.hpp"
#include "codegen/metadata.hpp"

namespace lens {

CheckedUnit::CheckedUnit(FrontEnd& frontEnd, const SourceFile& file, bool arc)
    : tree(syntax::parse(file, {.names = frontEnd.names,
                                .sources = frontEnd.sources,
                                .arena = arena_,
                                .diagnostics = frontEnd.diagnostics,
                                .arch = frontEnd.system.arch,
                                .arc = arc,
                                .defines = frontEnd.defines,
                                .prelude = frontEnd.system.parsed.prelude.get(),
                                .shared = frontEnd.shared.get()})),
      unit(&frontEnd.system.headers, frontEnd.names, frontEnd.sources, arena_, frontEnd.diagnostics,
           frontEnd.system.arch, arc) {
  unit.check(tree);
}

ObjectFile CheckedUnit::metadata() {
  ObjectFile object{.source = tree.file};
  codegen::emitMetadata(unit, object);
  return object;
}

void CheckedUnit::addCode(ObjectFile& object) { codegen::generateCode(unit, object); }

} // namespace lens
