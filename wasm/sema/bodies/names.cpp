// What an identifier in an expression means, and why it may mean nothing.
#include "sema/bodies/checker.hpp"

namespace lens::sema {
namespace {

using namespace body_messages;

const Expr* checkFunctionName(Unit& unit, const syntax::NameExpr& name) {
  const std::string_view text = name.name.text();
  if (text != "__func__" && text != "__FUNCTION__" && text != "__PRETTY_FUNCTION__") return nullptr;
  const BodyState* body = unit.code->body;
  if (!body) return makeCString(unit, "", name.range);
  const Function& outermost = body->outermost->function;
  std::string spelled(outermost.symbol.text());
  if (body->function.isBlock && !outermost.isBlock)
    spelled += body->function.symbol.text().substr(body->function.symbol.text().rfind("_block_invoke"));
  else if (text == "__PRETTY_FUNCTION__" && !body->method) {
    // The function's name goes before its parameter list: "int main(void)".
    const std::string type = spell(outermost.type);
    const std::size_t parameters = std::min(type.find('('), type.size());
    spelled = concat(type.substr(0, parameters), spelled, type.substr(parameters));
  }
  return makeCString(unit, spelled, name.range);
}

} // namespace

const Expr* loadSelf(Unit& unit, SourceRange range) {
  return toValue(unit, placeOf(unit, *unit.code->body->self, range));
}

const Expr* checkName(Unit& unit, const syntax::NameExpr& name) {
  const Entity entity = unit.lookUp(name.name);
  const BodyState* body = unit.code->body;
  // An ivar hides what is declared at file scope.
  if (entity.scopeDepth == 0 && body && body->method) {
    const Ivar* ivar = unit.findIvar(body->within->interface, name.name);
    if (ivar && !body->method->isClassMethod) return placeOfIvar(unit, loadSelf(unit, name.range), *ivar, name.range);
    if (ivar && entity.kind == Entity::Kind::none) fail(unit, ivarInClassMethod, name.range, {name.name});
  }
  switch (entity.kind) {
  case Entity::Kind::variable: return placeOf(unit, *entity.variable, name.range);
  case Entity::Kind::enumConstant: return makeInteger(unit, entity.type, entity.value, name.range);
  case Entity::Kind::typeAlias:
  case Entity::Kind::interface: fail(unit, nameIsType, name.range, {name.name});
  case Entity::Kind::none: break;
  }
  if (const Expr* functionName = checkFunctionName(unit, name)) return functionName;
  failUndeclared(unit, name);
}

} // namespace lens::sema
