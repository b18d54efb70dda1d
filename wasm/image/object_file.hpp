#pragma once

#include "image/function_code.hpp"
#include "image/metadata.hpp"

namespace lens {

/// A global, a static, or data that the compiler made, such as a block descriptor.
struct DataDefinition {
  /// The symbol. A static local is "function.variable", with a number if that is taken.
  Name name;
  bool isExported = false;
  bool isReadOnly = false;
  u32 size = 0;
  u32 alignment = 1;
  /// The first bytes; the rest are zero.
  std::string bytes;
  std::vector<Relocation> relocations;
  /// Has no name when the compiler made the data.
  DebugVariable variable;
  /// Set by the linker.
  Address address = 0;
};

/// A class extension that a unit has read. It leaves nothing in the metadata by itself.
struct ExtensionRecord {
  Name className;
  SourceRange range;
  /// What it declares, the accessors of its properties included.
  std::vector<Name> selectors;
  /// Its class is implemented by another unit, which has not read it. Set on one copy, after all units are compiled.
  bool isUnseen = false;
};

/// What one translation unit compiles to.
struct ObjectFile {
  const SourceFile* source = nullptr;
  std::vector<ClassRecord> classes;
  std::vector<CategoryRecord> categories;
  /// The protocols that the file adopts or names. The linker keeps one of each.
  std::vector<ProtocolRecord> protocols;
  /// The layouts that classes with an @interface and no @implementation would get. They are not linked.
  std::vector<ClassRecord> previews;
  std::vector<ExtensionRecord> extensions;
  std::vector<FunctionCode> functions;
  std::vector<DataDefinition> data;
  /// Functions marked `constructor`, which run after +load and before main.
  std::vector<Name> initializers;
};

} // namespace lens
