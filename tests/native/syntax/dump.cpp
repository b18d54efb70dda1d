#include "parsing.hpp"

#include "syntax/text/token.hpp"

namespace lens::testing {
namespace {

using namespace syntax;

std::string show(const Expr* expr);
std::string show(const Stmt* stmt);
std::string show(const Decl* decl);
std::string show(const TypeSyntax* type);
std::string show(const Identifier& name) { return std::string(name.name.text()); }
std::string show(const Attribute& attribute) { return concat("[[", attribute.name.name.text(), "]]"); }
std::string show(const Parameter& each) { return concat(show(each.name), ":", show(each.type)); }
std::string show(const Enumerator& each) { return concat(show(each.name), each.value ? "=" : "", show(each.value)); }
std::string show(const Designator& each) {
  return each.index ? concat("[", show(each.index), "]") : "." + show(each.field);
}
std::string show(const GenericChoice& each) { return concat(show(each.type), ":", show(each.value)); }
std::string show(const CatchClause& each) { return concat("catch(", show(each.parameter), ")", show(each.body)); }
std::string show(const PropertyAttribute& each) {
  return concat(show(each.name), each.value ? "=" : "", each.value.text());
}
std::string show(const TypeParameter& each) { return concat(show(each.name), ":", show(each.bound)); }
std::string show(const Field& each);
std::string show(const InitElement& each);
std::string show(const Declarator& each);

template <class T> std::string join(List<T> items, std::string_view separator = ", ") {
  std::string text;
  for (const T& item : items) text += concat(&item == items.data() ? "" : separator, show(item));
  return text;
}

std::string show(const Field& each) {
  return concat(show(each.name), ":", show(each.type), each.bitWidth ? ":" : "", show(each.bitWidth));
}

std::string show(const InitElement& each) {
  return concat(join(each.designators, ""), each.designators.empty() ? "" : "=", show(each.value));
}

std::string show(const Declarator& each) {
  return concat(show(each.name), ":", show(each.type), join(each.attributes, ""), each.initializer ? " = " : "",
                show(each.initializer));
}

template <class Enum> const char* pick(Enum value, std::initializer_list<const char*> words) {
  return words.begin()[static_cast<int>(value)];
}

std::string show(Builtin type) {
  return pick(type, {"void", "bool", "char", "schar", "uchar", "short", "ushort", "int", "uint", "long", "ulong",
                     "llong", "ullong", "i128", "u128", "float", "double", "ldouble", "auto"});
}

std::string unqualified(const TypeSyntax& type) {
  if (const auto* t = type.tryAs<BuiltinType>()) return show(t->builtin);
  if (const auto* t = type.tryAs<PointerType>()) return (t->isBlock ? "^" : "*") + show(t->pointee);
  if (const auto* t = type.tryAs<ArrayType>()) return concat("[", show(t->count), "]", show(t->element));
  if (const auto* t = type.tryAs<TypeOfType>()) return concat("typeof(", show(t->expr), show(t->type), ")");
  if (const auto* t = type.tryAs<FunctionType>())
    return concat("(", join(t->parameters), t->isVariadic ? ", ..." : "", ")", show(t->result));
  if (const auto* t = type.tryAs<RecordType>())
    return concat(t->isUnion ? "union " : "struct ", show(t->name), t->hasBody ? "{" + join(t->fields) + "}" : "",
                  join(t->attributes, ""), t->packing ? "/" + std::to_string(t->packing) : "");
  if (const auto* t = type.tryAs<EnumType>())
    return concat("enum ", show(t->name), ":", show(t->underlying), t->hasBody ? "{" + join(t->enumerators) + "}" : "");
  std::string text = show(type.as<NamedType>().name);
  for (const auto list : type.as<NamedType>().angleLists) text += concat("<", join(list), ">");
  return text;
}

std::string show(const TypeSyntax* type) {
  if (!type) return "";
  return concat(type->qualifiers & qualifier::isConst ? "const " : "",
                type->qualifiers & qualifier::kindOf ? "kindof " : "",
                pick(type->ownership, {"", "strong ", "weak ", "unretained ", "autoreleasing "}), unqualified(*type));
}

std::string_view show(BinaryOp op) {
  return op == BinaryOp::comma ? "," : spellingOf(static_cast<Tok>(static_cast<u8>(Tok::star) + static_cast<u8>(op)));
}

std::string showObjc(const Expr& expr) {
  if (const auto* e = expr.tryAs<BlockExpr>()) return concat("^", show(e->signature), show(e->body));
  if (const auto* e = expr.tryAs<MessageExpr>())
    return concat("[", show(e->receiver), show(e->receiverType), " ", show(e->selector), join(e->arguments), "]");
  if (const auto* e = expr.tryAs<SelectorExpr>()) return concat("@selector(", e->selector.text(), ")");
  if (const auto* e = expr.tryAs<ProtocolExpr>()) return concat("@protocol(", show(e->protocol), ")");
  if (const auto* e = expr.tryAs<BoxedExpr>()) return "@" + show(e->value);
  const auto& collection = expr.as<CollectionExpr>();
  return concat(collection.isDictionary ? "@dictionary(" : "@array(", join(collection.elements), ")");
}

std::string show(const Expr* expr) {
  if (!expr) return "";
  if (const auto* e = expr->tryAs<IntegerExpr>())
    return std::to_string(static_cast<i64>(e->value)) + (e->type == Builtin::signedInt ? "" : show(e->type));
  if (const auto* e = expr->tryAs<RealExpr>()) return std::to_string(e->value) + show(e->type);
  if (const auto* e = expr->tryAs<StringExpr>()) return concat(e->isObjc ? "@'" : "'", e->bytes, "'");
  if (const auto* e = expr->tryAs<NameExpr>()) return std::string(e->name.text());
  if (const auto* e = expr->tryAs<UnaryExpr>())
    return concat("(", pick(e->op, {"+", "-", "~", "!", "&", "*", "++", "--", "post++ ", "post-- "}), show(e->operand),
                  ")");
  if (const auto* e = expr->tryAs<BinaryExpr>()) return concat("(", show(e->left), show(e->op), show(e->right), ")");
  if (const auto* e = expr->tryAs<AssignExpr>())
    return concat("(", show(e->target), e->op ? show(*e->op) : "", "=", show(e->value), ")");
  if (const auto* e = expr->tryAs<ConditionalExpr>())
    return concat("(", show(e->condition), "?", show(e->whenTrue), ":", show(e->whenFalse), ")");
  if (const auto* e = expr->tryAs<CastExpr>())
    return concat("(", show(e->operand), pick(e->bridge, {" as ", " bridge ", " retained ", " transfer "}),
                  show(e->type), ")");
  if (const auto* e = expr->tryAs<CallExpr>()) return concat(show(e->callee), "(", join(e->arguments), ")");
  if (const auto* e = expr->tryAs<SubscriptExpr>()) return concat(show(e->base), "[", show(e->index), "]");
  if (const auto* e = expr->tryAs<MemberExpr>()) return concat(show(e->base), e->isArrow ? "->" : ".", show(e->member));
  if (const auto* e = expr->tryAs<TypeQueryExpr>())
    return concat(pick(e->query, {"sizeof(", "alignof(", "@encode(", "compatible("}), show(e->type), ")",
                  show(e->other));
  if (const auto* e = expr->tryAs<OffsetOfExpr>()) return concat("offsetof(", show(e->type), join(e->path, ""), ")");
  if (const auto* e = expr->tryAs<VaArgExpr>()) return concat("va_arg(", show(e->list), ", ", show(e->type), ")");
  if (const auto* e = expr->tryAs<InitListExpr>()) return concat("{", join(e->elements), "}");
  if (const auto* e = expr->tryAs<CompoundLiteralExpr>()) return show(e->type) + show(e->initializer);
  if (const auto* e = expr->tryAs<StatementsExpr>()) return concat("(", show(e->body), ")");
  if (const auto* e = expr->tryAs<GenericExpr>())
    return concat("generic(", show(e->control), ", ", join(e->choices), ")");
  return showObjc(*expr);
}

std::string show(const Stmt* stmt) {
  if (!stmt) return "";
  if (const auto* s = stmt->tryAs<CompoundStmt>())
    return concat(s->firstError ? "!{" : "{", join(s->statements, "; "), "}");
  if (const auto* s = stmt->tryAs<ExpressionStmt>()) return show(s->expr);
  if (const auto* s = stmt->tryAs<DeclarationStmt>()) return show(s->decl);
  if (const auto* s = stmt->tryAs<IfStmt>())
    return concat("if(", show(s->condition), ", ", show(s->whenTrue), s->whenFalse ? ", " : "", show(s->whenFalse),
                  ")");
  if (const auto* s = stmt->tryAs<LoopStmt>())
    return concat(s->isDoWhile ? "do(" : "loop(", show(s->start), ";", show(s->condition), ";", show(s->advance), ")",
                  show(s->body));
  if (const auto* s = stmt->tryAs<ForInStmt>())
    return concat("for(", show(s->element), " in ", show(s->collection), ")", show(s->body));
  if (const auto* s = stmt->tryAs<SwitchStmt>()) return concat("switch(", show(s->value), ")", show(s->body));
  if (const auto* s = stmt->tryAs<CaseStmt>())
    return concat("case(", show(s->value), s->lastValue ? ".." : "", show(s->lastValue), ")");
  if (const auto* s = stmt->tryAs<LabelStmt>()) return concat(s->name.text(), ":");
  if (const auto* s = stmt->tryAs<JumpStmt>())
    return concat(pick(s->jump, {"break", "continue", "goto ", "return ", "throw "}), s->label.text(), show(s->value));
  if (const auto* s = stmt->tryAs<AutoreleasePoolStmt>()) return "pool" + show(s->body);
  if (const auto* s = stmt->tryAs<SynchronizedStmt>()) return concat("sync(", show(s->lock), ")", show(s->body));
  const auto& attempt = stmt->as<TryStmt>();
  return concat("try", show(attempt.body), join(attempt.catches, ""), attempt.finally ? "finally" : "",
                show(attempt.finally));
}

std::string showContainer(const ContainerDecl& c) {
  const auto wrapped = [](const char* opener, const std::string& text, const char* closer) {
    return text.empty() ? text : concat(opener, text, closer);
  };
  return concat(pick(c.form, {"interface ", "implementation ", "protocol "}), show(c.name), join(c.attributes, ""),
                wrapped("[", join(c.typeParameters), "]"), wrapped(":", show(c.superclass), ""),
                c.isCategory ? "(" + show(c.category) + ")" : "", wrapped("<", join(c.protocols), ">"),
                wrapped(" ivars{", join(c.ivars), "}"), " {", join(c.members, "; "), "}");
}

std::string show(const Decl* decl) {
  if (const auto* d = decl->tryAs<DeclaratorsDecl>())
    return concat(pick(d->storage, {"var ", "typedef ", "static ", "extern "}), d->isByref ? "byref " : "",
                  d->declarators.empty() ? show(d->specifier) : join(d->declarators));
  if (const auto* d = decl->tryAs<FunctionDecl>()) return show(d->declarator) + show(d->body);
  if (const auto* d = decl->tryAs<StaticAssertDecl>()) return concat("assert(", show(d->condition), ", ", d->text, ")");
  if (const auto* d = decl->tryAs<StatementDecl>()) return (d->firstError ? "!top " : "top ") + show(d->statement);
  if (const auto* d = decl->tryAs<ForwardDecl>()) return (d->isProtocol ? "@protocol " : "@class ") + join(d->names);
  if (const auto* d = decl->tryAs<AliasDecl>()) return concat("alias ", show(d->alias), "=", show(d->target));
  if (const auto* d = decl->tryAs<MethodDecl>())
    return concat(d->isOptional ? "?" : "", d->isClassMethod ? "+" : "-", show(d->selector), "(", join(d->parameters),
                  d->isVariadic ? ", ...)" : ")", show(d->result), join(d->attributes, ""), show(d->body));
  if (const auto* d = decl->tryAs<PropertyDecl>())
    return concat("property(", join(d->propertyAttributes), ") ", show(d->declarator));
  if (const auto* d = decl->tryAs<PropertyImplDecl>())
    return concat(d->isDynamic ? "dynamic " : "synthesize ", d->isClassProperty ? "class " : "", show(d->property),
                  d->ivar.name ? "=" : "", show(d->ivar));
  return showContainer(decl->as<ContainerDecl>());
}

} // namespace

std::string dump(const TranslationUnit& unit) { return join(unit.declarations, " | "); }

} // namespace lens::testing
