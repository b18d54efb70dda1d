// Macros whose value the preprocessor works out at each use.
#include "support/limits.hpp"
#include "syntax/preprocessor/preprocessor.hpp"
#include "syntax/syntax_messages.hpp"
#include "syntax/text/literals.hpp"

namespace lens::syntax {
namespace {

using Form = Macro::Form;

constexpr std::pair<std::string_view, Form> builtins[] = {
    {"__LINE__", Form::line},
    {"__FILE__", Form::file},
    {"__FILE_NAME__", Form::fileName},
    {"__BASE_FILE__", Form::baseFile},
    {"__COUNTER__", Form::counter},
    {"__INCLUDE_LEVEL__", Form::includeLevel},
    {"_Pragma", Form::pragma},
    {"__has_include", Form::hasInclude},
    {"__has_include_next", Form::hasInclude},
    {"__has_feature", Form::hasFeature},
    {"__has_extension", Form::hasFeature},
    {"__has_attribute", Form::hasAttribute},
    {"__has_builtin", Form::hasBuiltin},
    {"__has_warning", Form::hasWarning},
    {"__has_c_attribute", Form::alwaysFalse},
    {"__has_cpp_attribute", Form::alwaysFalse},
    {"__has_declspec_attribute", Form::alwaysFalse},
    {"__building_module", Form::alwaysFalse},
};

} // namespace

void Preprocessor::defineBuiltins() {
  for (const auto& [name, form] : builtins) macros_[context_.names.intern(name)] = context_.arena.make<Macro>(form);
}

bool Preprocessor::expandBuiltin(const Token& name, Form form) {
  const auto give = [&](Tok kind, std::string_view text) { pending_.push_back(makeToken(kind, text, name.range)); };
  const auto giveNumber = [&](auto value) { give(Tok::number, std::to_string(static_cast<u32>(value))); };
  if (form == Form::line) {
    const Position position = context_.sources.position(name.range.end);
    spend(position.column / 16, name.range);
    giveNumber(position.line + frame().lineShift);
  } else if (form == Form::file || form == Form::fileName) {
    const Frame& current = frame();
    const std::string_view path = current.presumedName ? current.presumedName.text() : current.file->name;
    give(Tok::string, quoted(form == Form::file ? path : path.substr(path.rfind('/') + 1)));
  } else if (form == Form::baseFile) {
    give(Tok::string, quoted(mainFile_->name));
  } else if (form == Form::counter) {
    giveNumber(counter_++);
  } else if (form == Form::includeLevel) {
    giveNumber(frames_.size() - 1);
  } else if (form == Form::pragma && expansionDepth_ > 0) {
    // In an argument, it waits until it has reached its place.
    return false;
  } else if (const std::optional<std::string> operand = builtinOperand(name, form); !operand) {
    return true;
  } else if (std::string text; form == Form::pragma) {
    if (operand->size() > 1 && operand->ends_with('"') && operand->starts_with('"') && appendDecoded(text, *operand))
      pragma(text, name.range);
  } else {
    giveNumber(form == Form::hasInclude ? hasInclude(*operand) : compilerHas(form, *operand, context_.arc));
  }
  return true;
}

/// The text between the parentheses.
std::optional<std::string> Preprocessor::builtinOperand(const Token& name, Form form) {
  if (!acceptLeftParen()) {
    report(messages::expectedToken, name.range, {"("});
    return std::nullopt;
  }
  if (++expansionDepth_ > limits::nesting) stop(messages::nestedTooDeeply, name.range, limits::nesting);
  const std::size_t begin = scratch_.size();
  bool expands = form == Form::pragma || form == Form::hasInclude;
  Token token;
  while (token = expands ? nextExpanded() : nextUnexpanded(), !token.is(Tok::rightParen) && !token.is(Tok::end)) {
    scratch_.push_back(token);
    if (token.is(Tok::less)) expands = false;
  }
  expansionDepth_--;
  std::string text = spell({begin, scratch_.size()}, false);
  scratch_.resize(begin);
  if (token.is(Tok::rightParen) && spend(text.size(), name.range)) return text;
  report(messages::unterminatedMacroCall, name.range, {name.name});
  pending_.push_back(token);
  return std::nullopt;
}

bool Preprocessor::hasInclude(std::string_view operand) {
  if (operand.size() < 3) return false;
  const HeaderName header{operand.substr(1, operand.size() - 2), operand[0] == '<'};
  if (shared_.index->find(header, frame().file).file) return true;
  if (header.path.starts_with("UIKit/")) return context_.arch == Arch::arm64;
  if (header.path.starts_with("AppKit/") || header.path.starts_with("Cocoa/")) return context_.arch == Arch::x86_64;
  // Only the headers that are known by name: a guess here would pick the wrong branch in silence.
  return isSystemHeader({header.path});
}

} // namespace lens::syntax
