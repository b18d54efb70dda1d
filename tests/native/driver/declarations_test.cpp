// What clang cannot be asked about: origins, previews, assumptions, the SDK's part, and limits.
#include "metadata_json.hpp"
#include "running.hpp"

using namespace lens;
using namespace lens::testing;

namespace {

using Lines = std::vector<std::string>;

std::unique_ptr<Program> checked(std::string source) { return sharedCompiler().check(withMain(std::move(source))); }

std::string describe(const Origin& origin) {
  constexpr std::array kinds{"class", "extension", "category", "protocol", "runtime"};
  return concat(kinds[std::to_underlying(origin.kind)], origin.name ? " " : "", origin.name.text(),
                origin.synthesized ? " synthesized" : "");
}

template <class Row> Lines originsOf(const std::vector<Row>& rows, Name Row::* name) {
  Lines lines;
  for (const Row& each : rows) lines.push_back(concat((each.*name).text(), " ", describe(each.origin)));
  return lines;
}

Lines ivarsOf(const ClassRecord& record) {
  Lines lines;
  for (const IvarRecord& each : record.ro.ivars)
    lines.push_back(concat(each.name.text(), " ", each.type.text(), " ", std::to_string(each.offset),
                           each.isGuess ? " guess" : ""));
  return lines;
}

Lines textsOf(const std::vector<Name>& names) {
  Lines lines;
  for (const Name each : names) lines.emplace_back(each.text());
  return lines;
}

bool reports(const std::string& source, std::string_view code) {
  return std::ranges::contains(checked(source)->diagnostics.all(), code,
                               [](const Diagnostic& each) { return each.message.code; });
}

/// `first`, then `count` lines in which `#` counts up from 1 and `$` is one less.
std::string chain(std::string first, std::string_view pattern, int count) {
  for (int number = 1; number <= count; ++number) {
    for (const char each : pattern)
      first += each == '#' ? std::to_string(number) : each == '$' ? std::to_string(number - 1) : std::string(1, each);
    first += '\n';
  }
  return first;
}

} // namespace

TEST_CASE("every row says where it came from") {
  const auto program = checked(R"(
    @protocol P @property int p; @end
    @interface A : NSObject <NSCopying> { int _own; } @property int a; - (void)shown; @end
    @interface A () <P> { int _extra; } @property id e; - (void)hidden; @end
    @implementation A @synthesize p; - (void)shown {} - (void)hidden {} - (id)e { return _e; } @end
    @interface A (C) @property (readonly) int c; @end
    @implementation A (C) - (int)c { return 0; } @end)");
  const RoRecord& ro = program->objects[0].classes[0].ro;
  CHECK(originsOf(ro.ivars, &IvarRecord::name) == Lines{"_own class", "_extra extension", "p protocol P synthesized",
                                                        "_a class synthesized", "_e extension synthesized"});
  CHECK(originsOf(ro.methods, &MethodRecord::selector) ==
        Lines{"shown class", "hidden extension", "e extension", "p protocol P synthesized",
              "setP: protocol P synthesized", "a class synthesized", "setA: class synthesized",
              "setE: extension synthesized", ".cxx_destruct class synthesized"});
  CHECK(originsOf(ro.properties, &PropertyRecord::name) == Lines{"e extension", "a class", "p protocol P"});
  CHECK(originsOf(ro.protocols, &AdoptedProtocol::name) == Lines{"P extension", "NSCopying class"});
  const CategoryRecord& category = program->objects[0].categories[0];
  CHECK(originsOf(category.instanceMethods, &MethodRecord::selector) == Lines{"c category C"});
  CHECK(originsOf(category.properties, &PropertyRecord::name) == Lines{"c category C"});
}

TEST_CASE("a preview is what an implementation of the declared methods would give") {
  const std::string interfaces = R"(
    @interface A : NSObject <NSObject> { char _c; } @property id a; - (void)run:(int)times; + (id)shared; @end
    @interface A () @property (weak) id w; @end
    @interface B : A @property short b; @end)";
  const auto previewed = checked(interfaces);
  CHECK(previewed->diagnostics.all().empty());
  CHECK(previewed->objects[0].classes.empty());
  previewed->objects[0].classes = previewed->objects[0].previews;
  const auto implemented =
      checked(interfaces +
              "@implementation A - (void)run:(int)times {} + (id)shared { return nil; } @end @implementation B @end");
  CHECK(implemented->objects[0].previews.empty());
  CHECK(metadataJson(*previewed) == metadataJson(*implemented));
}

