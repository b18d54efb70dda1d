#include "image/linker.hpp"

#include "image/category_merging.hpp"
#include "image/linker_messages.hpp"
#include "image/segments.hpp"
#include "support/sorting.hpp"

namespace lens {
namespace {

namespace say = linker_messages;

Address textAddressFor(const LinkOptions& options) {
  constexpr u64 headerBytes = 0x4000;
  if (!options.system) return (options.arch == Arch::arm64 ? 0x1'8000'0000 : 0x7ff8'0000'0000) + headerBytes;
  // The console's image goes on top of the user's, past all that its variables and metadata can take.
  return (options.system->system ? 0x1'3000'0000 : 0x1'0000'0000) + headerBytes;
}

const DiagnosticKind& undefinedKindFor(SymbolKind kind) {
  switch (kind) {
  case SymbolKind::classObject:
  case SymbolKind::metaclass: return say::undefinedClass;
  case SymbolKind::protocol: return say::undefinedProtocol;
  case SymbolKind::ivarOffset: return say::undefinedIvar;
  default: return say::undefinedSymbol;
  }
}

/// libobjc exports more than its headers declare, and programs write those prototypes themselves.
bool isInSystemLibrary(const Symbol& symbol) {
  return symbol.isSystem || symbol.name.text().starts_with("objc_") || symbol.name.text().starts_with("_objc_");
}

bool readsConstant(Op op) {
  return op == Op::loadConstant || (op >= Op::ivarAddress && op <= Op::storeIvar) || op == Op::call;
}

class Linker {
public:
  Linker(std::vector<ObjectFile> objects, const LinkOptions& options, NameTable& names, Diagnostics& diagnostics)
      : objects_(std::move(objects)), scopes_(objects_.size()), options_(options), names_(names),
        diagnostics_(diagnostics) {
    image_.system = options.system;
    image_.names = &names;
    image_.textAddress = textAddressFor(options);
  }

  Image run() {
    eachObject(&Linker::defineFunctions);
    eachObject(&Linker::addNativeStubs);
    placeSegments(image_, objects_, nextFunction(), names_, diagnostics_);
    eachObject(&Linker::defineData);
    eachObject(&Linker::relocateData);
    spreadMissingThroughData();
    eachObject(&Linker::relocateCode);
    eachObject(&Linker::numberStatements);
    eachObject(&Linker::bindMetadata);
    eachObject(&Linker::moveIntoImage);
    std::ranges::move(stubs_, std::back_inserter(image_.functions));
    sortBy(image_.data, [](const DataDefinition& each) { return each.address; });
    checkClasses();
    mergeCategories(image_, options_.mergeCategories, diagnostics_);
    image_.main = image_.find(SymbolKind::function, names_.intern("main"));
    return std::move(image_);
  }

private:
  /// The functions and data of one file, exported or not.
  using Scope = std::unordered_map<Name, Address>;

  struct Definition {
    const ObjectFile* object;
    SourceRange range;
  };

  void eachObject(void (Linker::*pass)(ObjectFile&, Scope&)) {
    for (std::size_t i = 0; i < objects_.size(); i++) (this->*pass)(objects_[i], scopes_[i]);
  }

  Address nextFunction() const { return image_.textAddress + functionCount_ * Image::functionStride; }

  Address resolve(const Symbol& symbol, const Scope& scope) const {
    if (symbol.kind == SymbolKind::function || symbol.kind == SymbolKind::data)
      if (const auto local = scope.find(symbol.name); local != scope.end()) return local->second;
    return image_.find(symbol.kind, symbol.name);
  }

  void exportSymbol(SymbolKind kind, Name name, Address address, Definition definition) {
    const auto [entry, isNew] = exported_.emplace(name, definition);
    const Definition& first = entry->second;
    image_.symbols[static_cast<std::size_t>(kind)].emplace(name, address);
    if (isNew) return;
    Diagnostic& error = name.text() == "main"
                            ? diagnostics_.report(say::twoMains, definition.range,
                                                  {first.object->source->name, definition.object->source->name})
                            : diagnostics_.report(say::duplicateSymbol, definition.range, {name});
    error.note(say::otherDefinition, first.range);
  }

