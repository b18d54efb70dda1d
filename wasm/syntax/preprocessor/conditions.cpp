// #if and its kin.
#include "support/limits.hpp"
#include "syntax/preprocessor/preprocessor.hpp"
#include "syntax/syntax_messages.hpp"
#include "syntax/text/characters.hpp"
#include "syntax/text/literals.hpp"

namespace lens::syntax {
namespace {

/// Works out a condition whose macros are already expanded, in intmax_t and uintmax_t.
class Evaluator {
public:
  /// The tokens end with Tok::end.
  explicit Evaluator(const Token* tokens) : next_(tokens) {}

  bool run() {
    const bool holds = conditional(true).bits != 0;
    if (!next_->is(Tok::end)) fail(messages::badCondition);
    return holds && !error;
  }

  const DiagnosticKind* error = nullptr;
  /// A name that is called like a macro and is none.
  const Token* unknownCall = nullptr;

private:
  struct Value {
    u64 bits = 0;
    bool isUnsigned = false;
  };

  Value fail(const DiagnosticKind& kind) {
    static constexpr Token end;
    if (!error) error = &kind;
    next_ = &end;
    return {};
  }

  bool accept(Tok kind) {
    if (!next_->is(kind)) return false;
    next_++;
    return true;
  }

  template <class Parse> Value nested(Parse parse) {
    const Value value = ++depth_ > limits::nesting ? fail(messages::nestedTooDeeply) : parse();
    depth_--;
    return value;
  }

  /// What is not `live` is on the unused side of `&&`, `||` or `?:`, and may divide by zero.
  Value conditional(bool live) {
    const Value condition = binary(1, live);
    if (!accept(Tok::question)) return condition;
    const Value whenTrue = nested([&] { return conditional(live && condition.bits); });
    if (!accept(Tok::colon)) return fail(messages::badCondition);
    const Value whenFalse = nested([&] { return conditional(live && !condition.bits); });
    return {condition.bits ? whenTrue.bits : whenFalse.bits, whenTrue.isUnsigned || whenFalse.isUnsigned};
  }

  Value binary(int lowest, bool live) {
    Value left = unary(live);
    while (precedenceOf(next_->kind) >= lowest) {
      const Tok op = next_++->kind;
      const bool isDecided = (op == Tok::ampAmp && !left.bits) || (op == Tok::pipePipe && left.bits);
      const Value right = binary(precedenceOf(op) + 1, live && !isDecided);
      if ((op == Tok::slash || op == Tok::percent) && !right.bits) {
        if (live) return fail(messages::conditionDividesByZero);
      } else {
        left = apply(op, left, right);
      }
    }
    return left;
  }

  static Value apply(Tok op, Value left, Value right) {
    const bool isUnsigned = left.isUnsigned || right.isUnsigned;
    const u64 a = left.bits, b = right.bits;
    const auto signedA = static_cast<i64>(a), signedB = static_cast<i64>(b);
    const bool isLess = isUnsigned ? a < b : signedA < signedB;
    const auto quotient = [&] { return isUnsigned ? a / b : signedB == -1 ? -a : static_cast<u64>(signedA / signedB); };
    const u64 shift = std::min<u64>(b, 63);
    switch (op) {
    case Tok::star: return {a * b, isUnsigned};
    case Tok::slash: return {quotient(), isUnsigned};
    case Tok::percent: return {a - quotient() * b, isUnsigned};
    case Tok::plus: return {a + b, isUnsigned};
    case Tok::minus: return {a - b, isUnsigned};
    case Tok::shiftLeft: return {b > 63 ? 0 : a << shift, left.isUnsigned};
    case Tok::shiftRight: return {left.isUnsigned ? a >> shift : static_cast<u64>(signedA >> shift), left.isUnsigned};
    case Tok::amp: return {a & b, isUnsigned};
    case Tok::caret: return {a ^ b, isUnsigned};
    case Tok::pipe: return {a | b, isUnsigned};
    case Tok::less: return {isLess};
    case Tok::greater: return {!isLess && a != b};
    case Tok::lessEqual: return {isLess || a == b};
    case Tok::greaterEqual: return {!isLess};
    case Tok::equalEqual: return {a == b};
    case Tok::notEqual: return {a != b};
    case Tok::ampAmp: return {a && b};
    default: return {a || b};
    }
  }

  Value unary(bool live) {
    const Tok op = next_->kind;
    if (op != Tok::plus && op != Tok::minus && op != Tok::tilde && op != Tok::bang) return primary(live);
    next_++;
    const Value value = nested([&] { return unary(live); });
    if (op == Tok::bang) return {!value.bits};
    return {op == Tok::minus ? -value.bits : op == Tok::tilde ? ~value.bits : value.bits, value.isUnsigned};
  }

