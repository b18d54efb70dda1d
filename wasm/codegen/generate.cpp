#include "codegen/generate.hpp"

#include "codegen/block_layout.hpp"
#include "sema/bodies/probe.hpp"

namespace lens::codegen {

namespace {

constexpr u64 instructionBudget = 8'000'000;

} // namespace

void generateCode(sema::Unit& unit, ObjectFile& object) {
  Module module{unit, object, object.source->isSystem};
  // What the compiler writes grows only with the declarations, so it needs no budget.
  module.instructionsLeft = ~u64{0};
  for (const sema::Implementation* implementation : unit.implementations())
    generateSynthesizedMethods(module, *implementation);
  for (const sema::Variable* global : unit.code->globals) generateGlobal(module, *global);
  module.instructionsLeft = instructionBudget;
  for (const sema::Function* function : unit.code->functions) generateFunction(module, *function);
  object.initializers.assign(unit.code->constructors.begin(), unit.code->constructors.end());
  // As on Apple's platforms, a destructor is registered with atexit when the image loads.
  for (const Name destructor : unit.code->destructors)
    object.initializers.push_back(generateHelper(module, "__GLOBAL_init_", [destructor](Builder& builder) {
                                    const Register function = builder.scratch();
                                    builder.loadSymbol(function, {SymbolKind::function, false, destructor});
                                    builder.callSystem("atexit", {function});
                                  }).name);
}

ProbeSignature generateProbe(sema::Unit& unit, const sema::Probe& probe, ObjectFile& object) {
  Module module{unit, object, true, instructionBudget};
  generateFunction(module, *probe.function);
  ProbeSignature signature{describeVariable(module, {.type = probe.type})};
  for (const sema::Variable* variable : probe.function->captures)
    signature.variables.push_back(describeVariable(module, *variable));
  return signature;
}

} // namespace lens::codegen
