#include "parsing.hpp"

using namespace lens;
using namespace lens::testing;

namespace {

std::string tree(const std::string& text) {
  Parsed parsed(text);
  const std::string shown = parsed.tree();
  return parsed.problems().empty() ? shown : concat(shown, " ! ", parsed.problems());
}

/// The statements, in a function that knows the type T and the variables a and b.
std::string body(const std::string& text) {
  const std::string shown = tree("typedef int T; int a, b; void f() {" + text + "}");
  const std::size_t begin = shown.find('{') + 1;
  return shown.ends_with('}') ? shown.substr(begin, shown.size() - begin - 1) : shown;
}

} // namespace

TEST_CASE("declarators fold around their specifiers") {
  CHECK(tree("int *a[3], (*b)[3], *(*c)(int, ...);") == "var a:[3]*int, b:*[3]int, c:*(:int, ...)*int");
  CHECK(tree("void (*signal(int, void (*)(int)))(int);") == "var signal:(:int, :*(:int)void)*(:int)void");
  CHECK(tree("char const *const p; long unsigned long q; long double r; signed char s;") ==
        "var p:const *const char | var q:ullong | var r:ldouble | var s:schar");
  CHECK(tree("void (^_Nullable done)(id _Nonnull x); id *__weak w; __block id x __weak;") ==
        "var done:^(x:id)void | var w:weak *id | var byref x:weak id");
  CHECK(tree("short long x;") == " ! 1:conflicting-specifier");
}

TEST_CASE("structs and enums keep what decides their layout") {
  CHECK(tree("struct __attribute__((packed)) S { int a : 3, : 0; union { char c; }; };") ==
        "var struct S{a:int:3, :int:0, :union {c:char}}[[packed]]");
  CHECK(tree("#pragma pack(push, 2)\nstruct A {};\n#pragma pack(pop)\nstruct B {};") ==
        "var struct A{}/2 | var struct B{}");
  CHECK(tree("typedef enum E : short E; enum E : short { x __attribute__((deprecated)) = 1, y, };") ==
        "typedef E:enum E:short | var enum E:short{x=1, y}");
}

TEST_CASE("a name is a type only in its scope") {
  CHECK(body("T * c; a * b; { int T; T * b; } (T)-a; (a)-b;") ==
        "var c:*T; (a*b); {var T:int; (T*b)}; ((-a) as T); (a-b)");
  CHECK(body("id id; T.shared = 1;") == "var id:id; (T.shared=1)");
}

TEST_CASE("operators bind as in C") {
  CHECK(body("a = b += 1 + 2 * 3 << 4 < 5 == 6 & 7 ^ 8 | 9 && a || b, a;") ==
        "((a=(b+=(((((((((1+(2*3))<<4)<5)==6)&7)^8)|9)&&a)||b))),a)");
  CHECK(body("a ? b : a ?: -*b++; sizeof a + sizeof(T); &a->x[1].y(2, 3);") ==
        "(a?b:(a?:(-(*(post++ b))))); (sizeof(typeof(a))+sizeof(T)); (&a->x[1].y(2, 3))");
}

TEST_CASE("literals get C's types and values") {
  CHECK(body("g(2147483647, 2147483648, 0x80000000, 1ul, 1LLU, 017, 0b11, 1.5f, 0x1p1, 1e1L);") ==
        "g(2147483647, 2147483648long, 2147483648uint, 1ulong, 1ullong, 15, 3, 1.500000float, 2.000000double, "
        "10.000000ldouble)");
  CHECK(body(R"(g('\377', 'ab', L'中', "a\x41" "\101\u4e2d\n", @"a" @"b" "c", "");)") ==
        "g(-1, 24930, 20013, 'aAA中\n', @'abc', '')");
  CHECK(Parsed("int a = 08;\nint b = 18446744073709551616;\nint c = '';\nchar *d = \"\\x100\";\nint *e = L\"a\";")
            .problems() == "1:bad-number 2:number-too-large 3:bad-character-literal 4:bad-escape 5:unsupported-syntax");
}

TEST_CASE("GNU's and C11's expressions parse") {
  CHECK(body("T c[] = {[0 ... 2] = 1, [a copy], .x.y = {2}}; (T){1}.x; ({ a; });") ==
        "var c:[]T = {[0]=1, [a copy], .x.y={2}}; T{1}.x; ({a})");
  CHECK(body("_Generic(a, T: 1, default: 2); __builtin_offsetof(T, x[1].y); __builtin_va_arg(a, T *); typeof(a) c;") ==
        "generic(a, T:1, :2); offsetof(T.x[1].y); va_arg(a, *T); var c:typeof(a)");
}

TEST_CASE("statements parse") {
  CHECK(body("if (a) b; else if (b) a; else {} while (a) break; do continue; while (b); for (;;) end: goto end;") ==
        "if(a, b, if(b, a, {})); loop(;a;)break; do(;b;)continue; loop(;;){end:; goto end}");
  CHECK(body("switch (a) { case 1 ... 2: __attribute__((fallthrough)); default: return; }") ==
        "switch(a){case(1..2); {}; case(); return }");
  CHECK(body("for (id x in a) ; for (b in a) ; @try { @throw; } @catch (T *e) {} @catch (...) {} @finally {}") ==
        "for(var x:id in a){}; for(b in a){}; try{throw }catch(e:*T){}catch(:){}finally{}");
}

