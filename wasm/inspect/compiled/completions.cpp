#include "inspect/compiled/compilation.hpp"
#include "sema/bodies/code.hpp"
#include "sema/declarations.hpp"

namespace lens::inspect {
namespace {

enum class Kind : u8 { cls, protocol, method, property, variable, function, constant, type };

Kind kindOf(const sema::Entity& entity) {
  switch (entity.kind) {
  case sema::Entity::Kind::interface: return Kind::cls;
  case sema::Entity::Kind::enumConstant: return Kind::constant;
  case sema::Entity::Kind::variable:
    return entity.variable->kind == sema::Variable::Kind::function ? Kind::function : Kind::variable;
  default: return Kind::type;
  }
}

class NameLister final : public UnitVisitor {
public:
  explicit NameLister(Json& json) : json_(json) {}

  void visit(const sema::Unit& unit) override {
    add(*unit.declared, false);
    if (!std::exchange(hasListedSystem_, true)) add(*unit.system->declared, true);
  }

private:
  void add(const sema::Declarations& declared, bool isSystem) {
    for (const sema::Scopes::Binding& binding : declared.scopes.bindings())
      if (binding.space == sema::Scopes::Space::ordinary) add(binding.name, kindOf(binding.entity), isSystem);
    for (const sema::Container* container : declared.containers) {
      if (container->is(sema::Container::Kind::protocol)) add(container->name, Kind::protocol, isSystem);
      for (const sema::Method* method : container->methods) add(method->selector, Kind::method, isSystem);
      for (const sema::Property* property : container->properties) add(property->name, Kind::property, isSystem);
      for (const sema::Ivar* ivar : container->ivars) add(ivar->name, Kind::variable, isSystem);
    }
  }

  void add(Name name, Kind kind, bool isSystem) {
    static constexpr std::array kinds{"class",    "protocol", "method",   "property",
                                      "variable", "function", "constant", "type"};
    const auto bit = static_cast<u8>(1U << std::to_underlying(kind));
    if (!name || (listed_[name] & bit) || (isSystem && name.text().starts_with('_'))) return;
    listed_[name] |= bit;
    json_.object()->field("label", name).field("kind", kinds[std::to_underlying(kind)]).field("system", isSystem);
  }

  Json& json_;
  /// A bit for each kind.
  NameMap<u8> listed_;
  bool hasListedSystem_ = false;
};

} // namespace

void writeCompletions(Json& json, Compiler& compiler, const Scenario& scenario) {
  const Json::Scope list = json.array();
  NameLister lister(json);
  compiler.check(scenario, &lister);
}

} // namespace lens::inspect
