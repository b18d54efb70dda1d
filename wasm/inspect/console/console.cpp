#include "inspect/console/console.hpp"

#include "inspect/console/console_messages.hpp"
#include "inspect/console/evaluator.hpp"

namespace lens::inspect {
namespace {

namespace say = console_messages;

constexpr u64 mostUnitsRead = 1024;
constexpr std::size_t mostFramesShown = 100;

struct Command {
  std::string_view verb;
  /// After a slash: "4gx".
  std::string_view format;
  std::string_view expression;
};

/// Text that starts with no command is an expression to print.
Command parseCommand(std::string_view text) {
  text = trimmed(text);
  const std::string_view head = text.substr(0, text.find(' '));
  const std::string_view verb = head.substr(0, head.find('/'));
  constexpr std::array<std::string_view, 9> verbs{"p", "po", "x", "bt", "help", "print", "e", "expr", "call"};
  if (!std::ranges::contains(verbs, verb)) return {"p", "", text};
  const std::string_view expression = trimmed(text.substr(head.size()));
  return {verb, head.substr(std::min(verb.size() + 1, head.size())),
          expression.substr(0, expression.find_last_not_of("; ") + 1)};
}

std::string paddedHex(u64 value, u32 bytes) {
  const std::string digits = hexAddress(value).substr(2);
  return concat("0x", std::string(bytes * 2 - digits.size(), '0'), digits);
}

std::string dumpMemory(const Scene& scene, Address address, std::string_view format) {
  const u64 count = std::clamp<u64>(std::strtoull(std::string(format).c_str(), nullptr, 10), 1, mostUnitsRead);
  const u32 bytes = format.contains('b') ? 1 : format.contains('h') ? 2 : format.contains('w') ? 4 : 8;
  const u32 unitsPerLine = std::min(16 / bytes, 8U);
  std::string text;
  for (u64 i = 0; i < count; i++, address += bytes) {
    const std::optional<u64> word = scene.memory.peek(address);
    if (!word && i == 0) refuse(say::unreadable, {hexAddress(address)});
    if (!word) break;
    if (format.contains('s')) return concat(hexAddress(address), ": ", quoted(scene.stringAt(address)));
    if (i % unitsPerLine == 0) text += concat(i == 0 ? "" : "\n", hexAddress(address), ":");
    const u32 unused = 64 - bytes * 8;
    text += " " + (format.contains('d') ? std::to_string(static_cast<i64>(*word << unused) >> unused)
                                        : paddedHex(*word << unused >> unused, bytes));
  }
  return text;
}

std::string backtrace(const Scene& scene, const SourceMap& sources) {
  const std::vector<const Frame*> frames = scene.callStack();
  std::string text;
  for (std::size_t i = 0; i < std::min(frames.size(), mostFramesShown); i++) {
    text += concat(i == 0 ? "" : "\n", "#", std::to_string(i), " ", frames[i]->function()->name.text());
    if (!frames[i]->isUser()) continue;
    const Position position = sources.position(frames[i]->range().begin);
    text += concat("  ", position.file->name, ":", std::to_string(position.line));
  }
  return frames.size() > mostFramesShown ? text + "\n…" : text;
}

bool isAssignment(std::string_view text) {
  int depth = 0;
  for (std::size_t i = 1; i + 1 < text.size(); i++) {
    depth += std::string_view("([{").contains(text[i - 1]) - std::string_view(")]}").contains(text[i - 1]);
    if (depth == 0 && text[i] == '=' && text[i + 1] != '=' && !std::string_view("=!<>").contains(text[i - 1]))
      return true;
  }
  return text.ends_with("++") || text.ends_with("--");
}

/// A statement with the command's effect: the expression itself if that is what it is for, or else one that prints it.
std::string statementFor(std::string_view expression, char code) {
  const auto logged = [&](std::string_view format, std::string_view cast) {
    return concat("NSLog(@\"", format, "\", ",
                  cast.empty() ? std::string(expression) : concat(cast, "(", expression, ")"), ");");
  };
  if (code == 'v' || code == '{' || code == '(' || code == '[' || isAssignment(expression))
    return concat(expression, ";");
  if (code == '@' || code == '#') return logged("%@", "");
  if (code == ':') return logged("%s", "sel_getName");
  if (code == '*' || code == '^') return logged(code == '*' ? "%s" : "%p", "");
  if (code == 'f' || code == 'd' || code == 'D') return logged("%g", "(double)");
  return code == 'Q' ? logged("%lu", "(unsigned long)") : logged("%ld", "(long)");
}

std::size_t lineStart(std::string_view text, std::size_t offset) { return text.substr(0, offset).rfind('\n') + 1; }

/// Whether the code before a line ends as a statement does, leaving out blank lines, directives and comments.
bool followsStatement(std::string_view text, std::size_t line) {
  while (line > 0) {
    const std::size_t end = line - 1;
    line = lineStart(text, end);
    const std::string_view whole = text.substr(line, end - line);
    const std::string_view code = trimmed(whole.substr(0, whole.find("//", whole.rfind('"') + 1)));
    if (!code.empty() && !code.starts_with('#') && !code.starts_with("//"))
      return std::string_view(";{}:").contains(code.back()) || code.ends_with("*/") || code.ends_with("@end");
  }
  return true;
}

/// Puts a statement on a line of its own before the current one, or before the `if` or loop whose bare body that is.
std::optional<TextEdit> insertion(const Scene& scene, const SourceMap& sources, const std::string& statement) {
  const Frame* frame = scene.innermostUserFrame();
  if (!frame || frame->statement < 0) return {};
  const SourceLoc at = frame->range().begin;
  const SourceFile& file = *sources.fileAt(at);
  const std::string_view text = file.text;
  const std::size_t offset = at.offset - file.start.offset;
  std::size_t line = lineStart(text, offset);
  const std::string_view sameLine = trimmed(text.substr(line, offset - line));
  if (sameLine.ends_with('{') || sameLine.ends_with('}') || (sameLine.ends_with(';') && !sameLine.contains("for")))
    return TextEdit{{at, at}, statement + " "};
  while (!followsStatement(text, line)) line = lineStart(text, line - 1);
  // Nothing may come between an `if` and its `else`.
  if (text.substr(line, offset - line).contains("else")) return {};
  const SourceLoc start = file.start + static_cast<u32>(line);
  const std::string_view indent = text.substr(line, text.find_first_not_of(" \t", line) - line);
  const bool closesScope = text.substr(line + indent.size()).starts_with('}');
  return TextEdit{{start, start}, concat(indent, closesScope ? "    " : "", statement, "\n")};
}

void carryOut(Console& console, Evaluator& evaluator, const Command& command, ConsoleResult& result) {
  const Answer answer = evaluator.evaluate(command.expression);
  const Scene& scene = evaluator.scene();
  const bool isObject = answer.value.type == "id" || answer.value.type == "Class";
  const bool isInteger = std::string_view("cCsSiIlLqQ").contains(answer.code);
  const u64 bits = answer.value.bits;
  if (command.verb == "x") {
    const bool isInMemory = answer.code == '[' || answer.code == '{';
    const Address address = isInMemory ? evaluator.evaluate(concat("&(", command.expression, ")")).value.bits : bits;
    result.text = dumpMemory(evaluator.scene(), address, command.format);
    return;
  }
  if (answer.code && !command.expression.contains('$'))
    result.edit = insertion(scene, console.program.sources, statementFor(command.expression, answer.code));
  if (answer.code == 'v') return;
  if (command.verb == "po") {
    // As in lldb, an address may be given as a number.
    const bool isAddress = (isInteger || answer.code == '^') && scene.memory.isReadable(bits, 8) && scene.kindOf(bits);
    result.text = isObject || isAddress ? evaluator.describe(bits) : answer.text;
    return;
  }
  std::string text = command.format == "x" && !answer.text.starts_with('{') && answer.code != 'f' && answer.code != 'd'
                         ? paddedHex(bits, 8)
                         : answer.text;
  if (answer.code == '@' && bits && !text.contains(hexAddress(bits)) && command.format.empty())
    text = concat(hexAddress(bits), text.starts_with('@') ? " " + text : "");
  result.text = concat("(", answer.typeName, ") $", std::to_string(console.history.size()), " = ", text);
  console.history.push_back(answer);
}

} // namespace

void ConsoleResult::write(Json& json) const {
  const Json::Scope result = json.object();
  json.field("ok", isOk).field("text", text).field("messages", messages).key("edit");
  if (edit)
    json.object()->field("range", edit->range).field("text", edit->replacement);
  else
    json.value(nullptr);
}

ConsoleResult Console::run(const Scene& scene, std::string_view text) {
  const Command command = parseCommand(text);
  Evaluator evaluator(*this, scene);
  ConsoleResult result;
  try {
    if (command.verb == "bt")
      result.text = backtrace(scene, program.sources);
    else if (command.verb == "help" || command.expression.empty())
      result.messages = {Message(say::helpPrint), Message(say::helpMemory),
                         Message(say::helpStructures, {scene.object(evaluator.defaultClass()).text})};
    else
      carryOut(*this, evaluator, command, result);
  } catch (const ConsoleError& error) {
    result = {.isOk = false, .messages = error.messages};
  } catch (const Outcome& fault) {
    result = {.isOk = false, .messages = {fault.message}};
  }
  result.text.insert(0, evaluator.output);
  return result;
}

} // namespace lens::inspect
