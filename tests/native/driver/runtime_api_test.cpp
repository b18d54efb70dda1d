// What objc/runtime.h does beyond the conformance cases.
#include "driver/running.hpp"

namespace lens::testing {
namespace {

void checkEverywhere(const std::string& source, const std::string& expected, bool arc = true) {
  for (const Arch arch : {Arch::arm64, Arch::x86_64}) {
    Scenario scenario = withMain(source, {.arch = arch, .arc = arc});
    const auto program = buildOrFail(scenario);
    for (const RuntimeVersion version : allVersions) {
      scenario.runtime = version;
      Run run(launchOf(*program, scenario));
      run.runToEnd();
      INFO("objc4-", std::string(traitsOf(version).name), ": ", run.head().outcome().value().message.text());
      CHECK(std::string(run.head().output()) == expected);
    }
  }
}

} // namespace

TEST_CASE("a block can be a method, and gets self where _cmd would be") {
  checkEverywhere(R"(@interface NSObject (Sum) - (NSRange)from:(int)a to:(double)b; @end
    int main(void) {
      int extra = 100;
      IMP imp = imp_implementationWithBlock(^(id self, int a, double b) { return NSMakeRange(a, b + extra + (self != nil)); });
      class_addMethod([NSObject class], @selector(from:to:), imp, "{?=QQ}@:id");
      NSRange range = [[NSObject new] from:1 to:2];
      printf("%lu %lu %d", range.location, range.length, imp_getBlock(imp) != nil);
      printf(" %d", imp_removeBlock(imp));
    })",
                  "1 103 1 1");
}

TEST_CASE("object_setIvar and object_copy honour ARC's layouts") {
  checkEverywhere(
      R"(@interface Box : NSObject { @public char tag; id strong; __weak id weak; __unsafe_unretained id plain; } @end
    @implementation Box @end
    extern unsigned long _objc_rootRetainCount(id);
    int main(void) {
      Box *box = [Box new];
      id value = [NSObject new];
      const char *names[] = {"strong", "weak", "plain"};
      for (int i = 0; i < 3; i++) object_setIvar(box, class_getInstanceVariable([Box class], names[i]), value);
      printf("%lu", _objc_rootRetainCount(value));
      Box *twin = object_copy(box, 0);
      printf(" %lu", _objc_rootRetainCount(value));
      value = box->strong = twin->strong = nil;
      printf(" %d %d %d", box->weak == nil, twin->weak == nil, (__bridge void *)twin->plain != NULL);
    })",
      "2 3 1 1 1");
}

TEST_CASE("replacing NSObject's methods takes effect in a loop that was already running") {
  checkEverywhere(R"(@interface Thing : NSObject @property long size; @end
    @implementation Thing @end
    static id loudInit(id self, SEL _cmd) { printf("init "); return self; }
    static id loudAlloc(id self, SEL _cmd, void *zone) { printf("alloc "); return class_createInstance(self, 0); }
    static void loudDealloc(id self, SEL _cmd) { printf("dealloc "); object_dispose(self); }
    static long fixedSize(id self, SEL _cmd) { return 7; }
    int main(void) {
      for (int i = 0; i < 20; i++) {
        if (i == 19) {
          class_replaceMethod([NSObject class], @selector(init), (IMP)loudInit, "@@:");
          class_replaceMethod(object_getClass([Thing class]), @selector(allocWithZone:), (IMP)loudAlloc, "@@:^v");
          method_setImplementation(class_getInstanceMethod([Thing class], @selector(dealloc)), (IMP)loudDealloc);
          method_setImplementation(class_getInstanceMethod([Thing class], @selector(size)), (IMP)fixedSize);
        }
        Thing *thing = [Thing new];
        if (thing.size) printf("%ld ", thing.size);
        [thing release];
      }
    })",
                  "alloc init 7 dealloc ", false);
}

TEST_CASE("an override of -retain or -release is used by associations and pools") {
  checkEverywhere(R"(@interface Counted : NSObject @end
    @implementation Counted
    - (id)retain { printf("retain "); return [super retain]; }
    - (oneway void)release { printf("release "); [super release]; }
    - (id)autorelease { printf("autorelease "); return [super autorelease]; }
    - (void)dealloc { printf("dealloc"); [super dealloc]; }
    @end
    int main(void) {
      id host = [NSObject new], value = [Counted new];
      objc_setAssociatedObject(host, 0, value, OBJC_ASSOCIATION_RETAIN);
      @autoreleasepool { objc_getAssociatedObject(host, 0); }
      [value release];
      [host release];
    })",
                  "retain retain autorelease release release release dealloc", false);
}

