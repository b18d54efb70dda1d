// Each one-click fix of a declaration is applied, and the result has to compile cleanly.
#include "metadata_json.hpp"
#include "running.hpp"

using namespace lens;
using namespace lens::testing;

namespace {

/// Applies the first fix of the first diagnostic with that code.
Scenario fixed(Scenario scenario, std::string_view code) {
  const auto program = sharedCompiler().check(scenario);
  const auto& all = program->diagnostics.all();
  const auto found = std::ranges::find(all, code, [](const Diagnostic& each) { return each.message.code; });
  REQUIRE(found != all.end());
  REQUIRE(!found->fixes.empty());
  std::vector<TextEdit> edits = found->fixes.front().edits;
  std::ranges::sort(edits, std::greater(), [](const TextEdit& each) { return each.range.begin; });
  for (const auto& [range, replacement] : edits) {
    const SourceFile& file = *program->sources.fileAt(range.begin);
    std::ranges::find(scenario.files, file.name, &ScenarioFile::name)
        ->text.replace(range.begin.offset - file.start.offset, range.end.offset - range.begin.offset, replacement);
  }
  return scenario;
}

void checkClean(const Scenario& scenario) {
  const auto program = sharedCompiler().check(scenario);
  for (const Diagnostic& each : program->diagnostics.all())
    FAIL_CHECK(each.message.text(), "\n", scenario.files.back().text);
  CHECK(program->diagnostics.all().empty());
}

std::string outputWithAccessors(std::string_view property, std::string_view statements, Scenario settings = {}) {
  const std::string source =
      concat("#import <Foundation/Foundation.h>\n@interface NSObject (Extra)\n@property ", property,
             ";\n@end\n@implementation NSObject (Extra)\n@end\n",
             "int main(void) { NSObject *a = [NSObject new], *b = [NSObject new];\n", statements, "\n}");
  const Scenario scenario = fixed(withMain(source, std::move(settings)), "category-accessor-missing");
  CHECK(scenario.files[0].text.starts_with("#import <Foundation/Foundation.h>\n#import <objc/runtime.h>\n"));
  checkClean(scenario);
  return Ran(scenario).output();
}

} // namespace

TEST_CASE("accessors written with associated objects keep an object as the property says") {
  constexpr std::string_view mutates = R"(NSMutableString *s = [NSMutableString stringWithString:@"x"];
      a.v = s; [s appendString:@"y"]; NSLog(@"%@ %@", a.v, b.v);)";
  CHECK(outputWithAccessors("(nonatomic, copy) NSString *v", mutates) == "x (null)\n");
  CHECK(outputWithAccessors("NSString *v", mutates) == "xy (null)\n");
  CHECK(outputWithAccessors("(retain) NSString *v", mutates, {.arc = false}) == "xy (null)\n");
  CHECK(outputWithAccessors("(nonatomic, weak) id v", R"(@autoreleasepool { id o = [NSObject new]; a.v = o;
      printf("%d ", a.v == o); } printf("%d %d", a.v == nil, b.v == nil);)") == "1 1 1");
  CHECK(outputWithAccessors("(copy) int (^v)(int)",
                            R"(int k = 2; a.v = ^(int n) { return n * k; }; printf("%d", a.v(4));)") == "8");
  CHECK(outputWithAccessors("Class v", R"(a.v = [NSString class]; NSLog(@"%@", a.v);)") == "NSString\n");
  CHECK(outputWithAccessors("(class, copy) NSString *v", R"(NSString.v = @"x"; NSLog(@"%@", NSObject.v);)") == "x\n");
}

TEST_CASE("accessors written with associated objects box other values, which start as zero") {
  for (const Arch arch : {Arch::arm64, Arch::x86_64})
    for (const char* type : {"BOOL", "char", "unsigned short", "NSInteger", "uint64_t", "float", "CGFloat",
                             "NSComparisonResult", "long double"})
      CHECK(outputWithAccessors(concat("(nonatomic, getter=read, setter=write:) ", type, " v"),
                                R"([a write:1]; printf("%d %d", (int)[a read], (int)b.v);)", {.arch = arch}) == "1 0");
  CHECK(outputWithAccessors(
            "CGRect v", R"(a.v = CGRectMake(1, 2, 3, 4); printf("%g %g", a.v.size.height, b.v.origin.x);)") == "4 0");
  CHECK(outputWithAccessors("SEL v", R"(a.v = @selector(init); printf("%s %d", sel_getName(a.v), !b.v);)") == "init 1");
  CHECK(outputWithAccessors("const char *v", R"(a.v = "x"; printf("%s %d", a.v, !b.v);)") == "x 1");
  CHECK(outputWithAccessors("int (*v)(int)", R"(a.v = abs; printf("%d %d", a.v(-3), !b.v);)") == "3 1");
  CHECK(outputWithAccessors("(readonly) int v", R"(printf("%d %d", a.v, b.v);)") == "0 0");
}

