// Objective-C type encodings. How much of a type is spelled out depends on where it stands, by rules that clang keeps
// for compatibility with GCC.
#include "sema/objc.hpp"

namespace lens::sema {
namespace {

/// In the order of Builtin.
constexpr std::string_view builtinLetters = "vBccCsSiIqQqQtTfdD?";
/// In the order of the bits of syntax::method_qualifier.
constexpr std::string_view qualifierLetters = "nNoORV";

struct Style {
  /// Only the outermost type shows `const` and the fields of a struct that it points at.
  bool isOutermost = false;
  bool showsFields = false;
  bool showsFieldNames = false;
  bool showsClassNames = false;
  bool showsBlockSignatures = false;
  bool isField = false;
  /// Below an array, clang has sorted the protocols.
  bool isCanonical = false;
};

constexpr Style outermost{.isOutermost = true, .showsFields = true};

void append(std::string& text, TypeRef type, Style style);

bool isPlainPointer(TypeRef type) { return type->is(TypeKind::pointer) || type->is(TypeKind::selector); }

bool isReadOnly(TypeRef pointer) {
  if (pointer->is(TypeKind::selector)) return false;
  if (pointer->alias) return pointer->isConst();
  TypeRef pointee = pointer->inner;
  while (pointee->is(TypeKind::pointer)) pointee = pointee->inner;
  return !isPlainPointer(pointee) && innermostElement(pointee)->isConst();
}

/// The letter of a pointer that has one of its own, or 0.
char shortPointer(TypeRef pointer) {
  if (pointer->is(TypeKind::selector)) return ':';
  const TypeRef pointee = pointer->inner;
  if (pointee->isAtomic()) return 0;
  if (pointee->is(TypeKind::record)) {
    if (pointee->record->name.text() == "objc_class") return '#';
    return pointee->record->name.text() == "objc_object" ? '@' : 0;
  }
  const bool isChar =
      pointee->is(TypeKind::integer) && pointee->scalarSize == 1 && !pointee->isBool() && !pointee->enumeration;
  return isChar ? '*' : 0;
}

void appendPointer(std::string& text, TypeRef type, Style style) {
  if (style.isOutermost && isReadOnly(type)) text.insert(text.size() - (text.ends_with('n') ? 1 : 0), 1, 'r');
  if (const char letter = shortPointer(type)) {
    text += letter;
    return;
  }
  text += '^';
  append(text, type->inner, {.showsFields = style.isOutermost, .isCanonical = style.isCanonical});
}

void appendArray(std::string& text, TypeRef type, Style style) {
  const bool isPointer = !type->hasCount && !type->countExpression && !style.isField;
  text += isPointer ? "^" : concat("[", std::to_string(type->hasCount ? type->count : 0));
  append(text, type->inner,
         {.showsFields = style.showsFields, .showsFieldNames = style.showsFieldNames, .isCanonical = true});
  if (!isPointer) text += ']';
}

void appendRecord(std::string& text, const Record& record, Style style) {
  text += record.isUnion ? '(' : '{';
  text += record.name ? record.name.text() : "?";
  if (style.showsFields) {
    text += '=';
    for (const Field& field : record.fields) {
      if (style.showsFieldNames) text += concat("\"", field.name.text(), "\"");
      if (field.isBitField)
        text += concat("b", std::to_string(field.bitWidth));
      else
        append(text, field.type, {.showsFields = true, .showsFieldNames = style.showsFieldNames, .isField = true});
    }
  }
  text += record.isUnion ? ')' : '}';
}

void appendBlock(std::string& text, TypeRef function, Style style) {
  text += "@?";
  if (!style.showsBlockSignatures || !function->is(TypeKind::function)) return;
  text += '<';
  append(text, function->inner, {.showsFields = true, .showsClassNames = true, .showsBlockSignatures = true});
  text += "@?";
  for (const TypeRef each : function->arguments)
    append(text, each, {.showsFields = true, .showsClassNames = true, .showsBlockSignatures = true});
  text += '>';
}

void appendObject(std::string& text, TypeRef type, Style style) {
  text += type->isClass ? '#' : '@';
  if (type->isClass || !(style.showsClassNames || style.showsFieldNames)) return;
  if (!type->interface && type->protocols.empty()) return;
  const bool isSorted = style.isCanonical || type->typeParameter != 0;
  const auto nameOf = [](const Protocol* each) { return each->name.text(); };
  std::vector<const Protocol*> protocols;
  for (const Protocol* each : type->protocols) {
    const auto place = isSorted ? std::ranges::lower_bound(protocols, nameOf(each), {}, nameOf) : protocols.end();
    if (place == protocols.end() || *place != each) protocols.insert(place, each);
  }
  text += '"';
  if (type->interface) text += type->interface->runtimeName.text();
  for (const Protocol* each : protocols) text += concat("<", each->runtimeName.text(), ">");
  text += '"';
}

void append(std::string& text, TypeRef type, Style style) {
  if (type->isAtomic()) {
    text += 'A';
    style = {};
  }
  if (type->bridgedFrom) type = type->bridgedFrom;
  switch (type->kind) {
  case TypeKind::unknown: text += type->vectorSize == 0 ? "?" : ""; break;
  case TypeKind::function: text += '?'; break;
  case TypeKind::voidType: text += 'v'; break;
  case TypeKind::integer:
  case TypeKind::real:
    text += type->enumeration && !type->enumeration->isFixed ? 'i'
                                                             : builtinLetters[static_cast<std::size_t>(type->builtin)];
    break;
  case TypeKind::pointer:
  case TypeKind::selector: appendPointer(text, type, style); break;
  case TypeKind::object: appendObject(text, type, style); break;
  case TypeKind::block: appendBlock(text, type->inner, style); break;
  case TypeKind::array: appendArray(text, type, style); break;
  case TypeKind::record: appendRecord(text, *type->record, style); break;
  case TypeKind::interface:
    text += concat("{", type->interface->runtimeName.text(), style.showsFields ? "=#}" : "}");
    break;
  }
}

std::string encodeIn(TypeRef type, Style style) {
  std::string text;
  append(text, type, style);
  return text;
}

/// The room that a signature gives an argument.
u64 argumentSize(TypeRef type) {
  const bool isPromoted = type->is(TypeKind::integer) && !type->isAtomic();
  return isPromoted ? std::max<u64>(sizeOf(type), 4) : sizeOf(type);
}

/// The result, the size of all arguments, then each argument with its offset. `hidden` is for those before `offset`.
std::string encodeSignature(TypeRef function, List<u8> qualifiers, std::string_view hidden, u64 offset, Style style) {
  std::string text;
  const auto appendQualified = [&](TypeRef type, std::size_t position) {
    for (std::size_t bit = 0; position < qualifiers.size() && bit < qualifierLetters.size(); ++bit)
      if ((qualifiers[position] >> bit & 1) != 0) text += qualifierLetters[bit];
    append(text, type->decayedFrom && type->decayedFrom->hasCount ? type->decayedFrom : type, style);
  };
  appendQualified(function->inner, 0);
  u64 total = offset;
  for (const TypeRef each : function->arguments) total += argumentSize(each);
  text += std::to_string(total);
  text += hidden;
  for (std::size_t index = 0; index < function->arguments.size(); ++index) {
    appendQualified(function->arguments[index], index + 1);
    text += std::to_string(offset);
    offset += argumentSize(function->arguments[index]);
  }
  return text;
}

} // namespace

std::string encode(TypeRef type) { return encodeIn(type, outermost); }

std::string encodeWithNames(TypeRef type) {
  return encodeIn(type, {.isOutermost = true, .showsFields = true, .showsFieldNames = true});
}

std::string encodePropertyType(TypeRef type) {
  return encodeIn(type, {.isOutermost = true, .showsFields = true, .showsClassNames = true});
}

std::string encodeMethod(TypeRef function, List<u8> qualifiers) {
  return encodeSignature(function, qualifiers, "@0:8", 16, outermost);
}

std::string encodeBlockSignature(TypeRef function) {
  return encodeSignature(
      function, {}, "@?0", 8,
      {.isOutermost = true, .showsFields = true, .showsClassNames = true, .showsBlockSignatures = true});
}

} // namespace lens::sema
