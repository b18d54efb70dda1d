// From types as written to types.
#include "sema/bodies/bodies.hpp"
#include "sema/declarations.hpp"
#include "sema/objc/lookup.hpp"
#include "sema/type_messages.hpp"
#include "sema/types/field_layout.hpp"

namespace lens::sema {
namespace {

namespace qualifier = syntax::qualifier;

/// Qualifiers on an array belong to its element.
TypeRef qualified(Unit& unit, TypeRef type, u8 qualifiers, Ownership ownership) {
  if (qualifiers == 0 && ownership == Ownership::none) return type;
  Type result = *type;
  if (type->is(TypeKind::array)) {
    result.inner = qualified(unit, type->inner, qualifiers, ownership);
  } else {
    result.qualifiers |= qualifiers;
    if (ownership != Ownership::none) result.ownership = ownership;
  }
  return unit.make(result);
}

bool lacksOwnership(const Unit& unit, TypeRef type) {
  type = innermostElement(type);
  return unit.arc && type->isRetainable() && type->ownership == Ownership::none;
}

/// Classes live for ever, so ARC does not retain them unless it is told to.
TypeRef withInferredOwnership(Unit& unit, TypeRef type, Ownership usual) {
  if (!lacksOwnership(unit, type)) return type;
  return qualified(unit, type, 0, innermostElement(type)->isClass ? Ownership::unretained : usual);
}

class Resolver {
public:
  Resolver(Unit& unit, TypeUse use, bool toleratesWeak = false)
      : unit_(unit), use_(use), toleratesWeak_(toleratesWeak) {}

  TypeRef resolve(const syntax::TypeSyntax& written) {
    TypeRef type = dropStrayOwnership(visit(written), written);
    if (type->parts > limits::chainLength) return fail(messages::typeTooComplex, written, {limits::chainLength});
    if (use_ == TypeUse::parameter) type = decay(type);
    return use_ == TypeUse::typeName ? type : withInferredOwnership(unit_, type, Ownership::strong);
  }

private:
  TypeRef fail(const DiagnosticKind& kind, const syntax::TypeSyntax& written, MessageArguments arguments = {}) {
    report(unit_, kind, written.range, arguments);
    return unit_.declared->builtins->unknown;
  }

  /// Ownership may sit on a type that is not retainable, on its way out to the `*` or `^` that makes one.
  TypeRef visit(const syntax::TypeSyntax& written, bool isPointee = false) {
    const TypeRef type = visitBare(written, isPointee);
    return qualified(unit_, type, written.qualifiers, effectiveOwnership(type, written));
  }

  TypeRef visitBare(const syntax::TypeSyntax& written, bool isPointee) {
    using Kind = syntax::TypeKind;
    switch (written.kind) {
    case Kind::builtin: return unit_.builtin(written.as<syntax::BuiltinType>().builtin);
    case Kind::named: return named(written.as<syntax::NamedType>(), isPointee);
    case Kind::record: return resolveRecord(unit_, written.as<syntax::RecordType>());
    case Kind::enumeration: return resolveEnum(unit_, written.as<syntax::EnumType>());
    case Kind::typeOf: return typeOf(written.as<syntax::TypeOfType>());
    case Kind::pointer: return pointer(written.as<syntax::PointerType>());
    case Kind::array: return array(written.as<syntax::ArrayType>());
    case Kind::function: return function(written.as<syntax::FunctionType>());
    }
    std::unreachable();
  }

  Ownership effectiveOwnership(TypeRef type, const syntax::TypeSyntax& written) {
    if (type->bridgedFrom && written.ownership != Ownership::none) {
      reportIgnoredOwnership(type, written.ownership, written.range);
      return Ownership::none;
    }
    if (unit_.arc || written.ownership == Ownership::none) return written.ownership;
    if (written.ownership != Ownership::weak) return Ownership::none;
    if (toleratesWeak_) return Ownership::weak;
    report(unit_, messages::weakWithoutArc, written.range);
    return Ownership::none;
  }

