#include "codegen/generate.hpp"

#include "codegen/module.hpp"

namespace lens::codegen {

void generateCode(sema::Unit& unit, ObjectFile& object) {
  constexpr u64 instructionBudget = 8'000'000;
  Module module{unit, object, object.source->isSystem};
  // What the compiler writes grows only with the declarations, so it needs no budget.
  module.instructionsLeft = ~u64{0};
  for (const sema::Implementation* implementation : unit.implementations())
    generateSynthesizedMethods(module, *implementation);
  for (const sema::Variable* global : unit.code->globals) generateGlobal(module, *global);
  module.instructionsLeft = instructionBudget;
  for (const sema::Function* function : unit.code->functions) generateFunction(module, *function);
  object.initializers.assign(unit.code->constructors.begin(), unit.code->constructors.end());
}

} // namespace lens::codegen