TEST_CASE("a class gets one preview, the fullest, and none if any file implements it") {
  const auto program =
      sharedCompiler().check({.files = {{"A.h", "@interface A : NSObject @end @interface B : NSObject @end"},
                                        {"one.m", "#import \"A.h\"\n@implementation B @end"},
                                        {"two.m", "#import \"A.h\"\n@interface A () { int _n; } @end"}}});
  CHECK(program->objects[0].previews.empty());
  REQUIRE(program->objects[1].previews.size() == 1);
  CHECK(ivarsOf(program->objects[1].previews[0]) == Lines{"_n i 8"});
}

TEST_CASE("a library file with missing headers gives its classes and categories, with warnings only") {
  const auto program = checked(R"(#import "Missing.h"
    @interface Loader : Base <Loading> { int _known; Options _options; char _after; Sample _samples[SampleCount]; }
    @property (strong) Completion done;
    @property (weak) Owner *owner;
    @end
    @implementation Loader @synthesize busy = _busy; @dynamic state; @end
    @implementation Widget (Loading) - (Style)styleFor:(Theme *)theme { return 0; } @end)");
  for (const std::string& line : diagnosticLines(*program)) CHECK_MESSAGE(line.contains("warning"), line);
  const ClassRecord& loader = program->objects[0].classes.at(0);
  CHECK(loader.superclass.text() == "Base");
  CHECK(ivarsOf(loader) == Lines{"_known i 8 guess", "_options ? 16 guess", "_after c 24 guess", "_samples ? 32 guess",
                                 "_busy ? 40 guess", "_done @ 48 guess", "_owner @\"Owner\" 56 guess"});
  CHECK(textsOf(loader.assumed) == Lines{"Base", "Loading", "Options", "SampleCount", "busy", "Completion", "Owner"});
  const CategoryRecord& category = program->objects[0].categories.at(0);
  CHECK(category.instanceMethods.at(0).types.text() == "?24@0:8@16");
  CHECK(textsOf(category.assumed) == Lines{"Widget", "Style", "Theme"});
}

TEST_CASE("a guess starts at the first unknown size, also one in a struct or a superclass") {
  const auto program = checked(R"(
    struct Pair { int a; Unknown b; };
    @interface A : NSObject { int _before; Thing *_object; struct Pair _pair; } @end @implementation A @end
    @interface B : A { int _below; } @end @implementation B @end)");
  CHECK(ivarsOf(program->objects[0].classes[0]) ==
        Lines{"_before i 8", "_object @\"Thing\" 16", R"(_pair {Pair="a"i"b"?} 24 guess)"});
  CHECK(ivarsOf(program->objects[0].classes[1]) == Lines{"_below i 40 guess"});
}

TEST_CASE("an unknown name is an error only where no header can have declared it") {
  constexpr std::string_view imports = "#import <UIKit/UIKit.h>\n";
  CHECK(diagnosticLines(*checked("@interface A : Base @end")) == Lines{"main.m:1 warning"});
  CHECK(diagnosticLines(*checked(concat(imports, "@interface A : UIPickerView @end"))) == Lines{"main.m:2 warning"});
  const auto program = checked(concat(imports, "@interface A : Base @end @implementation A @end"));
  CHECK(diagnosticLines(*program) == Lines{"main.m:2 error"});
  CHECK(textsOf(program->objects[0].classes.at(0).assumed) == Lines{"Base"});
}

TEST_CASE("an unknown name that is used by value is no class, whichever use comes first") {
  CHECK(diagnosticLines(*checked("struct S { Glyph *all; }; @interface A : NSObject { Glyph _one; } @end")) ==
        Lines{"main.m:1 warning", "main.m:1 warning"});
  const auto program = checked("@interface A : NSObject { Glyph _one; Glyph *_all; } @end @implementation A @end");
  CHECK(ivarsOf(program->objects[0].classes[0]) == Lines{"_one ? 8 guess", "_all ^? 16 guess"});
}

