#pragma once

#include "image/linker.hpp"

#include <doctest/doctest.h>

namespace lens {

/// Builds object files by hand, and links them on top of an SDK that has NSObject.
struct Linking {
  Linking() {
    ObjectFile& sdk = file("sdk.m");
    addClass(sdk, "NSObject", {});
    addClass(sdk, "__NSCFConstantString", "NSObject");
    addFunction(sdk, "puts", {symbol(SymbolKind::cString, "shared"), symbol(SymbolKind::selector, "init")});
    system = link(std::exchange(objects, {}), {}, names, diagnostics);
  }

  ObjectFile& file(const char* name) {
    objects.reserve(8);
    return objects.emplace_back(&sources.add(name, ""));
  }

  Symbol symbol(SymbolKind kind, const char* name, bool isSystem = false) {
    return {kind, isSystem, names.intern(name)};
  }

  /// Instruction i loads the address of `uses[i]`.
  FunctionCode& addFunction(ObjectFile& object, std::string_view name, const std::vector<Symbol>& uses = {}) {
    FunctionCode function{.name = names.intern(name), .isExported = true};
    for (const Symbol& use : uses) {
      const auto index = static_cast<u32>(function.constants.size());
      function.instructions.push_back({.op = Op::loadConstant, .imm = static_cast<i32>(index)});
      function.constants.push_back(0);
      function.relocations.push_back({index, use});
    }
    return object.functions.emplace_back(std::move(function));
  }

  ClassRecord& addClass(ObjectFile& object, const char* name, const char* superclass) {
    return object.classes.emplace_back(names.intern(name), superclass ? names.intern(superclass) : Name());
  }

  Image linkAll(bool merges = true) {
    return link(std::exchange(objects, {}), {.mergeCategories = merges, .system = &system}, names, diagnostics);
  }

  std::string codes() const {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics.all())
      text += concat(text.empty() ? "" : " ", diagnostic.message.code);
    return text;
  }

  NameTable names;
  SourceMap sources;
  Diagnostics diagnostics;
  std::vector<ObjectFile> objects;
  Image system;
};

} // namespace lens
