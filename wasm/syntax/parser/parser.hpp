// Recursive descent over a unit's tokens, with any amount of lookahead.
//
// On an error the parser reports it and moves to the end of the input, so every loop and caller winds up by itself
// without checking. The nearest statement or declaration then finds that it `failed()`, drops what it built, and
// resumes after the damage. Until then a parse function may return null.
#pragma once

#include "syntax/parser/list_builder.hpp"
#include "syntax/preprocessor/preprocessor.hpp"

namespace lens::syntax {

class Parser {
public:
  Parser(const ParseContext& context, const Prelude& prelude, TokenStream stream);

  List<const Decl*> translationUnit();
  NameMap<Meaning> takeMeanings() { return std::move(meanings_); }

private:
  using Decls = ListBuilder<const Decl*>;
  using Attributes = ListBuilder<Attribute>;
  enum class Place : u8 { file, container, block };
  enum class Naming : u8 { required, optional, none };

  static constexpr u32 mostErrors = 1000;

  /// Counts one level of nesting while it lives.
  class Nested {
  public:
    explicit Nested(Parser& parser);
    ~Nested() { parser_.depth_--; }

  protected:
    Parser& parser_;
  };

  /// Takes `(`, `[` or `{`, and remembers it in case its closer is missing.
  class Bracket : Nested {
  public:
    Bracket(Parser& parser, Tok opener);
    void close();

  private:
    const Token* opener_;
    Tok closer_;
  };

  /// Counts links that deepen the tree without nesting, such as `a + b + c`. Those of the operands count too, so no
  /// path through a tree has more than the limit.
  class Chain {
  public:
    explicit Chain(Parser& parser) : parser_(parser), outer_(std::exchange(parser.links_, 0)) {}
    ~Chain() { parser_.links_ = std::max(parser_.links_, outer_); }
    void link() { parser_.addLink(); }

  private:
    Parser& parser_;
    u32 outer_;
  };

  class Scope {
  public:
    explicit Scope(Parser& parser) : parser_(parser), first_(parser.hidden_.size()) {}
    ~Scope();

  private:
    Parser& parser_;
    std::size_t first_;
  };

  /// What may stand beside a type's name, among its stars or after a declarator.
  struct Modifiers {
    explicit Modifiers(Arena& arena) : attributes(arena) {}
    u8 qualifiers = 0;
    Ownership ownership = Ownership::none;
    bool isByref = false;
    Attributes attributes;
  };

  struct Specifiers : Modifiers {
    using Modifiers::Modifiers;
    TypeSyntax* type = nullptr;
    Storage storage = Storage::none;
    bool isInline = false;
  };

  /// Pointer, array and function types that still wait for the type at their core.
  struct Wrapping {
    TypeSyntax* outermost = nullptr;
    const TypeSyntax** core = nullptr;
    Wrapping around(Wrapping inner) const;
  };

  // Tokens
  const Token& peek(std::ptrdiff_t ahead = 0) const { return *after(at_, ahead); }
  const Token* after(const Token* token, std::ptrdiff_t count = 1) const {
    return token + std::min(count, end_ - token);
  }
  bool is(Tok kind) const { return at_->kind == kind; }
  bool isSpelled(std::string_view word) const { return is(Tok::identifier) && at_->name.text() == word; }
  const Token& take() { return at_ == end_ ? *at_ : *at_++; }
  bool accept(Tok kind) { return is(kind) && (at_++, true); }
  SourceLoc here() const { return at_->range.begin; }
  SourceLoc previousEnd() const { return at_ == tokens_.data() ? here() : at_[-1].range.end; }
  SourceRange rangeFrom(SourceLoc begin) const { return {begin, std::max(begin, previousEnd())}; }
  Token& editable(const Token* token) { return tokens_[static_cast<std::size_t>(token - tokens_.data())]; }
  u32 indexOf(const Token* token) const { return static_cast<u32>(token - tokens_.data()); }

  // Nodes
  template <class T> T* make(SourceLoc begin) {
    T* node = arena_.make<T>();
    node->kind = T::tag;
    node->range.begin = begin;
    return node;
  }
  template <class T> T* finish(T* node) {
    node->range = rangeFrom(node->range.begin);
    return node;
  }