  void defineFunctions(ObjectFile& object, Scope& scope) {
    for (const FunctionCode& function : object.functions) {
      scope.emplace(function.name, nextFunction());
      if (function.isExported)
        exportSymbol(SymbolKind::function, function.name, nextFunction(), {&object, function.range});
      functionCount_++;
    }
  }

  void addNativeStubs(ObjectFile& object, Scope& scope) {
    const auto addFor = [&](const std::vector<Relocation>& relocations) {
      for (const auto& [position, symbol] : relocations) {
        if (symbol.kind != SymbolKind::function || !isInSystemLibrary(symbol) || resolve(symbol, scope)) continue;
        image_.symbols[static_cast<std::size_t>(SymbolKind::function)].emplace(symbol.name, nextFunction());
        stubs_.push_back({.name = symbol.name, .isExported = true, .isNative = true});
        functionCount_++;
      }
    };
    for (const FunctionCode& function : object.functions) addFor(function.relocations);
    for (const DataDefinition& definition : object.data) addFor(definition.relocations);
  }

  void defineData(ObjectFile& object, Scope& scope) {
    for (const DataDefinition& definition : object.data) {
      scope.emplace(definition.name, definition.address);
      if (definition.isExported)
        exportSymbol(SymbolKind::data, definition.name, definition.address, {&object, definition.variable.range});
    }
  }

  void reportUndefined(const Symbol& symbol) {
    if (!std::exchange(isReported_[symbol.name], 1))
      diagnostics_.report(undefinedKindFor(symbol.kind), symbol.usedAt, {symbol.name});
  }

  void relocateData(ObjectFile& object, Scope& scope) {
    for (DataDefinition& definition : object.data) {
      for (const auto& [position, symbol] : definition.relocations) {
        const Address target = resolve(symbol, scope);
        if (target && symbol.kind == SymbolKind::data) holders_[target].push_back(definition.address);
        if (!target && symbol.isSystem) missingIn_.emplace(definition.address, symbol.name);
        if (!target && !symbol.isSystem) reportUndefined(symbol);
        u64 word = 0;
        definition.bytes.resize(std::max<std::size_t>(definition.bytes.size(), position + sizeof word));
        std::memcpy(&word, &definition.bytes[position], sizeof word);
        word += target;
        std::memcpy(&definition.bytes[position], &word, sizeof word);
      }
      writeData(image_, definition);
    }
  }

  /// Data that points at a missing system symbol is as unusable as the symbol, and so is data that points at that data.
  void spreadMissingThroughData() {
    std::vector<std::pair<Address, Name>> pending(missingIn_.begin(), missingIn_.end());
    sortBy(pending, [](const auto& entry) { return entry.first; });
    while (!pending.empty()) {
      const auto [address, missing] = pending.back();
      pending.pop_back();
      for (const Address holder : holders_[address])
        if (missingIn_.emplace(holder, missing).second) pending.emplace_back(holder, missing);
    }
  }

  static void trapUses(FunctionCode& function, const Relocation& relocation, Name missing) {
    const SourceLoc loc = relocation.symbol.usedAt;
    for (Instruction& instruction : function.instructions)
      if (readsConstant(instruction.op) && std::cmp_equal(instruction.imm, relocation.position))
        instruction = {.op = Op::trap, .imm = static_cast<i32>(function.traps.size())};
    function.traps.push_back({Trap::Kind::unsupported, Message(say::notModelled, {missing}), {loc, loc}});
  }

  void relocateCode(ObjectFile& object, Scope& scope) {
    for (FunctionCode& function : object.functions) {
      for (const Relocation& relocation : function.relocations) {
        const Address target = resolve(relocation.symbol, scope);
        function.constants[relocation.position] += target;
        if (const auto missing = missingIn_.find(target); missing != missingIn_.end())
          trapUses(function, relocation, missing->second);
        else if (!target && relocation.symbol.isSystem)
          trapUses(function, relocation, relocation.symbol.name);
        else if (!target)
          reportUndefined(relocation.symbol);
      }
      function.relocations = {};
    }
  }

