#pragma once

#include "image/object_file.hpp"
#include "sema/unit.hpp"

namespace lens::codegen {

/// Fills in the functions, data and initializers of a checked unit. System code gets no steps and no debug data.
void generateCode(sema::Unit& unit, ObjectFile& object);

struct ProbeSignature {
  DebugVariable value;
  std::vector<DebugVariable> variables;
};

/// Generates only the console's expression.
ProbeSignature generateProbe(sema::Unit& unit, const sema::Probe& probe, ObjectFile& object);

} // namespace lens::codegen
