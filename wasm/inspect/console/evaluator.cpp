#include "inspect/console/evaluator.hpp"

#include "inspect/console/console_messages.hpp"
#include "inspect/views/moment.hpp"
#include "sdk/guest_values.hpp"
#include "sema/type_messages.hpp"

namespace lens::inspect {
namespace {

namespace say = console_messages;

/// Each part of a path may be compiled, so a path has few.
constexpr u32 mostParts = 32;

bool accept(std::string_view& rest, std::string_view token) {
  rest = trimmed(rest);
  const bool isThere = rest.starts_with(token);
  if (isThere) rest.remove_prefix(token.size());
  return isThere;
}

std::string_view takeWord(std::string_view& rest) {
  rest = trimmed(rest);
  const auto isLetter = [](char c) {
    return static_cast<i8>(c) < 0 || c == '_' || (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
  };
  const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, isLetter));
  rest.remove_prefix(word.size());
  return word;
}

/// From an opening bracket to its match. Empty if none comes next.
std::string_view takeGroup(std::string_view& rest) {
  int depth = 0;
  std::size_t length = 0;
  for (; length < rest.size() && (depth > 0 || length == 0); length++)
    depth += rest[length] == '(' || rest[length] == '[' ? 1 : rest[length] == ')' || rest[length] == ']' ? -1 : 0;
  if (length < 2 || depth != 0) return {};
  const std::string_view group = rest.substr(0, length);
  rest.remove_prefix(length);
  return group;
}

std::string_view inside(std::string_view group) { return trimmed(group.substr(1, group.size() - 2)); }

u64 parseNumber(std::string_view text) { return std::strtoull(std::string(text).c_str(), nullptr, 0); }

/// "class_rw_t *" from "const struct class_rw_t*".
std::string castType(std::string_view text) {
  accept(text, "const ");
  accept(text, "struct ");
  const std::string_view name = takeWord(text);
  return trimmed(text) == "*" ? concat(name, " *") : "";
}

} // namespace

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

Machine& Evaluator::copyMachine() {
  scene_.reset();
  copy_ = std::make_unique<Machine>(paused_.machine);
  return *copy_;
}

u64 Evaluator::finish(const Evaluation& evaluation) {
  scene_.emplace(*copy_);
  output += evaluation.output;
  if (evaluation.failure) throw ConsoleError{{evaluation.failure->message}};
  return evaluation.value;
}

Address Evaluator::addressFor(const DebugVariable& wanted) {
  const Frame* frame = paused_.innermostUserFrame();
  for (const Slot& slot : frame ? paused_.variablesOf(*frame) : std::vector<Slot>()) {
    if (slot.variable->name != wanted.name || slot.variable->range.begin != wanted.range.begin) continue;
    Slot home = paused_.homeOf(*frame, *slot.variable);
    if (home.address) return home.address;
    if (wanted.encoding.text() == "f" && !slot.variable->boxOffset)
      home.bits = std::bit_cast<u32>(static_cast<float>(std::bit_cast<double>(home.bits)));
    const Address spilled = copy_->editRuntime().allocate(sizeof home.bits);
    copy_->editRuntime().memory.setWord(spilled, home.bits);
    return spilled;
  }
  refuse(say::notAvailable, {wanted.name});
}

const Answer& Evaluator::earlierResult(std::string_view digits) const {
  if (digits.empty() || parseNumber(digits) >= console_.history.size()) refuse(say::noResult, {concat("$", digits)});
  return console_.history[parseNumber(digits)];
}

