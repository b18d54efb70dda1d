// Code as people find it: in pieces, among other files, and damaged by the page that it was copied from.
#include "driver/running.hpp"
#include "helpers/reports.hpp"

using namespace lens;
using namespace lens::testing;

namespace {

using Files = std::vector<ScenarioFile>;

struct Checked {
  explicit Checked(Files files) : program(sharedCompiler().build({.files = std::move(files)})) {}
  explicit Checked(std::string text) : Checked(Files{{"main.m", std::move(text)}}) {}

  std::string problems() const { return summarize(program->diagnostics, program->sources); }
  std::string firstMessage() const { return program->diagnostics.all().at(0).message.text(); }
  std::string fixed(std::size_t file = 0) const {
    return afterFirstFix(program->diagnostics, *program->sources.files()[file]);
  }
  const ObjectFile& object() const { return program->objects.at(0); }

  std::unique_ptr<Program> program;
};

std::string outputOfFiles(Files files) { return Ran(Scenario{.files = std::move(files)}).output(); }

const std::string person = "@interface Person : NSObject\n@property (copy) NSString *name;\n@end\n";

} // namespace

TEST_CASE("a snippet needs no imports, no header and no main") {
  CHECK(outputOf(person + "@implementation Person\n@end\n"
                          "Person *p = [Person new];\np.name = @\"Ann\";\n"
                          "for (int i = 0; i < 2; i++) NSLog(@\"%@ %d\", p.name, i);") == "Ann 0\nAnn 1\n");
  CHECK(outputOf(person + "@implementation Person\n+ (void)load { puts(\"load\"); }\n@end") == "load\n");
}

TEST_CASE("an interface alone gets a preview, also in a header that nothing imports") {
  for (const char* name : {"main.m", "Person.h"}) {
    const Checked checked(Files{{name, person}});
    CHECK(checked.problems() == "");
    CHECK(checked.object().classes.empty());
    CHECK(checked.object().previews.at(0).ro.instanceSize == 16);
  }
}

TEST_CASE("a category or subclass of an unknown class shows its own data, and what was assumed") {
  const Checked checked("@interface Cell : BaseCell { int _row; }\n@end\n@implementation Cell\n@end\n"
                        "@implementation Stranger (Extra)\n- (void)wave {}\n@end");
  CHECK(checked.object().classes.at(0).ro.ivars.at(0).name.text() == "_row");
  CHECK(checked.object().classes.at(0).assumed.at(0).text() == "BaseCell");
  CHECK(checked.object().categories.at(0).instanceMethods.at(0).selector.text() == "wave");
  CHECK(checked.object().categories.at(0).assumed.at(0).text() == "Stranger");
}

TEST_CASE("a library file gives its classes without its headers, types and macros") {
  const Checked checked(R"(#import "XYKit.h"
XY_EXPORT NSString *const XYKey XY_SINCE(2.0);
XYSYNTH_DUMMY_CLASS(Player)
XY_SUBCLASSING_RESTRICTED
@interface Player : NSObject <XYDelegate>
@property (nonatomic) XYTime time XY_DEPRECATED("Use clock");
@property (nonatomic, strong) XYLayer<XYDrawing> *layer;
@end
@implementation Player
XY_SINGLETON(Player)
- (void)playWith:(void (XY_NOESCAPE ^)(XYItem *item))block {
  @weakify(self);
  XYOnMain(self.time = (XYTime){0};)
}
#if XY_HAS_PAUSE
- (void)pause {}
#endif
@end
@implementation NSObject (XY)
- (XYItem *)xy_item { return (XYItem *)objc_getAssociatedObject(self, _cmd); }
@end)");
  CHECK(std::ranges::none_of(checked.program->diagnostics.all(),
                             [](const Diagnostic& each) { return each.severity == Severity::error; }));
  const RoRecord& ro = checked.object().classes.at(0).ro;
  CHECK(ro.methods.at(0).selector.text() == "playWith:");
  CHECK(ro.ivars.at(0).isGuess);
  CHECK(checked.object().categories.at(0).instanceMethods.size() == 1);
  CHECK(checked.program->sources.text(checked.program->skipped.at(0)) == "- (void)pause {}");
}