  void bindMetadata(ObjectFile& object, Scope& scope) {
    const auto functionNamed = [&](Name name, SourceLoc usedAt) {
      const Symbol symbol{SymbolKind::function, false, name, usedAt};
      const Address address = resolve(symbol, scope);
      if (!address) reportUndefined(symbol);
      return address;
    };
    const auto bind = [&](std::vector<MethodRecord>& instanceMethods, std::vector<MethodRecord>& classMethods) {
      for (auto* methods : {&instanceMethods, &classMethods})
        for (MethodRecord& method : *methods) method.imp = functionNamed(method.function, method.origin.range.begin);
    };
    for (ClassRecord& cls : object.classes) bind(cls.ro.methods, cls.metaRo.methods);
    for (CategoryRecord& category : object.categories) bind(category.instanceMethods, category.classMethods);
    for (const Name name : object.initializers) image_.initializers.push_back(functionNamed(name, {}));
  }

  void numberStatements(ObjectFile& object, Scope& /*scope*/) {
    for (FunctionCode& function : object.functions) {
      for (Instruction& instruction : function.instructions) {
        if (instruction.op != Op::statement) continue;
        instruction.setNumber(static_cast<i32>(image_.statements.size()));
        image_.statements.push_back(function.statements[instruction.imm].begin);
      }
    }
  }

  void moveIntoImage(ObjectFile& object, Scope& /*scope*/) {
    std::ranges::move(object.functions, std::back_inserter(image_.functions));
    std::ranges::move(object.data, std::back_inserter(image_.data));
    std::ranges::move(object.classes, std::back_inserter(image_.classes));
    std::ranges::move(object.categories, std::back_inserter(image_.categories));
  }

  template <class Record>
  void requireClass(const Record& record, Name needed, const DiagnosticKind& unknown, const DiagnosticKind& missing) {
    if (!needed || image_.find(SymbolKind::classObject, needed)) return;
    const bool isAssumed = std::ranges::find(record.assumed, needed) != record.assumed.end();
    diagnostics_.report(isAssumed ? unknown : missing, record.range, {record.name, needed});
  }

  void checkClasses() {
    NameMap<const ClassRecord*> classes;
    for (const ClassRecord& cls : image_.classes) {
      if (const ClassRecord* first = classes.get(cls.name))
        diagnostics_.report(say::duplicateClass, cls.range, {cls.name}).note(say::otherDefinition, first->range);
      classes[cls.name] = &cls;
      requireClass(cls, cls.superclass, say::unknownSuperclass, say::missingSuperclass);
    }
    for (const CategoryRecord& category : image_.categories)
      requireClass(category, category.className, say::unknownCategoryClass, say::missingCategoryClass);

    // Each walk marks its path, so meeting its own mark is a cycle and meeting an older one ends it.
    NameMap<const ClassRecord*> visitor;
    for (const ClassRecord& start : image_.classes) {
      const ClassRecord* cls = &start;
      for (; cls && !visitor.get(cls->name); cls = cls->superclass ? classes.get(cls->superclass) : nullptr)
        visitor[cls->name] = &start;
      if (cls && visitor.get(cls->name) == &start) diagnostics_.report(say::inheritanceCycle, cls->range, {cls->name});
    }
  }

  std::vector<ObjectFile> objects_;
  std::vector<Scope> scopes_;
  const LinkOptions& options_;
  NameTable& names_;
  Diagnostics& diagnostics_;
  Image image_;
  u64 functionCount_ = 0;
  std::vector<FunctionCode> stubs_;
  std::unordered_map<Name, Definition> exported_;
  NameMap<u8> isReported_;
  /// For each piece of data, the data that points at it.
  std::unordered_map<Address, std::vector<Address>> holders_;
  /// Data that leads to a system symbol which nothing defines.
  std::unordered_map<Address, Name> missingIn_;
};

} // namespace

Image link(std::vector<ObjectFile> objects, const LinkOptions& options, NameTable& names, Diagnostics& diagnostics) {
  return Linker(std::move(objects), options, names, diagnostics).run();
}

} // namespace lens
