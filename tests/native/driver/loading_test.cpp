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

} // namespace lens::testing
