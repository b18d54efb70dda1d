// Initializers in braces, flattened to values at byte offsets.
#include "sema/bodies/checker.hpp"
#include "support/limits.hpp"

namespace lens::sema {
namespace {

using namespace body_messages;

/// A part of the object being initialized.
struct Slot {
  TypeRef type = nullptr;
  u64 offset = 0;
  const Field* bitField = nullptr;
};

bool isAggregate(TypeRef type) { return type->is(TypeKind::array) || type->is(TypeKind::record); }

const syntax::StringExpr* stringFor(TypeRef type, const syntax::Expr& value) {
  const bool holdsText =
      type->is(TypeKind::array) && type->inner->is(TypeKind::integer) && type->inner->scalarSize == 1;
  const auto* string = value.tryAs<syntax::StringExpr>();
  return holdsText && string && !string->isObjc ? string : nullptr;
}

/// Walks the parts of an aggregate in order, and jumps where a designator says. The path holds the aggregates that
/// have been entered without braces of their own, outermost first.
class Cursor {
public:
  Cursor(Unit& unit, Slot whole) : unit_(unit) { enter(whole); }

  bool isAtEnd() const { return isAtEnd(path_.back()); }

  Slot current() const {
    const auto& [whole, index] = path_.back();
    if (whole.type->is(TypeKind::array)) return {whole.type->inner, whole.offset + index * sizeOf(whole.type->inner)};
    const Field& field = whole.type->record->fields[index];
    return {field.type, whole.offset + field.offset, field.isBitField ? &field : nullptr};
  }

  u64 outermostIndex() const { return path_.front().index; }

  void enter(Slot whole) {
    path_.push_back({whole, 0});
    skipPadding();
  }

  void advance() {
    while (true) {
      Level& level = path_.back();
      const bool isUnion = level.whole.type->is(TypeKind::record) && level.whole.type->record->isUnion;
      level.index = isUnion ? level.whole.type->record->fields.size() : level.index + 1;
      skipPadding();
      if (!isAtEnd() || path_.size() == 1) return;
      path_.pop_back();
    }
  }

  void designate(List<syntax::Designator> designators) {
    path_.resize(1);
    for (const syntax::Designator& designator : designators) {
      const SourceRange range = designator.index ? designator.index->range : designator.field.range;
      if (&designator != designators.data()) path_.push_back({current(), 0});
      TypeRef type = path_.back().whole.type;
      if (!type->is(designator.index ? TypeKind::array : TypeKind::record))
        fail(unit_, invalidDesignator, range, {spell(type)});
      if (!designator.index) {
        if (!findField(designator.field.name)) fail(unit_, noSuchField, range, {designator.field.name, spell(type)});
        continue;
      }
      path_.back().index = static_cast<u64>(checkIntegerConstant(unit_, *designator.index));
      if (isAtEnd()) fail(unit_, invalidDesignator, range, {spell(type)});
    }
  }

private:
  struct Level {
    Slot whole;
    u64 index = 0;
  };

  static bool isAtEnd(const Level& level) {
    TypeRef type = level.whole.type;
    if (type->is(TypeKind::record)) return level.index >= type->record->fields.size();
    return level.index >= (type->hasCount ? type->count : limits::heapBytes / std::max<u64>(sizeOf(type->inner), 1));
  }

  /// Unnamed bit-fields take no initializer.
  void skipPadding() {
    Level& level = path_.back();
    while (level.whole.type->is(TypeKind::record) && !isAtEnd() && current().bitField && !current().bitField->name)
      level.index++;
  }

  bool findField(Name name) {
    const List<Field> fields = path_.back().whole.type->record->fields;
    for (u64 i = 0; i < fields.size(); i++) {
      path_.back().index = i;
      if (fields[i].name == name) return true;
      if (fields[i].name || !fields[i].type->is(TypeKind::record)) continue;
      path_.push_back({current(), 0});
      if (findField(name)) return true;
      path_.pop_back();
    }
    return false;
  }

  Unit& unit_;
  std::vector<Level> path_;
};

class Flattener {
public:
  explicit Flattener(Unit& unit) : unit_(unit) {}

  const Expr* flatten(TypeRef type, const syntax::Expr& initializer) {
    const u64 count = fill({type}, initializer);
    if (type->is(TypeKind::array) && !type->hasCount) type = unit_.arrayOf(type->inner, static_cast<u32>(count));
    if (!isAggregate(type))
      return items_.empty() ? makeConversion(unit_, zero(initializer.range), type) : items_.front().value;
    return makeExpr<InitializerExpr>(unit_, type, initializer.range, unit_.arena.copy(items_));
  }

private:
  const Expr* zero(SourceRange range) { return makeInteger(unit_, unit_.builtin(Builtin::signedInt), 0, range); }

  void add(Slot slot, const Expr* value) {
    items_.push_back({static_cast<u32>(slot.offset), slot.type, slot.bitField, convertTo(unit_, value, slot.type)});
  }