  Value primary(bool live) {
    const Token& token = *next_;
    if (accept(Tok::leftParen)) {
      const Value value = nested([&] { return conditional(live); });
      return accept(Tok::rightParen) ? value : fail(messages::badCondition);
    }
    if (accept(Tok::number) || accept(Tok::character)) {
      const Number number = valueOf(token);
      if (number.error || number.isReal()) return fail(messages::badCondition);
      // Here an int is 64 bits wide, so 0xFFFFFFFF is signed.
      return {number.integer, number.isUnsigned() && (number.integer > INT64_MAX || token.spelling().contains('u') ||
                                                      token.spelling().contains('U'))};
    }
    if (!accept(Tok::identifier)) return fail(messages::badCondition);
    if (!accept(Tok::leftParen)) return {};
    if (live) unknownCall = &token;
    for (int depth = 1; depth > 0; next_++) {
      if (next_->is(Tok::end)) return fail(messages::badCondition);
      depth += next_->is(Tok::leftParen) - next_->is(Tok::rightParen);
    }
    return {};
  }

  const Token* next_;
  u32 depth_ = 0;
};

} // namespace

void Preprocessor::openCondition(const Token& keyword) {
  const bool mayBeGuard = frame().isAtStart && keyword.spelling() == "ifndef";
  Name tested;
  const bool holds = test(keyword, &tested);
  if (conditions_.size() - frame().outerConditions == limits::nesting)
    stop(messages::nestedTooDeeply, keyword.range, limits::nesting);
  conditions_.push_back({.range = keyword.range, .wasTaken = holds, .guard = mayBeGuard ? tested : Name()});
  if (!holds) skipGroups();
}

bool Preprocessor::continueCondition(const Token& keyword) {
  const std::string_view word = keyword.spelling();
  if (conditions_.size() == frame().outerConditions) {
    report(messages::missingIf, keyword.range, {word});
    return true;
  }
  Condition& condition = conditions_.back();
  if (word == "endif") {
    frame().lexer.finishDirective();
    if (condition.guard && Lexer(frame().lexer).next().is(Tok::end)) files_[frame().file].guard = condition.guard;
    conditions_.pop_back();
    return true;
  }
  if (condition.hasElse) report(messages::afterElse, keyword.range, {word});
  condition.hasElse = word == "else";
  condition.guard = {};
  if (condition.wasTaken) return false;
  return condition.wasTaken = condition.hasElse || test(keyword);
}

void Preprocessor::skipGroups() {
  Lexer& lexer = frame().lexer;
  lexer.finishDirective();
  const SourceLoc begin = lexer.here();
  const bool isGuarded = static_cast<bool>(conditions_.back().guard);
  SourceLoc end = begin;
  for (u32 depth = 0; !isStopped_; lexer.finishDirective()) {
    lexer.skipToDirective();
    end = lexer.here();
    passDamage(end, false);
    if (lexer.next().is(Tok::end)) break;
    lexer.inDirective = true;
    const Token keyword = lexer.next();
    const std::string_view word = keyword.spelling();
    if (word == "if" || word == "ifdef" || word == "ifndef")
      depth++;
    else if (depth > 0)
      depth -= word == "endif";
    else if (isListed("endif else elif elifdef elifndef", word) && continueCondition(keyword))
      break;
  }
  // An include guard leaves out nothing that the unit has not already read.
  const bool wasRead = isGuarded && std::ranges::count(filesRead_, frame().file) && files_[frame().file].guard;
  const std::string_view text = trimmed(context_.sources.text({begin, end}));
  if (wasRead || text.empty() || frame().file->isSystem || !spend(8, {begin, begin})) return;
  const SourceLoc first = frame().file->start + static_cast<u32>(text.data() - frame().file->text.data());
  skipped_.push_back({first, first + static_cast<u32>(text.size())});
}

bool Preprocessor::test(const Token& keyword, Name* tested) {
  const std::string_view word = keyword.spelling();
  if (!word.ends_with("def")) return evaluateLine(keyword);
  const Token name = lex();
  if (!name.is(Tok::identifier)) {
    malformed(keyword);
    return false;
  }
  if (tested) *tested = name.name;
  return (findMacro(name.name) != nullptr) != word.ends_with("ndef");
}

bool Preprocessor::evaluateLine(const Token& keyword) {
  const std::size_t begin = scratch_.size();
  do {
    const Token token = nextExpanded();
    scratch_.push_back(token.spelling() == "defined" ? definedOperator(token) : token);
  } while (!scratch_.back().is(Tok::end));
  Evaluator evaluator(&scratch_[begin]);
  const bool holds = evaluator.run();
  if (evaluator.error)
    report(*evaluator.error, {keyword.range.begin, frame().lexer.here()}, {limits::nesting});
  else if (const Token* name = evaluator.unknownCall)
    report(messages::unknownInCondition, name->range, {name->name});
  scratch_.resize(begin);
  return holds;
}

/// Gives 0 or 1, or a token that makes the condition malformed.
Token Preprocessor::definedOperator(const Token& keyword) {
  const bool hasParens = acceptLeftParen();
  const Token name = nextUnexpanded();
  if (!name.is(Tok::identifier) || (hasParens && !nextUnexpanded().is(Tok::rightParen))) return {.kind = Tok::stray};
  return makeToken(Tok::number, findMacro(name.name) ? "1" : "0", keyword.range);
}

} // namespace lens::syntax