TEST_CASE("blocks, constants, tagged values and classes can be hosts and weak targets") {
  checkEverywhere(R"(int main(void) {
      int captured = 1;
      id block = [^{ return captured; } copy];
      __weak id weakBlock = block, weakValue;
      @autoreleasepool {
        for (id host in @[ @"constant", @7, [NSObject class], block ]) {
          __weak id weakHost = host;
          id value = [NSObject new];
          objc_setAssociatedObject(host, 0, weakValue = value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
          printf("%d", objc_getAssociatedObject(weakHost, 0) == value);
        }
      }
      block = nil;
      printf(" %d %d", weakBlock == nil, weakValue == nil);
    })",
                  "1111 1 1");
}

TEST_CASE("protocols and properties can be read and added") {
  checkEverywhere(R"(@protocol Named - (id)name; @optional + (int)count; @end
    @protocol Pet <Named> @property int age; @end
    int main(void) {
      Class cls = objc_allocateClassPair([NSObject class], "Cat", 0);
      objc_registerClassPair(cls);
      printf("%d", class_addProtocol(cls, @protocol(Pet)));
      printf("%d%d ", class_addProtocol(cls, @protocol(Named)), [cls conformsToProtocol:objc_getProtocol("Named")]);
      printf("%s ", protocol_getMethodDescription(@protocol(Pet), @selector(count), NO, NO).types);
      printf("%s ", property_getAttributes(protocol_getProperty(@protocol(Pet), "age", YES, YES)));
      objc_property_attribute_t attributes[] = {{"T", "@"}, {"C", ""}, {"V", "_name"}};
      class_addProperty(cls, "name", attributes, 3);
      printf("%s", property_getAttributes(class_getProperty(cls, "name")));
    })",
                  "101 i16@0:8 Ti T@,C,V_name");
}

TEST_CASE("objc_msgSendSuper starts at the class that it is given") {
  checkEverywhere(R"(@interface A : NSObject @end
    @implementation A - (int)level { return 1; } @end
    @interface B : A @end
    @implementation B - (int)level { return 2; } @end
    int main(void) {
      B *b = [B new];
      struct objc_super target = {b, [A class]};
      printf("%d", ((int (*)(struct objc_super *, SEL))objc_msgSendSuper)(&target, @selector(level)));
    })",
                  "1");
}

TEST_CASE("an exception thrown through a runtime operation is caught, and the runtime goes on") {
  checkEverywhere(R"(int main(void) {
      id host = [NSObject new];
      @try {
        objc_setAssociatedObject(host, 0, [NSObject new], OBJC_ASSOCIATION_COPY);
      } @catch (NSException *exception) {
        NSLog(@"%@", exception.name);
      }
      objc_setAssociatedObject(host, 0, @"text", OBJC_ASSOCIATION_COPY);
      NSLog(@"%@", objc_getAssociatedObject(host, 0));
    })",
                  "NSInvalidArgumentException\ntext\n");
}

TEST_CASE("a pool may span many pages") {
  checkEverywhere(R"(static int freed;
    @interface Item : NSObject @end
    @implementation Item - (void)dealloc { freed++; [super dealloc]; } @end
    int main(void) {
      @autoreleasepool {
        for (int i = 0; i < 1200; i++) {
          [[Item new] autorelease];
          @autoreleasepool { [[Item new] autorelease]; }
        }
        printf("%d", freed);
      }
      printf(" %d", freed);
    })",
                  "1200 2400", false);
}

TEST_CASE("_objc_autoreleasePoolPrint lists what is pending") {
  const std::string output = outputOf(R"(extern void _objc_autoreleasePoolPrint(void);
    int main(void) { @autoreleasepool { [[[[NSObject new] autorelease] retain] autorelease]; _objc_autoreleasePoolPrint(); } })",
                                      {.arc = false});
  CHECK(output.contains("2 releases pending."));
  CHECK(output.contains("PAGE  (hot) (cold)"));
  CHECK(output.contains("NSObject  autorelease count 2"));
}

} // namespace lens::testing
