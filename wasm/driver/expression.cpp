// The program's file is checked again, with the same source locations as before, and the expression is checked when
// the checker reaches the place. So it sees the macros, types, statics and locals that a statement there would.
#include "driver/expression.hpp"

#include "codegen/generate.hpp"
#include "driver/driver_messages.hpp"
#include "driver/front_end.hpp"
#include "image/linker.hpp"
#include "sema/bodies/probe.hpp"

namespace lens {
namespace {

/// The expression in the function that `wrap` ends with.
const syntax::Expr* unwrap(const syntax::TranslationUnit& tree, const SourceFile& wrapper) {
  const auto* function = tree.declarations.empty() ? nullptr : tree.declarations.back()->tryAs<syntax::FunctionDecl>();
  if (!function || function->range.begin < wrapper.start || function->body->firstError) return nullptr;
  const auto statements = function->body->statements;
  const auto* statement = statements.size() == 1 ? statements.front()->tryAs<syntax::ExpressionStmt>() : nullptr;
  return statement ? statement->expr : nullptr;
}

/// The parentheses keep `a * b`, whose names the parser has not seen, from being a declaration.
std::string wrap(const SourceFile* unit, std::string_view text) {
  text = text.substr(0, text.find_last_not_of("; \t\r\n") + 1);
  return concat(unit ? concat("#include \"", unit->name, "\"\n") : "", "void __expression(void) {(\n", text, "\n);}\n");
}

/// The file whose unit has the place: the place's own file, or for a header or no place at all, the one with main.
const SourceFile* unitFor(const Program& program, SourceLoc at) {
  const SourceFile* own = program.sources.fileAt(at);
  if (own && !own->isSystem) return own;
  const FunctionCode* main = program.image->functionAt(program.image->main);
  if (main) return program.sources.fileAt(main->range.begin);
  return program.objects.empty() ? nullptr : program.objects.back().source;
}

/// The linker sees only what the program exports, so the unit's statics are bound here.
void bindStatics(ObjectFile& object, const Image& program, const syntax::TranslationUnit& tree,
                 const SourceMap& sources) {
  const auto isOurs = [&](SourceRange range) {
    return std::ranges::contains(tree.filesRead, sources.fileAt(range.begin));
  };
  const auto find = [&](const Symbol& symbol) -> Address {
    if (std::ranges::contains(object.functions, symbol.name, &FunctionCode::name)) return 0;
    for (const FunctionCode& function : program.functions)
      if (symbol.kind == SymbolKind::function && function.name == symbol.name && isOurs(function.range))
        return program.addressOf(function);
    for (const DataDefinition& data : program.data)
      if (symbol.kind == SymbolKind::data && data.name == symbol.name && isOurs(data.variable.range))
        return data.address;
    return 0;
  };
  for (FunctionCode& function : object.functions)
    std::erase_if(function.relocations, [&](const Relocation& relocation) {
      const Address address = find(relocation.symbol);
      function.constants[relocation.position] += address;
      return address != 0;
    });
}

} // namespace

std::unique_ptr<CompiledExpression> Compiler::compileExpression(const Scenario& scenario, const Program& program,
                                                                SourceLoc at, std::string_view text) {
  const SystemLibrary& system = systemFor(scenario.arch);
  auto result = std::make_unique<CompiledExpression>(program);
  SourceMap sources(&system.sources);
  for (const auto& file : program.sources.files()) sources.add(file->name, file->text);
  const SourceFile* original = unitFor(program, at);
  const SourceFile& wrapper = sources.add("<console>", wrap(original, text));
  const bool arc = scenario.arc && !(original && syntax::turnsArcOff(*original));

  Diagnostics all;
  FrontEnd frontEnd(system, result->names, sources, all, scenario.defines);
  ParsedUnit unit(frontEnd, wrapper, arc);
  sema::Probe probe{at, unwrap(unit.tree, wrapper)};
  std::vector<Diagnostic>& own = result->diagnostics.all();
  if (!probe.expression) {
    std::ranges::copy_if(all.all(), std::back_inserter(own),
                         [&](const Diagnostic& each) { return each.range.begin >= wrapper.start; });
    if (own.empty()) result->diagnostics.report(driver_messages::notAnExpression, SourceRange());
    return result;
  }

  unit.tree.declarations = unit.tree.declarations.first(unit.tree.declarations.size() - 1);
  if (original) unit.tree.file = sources.fileAt(original->start);
  unit.checker.probe = &probe;
  unit.check();
  own.assign(all.all().begin() + static_cast<std::ptrdiff_t>(probe.firstReport),
             all.all().begin() + static_cast<std::ptrdiff_t>(probe.endReport));
  if (!probe.function || std::ranges::contains(own, Severity::error, &Diagnostic::severity)) return result;

  std::vector<ObjectFile> objects{{.source = &wrapper}};
  codegen::ProbeSignature signature = codegen::generateProbe(unit.checker, probe, objects.front());
  result->value = signature.value;
  result->variables = std::move(signature.variables);
  bindStatics(objects.front(), *program.image, unit.tree, sources);
  Image image = link(std::move(objects), {scenario.arch, false, &*program.image}, result->names, result->diagnostics);
  result->function = image.find(SymbolKind::function, probe.function->symbol);
  if (!result->diagnostics.firstBlockingError()) result->image = std::move(image);
  return result;
}

} // namespace lens