TEST_CASE("Chinese names, a BOM, CRLF, folders, spaces and angled imports all work") {
  CHECK(outputOfFiles(
            {{"我的 项目/main.m", "\xEF\xBB\xBF#import <模型/学 生.h>\r\n#pragma mark - 入口（主）\r\n"
                                  "#define 打印(文字) \\\r\n  NSLog(@\"“%@”，好！\", 文字)\r\n"
                                  "int main() { // 注释：“开始”\r\n  打印([学生 名字]);\r\n}\r\n"},
             {"模型/学 生.h", "\xEF\xBB\xBF@interface 学生 : NSObject\r\n+ (id)名字;\r\n@end\r\n"},
             {"模型/学 生.m", "#import \"学 生.h\"\r@implementation 学生\r+ (id)名字 { return self; }\r@end"}}) ==
        "“学生”，好！\n");
}

TEST_CASE("a prefix header comes before every file") {
  CHECK(outputOfFiles({{"main.m", "int main() { Say(other()); }"},
                       {"other.m", "int other(void) { Say(1); return 2; }"},
                       {"App-Prefix.pch", "#define Say(n) printf(\"%d\", n)\nint other(void);"}}) == "12");
}

TEST_CASE("files that cannot be used are refused by their cause") {
  using namespace std::string_literals;
  CHECK(Checked(Files{{"a.m", ""}, {"a.m", ""}}).problems() == "1:duplicate-file");
  CHECK(Checked(Files{{"a.m", "int main() {}"}, {"b.m", "int main() {}"}}).firstMessage().contains("main"));
  CHECK(Checked("\x89PNG\r\n\0\0"s).problems() == "1:binary-file");
  CHECK(Checked("\xFF\xFEi\0n\0t\0"s).problems() == "1:not-utf8");
  CHECK(Checked("int a;\n// \xD6\xD0\xCE\xC4").problems() == "2:not-utf8");
  CHECK(Checked("// \uFFFD\uFFFD").problems() == "1:lost-characters");
  CHECK(Checked(Files{{"a.mm", ""}}).problems() == "1:cpp-file");
  CHECK(Checked(Files{{"notes.txt", ""}}).problems() == "1:ignored-file");
}

TEST_CASE("C++ in a .m file is called by its name") {
  for (const char* text : {"class AssociationsManager {\npublic:\n  int x;\n};", "template <class T> T f(T);",
                           "#include <vector>", "extern \"C\" {\n}", "void f() { auto &refs = g(); }"}) {
    CAPTURE(text);
    CHECK(Checked(text).problems().starts_with("1:cpp-syntax"));
  }
}

TEST_CASE("a damaged character is named") {
  CHECK(Checked("id a = @“a\";").firstMessage() == "The smart quote “ (U+201C) stands where code needs \"");
  CHECK(Checked("int a；").firstMessage() == "The full-width ； (U+FF1B) stands where code needs ;");
  CHECK(Checked("int\u00A0a;").firstMessage() == "A non-breaking space (U+00A0) stands where code needs a plain space");
  CHECK(Checked("int a;\n……").firstMessage() == "'……' marks code that was left out; fill it in or remove it");
}