std::string Evaluator::withResultsSpelledOut(std::string_view text) const {
  std::string spelled;
  for (bool isQuoted = false; !text.empty();) {
    const char character = text.front();
    text.remove_prefix(1);
    if (character == '"' && !spelled.ends_with('\\')) isQuoted = !isQuoted;
    if (character != '$' || isQuoted) {
      spelled += character;
      continue;
    }
    const Answer& answer = earlierResult(takeDigits(text));
    const std::string word = hexAddress(answer.value.bits);
    if (answer.value.type == "id" || answer.value.type == "Class")
      spelled += concat("((__bridge ", answer.code ? answer.typeName : answer.value.type, ")(void *)", word, ")");
    else if (answer.code == 'f' || answer.code == 'd')
      spelled += concat("((double)", answer.text, ")");
    else
      spelled += concat("((", answer.code ? answer.typeName : "unsigned long", ")", word, ")");
  }
  return spelled;
}

/// The result is held strongly, which would show in the isa of an object that the program already had.
void Evaluator::dropResultRetain(Address object) {
  const auto count = [&](const Scene& scene) {
    return scene.kindOf(object) == ObjectKind::instance ? rootRetainCount(scene.runtime, object) : 0;
  };
  if (count(paused_) != 0 && count(*scene_) > count(paused_)) finish(copy_->evaluateSend(object, "release"));
}

Answer Evaluator::runCompiled(std::string_view text) {
  auto compiled = console_.compiler.compileExpression(console_.scenario, console_.program,
                                                      paused_.machine.position().begin, withResultsSpelledOut(text));
  // A cast to one of objc4's structures compiles, with a guess at what the type is.
  const auto isGuess = [](const Diagnostic& each) {
    return each.message.code == sema::messages::typeGuessed.message.code;
  };
  if (!compiled->image || std::ranges::any_of(compiled->diagnostics.all(), isGuess)) {
    ConsoleError error;
    for (const Diagnostic& diagnostic : compiled->diagnostics.all()) error.messages.push_back(diagnostic.message);
    if (error.messages.empty()) refuse(say::notUnderstood, {text});
    throw error;
  }
  Machine& machine = copyMachine();
  compiled_ = std::move(compiled);
  machine.addImage(*compiled_->image);
  const DebugVariable& value = compiled_->value;
  std::vector<u64> arguments{machine.editRuntime().allocate(std::max(value.size, 8U))};
  for (const DebugVariable& variable : compiled_->variables) arguments.push_back(addressFor(variable));
  finish(machine.evaluate(compiled_->function, arguments));

  const char code = value.size == 0 ? 'v' : parseType(value.encoding.text()).code;
  const Slot slot{&value, arguments[0], machine.memory().word(arguments[0])};
  if (code == '@') dropResultRetain(slot.bits);
  const bool isClass = code == '#' || (code == '@' && scene_->kindOf(slot.bits) == ObjectKind::classObject);
  return {{isClass       ? "Class"
           : code == '@' ? "id"
                         : "uintptr_t",
           slot.bits},
          std::string(value.typeName.text()),
          code == 'v' ? "" : scene_->valueOf(slot).text,
          code};
}

std::string Evaluator::describe(Address object) {
  if (!object) return "nil";
  Machine& machine = copy_ ? *copy_ : copyMachine();
  const Address description = finish(machine.evaluateSend(object, "debugDescription"));
  return description ? sdk::stringText(machine.runtime(), description).value_or("") : "nil";
}

Address Evaluator::defaultClass() const {
  if (const Address cls = classInFocus(paused_)) return cls;
  const Frame* frame = paused_.innermostUserFrame();
  for (const Slot& slot : frame ? paused_.variablesOf(*frame) : std::vector<Slot>()) {
    const std::optional<ObjectKind> kind =
        slot.variable->name.text() == "self" ? paused_.kindOf(slot.bits) : std::nullopt;
    if (kind == ObjectKind::classObject) return slot.bits;
    if (kind == ObjectKind::instance) return paused_.runtime.classOf(slot.bits);
  }
  return paused_.image.classes.empty() ? 0 : paused_.image.classes.front().address;
}