TEST_CASE("an implementation with no interface runs as a subclass of NSObject") {
  CHECK(outputOf(R"(@implementation A { int _n; } - (int)next { return ++_n; } @end
                    int main(void) { printf("%d", [[A new] next]); })") == "1");
}

TEST_CASE("a user's declarations hide the SDK's, and a mere forward declaration does not") {
  CHECK(outputOf(R"(
    @class NSString; @protocol NSObject;
    typedef char CGFloat; struct CGPoint { int only; }; enum { NSOrderedSame = 7 };
    @protocol NSCopying - (int)own; @end
    @interface UIView : NSObject <NSCopying> @end @implementation UIView - (int)own { return 5; } @end
    int main(void) {
      NSString *text = @"abc";
      id<NSObject> any = text;
      printf("%zu %zu %d %d %d %d", sizeof(CGFloat), sizeof(struct CGPoint), NSOrderedSame, [[UIView new] own],
             (int)text.length, any.hash == text.hash);
    })") == "1 4 7 5 3 1");
}

TEST_CASE("what one compile adds to a class of the SDK is gone in the next") {
  const std::string use = "#import <Foundation/Foundation.h>\nint use(NSObject *o) { return o.extra + o->_added; }";
  const Lines before = diagnosticLines(*checked(use));
  CHECK(!before.empty());
  const auto extended = checked("@interface NSObject () { @public int _added; } @property int extra; @end\n"
                                "@implementation NSObject @end\n" +
                                use);
  CHECK(ivarsOf(extended->objects[0].classes.at(0)) == Lines{"isa # 0", "_added i 8", "_extra i 12"});
  CHECK(diagnosticLines(*checked(use)) == before);
}

TEST_CASE("an extension of a class of the SDK gets a note") {
  CHECK(reports("@interface NSString () @property int extra; @end", "system-extension-unseen"));
  CHECK_FALSE(reports("@interface A : NSObject @end @interface A () @end", "system-extension-unseen"));
}

TEST_CASE("the length of an array parameter may name another parameter") {
  CHECK(outputOf(R"(
    int last(int n, int all[n]);
    int last(int n, int all[n]) { return all[n - 1]; }
    int main(void) { int all[] = {1, 2, 3}; printf("%d", last(3, all)); })") == "3");
}

TEST_CASE("type arguments reach the members of a class and of its superclasses") {
  CHECK(outputOf(R"(
    @interface Box<T> : NSObject @property T item; @end @implementation Box @end
    @interface Crate<U> : Box<NSArray<U> *> @end @implementation Crate @end
    int main(void) {
      Crate<NSString *> *crate = [Crate new];
      crate.item = @[ @"four" ];
      printf("%d", (int)crate.item.firstObject.length);
    })") == "4");
}

TEST_CASE("declarations that grow without bound meet a limit") {
  CHECK(reports(chain("typedef int T0;", "typedef T$ *T#;", 1001), "type-too-complex"));
  CHECK_FALSE(reports(chain("typedef int T0;", "typedef T$ *T#;", 999), "type-too-complex"));
  CHECK(reports(chain("typedef int T0;", "typedef void (^T#)(T$, T$);", 60), "type-too-complex"));
  CHECK(reports(chain("struct S0 {};", "struct S# { struct S$ a, b; };", 60), "type-too-complex"));
  CHECK(reports(chain("struct S0 { int a; };", "struct S# { struct S$ a; };", 1001), "type-too-complex"));
  CHECK(reports(chain("@interface C0 : NSObject @end", "@interface C# : C$ @end", 1000), "inheritance-too-deep"));
  CHECK(reports(chain("@protocol P0 @end", "@protocol P# <P$, P$> @end", 1000), "inheritance-too-deep"));
  CHECK(reports(chain("@interface A : NSObject @end", "@interface A () @end", 1001), "too-many-extensions"));
  CHECK(reports("int a[1L << 40];", "type-too-large"));
  CHECK(reports("struct S { char a[1 << 30], b[1 << 30], c[1 << 30]; };", "type-too-large"));
  CHECK(reports("@interface A : NSObject { id _a[1 << 26]; } @end @implementation A @end", "type-too-large"));
  CHECK(reports("@interface B : A @end @interface A : B @end", "circular-inheritance"));
  CHECK(reports("struct S { struct S inner; };", "incomplete-field"));
}
