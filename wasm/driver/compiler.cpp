#include "driver/compiler.hpp"

#include "codegen/metadata.hpp"
#include "driver/front_end.hpp"
#include "image/linker.hpp"
#include "support/sorting.hpp"

#include <list>
#include <unordered_set>

namespace lens {
namespace {

/// A header is read by each file that imports it, and should be complained about once.
void dropRepeats(std::vector<Diagnostic>& diagnostics) {
  std::unordered_set<std::string> seen;
  std::erase_if(diagnostics, [&](const Diagnostic& each) {
    return !seen.insert(concat(std::to_string(each.range.begin.offset), " ", each.message.text())).second;
  });
}

void dropRepeats(std::vector<SourceRange>& ranges) {
  sortBy(ranges, [](SourceRange each) { return each.begin.offset; });
  ranges.erase(std::ranges::unique(ranges, {}, &SourceRange::begin).begin(), ranges.end());
}

/// Checks every unit. If `linkable` is given, it receives their code.
std::unique_ptr<Program> compile(const SystemLibrary& system, const Scenario& scenario,
                                 std::vector<ObjectFile>* linkable, UnitVisitor* visitor = nullptr) {
  auto program = std::make_unique<Program>(system.names, system.sources);
  std::vector<Diagnostic>& reports = program->diagnostics.all() = system.diagnostics.all();
  for (const ScenarioFile& file : scenario.files) program->sources.add(file.name, file.text);
  FrontEnd frontEnd(system, program->names, program->sources, program->diagnostics, scenario.defines);

  std::list<ParsedUnit> units;
  std::vector<sema::Unit*> checkers;
  for (const SourceFile* file : syntax::findTranslationUnits(program->sources, program->diagnostics)) {
    const std::size_t firstReport = reports.size();
    ParsedUnit& unit = units.emplace_back(frontEnd, *file, scenario.arc && !syntax::turnsArcOff(*file));
    unit.check();
    checkers.push_back(&unit.checker);
    if (visitor) visitor->visit(unit.checker);
    const ObjectFile& object = program->objects.emplace_back(unit.metadata());
    program->skipped.insert(program->skipped.end(), unit.tree.skipped.begin(), unit.tree.skipped.end());
    // A header that nothing imports is only looked at, so its errors stop nothing.
    if (file->name.ends_with(".h"))
      for (Diagnostic& report : std::span(reports).subspan(firstReport)) report.inBody = true;
    else if (linkable && !program->diagnostics.firstBlockingError())
      unit.addCode(linkable->emplace_back(object));
    syntax::applyWarningPragmas(unit.tree, program->diagnostics, firstReport);
  }
  dropRepeats(reports);
  dropRepeats(program->skipped);
  codegen::reconcileMetadata(checkers, program->objects);
  syntax::offerRepairs(*frontEnd.shared, program->diagnostics);
  return program;
}

} // namespace

Compiler::Compiler() = default;
Compiler::~Compiler() = default;

SystemLibrary& Compiler::systemFor(Arch arch) {
  std::unique_ptr<SystemLibrary>& system = systems_[std::to_underlying(arch)];
  if (!system) system = std::make_unique<SystemLibrary>(arch);
  return *system;
}

std::unique_ptr<Program> Compiler::check(const Scenario& scenario, UnitVisitor* visitor) {
  return compile(systemFor(scenario.arch), scenario, nullptr, visitor);
}

std::unique_ptr<Program> Compiler::build(const Scenario& scenario) {
  SystemLibrary& system = systemFor(scenario.arch);
  const LinkOptions options{scenario.arch, scenario.mergeCategories, &system.image()};
  std::vector<ObjectFile> objects;
  std::unique_ptr<Program> program = compile(system, scenario, &objects);
  if (program->diagnostics.firstBlockingError()) return program;
  Image image = link(std::move(objects), options, program->names, program->diagnostics);
  if (!program->diagnostics.firstBlockingError()) program->image = std::move(image);
  return program;
}

} // namespace lens
