#include "parsing.hpp"

#include "support/limits.hpp"

using namespace lens;
using namespace lens::testing;

namespace {

/// `prefix`, the opener so many times, `core`, as many closers, and `suffix`.
struct Form {
  const char* prefix;
  const char* opener;
  const char* core;
  const char* closer;
  const char* suffix;
  /// The levels or links that the parts around the repeats take.
  u32 used = 0;

  std::string problemsAt(u32 count) const {
    return Parsed(concat(prefix, repeated(opener, count - used), core, repeated(closer, count - used), suffix))
        .problems();
  }
};

void checkEdge(const Form& form, u32 limit, const std::string& code) {
  CAPTURE(std::string(form.opener) + form.closer);
  CHECK(form.problemsAt(limit) == "");
  CHECK(form.problemsAt(limit + 1).contains(code));
  CHECK(form.problemsAt(10 * limit).contains(code));
}

std::string checkFiles(const Files& files) {
  SourceMap sources;
  Diagnostics diagnostics;
  for (const auto& [name, text] : files) sources.add(name, text);
  const std::size_t units = syntax::findTranslationUnits(sources, diagnostics).size();
  return diagnostics.all().empty() ? std::to_string(units) : std::string(diagnostics.all()[0].message.code);
}

/// `M0` is `first`, and each later macro is ten of the one before.
std::string powersOfTen(const std::string& first, u32 count) {
  std::string text = "#define M0 " + first + "\n";
  for (u32 i = 1; i <= count; i++)
    text += concat("#define M", std::to_string(i), repeated(" M" + std::to_string(i - 1), 10), "\n");
  return text;
}

} // namespace

TEST_CASE("every recursive form nests up to the limit and no further") {
  for (const Form& form : std::initializer_list<Form>{
           {"int x = ", "(", "1", ")", ";"},
           {"int x = ", "!", "1", "", ";"},
           {"int x = ", "(int)", "1", "", ";"},
           {"int x = ", "sizeof ", "1", "", ";"},
           {"int x = ", "x = ", "1", "", ";"},
           {"int x = ", "x ? 1 : ", "1", "", ";"},
           {"int x = ", "f(", "1", ")", ";"},
           {"int x = ", "x[", "1", "]", ";"},
           {"int x = ", "{", "1", "}", ";"},
           {"id x = ", "[", "x", " a]", ";"},
           {"id x = ", "@[", "x", "]", ";"},
           {"id x = ", "^{", "", ";}", ";"},
           {"int ", "(", "x", ")", ";"},
           {"int f", "(int", "", ")", ";"},
           {"", "typeof(", "int", ")", " x;"},
           {"", "id<", "id", ">", " x;"},
           {"", "struct {", "int", " x;}", " x;"},
           {"", "enum : ", "int", "", " x;"},
           {"void f() ", "{", "", "}", ""},
           {"void f() {", "if (1) ", ";", "", "}", 1},
           {"void f() {", "for (;;) {", "", "}", "}", 1},
           {"#define F(a) a\nint x = ", "F(", "1", ")", ";"},
           {"", "#if 1\n", "", "#endif\n", ""},
           {"#if ", "(", "1", ")", "\n#endif"},
       })
    checkEdge(form, limits::nesting, "nested-too-deeply");
}

TEST_CASE("every chain grows up to the limit and no further") {
  for (const Form& form : std::initializer_list<Form>{
           {"int x = ", "", "1", " + 1", ";"},
           {"int x = (", "", "1", ", 1", ");"},
           {"int x = ", "", "x", ".a", ";"},
           {"int ", "*", "x", "", ";"},
           {"int ", "", "x", "[1]", ";"},
           {"void f() {", "", "if (1) {}", " else if (1) {}", "}"},
       })
    checkEdge(form, limits::chainLength, "chain-too-long");
}

TEST_CASE("chains inside one another share the limit, and chains side by side do not") {
  const std::string half = repeated(" + 1", limits::chainLength / 2 + 1);
  CHECK(Parsed("int x = (1" + half + ")" + half + ";").problems() == "1:chain-too-long");
  CHECK(Parsed("int x = f(1" + half + ", 1" + half + ");").problems() == "");
  CHECK(Parsed("int x[] = {" + repeated("a.b + 1, ", 2 * limits::chainLength) + "};").problems() == "");
}

TEST_CASE("includes nest up to the limit and no further") {
  const auto problemsAt = [](u32 depth) {
    Files files;
    for (u32 i = 0; i <= depth; i++)
      files.emplace_back(std::to_string(i) + ".h", i < depth ? "#include \"" + std::to_string(i + 1) + ".h\"" : "");
    return Parsed(files).problems();
  };
  CHECK(problemsAt(limits::nesting) == "");
  CHECK(problemsAt(limits::nesting + 1) == "1:includes-too-deep");
  CHECK(Parsed("#include \"main.m\"\n#include \"main.m\"").problems() == "1:includes-too-deep");
}

TEST_CASE("the size and number of files are limited") {
  CHECK(checkFiles({{"a.m", std::string(limits::sourceBytes - 1, ' ')}, {"b.m", " "}}) == "2");
  CHECK(checkFiles({{"a.m", std::string(limits::sourceBytes, ' ')}, {"b.m", " "}}) == "source-too-large");
  Files files;
  while (files.size() < limits::files) files.emplace_back(std::to_string(files.size()) + ".m", "");
  CHECK(checkFiles(files) == std::to_string(limits::files));
  files.emplace_back("last.m", "");
  CHECK(checkFiles(files) == "too-many-files");
}

TEST_CASE("the units of a program share one limit on tokens") {
  const std::string text = powersOfTen(";", 2) + "M2";
  for (const u32 room : {100, 99}) {
    Parsed parsed(text);
    parsed.shared->tokens = limits::tokens - room;
    CHECK(parsed.problems() == (room == 100 ? "" : "4:too-many-tokens"));
  }
}

TEST_CASE("work that leaves few tokens behind counts towards the limit too") {
  const std::string doubling = repeated("D(", 60) + "a" + repeated(")", 60);
  for (const std::string& text :
       {powersOfTen("", 12) + "M12", "#define C(a) a##a\n#define D(a) C(a)\n" + doubling,
        "#define S(a) #a\n#define D(a) S(a a)\n" + doubling, "#define D(a) a a\n" + doubling}) {
    Parsed parsed(text);
    // Starting near the end keeps the test quick.
    parsed.shared->work = syntax::SharedState::workLimit - 100'000;
    CHECK(parsed.problems().ends_with(":too-many-tokens"));
  }
}

TEST_CASE("a flood of errors is cut short") {
  CHECK(Parsed(repeated("int ;;) ;\n", 5000)).problems().ends_with("too-many-syntax-errors"));
  CHECK(Parsed(repeated("#bad\n", 5000)).problems().ends_with("too-many-syntax-errors"));
}