  // parser.cpp: errors and scopes
  bool failed() const { return failedAt_ != nullptr; }
  /// Reports and carries on.
  Diagnostic& report(const DiagnosticKind& kind, SourceRange range, MessageArguments arguments = {});
  /// Reports and gives up on the current statement or declaration.
  Diagnostic& fail(const DiagnosticKind& kind, SourceRange range, MessageArguments arguments = {});
  /// Fails on the current token, with a better message than `kind` if the token has one of its own.
  std::nullptr_t unexpected(const DiagnosticKind& kind, std::string_view argument = {});
  void giveUp();
  bool failsOnOddToken();
  std::nullptr_t unsupported(std::string_view what);
  void reportMissingCloser(const Token& opener, std::string_view closer, SourceLoc where, std::string insertion);
  void expect(Tok kind);
  void expectSemicolon();
  Identifier expectIdentifier();
  void reportUnmatchedCloser();
  void addLink();
  /// These bracket the body of a function or method, or a top-level statement.
  const Token* beginBody();
  /// Gives the place of the first error.
  SourceLoc endBody(const Token* start);
  Meaning meaningOf(const Token& token) const;
  bool isUnknown(const Token& token) const { return token.is(Tok::identifier) && meaningOf(token) == Meaning::unknown; }
  void declare(Name name, Meaning meaning);

  // recovery.cpp
  /// After a failure in what began at `start`: moves to where the next statement or declaration should be.
  void recover(const Token* start, Place place);
  /// Whether this can only be the start of a declaration outside any body.
  bool isOutsideBodies(const Token* token) const;
  bool startsMethod(const Token* token) const;
  bool startsFunctionDefinition(const Token* token) const;
  /// At a body's `}`: whether another, with no opener, follows before the next declaration.
  bool hasSpareBrace();
  void reportUnclosedBrace(const Token* brace);
  u32 indentationOf(const Token& token) const;
  void bareMethods();
  bool restoreLostSpace();
  const Token* findCppMarker() const;

  // guesses.cpp: lookahead, and names that nothing declared
  /// Past the bracket that closes the one at `opener`, or the end of the input.
  const Token* afterBrackets(const Token* opener) const;
  const Token* afterQualifiers(const Token* token) const;
  const Token* afterStars(const Token* token) const;
  /// Past `<...>` if it holds only what types and protocols can, and otherwise `token` itself.
  const Token* afterAngles(const Token* token) const;
  const Token* afterMacro(const Token* name) const;
  /// Past the attributes and macros that may stand before @interface.
  const Token* afterDecorations(const Token* token) const;
  bool startsMessage(const Token* bracket) const;
  bool startsDeclaration(const Token* token, Place place) const;
  bool startsTypeName(const Token* token) const;
  bool isMacroBeforeType(const Token* token) const;
  bool isMacroBeforeName(Naming naming) const;
  bool isTrailingMacro() const;
  bool isMacroAlone(Place place) const;
  bool isMacroStatement() const;
  void skipMacro(const DiagnosticKind& kind);

  // types.cpp
  bool modifier(Modifiers& into) { return isQualifier(at_->kind) && takeModifier(into); }
  bool takeModifier(Modifiers& into);
  void trailingModifiers(Modifiers& into);
  void attributeList(Modifiers& into);
  void attribute(Modifiers& into);
  Specifiers specifiers();
  TypeSyntax* typeSpecifier();
  NamedType* namedType();
  List<const TypeSyntax*> angleList();
  void closeAngles();
  TypeSyntax* typeOf();
  TypeSyntax* recordType();
  Identifier tagName(Modifiers& found);
  void fieldDeclaration(ListBuilder<Field>& into);
  bool closesFields(const Token* brace);
  TypeSyntax* enumType();
  const TypeSyntax* typeName();

  // declarators.cpp
  static List<Attribute> joined(List<Attribute> first, Modifiers& second);
  Declarator declarator(Specifiers& specifiers, Naming naming);
  Wrapping pointersAndSuffixes(Naming naming, Identifier& name, Modifiers& found);
  bool startsInnerDeclarator(Naming naming) const;
  Wrapping arraySuffix();
  FunctionType* parameterList();
  Parameter parameter();

  // declarations.cpp
  /// Adds the declaration unless it failed.
  void keep(Decls& into, const Decl* decl);
  void fileScopeItem(Decls& into);
  /// What may stand both at file scope and among a class's members. False if nothing such is here.
  bool commonItem(Decls& into, Place place);
  const Decl* declaration(Place place);
  bool isOldStyleHeading(const Declarator& declarator) const;
  const Decl* functionDefinition(SourceLoc begin, const Specifiers& specifiers, const Declarator& declarator);
  const Decl* staticAssertion();
  const Decl* topLevelStatement();
  const CompoundStmt* body();
  const Expr* initializer();
  const InitListExpr* initializerList();
  bool startsDesignator() const;
  List<Designator> designators(bool startsWithName);

