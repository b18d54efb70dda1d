#include "parsing.hpp"

using namespace lens;
using namespace lens::testing;

namespace {

std::string expand(const Files& files, ParseOptions options = {}) {
  Parsed parsed(files, std::move(options));
  const std::string tokens = parsed.tokens();
  return parsed.problems().empty() ? tokens : concat(tokens, " ! ", parsed.problems());
}

std::string expand(const std::string& text) { return expand(Files{{"main.m", text}}); }

bool holds(const std::string& condition, ParseOptions options = {}) {
  const std::string result = expand({{"main.m", "#if " + condition + "\nyes\n#else\nno\n#endif"}}, std::move(options));
  REQUIRE_MESSAGE((result == "yes" || result == "no"), condition, " gave ", result);
  return result == "yes";
}

} // namespace

TEST_CASE("the lexer takes the longest token, across splices and around comments") {
  CHECK(expand("a+++b>>=1e+5-.5f") == "a ++ + b >>= 1e+5 - .5f");
  CHECK(expand("na\\\nme -\\\r\n> \"a\\\nb\" // c \\\n d\n e/* \n */f") == "name -> \"ab\" e f");
  CHECK(expand("<% a<:1:> %> L'x' u8\"y\" $x 名字") == "{ a [ 1 ] } L'x' u8\"y\" $x 名字");
}

TEST_CASE("a macro is not expanded inside itself") {
  CHECK(expand("#define a b a\n#define b a b\na") == "a b a");
  CHECK(expand("#define f(x) x*g\n#define g(x) f(x)\nf(2)(9)") == "2 * 9 * g");
  CHECK(expand("#define same(x) x\n#define self_ same(self_)\nsame(self_) same(same)(1) same") ==
        "self_ same ( 1 ) same");
}

TEST_CASE("# spells its argument and ## joins tokens") {
  const std::string macros = "#define str(x) #x\n#define xstr(x) str(x)\n#define cat(a,b,c) a##b##c\n#define N 4\n";
  CHECK(expand(macros + "str( a  +b \"c\\n\" ) str(N) xstr(N N) str()") == R"("a +b \"c\\n\"" "N" "4 4" "")");
  CHECK(expand(macros + "cat(1,2,3) cat(,N,) cat(N,,N) cat(,,) cat(a b,c,d e) cat(<,<,=)") == "123 4 NN a bcd e <<=");
  CHECK(expand(macros + "cat(+,-,)") == "+ - ! 5:bad-token-paste");
}

TEST_CASE("variadic macros work in the standard and GNU ways") {
  CHECK(expand("#define f(a, ...) g(a, ##__VA_ARGS__)\nf(1) f(1,2,3) f(1,f(2))") ==
        "g ( 1 ) g ( 1 , 2 , 3 ) g ( 1 , f ( 2 ) )");
  CHECK(expand("#define f(rest...) #rest\nf(a, b)") == "\"a, b\"");
  CHECK(expand("#define E\n#define f(a, ...) a __VA_OPT__(+ (a##a)) #__VA_OPT__(x)\nf(1) f(1,E) f(1,2)") ==
        "1 \"\" 1 \"\" 1 + ( 11 ) \"x\"");
}

TEST_CASE("mistakes in macros are reported") {
  CHECK(expand("#define f(a) a\nf(1,2) x") == "x ! 2:macro-argument-count");
  CHECK(expand("#define f(a) a\nf(1 x") == "( 1 x ! 2:unterminated-macro-call");
  CHECK(expand("#define f(a) #b\n#define g ## a\n#define h(a,a)\n#define\n#nothing") ==
        " ! 1:bad-macro-operator 2:bad-macro-operator 3:malformed-directive 4:malformed-directive 5:unknown-directive");
  CHECK(expand("#define A 1\n#define A 1\n#define A 2\n#define __OBJC__ 2\nA") == "2 ! 3:macro-redefined");
}

TEST_CASE("conditions use 64-bit arithmetic") {
  for (const char* condition :
       {"1 + 2 * 3 == 7", "-1 < 0", "-1 > 0u", "0xFFFFFFFF > -1", "'a' == 97", "1 || 1 / 0", "(0 ? 1 % 0 : 5) == 5",
        "-7 / 2 == -3 && -7 % 2 == -1", "1 << 40 >> 39 == 2", "!UNDEFINED", "defined __OBJC__ && !defined(X)"})
    CHECK(holds(condition));
  CHECK(expand("#if 1 / 0\n#endif\n#if 1 +\n#endif\n#if NEWER(1, 2)\nx\n#endif") ==
        " ! 1:condition-divides-by-zero 3:bad-condition 5:unknown-macro-in-condition");
}

TEST_CASE("only one branch is read, and the others are listed") {
  Parsed parsed("#if 0\nit's “prose”\n#if 1\n#else\n#endif\n#elifdef __OBJC__\na\n#elif 1 / 0\nb\n#endif");
  CHECK(parsed.tokens() == "a");
  CHECK(parsed.problems() == "");
  REQUIRE(parsed.unit.skipped.size() == 2);
  CHECK(parsed.sources.text(parsed.unit.skipped[1]) == "b");
  CHECK(expand("#endif\n#if 1\n#else\n#else\n") == " ! 1:missing-if 4:branch-after-else 2:missing-endif");
}