  /// Returns how many elements it filled, if the slot is an array.
  u64 fill(Slot slot, const syntax::Expr& initializer) {
    requireKnown(unit_, slot.type, initializer.range);
    if (const syntax::StringExpr* string = stringFor(slot.type, initializer)) return fillText(slot, *string);
    const auto* list = initializer.tryAs<syntax::InitListExpr>();
    if (!list) {
      if (slot.type->is(TypeKind::array)) fail(unit_, arrayNeedsBraces, initializer.range);
      add(slot, checkValue(unit_, initializer));
      return 0;
    }
    if (list->elements.empty()) return 0;
    const syntax::Expr& first = *list->elements.front().value;
    return !isAggregate(slot.type) || stringFor(slot.type, first) ? fill(slot, first) : fillList(slot, *list);
  }

  u64 fillText(Slot slot, const syntax::StringExpr& string) {
    const u64 room = slot.type->hasCount ? slot.type->count : string.bytes.size();
    TypeRef element = slot.type->inner;
    for (u64 i = 0; i < std::min<u64>(room, string.bytes.size()); i++)
      add({element, slot.offset + i}, makeInteger(unit_, element, string.bytes[i], string.range));
    return string.bytes.size() + 1;
  }

  u64 fillList(Slot whole, const syntax::InitListExpr& list) {
    Cursor cursor(unit_, whole);
    u64 count = 0;
    for (const syntax::InitElement& element : list.elements) {
      if (!element.designators.empty()) cursor.designate(element.designators);
      for (u64 left = repeatCount(element); left > 0; left--) {
        if (!fillNext(cursor, *element.value)) {
          unit_.diagnostics.report(excessInitializers, element.value->range, {spell(whole.type)});
          return count;
        }
        count = std::max(count, cursor.outermostIndex() + 1);
        cursor.advance();
      }
    }
    return count;
  }

  /// For `[first ... last] = value`.
  u64 repeatCount(const syntax::InitElement& element) {
    if (element.designators.empty() || !element.designators.back().lastIndex) return 1;
    const syntax::Designator& range = element.designators.back();
    const auto last = static_cast<u64>(checkIntegerConstant(unit_, *range.lastIndex));
    const u64 count = last - static_cast<u64>(checkIntegerConstant(unit_, *range.index)) + 1;
    // Each repeat checks the value again, so it is charged by the value's length.
    constexpr u64 mostRepeats = 1'000'000;
    const u64 cost = 1 + (element.value->range.end.offset - element.value->range.begin.offset) / 8;
    u64& spent = unit_.code->designatorRepeats;
    if (count > mostRepeats || (spent += count * cost) > mostRepeats)
      fail(unit_, tooManyRepeats, range.lastIndex->range, {mostRepeats});
    return count;
  }

  /// A value without braces goes to the first part, at any depth, that it fits.
  bool fillNext(Cursor& cursor, const syntax::Expr& initializer) {
    const Expr* value = nullptr;
    while (!cursor.isAtEnd()) {
      const Slot slot = cursor.current();
      if (slot.type->is(TypeKind::array) && !slot.type->hasCount) return false;
      if (initializer.kind == syntax::ExprKind::initList || stringFor(slot.type, initializer)) {
        fill(slot, initializer);
        return true;
      }
      if (!value) value = checkValue(unit_, initializer);
      if (!isAggregate(slot.type) || sameType(slot.type, value->type)) {
        add(slot, value);
        return true;
      }
      cursor.enter(slot);
    }
    return false;
  }

  Unit& unit_;
  std::vector<InitializerItem> items_;
};

} // namespace

const Expr* checkInitializer(Unit& unit, TypeRef type, const syntax::Expr& initializer) {
  if (!type->is(TypeKind::array) && initializer.kind != syntax::ExprKind::initList)
    return convertTo(unit, checkValue(unit, initializer), type);
  requireStorable(unit, type->is(TypeKind::array) && !type->hasCount ? type->inner : type, initializer.range);
  return Flattener(unit).flatten(type, initializer);
}

const Expr* checkCompoundLiteral(Unit& unit, const syntax::CompoundLiteralExpr& literal) {
  const Expr* value = checkInitializer(unit, unit.resolve(*literal.type, TypeUse::storage), *literal.initializer);
  if (!unit.code->isStaticInitializer || !isConstant(*value))
    return placeOfTemporary(unit, value, PlaceExpr::Base::compoundLiteral);
  return placeOf(unit, *defineAnonymousGlobal(unit, value), literal.range);
}

const Expr* checkOffsetOf(Unit& unit, const syntax::OffsetOfExpr& offsetOf) {
  const SourceRange range = offsetOf.range;
  TypeRef pointer = unit.pointerTo(unit.resolve(*offsetOf.type, TypeUse::typeName));
  const PlaceExpr* place = placeAt(unit, makeInteger(unit, pointer, 0, range), range);
  for (const syntax::Designator& step : offsetOf.path) {
    if (step.index)
      place = placeAt(
          unit, applyBinary(unit, BinaryOp::add, toValue(unit, place), checkValue(unit, *step.index), range), range);
    else
      place = placeOfField(unit, *place, step.field, range);
  }
  return addressOf(unit, *place, unit.builtin(Builtin::unsignedLong), range);
}

} // namespace lens::sema