Typed Evaluator::implicitVariable(std::string_view name) {
  if (name == "cls") {
    if (!defaultClass()) refuse(say::noClass, {name});
    return {"Class", defaultClass()};
  }
  const Typed cls = evaluate("cls").value;
  const Structures structures(scene());
  if (name == "ro") return structures.member(cls, "safe_ro");
  const Typed rw = structures.member(cls, "data");
  return name == "rw" ? rw : structures.member(rw, "ext");
}

// primary: $N | name | name(...) | [...] | (...)
Typed Evaluator::primary(std::string_view& rest) {
  if (accept(rest, "$")) {
    const Answer& answer = earlierResult(takeDigits(rest));
    hasEnteredStructures_ = hasEnteredStructures_ || !answer.code;
    return answer.value;
  }
  const char* start = rest.data();
  const std::string_view word = takeWord(rest);
  const std::string_view group = word.empty() || rest.starts_with('(') ? takeGroup(rest) : "";
  if (word.empty() && group.starts_with('(')) return evaluate(inside(group)).value;
  const std::string_view text(start, rest.data());
  if (text.empty()) refuse(say::notUnderstood, {rest});
  if (const Address cls = paused_.runtime.findClass(text)) return {"Class", cls};
  try {
    return runCompiled(text).value;
  } catch (const ConsoleError&) {
    if (text != "cls" && text != "rw" && text != "rwe" && text != "ro") throw;
  }
  hasEnteredStructures_ = true;
  return implicitVariable(text);
}

// postfix: primary { (-> | .) name [ (number) ] | [number] }
Typed Evaluator::postfix(Typed value, std::string_view& rest) {
  for (;;) {
    if (accept(rest, "->") || accept(rest, ".")) {
      hasEnteredStructures_ = hasEnteredStructures_ || value.type == "Class";
      const std::string_view name = takeWord(rest);
      const std::string_view arguments = rest.starts_with('(') ? takeGroup(rest) : "";
      value = Structures(scene()).member(value, name, arguments.empty() ? 0 : parseNumber(inside(arguments)));
    } else if (const std::string_view index = rest.starts_with('[') ? takeGroup(rest) : ""; !index.empty()) {
      value = Structures(scene()).element(value, parseNumber(inside(index)));
    } else {
      return value;
    }
  }
}

// unary: * unary | & unary | (structure *) unary | postfix
Typed Evaluator::unary(std::string_view& rest) {
  if (work_++ > mostParts) refuse(say::notUnderstood, {rest});
  if (accept(rest, "*")) {
    const Typed pointer = unary(rest);
    return Structures(scene()).element(pointer, 0);
  }
  if (accept(rest, "&")) {
    const Typed value = unary(rest);
    if (!Structures(scene()).isStructure(value.type)) refuse(say::notUnderstood, {"&"});
    return {value.type + " *", value.bits};
  }
  std::string_view afterCast = rest;
  const std::string_view group = rest.starts_with('(') ? takeGroup(afterCast) : "";
  if (const std::string type = group.empty() ? "" : castType(inside(group)); Structures(scene()).knows(type)) {
    hasEnteredStructures_ = true;
    rest = afterCast;
    return {type, unary(rest).bits};
  }
  return postfix(primary(rest), rest);
}

Answer Evaluator::evaluate(std::string_view text) {
  std::optional<ConsoleError> firstError;
  // An earlier result may be a structure, which the compiler would take for a number.
  for (const bool compiles : {!text.contains('$'), text.contains('$')}) {
    try {
      if (compiles) return runCompiled(text);
      std::string_view rest = text;
      const Typed value = unary(rest);
      if (!trimmed(rest).empty() || (!Structures(scene()).isStructure(value.type) && !hasEnteredStructures_))
        refuse(say::notUnderstood, {text});
      return {value, value.type, Structures(scene()).text(value)};
    } catch (const ConsoleError& error) {
      const bool isMoreTelling = compiles ? !hasEnteredStructures_ : hasEnteredStructures_;
      if (!firstError || isMoreTelling) firstError = error;
    }
  }
  throw *firstError;
}

} // namespace lens::inspect