TEST_CASE("messages, literals and blocks parse") {
  CHECK(body("[[T new] for:a :b in:1, 2]; [T<id> class]; @selector(a::b:); @encode(T *); @protocol(P);") ==
        "[[T new] for::in:a, b, 1, 2]; [T<id> class]; @selector(a::b:); @encode(*T); @protocol(P)");
  CHECK(body("@[@1, @-2, @(a), @__objc_yes,]; @{@\"k\": a}; (__bridge_transfer id)a; @available(iOS 13.0.1, *);") ==
        "@array(@1, @(-2), @a, @1bool); @dictionary(@'k', a); (a transfer id); 1");
  CHECK(body("^{}; ^(T x) { x; }; ^T *(void) {}; ^T {};") == "^(){}; ^(x:T){x}; ^()*T{}; ^()T{}");
  CHECK(tree("#define scoped(x) autoreleasepool {} int x;\nvoid f() { @scoped(y); }") ==
        "f:()void{pool{}; var y:int; {}}");
}

TEST_CASE("containers parse with generics, protocols and attributes") {
  CHECK(tree("@import A.B; @class A<T>, B; @protocol P, Q; @compatibility_alias C A;") ==
        "@class A, B | @protocol P, Q | alias C=A");
  CHECK(tree("__attribute__((objc_root_class)) @interface A <P> { @public int x, y : 2; } @end") ==
        "interface A[[objc_root_class]]<P> ivars{x:int, y:int:2} {}");
  CHECK(tree("@interface A<__covariant T : id<P>> : B<T, C<id<P>> *><Q> - (T)a; @end @interface A<T> () <P> @end") ==
        "interface A[T:id<P>]:B<T, *C<id<P>>><Q> {-a()T} | interface A[T:]()<P> {}");
  CHECK(
      tree("@protocol P <Q> + a; @optional - (oneway void)b:(nullable id)x :y, ... __attribute__((sentinel)); @end") ==
      "protocol P<Q> {+a(); ?-b::(x:id, y:, ...)void[[sentinel]]}");
  CHECK(tree("@interface A (C) @property (class, setter=put:) IBOutlet __kindof A *a, *b; - (IBAction)tap; @end") ==
        "interface A(C) {property(class, setter=put:) a:*kindof A[[iboutlet]]; "
        "property(class, setter=put:) b:*kindof A[[iboutlet]]; -tap()void[[ibaction]]}");
  CHECK(
      tree("@implementation A @synthesize a = _a, b; @dynamic (class) c; static int n; - (int)n; { return n; } @end") ==
      "implementation A {synthesize a=_a; synthesize b; dynamic class c; static n:int; -n()int{return n}}");
}

TEST_CASE("an unknown name is a type where only a type could stand") {
  CHECK(body("Foo *x = (Foo *)a; Foo y; Foo<P> *z; Foo (^k)(Bar); (Foo)b; (Foo)[a b]; (foo)-1; foo(*a);") ==
        "var x:*Foo = (a as *Foo); var y:Foo; var z:*Foo<P>; var k:^(:Bar)Foo; (b as Foo); ([a b] as Foo); (foo-1); "
        "foo((*a))");
  CHECK(body("_ivar = _x * _y; _x < 1; for (Foo *x in a) ; for (_x in a) ;") ==
        "(_ivar=(_x*_y)); (_x<1); for(var x:*Foo in a){}; for(_x in a){}");
  CHECK(tree("Foo\nmake(Bar b) {}") == "make:(b:Bar)Foo{}");
}

TEST_CASE("an unknown macro is left out with a warning") {
  CHECK(tree("MY_EXPORT void f(void) MY_SINCE(2.0);\nMY_EXPORT Foo *const MY_KEY;\nMY_EXPORT Foo x;") ==
        "var f:()void | var MY_KEY:const *Foo | var x:Foo ! 1:unknown-macro 1:unknown-macro");
  CHECK(tree("MY_BEGIN\nMY_API(1) @interface A\nMJCoding\n- (void)a:(void (MY_NOESCAPE ^)(void))b MY_NAME(a(_:));\n"
             "@property Foo * MY_NULLABLE foo MJDeprecated(\"no\");\nsingleton(A);\n@end") ==
        "interface A {-a:(b:^()void)void; property() foo:*Foo} ! 1:unknown-macro 2:unknown-macro "
        "3:unknown-declaring-macro 4:unknown-macro 4:unknown-macro 5:unknown-macro 5:unknown-macro "
        "6:unknown-declaring-macro");
}

TEST_CASE("with a header missing, what may be its macros stays in a body as a name") {
  CHECK(
      tree("#import \"Gone.h\"\nvoid f() {\nBeginQuiet\n[a b];\nswizzle(Foo *, ^{ x; });\n@weakify(self);\ng(1);\n}") ==
      "f:()void{BeginQuiet; [a b]; swizzle; weakify(self); g(1)} ! 1:missing-header");
}

TEST_CASE("statements may stand at top level") {
  CHECK(tree("Foo *p = [Foo new];\n[p run];\nlog(p);\np.x = 1;\nfor (;;) {}") ==
        "var p:*Foo = [Foo new] | top [p run] | top log(p) | top (p.x=1) | top loop(;;){}");
}