TEST_CASE("the compiler describes itself for the architecture and for ARC") {
  CHECK(holds("__OBJC_BOOL_IS_BOOL && TARGET_OS_IOS && __arm64__ && __has_include(<UIKit/UIKit.h>)"));
  CHECK(holds("!__OBJC_BOOL_IS_BOOL && TARGET_OS_OSX && __x86_64__", {.arch = Arch::x86_64}));
  CHECK(holds("__has_feature(objc_arc) && __has_attribute(__packed__) && !__has_feature(modules)"));
  CHECK_FALSE(holds("__has_feature(objc_arc)", {.arc = false}));
  CHECK(holds("__has_include(\"main.m\") && !__has_include(<Masonry/Masonry.h>)"));
  CHECK(expand("__LINE__ __FILE__\n__COUNTER__ __COUNTER__\n#line 50 \"b.m\"\n__LINE__ __FILE__") ==
        "1 \"main.m\" 0 1 50 \"b.m\"");
}

TEST_CASE("#error, #warning and #pragma take free text") {
  Parsed parsed("#pragma mark - 生命周期（一）'\n#warning 别忘了，it's “late”\n#error no");
  CHECK(parsed.problems() == "2:warning-directive 3:error-directive");
  CHECK(parsed.diagnostics.all()[0].message.text() == "#warning 别忘了，it's “late”");
  CHECK(expand("#define A 1\n_Pragma(\"push_macro(\\\"A\\\")\")\n#undef A\nA\n#pragma pop_macro(\"A\")\nA") == "A 1");
}

TEST_CASE("the scenario's defines and a prefix header come first") {
  CHECK(expand({{"main.m", "A B(2) p"}, {"Prefix.pch", "#define p A"}}, {.defines = {{"A", "1"}, {"B(x)", "-x"}}}) ==
        "1 - 2 1");
  CHECK(expand({{"main.m", ""}}, {.defines = {{"a b", "1"}}}) == " ! 1:bad-define");
}

TEST_CASE("a header is found by its path, or else by its name") {
  CHECK(expand({{"src/a.m", "#import \"x.h\"\n#import \"../lib/x.h\""}, {"lib/x.h", "lib"}, {"src/x.h", "src"}}) ==
        "src lib");
  CHECK(expand({{"a.m", "#import <Kit/人 物.h>\n#define H \"y.h\"\n#include H"}, {"b/人 物.h", "x"}, {"Y.h", "y"}}) ==
        "x y");
  CHECK(expand({{"a.m", "#import \"x.h\""}, {"b/x.h", "b"}, {"c/x.h", "c"}}) == "b ! 1:ambiguous-header");
  CHECK(expand({{"a.m", "#import <string.h>\n#import <objc/runtime.h>"}, {"String.h", "a"}, {"runtime.h", "b"}}) == "");
}

TEST_CASE("only a project's own missing header is worth a warning") {
  Parsed parsed("#import <WebKit/WebKit.h>\n#import \"objc/runtime.h\"\n#import \"Gone.h\"\n#import <Pod/Pod.h>");
  CHECK(parsed.problems() == "3:missing-header 4:missing-header");
  CHECK(parsed.unit.missingHeaders.size() == 2);
}

TEST_CASE("#import, #pragma once and guards read a header once") {
  const std::string twice = "#include \"a.h\"\n#include \"a.h\"";
  CHECK(expand({{"m.m", twice}, {"a.h", "a"}}) == "a a");
  CHECK(expand({{"m.m", "#import \"a.h\"\n#include \"a.h\""}, {"a.h", "a"}}) == "a");
  CHECK(expand({{"m.m", twice}, {"a.h", "#pragma once\na"}}) == "a");
  CHECK(expand({{"m.m", twice}, {"a.h", "#ifndef A\n#define A\na\n#endif\nb"}}) == "a b b");
  Parsed guarded(Files{{"m.m", twice}, {"a.h", "#ifndef A\n#define A\na\n#endif"}});
  CHECK(guarded.tokens() == "a");
  CHECK(guarded.unit.skipped.empty());
}

TEST_CASE("#pragma clang diagnostic changes warnings until it is popped") {
  Parsed parsed("#warning a\n#pragma clang diagnostic push\n#pragma clang diagnostic ignored \"-W#warnings\"\n"
                "#warning b\n#pragma clang diagnostic pop\n#warning c\n"
                "#pragma GCC diagnostic error \"-W#warnings\"\n#warning d\n");
  parsed.tokens();
  syntax::applyWarningPragmas(parsed.unit, parsed.diagnostics, 0);
  CHECK(parsed.problems() == "1:warning-directive 6:warning-directive 8:warning-directive");
  CHECK(parsed.diagnostics.all().back().severity == Severity::error);
}