  void reportIgnoredOwnership(TypeRef type, Ownership ownership, SourceRange range) {
    if (unit_.arc || ownership != Ownership::strong) report(unit_, messages::ownershipIgnored, range, {spell(type)});
  }

  TypeRef dropStrayOwnership(TypeRef type, const syntax::TypeSyntax& written) {
    const TypeRef element = innermostElement(type);
    if (element->ownership == Ownership::none || element->isRetainable()) return type;
    if (element->is(TypeKind::unknown)) {
      const TypeRef object = unit_.make(
          {.kind = TypeKind::object, .ownership = element->ownership, .isGuess = true, .alias = element->alias});
      if (element == type) return object;
    } else if (!element->is(TypeKind::interface)) {
      reportIgnoredOwnership(type, element->ownership, written.range);
    }
    return withOwnership(unit_, type, Ownership::none);
  }

  TypeRef decay(TypeRef type) {
    if (type->is(TypeKind::function)) return unit_.pointerTo(type);
    if (!type->is(TypeKind::array)) return type;
    const TypeRef element = withInferredOwnership(unit_, type->inner, Ownership::unretained);
    return unit_.make({.kind = TypeKind::pointer, .inner = element, .decayedFrom = type});
  }

  TypeRef typeOf(const syntax::TypeOfType& written) {
    return written.expr ? typeOfExpression(unit_, *written.expr) : unit_.resolve(*written.type, TypeUse::typeName);
  }

  /// Null if the name is no type.
  TypeRef findType(Name name) {
    for (const TypeParameter& each : unit_.declared->typeParameters)
      if (each.name == name) return each.type;
    const Entity entity = unit_.lookUp(name);
    if (entity.kind == Entity::Kind::interface)
      return unit_.make({.kind = TypeKind::interface, .interface = entity.interface});
    return entity.kind == Entity::Kind::typeAlias ? entity.type : nullptr;
  }

  TypeRef named(const syntax::NamedType& written, bool isPointee) {
    TypeRef type = findType(written.name.name);
    if (!type && unit_.lookUp(written.name.name).kind != Entity::Kind::none)
      return fail(messages::notAType, written, {written.name.name});
    if (!type || (type->is(TypeKind::interface) && type->interface->mayBeCType))
      type = assumeType(unit_, written.name, isPointee || !written.angleLists.empty());
    for (const List<const syntax::TypeSyntax*> list : written.angleLists) type = withAngleList(type, list, written);
    return type;
  }

  TypeRef withAngleList(TypeRef type, List<const syntax::TypeSyntax*> list, const syntax::NamedType& written) {
    if (type->is(TypeKind::unknown)) return type;
    if (!type->is(TypeKind::object) && !type->is(TypeKind::interface))
      return fail(messages::angleListOnPlainType, written, {written.name.name});
    Type result = *type;
    result.alias = {};
    if (type->is(TypeKind::object) || namesProtocols(list)) {
      result.protocols = protocols(type->protocols, list);
      if (type->is(TypeKind::interface) && type->arguments.empty()) checkForMissingStar(result, written);
    } else {
      result.arguments = typeArguments(*type->interface, list, written);
    }
    return unit_.make(result);
  }

  /// `NSArray<NSObject>` names the protocol, where the class was most likely meant.
  void checkForMissingStar(const Type& type, const syntax::NamedType& written) {
    const auto isRedundantClassName = [&](const Protocol* each) {
      return unit_.lookUp(each->name).interface && unit_.conformsTo(type.interface, {}, each);
    };
    if (!type.protocols.empty() && type.protocols.size() == type.interface->typeParameters.size() &&
        std::ranges::all_of(type.protocols, isRedundantClassName))
      report(unit_, messages::protocolForTypeArgument, written.range, {type.interface->name, type.protocols[0]->name});
  }