  // objc_declarations.cpp
  bool startsForwardProtocol(const Token* keyword) const;
  bool startsContainer() const;
  const Decl* aliasDeclaration();
  const Decl* forwardDeclaration();
  const Decl* container();
  void containerHeading(ContainerDecl& container);
  List<TypeParameter> typeParameters();
  List<Identifier> protocolList();
  List<Ivar> ivars();
  void members(ContainerDecl& container, const Token& keyword);
  void member(Decls& into, ContainerDecl::Form form, bool& isOptional);
  MethodDecl* methodHeading();
  const TypeSyntax* methodType(u8& qualifiers, Modifiers& found);
  const Decl* method(bool isImplementation, bool isOptional);
  List<PropertyAttribute> propertyAttributes();
  void property(Decls& into, bool isOptional);
  void propertyImplementations(Decls& into);

  // statements.cpp
  CompoundStmt* compound();
  const Stmt* blockItem();
  const Stmt* macroStatement();
  const Stmt* subStatement();
  const Stmt* label();
  const Stmt* statement();
  Stmt* declarationOrExpression();
  const Expr* parenthesized();
  const Stmt* ifStatement();
  const Stmt* whileStatement();
  const Stmt* forStatement();
  const Stmt* jumpStatement(JumpStmt::Jump jump);
  const Stmt* tryStatement();

  // expressions.cpp
  const Expr* expression();
  const Expr* assignment();
  const Expr* conditional();
  const Expr* binary(int lowest);
  const Expr* binaryNode(SourceLoc begin, BinaryOp op, const Expr* left, const Expr* right);
  const Expr* unary();
  const Expr* castOrCompoundLiteral();
  const Expr* sizeOrAlignment();
  const Expr* postfix(const Expr* base, SourceLoc begin);
  const Expr* typeQuery(const Token& keyword, TypeQueryExpr::Query query);
  const Expr* call(const Expr* callee, SourceLoc begin);
  const Expr* primary();
  const Expr* name();
  const Expr* statementExpression();
  const Expr* number();
  IntegerExpr* integer(SourceLoc begin, u64 value, Builtin type);
  const Expr* string();
  const Expr* genericSelection();
  const Expr* offsetOf();
  const Expr* vaArg();
  const Expr* blockLiteral();

  // objc_expressions.cpp
  const Expr* message();
  bool isSelectorPiece() const { return is(Tok::colon) || (isWord(at_->kind) && peek(1).is(Tok::colon)); }
  /// Takes `piece:` and adds it to the selector that is being spelled in `selectorText_`.
  void takeSelectorPiece();
  Name finishSelector(std::size_t start);
  const Expr* atExpression();
  const Expr* atKeywordExpression();
  const Expr* collection();

  const ParseContext& context_;
  const Prelude& prelude_;
  Arena& arena_;
  std::vector<Token> tokens_;
  std::vector<EarlyProblem> earlyProblems_;
  std::vector<PackingChange> packings_;
  /// Then an unknown name is probably no mistake.
  bool missesHeaders_;
  const Token* at_;
  const Token* end_;

  const Token* failedAt_ = nullptr;
  /// Where the innermost statement or declaration began.
  const Token* itemStart_;
  /// Where a missing `}` was last reported; the blocks around it end there too.
  const Token* unclosedAt_ = nullptr;
  const Token* scannedUntil_ = at_;
  const Token* bodyStart_ = nullptr;
  SourceLoc firstError_;
  u32 warnings_ = 0;
  u32 errors_ = 0;
  Diagnostic unreported_;
  bool isSpeculating_ = false;
  u32 depth_ = 0;
  u32 links_ = 0;

  /// This unit's own; they hide the prelude's.
  NameMap<Meaning> meanings_;
  /// What each declaration replaced, to be put back when its scope ends.
  std::vector<std::pair<Name, Meaning>> hidden_;
  NameMap<u8> isReportedMacro_;
  const Name self_ = context_.names.intern("self");
  /// The last @interface that has no @implementation yet, where bare methods probably belong.
  const ContainerDecl* unimplemented_ = nullptr;
  /// A stack, since the arguments of a message hold other messages.
  std::string selectorText_;
};

} // namespace lens::syntax
