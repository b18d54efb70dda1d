// The object file that code generation is filling.
#pragma once

#include "image/object_file.hpp"
#include "sema/bodies/code.hpp"
#include "sema/unit.hpp"

namespace lens::codegen {

using sema::Ownership;
using sema::TypeKind;
using sema::TypeRef;

class Builder;

/// Where a block keeps what it captures.
struct BlockLayout {
  struct Capture {
    const sema::Variable* variable = nullptr;
    u32 offset = 0;
  };

  std::vector<Capture> captures;
  u32 size = 0;
  u32 flags = 0;
  Symbol descriptor;
};

struct Module {
  Symbol symbol(SymbolKind kind, std::string_view name) const { return {kind, false, unit.names.intern(name)}; }
  Symbol systemSymbol(SymbolKind kind, std::string_view name) const { return {kind, true, unit.names.intern(name)}; }

  sema::Unit& unit;
  ObjectFile& object;
  bool isSystem = false;
  /// Clean-up code is repeated at each way out of a scope, so it can grow much faster than the source.
  u64 instructionsLeft = 0;
  u32 helperCount = 0;
  std::unordered_map<const sema::Function*, BlockLayout> blocks;
};

// function.cpp
void generateFunction(Module& module, const sema::Function& function);

// accessors.cpp
void generateSynthesizedMethods(Module& module, const sema::Implementation& implementation);
/// A direct method is called as a function, so it does for itself what dispatch would have done.
void enterDirectMethod(Builder& builder, const sema::Method& method);

// data.cpp
void generateGlobal(Module& module, const sema::Variable& variable);
DebugVariable describeVariable(const Module& module, const sema::Variable& variable);
/// Appends a pointer-sized field.
void appendWord(DataDefinition& data, u64 value);
void appendAddress(DataDefinition& data, Symbol symbol);

} // namespace lens::codegen