  bool namesProtocols(List<const syntax::TypeSyntax*> list) {
    return std::ranges::all_of(list, [&](const syntax::TypeSyntax* each) {
      const auto* name = each->tryAs<syntax::NamedType>();
      return name && name->angleLists.empty() && (unit_.findProtocol(name->name.name) || !findType(name->name.name));
    });
  }

  List<const Protocol*> protocols(List<const Protocol*> earlier, List<const syntax::TypeSyntax*> list) {
    std::vector<const Protocol*> all(earlier.begin(), earlier.end());
    for (const syntax::TypeSyntax* each : list) {
      if (const auto* name = each->tryAs<syntax::NamedType>())
        all.push_back(protocolNamed(unit_, name->name));
      else
        report(unit_, messages::protocolExpected, each->range);
    }
    return unit_.arena.copy(all);
  }

  List<TypeRef> typeArguments(const Interface& interface, List<const syntax::TypeSyntax*> list,
                              const syntax::NamedType& written) {
    std::vector<TypeRef> arguments;
    for (const syntax::TypeSyntax* each : list) {
      TypeRef argument = unit_.resolve(*each, TypeUse::typeName);
      if (!argument->isRetainable() && !argument->is(TypeKind::unknown))
        report(unit_, messages::typeArgumentNotObject, each->range, {spell(argument)});
      arguments.push_back(argument->isRetainable() ? argument : unit_.idType());
    }
    if (arguments.size() == interface.typeParameters.size()) return unit_.arena.copy(arguments);
    // Apple's class may have parameters that ours leaves out.
    if (interface.isDefined && !interface.isAssumed && !(interface.isSystem && interface.typeParameters.empty()))
      report(unit_, messages::typeArgumentCount, written.range,
             {interface.name, interface.typeParameters.size(), arguments.size()});
    return {};
  }

  TypeRef pointer(const syntax::PointerType& written) {
    TypeRef pointee = visit(*written.pointee, !written.isBlock);
    if (written.isBlock) return block(pointee, written);
    if (pointee->is(TypeKind::interface)) {
      Type object = *pointee;
      object.kind = TypeKind::object;
      object.qualifiers &= qualifier::kindOf;
      object.alias = {};
      return unit_.make(object);
    }
    if (pointee->is(TypeKind::unknown) && pointee->ownership != Ownership::none)
      return dropStrayOwnership(pointee, written);
    pointee = dropStrayOwnership(pointee, written);
    if (lacksOwnership(unit_, pointee)) pointee = withPointeeOwnership(pointee, written);
    return unit_.pointerTo(pointee);
  }

  TypeRef withPointeeOwnership(TypeRef pointee, const syntax::PointerType& written) {
    const TypeRef element = innermostElement(pointee);
    if (element->isConst() || element->isClass) return withOwnership(unit_, pointee, Ownership::unretained);
    if (use_ == TypeUse::parameter) return withOwnership(unit_, pointee, Ownership::autoreleasing);
    if (use_ == TypeUse::storage && !unit_.declared->isSystem && !(element->interface && element->interface->isAssumed))
      report(unit_, messages::pointeeNeedsOwnership, written.range, {spell(pointee)});
    return withOwnership(unit_, pointee, Ownership::strong);
  }

  /// In `__weak void (^block)(void)` the ownership is the block's, not its result's.
  TypeRef block(TypeRef function, const syntax::PointerType& written) {
    if (!function->is(TypeKind::function)) return fail(messages::blockNeedsFunction, written);
    return unit_.make({.kind = TypeKind::block,
                       .ownership = function->ownership,
                       .inner = withOwnership(unit_, function, Ownership::none)});
  }

