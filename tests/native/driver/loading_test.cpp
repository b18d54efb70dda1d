// When each version realizes classes and attaches categories, as the steps of a run tell it.
#include "driver/running.hpp"
#include "runtime/class_view.hpp"

namespace lens::testing {
namespace {

class Story final : public Observer {
public:
  bool step(const Machine& current) override {
    const Event& event = current.event();
    if (event.kind == EventKind::mapImages) text += "map ";
    if (event.kind == EventKind::loadImages) text += "load ";
    if (event.kind == EventKind::callLoad) text += "+load ";
    if (event.kind == EventKind::queueCategory) text += "queue ";
    if (event.kind == EventKind::allocateRw) text += "realize( ";
    if (event.kind == EventKind::realized) text += ") ";
    if (event.kind == EventKind::attachCategory && !ClassView{current.runtime(), event.object}.isMeta())
      text += concat("attach/", std::to_string(event.count), " ");
    return true;
  }

  std::string text;
};

std::string sourceWith(bool classLoads, bool categoryLoads) {
  constexpr const char* load = "+ (void)load {}";
  return concat("@interface A : NSObject @end @implementation A ", classLoads ? load : "", " @end\n",
                "@implementation A (One) - (void)one {} ", categoryLoads ? load : "", " @end\n",
                "@implementation A (Two) - (void)two {} @end\nint main(void) { [A new]; }");
}

std::string storyOf(RuntimeVersion version, bool classLoads, bool categoryLoads) {
  const Ran ran(sourceWith(classLoads, categoryLoads), {.runtime = version, .mergeCategories = false});
  Story story;
  ran.run.replay(0, ran.run.stepCount() - 1, story);
  return story.text;
}

} // namespace

TEST_CASE("each version attaches the categories of a non-lazy class at its own moment") {
  CHECK(storyOf(RuntimeVersion::v756_2, true, false) == "map realize( ) attach/1 attach/1 load +load ");
  CHECK(storyOf(RuntimeVersion::v779_1, true, false) == "map queue queue realize( attach/2 attach/2 ) load +load ");
  for (const RuntimeVersion version : {RuntimeVersion::v781, RuntimeVersion::v951_1})
    CHECK(storyOf(version, true, false) == "map realize( ) load attach/1 attach/1 +load ");
}

TEST_CASE("a lazy class is realized for a category's +load, and otherwise on first use") {
  CHECK(storyOf(RuntimeVersion::v756_2, false, true) == "map queue queue load realize( attach/2 attach/2 ) +load ");
  CHECK(storyOf(RuntimeVersion::v951_1, false, true) == "map load queue queue realize( attach/2 attach/2 ) +load ");
  CHECK(storyOf(RuntimeVersion::v951_1, false, false) == "map load queue queue realize( attach/2 attach/2 ) ");
}

TEST_CASE("only a category attached at run time, in a version that has rwe, allocates one") {
  const auto hasRwe = [](RuntimeVersion version, bool merges) {
    const Ran ran(sourceWith(false, false), {.runtime = version, .mergeCategories = merges});
    const Runtime& runtime = ran.run.head().runtime();
    const ClassView cls{runtime, runtime.findClass("A")};
    CHECK(cls.lists(ListKind::methods).size() == (merges ? 1 : 2));
    CHECK(ClassView{runtime, cls.metaclass()}.rwe() == 0);
    return cls.rwe() != 0;
  };
  CHECK(hasRwe(RuntimeVersion::v781, false));
  CHECK_FALSE(hasRwe(RuntimeVersion::v781, true));
  CHECK_FALSE(hasRwe(RuntimeVersion::v779_1, false));
}

TEST_CASE("a sorted list still knows where each duplicate came from") {
  const Ran ran(R"(@interface A : NSObject @end
    @implementation A - (void)zebra {} - (void)same {} @end
    @implementation A (Late) - (void)same {} - (void)apple {} @end
    int main(void) { [A new]; })",
                {.runtime = RuntimeVersion::v781});
  const Runtime& runtime = ran.run.head().runtime();
  const ListView list = ClassView{runtime, runtime.findClass("A")}.ro().list(ListKind::methods);
  std::vector<OriginKind> ofSame;
  for (u32 i = 0; i < list.count(); i++) {
    if (i) CHECK(runtime.memory.word(list.entry(i - 1)) <= runtime.memory.word(list.entry(i)));
    if (runtime.memory.word(list.entry(i)) == runtime.findSelector("same"))
      ofSame.push_back(originOf(list, i, runtime).kind);
  }
  CHECK(ofSame == std::vector{OriginKind::category, OriginKind::primary});
}

TEST_CASE("a program that mirrors objc4's structures reads a class through them") {
  const std::string source = R"(
    struct method { SEL name; const char *types; IMP imp; };
    struct method_list { uint32_t entsizeAndFlags, count; struct method first; };
    struct ro { uint32_t flags, start, size, reserved; const uint8_t *layout; const char *name; struct method_list *methods; };
    struct rw { uint32_t flags; uint16_t witness; struct ro *ro; Class firstSubclass; };
    struct bucket { SEL sel; uintptr_t imp; };
    struct class { Class isa, superclass; struct bucket *buckets; uint32_t mask; uint16_t low, high; uintptr_t bits; };
    @interface A : NSObject { int number; } @end
    @implementation A - (void)work {} @end
    int main(void) {
      A *a = [A alloc];
      [a work];
      struct class *cls = (__bridge struct class *)[A class];
      struct rw *rw = (struct rw *)(cls->bits & 0x00007ffffffffff8);
      printf("%s %u %s %u %u %u", rw->ro->name, rw->ro->size, sel_getName(rw->ro->methods->first.name), cls->mask,
             cls->low == 1, cls->high == 1);
      for (int i = 0; i <= cls->mask; i++)
        if (cls->buckets[i].sel == @selector(work)) printf(" %d", cls->buckets[i].imp == (uintptr_t)rw->ro->methods->first.imp);
    })";
  CHECK(outputOf(source, {.runtime = RuntimeVersion::v756_2, .arch = Arch::x86_64}) == "A 12 work 3 1 0 1");
  CHECK(outputOf(source, {.runtime = RuntimeVersion::v781, .arch = Arch::x86_64}) == "A 12 work 3 0 1 0");
  CHECK(outputOf(source, {.runtime = RuntimeVersion::v951_1, .arch = Arch::x86_64}) == "A 12 work 3 1 0 0");
}

} // namespace lens::testing
