#include "parsing.hpp"

#include "helpers/files.hpp"

#include <random>

using namespace lens;
using namespace lens::testing;

namespace {

std::string inMethod(const std::string& statements) {
  return "@implementation A\n- (void)a {\n" + statements + "\n}\n- (void)b { ok; }\n@end\nint main() {}";
}

} // namespace

TEST_CASE("an error in a body costs that body alone") {
  for (const auto& [statements, problem] :
       Files{{"x = ;", "3:expected-expression*"},
             {"f(1;", "3:missing-closer*"},
             {"[a b;", "3:missing-closer*"},
             {"[a b]];", "3:unmatched-closer*"},
             {"x = 1", "3:expected-token*"},
             {"if (x) {", "4:missing-closer*"},
             {"f(^{ g(;", "3:expected-expression* 4:missing-closer* 4:missing-closer*"},
             {"for (x = ; x; x++) { y; }", "3:expected-expression*"},
             {"f(\"open);", "3:unterminated-literal*"},
             {"x ` y;", "3:stray-character*"},
             {"#error stop", "3:error-directive*"},
             {"f(“a”);", "3:smart-quote* 3:smart-quote*"},
             {"@weakify(self);", "3:unknown-at-word*"},
             {"@try {}", "3:try-without-handler*"},
             {"p = &&end;", "3:unsupported-syntax*"},
             {"[[fallthrough]];", "3:unsupported-syntax*"},
             {"f(<#id value#>);", "3:xcode-placeholder*"},
             {"else {}", "3:misplaced-keyword*"},
             {"asm(\"nop\");", "3:unsupported-syntax*"},
             {"std::vector<int> v;", "3:cpp-syntax*"}}) {
    CAPTURE(statements);
    Parsed parsed(inMethod(statements));
    CHECK(parsed.problems() == problem);
    CHECK(parsed.tree().contains("-a()void!{"));
    CHECK(parsed.tree().ends_with("-b()void{ok}} | main:()int{}"));
  }
}

TEST_CASE("several errors are reported, and what lies between them is kept") {
  Parsed parsed("@interface A : {\nint x\nint 5;\nint y;\n}\n@property int;\n- (void)a\n- (void b;\n- c;\n@end\n}");
  CHECK(parsed.tree() == "interface A ivars{x:int, y:int} {-a()void; -c()}");
  CHECK(parsed.problems() == "1:expected-name 2:expected-token 3:expected-name 6:expected-name 7:expected-token "
                             "8:missing-closer 11:unmatched-closer");
}

TEST_CASE("a missing closer names its opener, which indentation finds") {
  Parsed parsed("void f() {\n  if (x) {\n    g();\n}\nvoid g() {}");
  CHECK(parsed.fixed() == "void f() {\n  if (x) {\n    g();\n  }\n}\nvoid g() {}");
  CHECK(parsed.diagnostics.all()[0].message.text() == "Expected '}' to close the '{' on line 2");
  CHECK(parsed.tree().ends_with("g:()void{}"));
}

TEST_CASE("fixes put back what is missing") {
  CHECK(Parsed("int x\nint y;").fixed() == "int x;\nint y;");
  CHECK(Parsed("void f() { g(1; }").fixed() == "void f() { g(1); }");
  CHECK(Parsed("void f() { [a b]\n[c d]; }").fixed() == "void f() { [a b];\n[c d]; }");
  CHECK(Parsed("struct S {}\nint x;").fixed() == "struct S {};\nint x;");
  CHECK(Parsed("@interface A\n- a;\n@implementation A @end").fixed() ==
        "@interface A\n- a;\n@end\n@implementation A @end");
  CHECK(Parsed("@implementation A\n- a {}\nint main() {}").fixed() == "@implementation A\n- a {}\n@end\nint main() {}");
}

TEST_CASE("members in the wrong place are named") {
  CHECK(Parsed("@interface A\n- a {}\n@synthesize b;\n5;\n@end").problems() ==
        "2:method-body-in-interface 3:misplaced-keyword 4:expected-member");
  CHECK(Parsed("int x = /* open").problems() == "1:unterminated-comment");
  CHECK(Parsed("int f(a) int a; { return a; }").problems() == "1:old-style-function");
  CHECK(Parsed("main() {}").fixed() == "int main() {}");
  CHECK(Parsed("int x =").problems() == "1:unexpected-end-of-file");
}

TEST_CASE("no single token dropped from a method's body loses what follows") {
  const std::vector<std::string> words{"if", "(", "[", "a", "b", ":", "^", "{", "f", "(", "1",
                                       ",",  "@", "[", "]", ")", ";", "}", "]", ")", "{", "int",
                                       "x",  "[", "]", "=", "{", "2", "}", ";", "}"};
  for (std::size_t dropped = 0; dropped < words.size(); dropped++) {
    std::string statements;
    for (std::size_t at = 0; at < words.size(); at++) statements += at == dropped ? "" : words[at] + " ";
    CAPTURE(statements);
    Parsed parsed(inMethod(statements));
    CHECK(parsed.tree().ends_with("-b()void{ok}} | main:()int{}"));
    CHECK(parsed.diagnostics.firstBlockingError() == nullptr);
  }
}

TEST_CASE("a program with random pieces cut out still gives a whole tree") {
  const std::string text = readFile("tests/clang-ro/cases/pointers-blocks-functions/Request.m");
  std::mt19937 random(7);
  for (int round = 0; round < 200; round++) {
    std::string damaged = text;
    damaged.erase(random() % damaged.size(), random() % 12);
    Parsed parsed(damaged);
    CHECK_FALSE(parsed.tree().empty());
  }
}

TEST_CASE("a stray control character is named by its code point") {
  Parsed parsed("\x1B[32mint x;");
  CHECK(parsed.problems().starts_with("1:stray-character"));
  CHECK(parsed.diagnostics.all().front().message.arguments.front() == "U+001B");
}