  TypeRef array(const syntax::ArrayType& written) {
    const TypeRef element = visit(*written.element);
    if (element->countExpression) return fail(messages::variableArrayInArray, written);
    if (!isComplete(element)) return fail(messages::incompleteElement, written, {spell(element)});
    if (!written.count) return unit_.make({.kind = TypeKind::array, .inner = element});
    const std::size_t reported = unit_.diagnostics.all().size();
    const std::optional<i64> count = evaluateInteger(unit_, *written.count);
    if (!count) return arrayOfUnknownLength(element, written, reported);
    if (*count < 0) return fail(messages::negativeArraySize, written);
    if (static_cast<u64>(*count) > largestTypeSize / std::max<u64>(sizeOf(element), 1))
      return fail(messages::typeTooLarge, written, {largestTypeSize});
    return unit_.arrayOf(element, static_cast<u32>(*count));
  }

  /// The diagnostics from `reported` on say why the length is no constant, and stay only if it has to be one.
  TypeRef arrayOfUnknownLength(TypeRef element, const syntax::ArrayType& written, std::size_t reported) {
    if (unit_.scopeDepth() > 0 || use_ == TypeUse::parameter) {
      unit_.diagnostics.all().resize(reported);
      return unit_.make({.kind = TypeKind::array, .inner = element, .countExpression = written.count});
    }
    const Name length = unit_.names.intern(unit_.sources.text(written.count->range));
    if (!mayBeDeclaredElsewhere(unit_, length)) return unit_.declared->builtins->unknown;
    unit_.diagnostics.all().resize(reported);
    report(unit_, messages::lengthGuessed, written.count->range, {length});
    return unit_.make({.alias = length});
  }

  TypeRef function(const syntax::FunctionType& written) {
    TypeRef result = unit_.declared->builtins->unknown;
    if (written.result) result = Resolver(unit_, TypeUse::typeName, toleratesWeak_).visit(*written.result);
    if (result->is(TypeKind::array) || result->is(TypeKind::function) || result->is(TypeKind::interface))
      result = fail(messages::badResultType, written, {spell(result)});
    std::vector<TypeRef> parameters;
    parameters.reserve(written.parameters.size());
    for (const syntax::Parameter& each : written.parameters)
      parameters.push_back(unit_.resolve(*each.type, TypeUse::parameter));
    return unit_.make({.kind = TypeKind::function,
                       .ownership = result->ownership,
                       .isVariadic = written.isVariadic,
                       .hasPrototype = written.hasPrototype,
                       .inner = withOwnership(unit_, result, Ownership::none),
                       .arguments = unit_.arena.copy(parameters)});
  }

  Unit& unit_;
  TypeUse use_;
  bool toleratesWeak_;
};

} // namespace

TypeRef Unit::resolve(const syntax::TypeSyntax& type, TypeUse use) { return Resolver(*this, use).resolve(type); }

TypeRef resolveMemberType(Unit& unit, const syntax::TypeSyntax& written, TypeUse use) {
  const TypeRef type = Resolver(unit, use, true).resolve(written);
  if (!type->is(TypeKind::interface)) return type;
  report(unit, messages::objectByValue, written.range, {spell(type)})
      .fix(messages::addStar, {{{written.range.end, written.range.end}, " *"}});
  return withInferredOwnership(unit, unit.objectOf(type->interface),
                               use == TypeUse::typeName ? Ownership::none : Ownership::strong);
}

TypeRef withOwnership(Unit& unit, TypeRef type, Ownership ownership) {
  if (innermostElement(type)->ownership == ownership) return type;
  Type result = *type;
  if (type->is(TypeKind::array))
    result.inner = withOwnership(unit, type->inner, ownership);
  else
    result.ownership = ownership;
  return unit.make(result);
}

TypeRef unqualified(Unit& unit, TypeRef type) {
  if ((type->qualifiers & ~qualifier::kindOf) == 0 && type->ownership == Ownership::none) return type;
  Type result = *type;
  result.qualifiers &= qualifier::kindOf;
  result.ownership = Ownership::none;
  // A typedef that includes the `const` no longer names the type.
  const TypeRef aliased = type->alias ? unit.lookUp(type->alias).type : nullptr;
  if (aliased && aliased->isConst()) result.alias = {};
  return unit.make(result);
}

} // namespace lens::sema