TEST_CASE("each other fix leaves a program without diagnostics") {
  const std::pair<const char*, const char*> cases[] = {
      {"category-accessor-missing", "@interface NSArray<T> (X) @property T v; @end\n"
                                    "@implementation NSArray (X) - (id)v { return nil; } @end"},
      {"synthesize-in-category", "@interface NSObject (X) @property int v; @end\n"
                                 "@implementation NSObject (X)\n@synthesize v = _v;\n@end"},
      {"method-not-defined",
       "@interface A : NSObject - (CGRect)a:(void (^)(id))x :(int[3])y, ...; @end\n@implementation A @end"},
      {"protocol-method-not-defined", "@interface A : NSObject <NSCopying> @end @implementation A @end"},
      {"protocol-property-not-synthesized",
       "@protocol P @property int v; @end\n@interface A : NSObject <P> @end @implementation A @end"},
      {"superclass-implements-property",
       "@interface A : NSObject @property id v; @end\n@interface B : A @property id v; @end @implementation B @end"},
      {"superclass-has-no-setter", "@interface A : NSObject @property (readonly) id v; @end @implementation A @end\n"
                                   "@interface B : A @property id v; @end @implementation B @end"},
      {"ivar-not-used", "@interface A : NSObject { int v; } @property int v; @end @implementation A @end"},
      {"atomic-half-written",
       "@interface A : NSObject @property int v; @end @implementation A - (int)v { return _v; } @end"},
      {"ownership-needs-object", "@interface A : NSObject @property (nonatomic, copy) int v; @end"},
      {"retained-block", "@interface A : NSObject @property (retain) void (^v)(void); @end"},
      {"no-ownership-written", "// objc-lens: no-arc\n@interface A : NSObject @property (nonatomic) id v; @end"},
      {"member-object-by-value", "@interface A : NSObject @property NSString v; @end"},
      {"accidental-root", "@interface A @end @implementation A @end"},
      {"extension-after-implementation",
       "@interface A : NSObject @end @implementation A @end\n@interface A () @property int v; @end"},
  };
  for (const auto& [code, source] : cases) {
    CAPTURE(std::string(code));
    checkClean(fixed(withMain(source), code));
  }
}

TEST_CASE("a header that was not imported can be") {
  const Scenario scenario{.files = {{"Models/Person.h", "@interface Person : NSObject @end"},
                                    {"main.m", "#import <Foundation/Foundation.h>\n@interface Pupil : Person @end"}}};
  checkClean(fixed(scenario, "class-assumed"));
}

TEST_CASE("an extension that the @implementation never sees gets one note, whose fix gives the class its members") {
  const Scenario scenario{
      .files = {{"A.h", "@interface A : NSObject @end"},
                {"A+Private.h", "#import \"A.h\"\n@interface A () @property int secret; @end"},
                {"A.m", "#import \"A.h\"\n@implementation A @end"},
                {"other.m", "#import \"A+Private.h\""},
                {"main.m", "#import \"A+Private.h\"\nint main(void) { printf(\"%d\", [A new].secret); }"}}};
  const auto program = sharedCompiler().check(scenario);
  REQUIRE(program->diagnostics.all().size() == 1);
  const Diagnostic& note = program->diagnostics.all().front();
  CHECK(note.severity == Severity::note);
  CHECK(program->sources.position(note.range.begin).file->name == "A+Private.h");
  CHECK(program->sources.position(note.range.begin).line == 2);
  CHECK(Ran(scenario).outcome().kind == OutcomeKind::crashed);

  checkClean(fixed(scenario, "extension-unseen"));
  CHECK(Ran(fixed(scenario, "extension-unseen")).output() == "0");
}
