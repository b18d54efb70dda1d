// The types that the compiler knows before it reads anything.
#include "sema/declarations.hpp"

namespace lens::sema {
namespace {

struct Scalar {
  TypeKind kind;
  u8 size;
  bool isSigned;
};

/// In the order of Builtin.
constexpr std::array<Scalar, 19> scalars{{
    {TypeKind::voidType, 0, false}, {TypeKind::integer, 1, false}, {TypeKind::integer, 1, true},
    {TypeKind::integer, 1, true},   {TypeKind::integer, 1, false}, {TypeKind::integer, 2, true},
    {TypeKind::integer, 2, false},  {TypeKind::integer, 4, true},  {TypeKind::integer, 4, false},
    {TypeKind::integer, 8, true},   {TypeKind::integer, 8, false}, {TypeKind::integer, 8, true},
    {TypeKind::integer, 8, false},  {TypeKind::integer, 16, true}, {TypeKind::integer, 16, false},
    {TypeKind::real, 4, true},      {TypeKind::real, 8, true},     {TypeKind::real, 16, true},
    {TypeKind::unknown, 0, false},
}};

const BuiltinTypes* makeBuiltinTypes(Unit& unit) {
  auto* types = unit.arena.make<BuiltinTypes>();
  const bool isArm = unit.arch == Arch::arm64;
  for (std::size_t index = 0; index < scalars.size(); ++index) {
    const auto which = static_cast<Builtin>(index);
    const u8 size = which == Builtin::longDouble && isArm ? 8 : scalars[index].size;
    types->scalars[index] = unit.make(
        {.kind = scalars[index].kind, .builtin = which, .scalarSize = size, .isSigned = scalars[index].isSigned});
  }
  Type objcBool = *types->scalars[static_cast<std::size_t>(isArm ? Builtin::boolType : Builtin::signedChar)];
  objcBool.alias = unit.names.intern("BOOL");
  types->objcBool = unit.make(objcBool);
  types->id = unit.make({.kind = TypeKind::object});
  types->anyClass = unit.make({.kind = TypeKind::object, .isClass = true});
  types->selector = unit.make({.kind = TypeKind::selector});
  types->unknown = unit.make({});
  return types;
}

/// Always a pointer for us. On x86_64 it is encoded as the array of one struct that it is there.
TypeRef argumentListType(Unit& unit) {
  Type pointer{.kind = TypeKind::pointer, .inner = unit.builtin(Builtin::plainChar)};
  if (unit.arch == Arch::arm64) return unit.make(pointer);
  const TypeRef offset = unit.builtin(Builtin::unsignedInt);
  const TypeRef area = unit.pointerTo(unit.builtin(Builtin::voidType));
  const std::vector<Field> fields{{unit.names.intern("gp_offset"), offset, 0},
                                  {unit.names.intern("fp_offset"), offset, 4},
                                  {unit.names.intern("overflow_arg_area"), area, 8},
                                  {unit.names.intern("reg_save_area"), area, 16}};
  const auto* record = unit.arena.make<Record>(Record{.name = unit.names.intern("__va_list_tag"),
                                                      .isComplete = true,
                                                      .size = 24,
                                                      .alignment = 8,
                                                      .fields = unit.arena.copy(fields)});
  pointer.decayedFrom = unit.arrayOf(unit.make({.kind = TypeKind::record, .record = record}), 1);
  return unit.make(pointer);
}

} // namespace

void declareBuiltinTypes(Unit& unit) {
  unit.declared->builtins = makeBuiltinTypes(unit);
  const auto alias = [&](std::string_view name, TypeRef type) {
    unit.bind(unit.names.intern(name), {.kind = Entity::Kind::typeAlias, .type = type});
  };
  alias("id", unit.idType());
  alias("Class", unit.classType());
  alias("SEL", unit.selectorType());
  alias("instancetype",
        unit.make({.kind = TypeKind::object, .isInstancetype = true, .alias = unit.names.intern("instancetype")}));
  alias("__builtin_va_list", argumentListType(unit));
}

} // namespace lens::sema