TEST_CASE("one fix repairs all the damage, and nothing else is complained of") {
  for (const auto& [damaged, repaired] : std::vector<std::pair<std::string, std::string>>{
           {"NSLog（@“%@，%c”， @”b”， ‘c’）；", "NSLog(@\"%@，%c\", @\"b\", 'c');"},
           {"NSLog(@\"%@%@\", @\"a”, @\"b”);", "NSLog(@\"%@%@\", @\"a\", @\"b\");"},
           {"NSLog(@“他说“好”了”); // “注”", "NSLog(@\"他说“好”了\"); // “注”"},
           {"[@“a“ isEqual：@“b“];", "[@\"a\" isEqual:@\"b\"];"},
           {"＃import “main.m”\nint ａ１ ＝ 1 ＝＝ 1；", "#import \"main.m\"\nint a1 = 1 == 1;"},
           {"\u00A0\u00A0int\u3000na\u200Bme;\nint b = sizeof name;", "  int name;\nint b = sizeof name;"},
           {"@interface A : NSObject\n– (void)a;\n• (void)b;\n...\n@end",
            "@interface A : NSObject\n- (void)a;\n- (void)b;\n/* ... */\n@end"},
           {"void f(int a, …) {\n  ……\n  if (a) { ... }\n  。。。\n}",
            "void f(int a, ...) {\n  /* …… */\n  if (a) { /* ... */ }\n  /* 。。。 */\n}"},
           {"#import &lt;objc/runtime.h&gt;\nint f(NSRange *r) { return r-&gt;length &gt;= 1 &amp;&amp; &amp;r; }",
            "#import <objc/runtime.h>\nint f(NSRange *r) { return r->length >= 1 && &r; }"},
           {"1\n2\nint a;\nint b;", "\n\nint a;\nint b;"},
           {" 9 int a;\n10 \n11 int b；", "  int a;\n \n int b;"},
           {"- @interface A : NSObject\n- - (void)a;\n- @end", " @interface A : NSObject\n - (void)a;\n @end"},
           {"```objc\nint a;\n```", "\nint a;\n"},
           {"@interfaceA : NSObject\n@propertyint a；\n@end", "@interface A : NSObject\n@property int a;\n@end"},
       }) {
    CAPTURE(damaged);
    const Checked checked(damaged);
    for (const Diagnostic& each : checked.program->diagnostics.all())
      CHECK_MESSAGE((!each.fixes.empty() && each.fixes[0].title.code == "repair-paste"), each.message.text());
    CHECK(checked.fixed() == repaired);
    CHECK(Checked(repaired).problems() == "");
  }
}

TEST_CASE("the repair reaches every file, however many mistakes there are") {
  std::string damaged, repaired;
  for (int i = 0; i < 300; i++) {
    damaged += "extern int a；\n";
    repaired += "extern int a;\n";
  }
  const Checked checked(Files{{"a.m", damaged}, {"b.m", "int b；"}});
  CHECK(checked.fixed(0) == repaired);
  CHECK(checked.fixed(1) == "int b;");
}

TEST_CASE("what only looks like damage is left alone") {
  CHECK(outputOf("#if 0\n笔记：“还没写完\n...\n#endif\n#define UNUSED 这是，注释\n"
                 "void say(const char *format,\n  ...\n) {}\nint amp, *p = &amp;\n"
                 "switch (2) { case 1 ... 3: puts(\"他说”, 好；\" /* ； */); }") == "他说”, 好；\n");
}

TEST_CASE("damage outside bodies still leaves the class data to look at") {
  const Checked checked("@interface A ： NSObject\n@property （copy） id a；\n...\n@end\n@implementation A\n@end");
  CHECK(checked.object().classes.at(0).ro.properties.at(0).attributes.text() == "T@,C,V_a");
}

TEST_CASE("bare methods are offered a class to belong to") {
  const std::string methods = "- (id)tag { return objc_getAssociatedObject(self, _cmd); }\n- (void)run {}";
  const Checked alone(methods);
  CHECK(alone.problems() == "1:bare-method");
  CHECK(Checked(alone.fixed()).object().classes.at(0).ro.methods.size() == 2);
  const Checked declared("@interface NSObject (Tag)\n- (id)tag;\n@end\n" + methods);
  CHECK(Checked(declared.fixed()).object().categories.at(0).instanceMethods.size() == 2);
  CHECK(Checked(Checked("@property int age;").fixed()).object().previews.at(0).ro.ivars.size() == 1);
}

TEST_CASE("a missing @end is put back, and the class is shown meanwhile") {
  const Checked checked("@interface A : NSObject\n@property int a;\n@implementation A\n@end");
  CHECK(checked.problems() == "2:missing-closer");
  CHECK(checked.object().classes.at(0).ro.ivars.size() == 1);
  CHECK(Checked(checked.fixed()).problems() == "");
}

TEST_CASE("a syntax error stops a run only when it gets there") {
  const std::string broken = "void broken(void) { if (1) { puts(\"a\" }\n";
  CHECK(outputOf(broken + "int main() { puts(\"fine\"); }") == "fine\n");
  const Ran ran(broken + "int main() { puts(\"before\"); broken(); }");
  CHECK(ran.output() == "before\n");
  CHECK(ran.outcome().kind == OutcomeKind::notCompiled);
}
