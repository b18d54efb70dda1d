// Size, alignment and compatibility.
#include "sema/objc.hpp"

namespace lens::sema {
namespace {

constexpr u32 pointerSize = 8;
constexpr u64 largestAtomicSize = 16;

/// A small _Atomic struct is padded to a power of two, and aligned to that.
bool isPaddedAtomic(TypeRef type) {
  return type->isAtomic() && type->is(TypeKind::record) && type->record->size <= largestAtomicSize;
}

/// By name, since a user's class or protocol may hide the one that the SDK's methods mention.
template <class Declaration> bool sameName(const Declaration* first, const Declaration* second) {
  return first == second || (first && second && first->name == second->name);
}

bool includes(List<const Protocol*> all, List<const Protocol*> some) {
  return std::ranges::all_of(some, [&](const Protocol* wanted) {
    return std::ranges::any_of(all, [&](const Protocol* each) { return sameName(each, wanted); });
  });
}

bool sameFunction(TypeRef first, TypeRef second) {
  if (!sameType(first->inner, second->inner)) return false;
  if (!first->hasPrototype || !second->hasPrototype) return true;
  return first->isVariadic == second->isVariadic && std::ranges::equal(first->arguments, second->arguments, sameType);
}

bool sameRecord(const Record* first, const Record* second) {
  // A pasted copy of an SDK struct stands for the original.
  return first == second || (first->name && first->name == second->name &&
                             (first->size == second->size || !first->isComplete || !second->isComplete));
}

} // namespace

TypeRef innermostElement(TypeRef type) {
  while (type->is(TypeKind::array)) type = type->inner;
  return type;
}

Name guessedName(TypeRef type) {
  type = innermostElement(type);
  if (type->is(TypeKind::record)) return type->record->guessed;
  return (type->is(TypeKind::unknown) && type->vectorSize == 0) || type->isGuess ? type->alias : Name();
}

u64 sizeOf(TypeRef type) {
  switch (type->kind) {
  case TypeKind::voidType:
  case TypeKind::function:
  case TypeKind::interface: return 0;
  case TypeKind::integer:
  case TypeKind::real: return type->scalarSize;
  case TypeKind::unknown: return type->vectorSize == 0 ? pointerSize : type->vectorSize;
  case TypeKind::array: return type->hasCount ? type->count * sizeOf(type->inner) : 0;
  case TypeKind::record: return isPaddedAtomic(type) ? std::bit_ceil(type->record->size) : type->record->size;
  default: return pointerSize;
  }
}

u32 alignOf(TypeRef type) {
  if (type->alignment != 0) return type->alignment;
  switch (type->kind) {
  case TypeKind::voidType:
  case TypeKind::function: return 1;
  case TypeKind::integer:
  case TypeKind::real: return type->scalarSize;
  case TypeKind::array: return alignOf(type->inner);
  case TypeKind::record: return isPaddedAtomic(type) ? static_cast<u32>(sizeOf(type)) : type->record->alignment;
  default: return pointerSize;
  }
}

bool isComplete(TypeRef type) {
  switch (type->kind) {
  case TypeKind::voidType:
  case TypeKind::function:
  case TypeKind::interface: return false;
  case TypeKind::array: return type->hasCount && isComplete(type->inner);
  case TypeKind::record: return type->record->isComplete;
  default: return true;
  }
}

bool ownsObjects(TypeRef type) {
  type = innermostElement(type);
  if (type->is(TypeKind::record)) return type->record->ownsObjects;
  return type->ownership == Ownership::strong || type->ownership == Ownership::weak;
}

bool sameType(TypeRef first, TypeRef second) {
  if (first == second) return true;
  if (first->kind != second->kind) return false;
  switch (first->kind) {
  case TypeKind::unknown: return first->alias == second->alias;
  case TypeKind::integer:
  case TypeKind::real:
    return first->builtin == second->builtin &&
           (!first->enumeration || !second->enumeration || first->enumeration == second->enumeration);
  case TypeKind::pointer:
    return first->inner->isConst() == second->inner->isConst() && sameType(first->inner, second->inner);
  case TypeKind::block: return sameType(first->inner, second->inner);
  case TypeKind::object:
  case TypeKind::interface:
    return first->isClass == second->isClass && sameName(first->interface, second->interface) &&
           includes(first->protocols, second->protocols) && includes(second->protocols, first->protocols);
  case TypeKind::array:
    return (!first->hasCount || !second->hasCount || first->count == second->count) &&
           sameType(first->inner, second->inner);
  case TypeKind::function: return sameFunction(first, second);
  case TypeKind::record: return sameRecord(first->record, second->record);
  default: return true;
  }
}

} // namespace lens::sema
