// Turns one file and its includes into the tokens that the parser reads.
//
// A macro's replacement is pushed, last token first, on a stack of pending tokens, above a marker that ends the macro.
// Reading takes from that stack before it asks the lexer, so rescanning needs no recursion; only the expansion of
// arguments does.
#pragma once

#include "syntax/state.hpp"
#include "syntax/text/lexer.hpp"

namespace lens::syntax {

struct Macro {
  // clang-format off
  enum class Form : u8 {
    undefined, object, function,
    line, file, fileName, baseFile, counter, includeLevel, pragma, hasInclude, hasFeature, hasAttribute, hasBuiltin,
    hasWarning, alwaysFalse,
  };
  // clang-format on
  Form form = Form::undefined;
  bool isVariadic = false;
  /// The compiler's or the SDK's, which users may redefine freely.
  bool isSystem = true;
  u16 parameterCount = 0;
  List<Token> body;
  SourceRange range;
};

/// A problem met before parsing, which the parser may find to lie in a body.
struct EarlyProblem {
  u32 tokenIndex;
  SourceLoc loc;
  bool isError;

  std::size_t diagnosticIndex;
};

struct PackingChange {
  u32 tokenIndex;
  u8 packing;
};

struct TokenStream {
  /// Ends with Tok::end. Holds nothing else if a limit was passed.
  std::vector<Token> tokens;
  std::vector<EarlyProblem> problems;
  std::vector<PackingChange> packings;
  bool missesHeaders = false;
};

/// The `#define` lines that the compiler starts from.
std::string predefinedMacros(Arch arch);
/// The answer of __has_feature or one of its kin.
bool compilerHas(Macro::Form query, std::string_view name, bool arc);
std::string_view withoutUnderscores(std::string_view attribute);

class Preprocessor {
public:
  /// `prelude` has no macros while the SDK's own headers are read.
  Preprocessor(const ParseContext& context, const Prelude& prelude, SharedState& shared);

  /// Also fills in all of the unit but its declarations.
  TokenStream run(const SourceFile& file, TranslationUnit& unit);
  NameMap<const Macro*> takeMacros() { return std::move(macros_); }

private:
  struct Frame {
    Lexer lexer;
    /// Null for the compiler's and the scenario's defines.
    const SourceFile* file = nullptr;
    SharedState::Text* text = nullptr;
    std::size_t nextDamage = 0;
    /// Where that damage starts.
    SourceLoc damageAt{UINT32_MAX};
    std::size_t outerConditions = 0;
    bool isAtStart = true;
    /// From #line.
    i64 lineShift = 0;
    Name presumedName;
  };

  struct Condition {
    SourceRange range;
    bool wasTaken = false;
    bool hasElse = false;
    /// The macro of an #ifndef that opens its file.
    Name guard;
  };

  struct FileState {
    bool isOnce = false;
    Name guard;
  };

  /// A stretch of `scratch_`.
  struct Slice {
    std::size_t begin = 0;
    std::size_t end = 0;
    bool empty() const { return begin == end; }
  };

  struct Argument {
    Slice written;
    std::optional<Slice> expanded;
  };

  struct Call {
    const Macro& macro;
    SourceRange range;
    /// Into `arguments_`.
    std::size_t firstArgument;
  };

  // preprocessor.cpp
  void readAll();
  void readDefines(std::string_view text);
  void readScenarioDefines();
  void enter(const SourceFile& file);
  void leave();
  Token lex();
  Token nextFromFiles();
  /// Tells keywords apart, in the last token of the output. False if it has joined the `@` before it.
  bool finishToken(Token& token);
  void passDamage(SourceLoc upTo, bool isRead);
  void reportDamage(const Damage& damage, bool isNew);
  Diagnostic& report(const DiagnosticKind& kind, SourceRange range, MessageArguments arguments = {});
  void stop(const DiagnosticKind& kind, SourceRange range, u32 limit);
  /// False once the unit has been stopped.
  bool spend(std::size_t work, SourceRange where);
  Frame& frame() { return frames_.back(); }

  // expansion.cpp
  const Macro* findMacro(Name name) const;
  Token nextUnexpanded();
  Token nextExpanded();
  bool expand(const Token& name, const Macro& macro);
  bool acceptLeftParen();
  std::optional<SourceRange> collectArguments(const Token& name, const Macro& macro);
  void expandArguments(const Call& call);
  void substitute(const Call& call, List<Token> body);
  void appendOperand(const Call& call, List<Token> body, std::size_t& at, bool asWritten);
  void append(Slice slice);
  void pasteAt(std::size_t right, SourceRange range);
  std::string spell(Slice slice, bool escapeLiterals) const;
  Token makeToken(Tok kind, std::string_view text, SourceRange range);

  // builtin_macros.cpp
  void defineBuiltins();
  bool expandBuiltin(const Token& name, Macro::Form form);
  std::optional<std::string> builtinOperand(const Token& name, Macro::Form form);
  bool hasInclude(std::string_view operand);

  // directives.cpp
  void directive(const Token& hash);
  void define(const Token& keyword);
  bool readParameters(Macro& macro, std::vector<Name>& parameters);
  void checkRedefinition(const Token& name, const Macro& macro);
  void include(const Token& keyword);
  void includeFile(const SourceFile& file, bool once, SourceRange range);
  void setLine(const Token& keyword, const Token& number);
  void malformed(const Token& keyword);

  // conditions.cpp
  void openCondition(const Token& keyword);
  /// Handles #elif, #else or #endif, and tells whether the lines after it are read.
  bool continueCondition(const Token& keyword);
  void skipGroups();
  bool test(const Token& keyword, Name* tested = nullptr);
  bool evaluateLine(const Token& keyword);
  Token definedOperator(const Token& keyword);

  // pragmas.cpp
  void pragma(std::string_view text, SourceRange range);
  void packPragma(List<Token> words);
  void warningPragma(List<Token> words, SourceRange range);
  void macroStackPragma(bool isPush, Name name);
  /// Ends the stretch of text that the current warning levels cover, and starts the next.
  void cutWarningRegions(SourceLoc end, SourceLoc nextBegin);

  const ParseContext& context_;
  const Prelude& prelude_;
  SharedState& shared_;
  const SourceFile* mainFile_ = nullptr;
  TokenStream output_;
  /// Of the token that is being made.
  u32 nextIndex_ = 0;
  bool isStopped_ = false;
  bool isDefining_ = false;
  Diagnostic unreported_;
  u32 reports_ = 0;

  std::vector<Frame> frames_;
  std::vector<Condition> conditions_;
  std::unordered_map<const SourceFile*, FileState> files_;
  std::vector<const SourceFile*> filesRead_;
  std::vector<Identifier> missingHeaders_;
  bool importsUnmodelled_ = false;
  std::vector<SourceRange> skipped_;

  /// This unit's own; they hide the prelude's.
  NameMap<const Macro*> macros_;
  NameMap<u8> isExpanding_;
  std::vector<Token> pending_;
  std::vector<Token> scratch_;
  std::vector<Argument> arguments_;
  u32 expansionDepth_ = 0;
  u32 counter_ = 0;

  std::vector<u8> packingStack_;
  std::unordered_map<Name, std::vector<const Macro*>> pushedMacros_;
  std::vector<WarningRegion> warningLevels_;
  /// How many levels there were at each push.
  std::vector<std::size_t> warningStack_;
  std::vector<WarningRegion> warningRegions_;
  SourceLoc regionBegin_;
};

} // namespace lens::syntax
