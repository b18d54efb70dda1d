#include "driver/running.hpp"
#include "runtime/tables.hpp"

#include <random>

namespace lens::testing {
namespace {

constexpr const char* busyProgram = R"(
static char keys[5];
@interface Node : NSObject
@property (nonatomic, weak) Node *neighbour;
@property (strong) id label;
@end
@implementation Node
- (id)copyWithZone:(NSZone *)zone { return [Node new]; }
- (void)dealloc { if (self.neighbour) printf("."); }
@end
int main(void) {
  Node *nodes[16] = {0};
  for (unsigned i = 0, seed = 1; i < 4000; i++) @autoreleasepool {
    seed = seed * 1103515245 + 12345;
    unsigned a = seed >> 8 & 15, b = seed >> 16 & 15;
    if (!nodes[a] || i % 7 == 0) nodes[a] = [Node new];
    nodes[a].neighbour = nodes[b];
    nodes[a].label = i % 3 ? nodes[b].label : [NSObject new];
    objc_setAssociatedObject(nodes[a], &keys[b % 5], nodes[b], i % 2 ? OBJC_ASSOCIATION_COPY : OBJC_ASSOCIATION_COPY_NONATOMIC);
    @try { if (!objc_getAssociatedObject(nodes[b], keys)) @throw nodes[a]; } @catch (id thrown) { printf("%u", a); }
  }
})";

constexpr const char* chainProgram = R"(
static char key;
@interface Link : NSObject @end
@implementation Link
- (void)dealloc { static int count; if (++count == 2000) puts("all gone"); }
@end
int main(void) {
  Link *head = nil;
  for (int i = 0; i < 2000; i++) {
    Link *link = [Link new];
    objc_setAssociatedObject(link, &key, head, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    head = link;
  }
  head = nil;
})";

/// Everything about a machine that a panel could show, as numbers.
std::vector<u64> fingerprint(const Machine& machine) {
  const Event& event = machine.event();
  std::vector<u64> all{machine.step(),          static_cast<u64>(event.kind),   event.object, event.value, event.slot,
                       machine.output().size(), machine.position().begin.offset};
  for (const Frame& frame : machine.frames())
    for (u32 i = 0; frame.isUser() && i < frame.function()->registerCount; i++)
      all.push_back(machine.registerValue(frame, i));
  for (const Allocation& object : machine.memory().allocations(AllocationKind::object))
    all.insert(all.end(), {object.address, object.step, machine.memory().word(object.address)});
  for (const MapEntry& host : readAssociationsHashMap(machine.runtime()).entries)
    all.insert(all.end(), {host.slot, host.storedKey});
  return all;
}

template <class Visit> void visitSteps(const Run& run, Visit visit) {
  struct Visitor : Observer {
    explicit Visitor(Visit& body) : body(body) {}
    bool step(const Machine& current) override {
      body(current);
      return true;
    }
    Visit& body;
  } visitor(visit);
  run.replay(0, run.stepCount() - 1, visitor);
}

} // namespace

TEST_CASE("the state at a step is the same by whatever path it is reached") {
  for (const RuntimeVersion version : {RuntimeVersion::v756_2, RuntimeVersion::v951_1}) {
    Ran ran(busyProgram, {.runtime = version});
    REQUIRE(ran.ending() == "exited");
    REQUIRE(ran.run.checkpointSteps().size() > 4);

    std::minstd_rand random(7);
    std::vector<u32> steps{0, ran.run.stepCount() - 1};
    for (const u32 checkpoint : ran.run.checkpointSteps())
      steps.insert(steps.end(), {checkpoint, checkpoint + 1, std::max(checkpoint, 1U) - 1});
    for (int i = 0; i < 30; i++) steps.push_back(random() % ran.run.stepCount());
    std::unordered_map<u32, std::vector<u64>> straight;
    for (const u32 step : steps) straight[step] = {};
    u32 heard = 0;
    visitSteps(ran.run, [&](const Machine& machine) {
      heard++;
      if (straight.contains(machine.step())) straight[machine.step()] = fingerprint(machine);
    });
    CHECK(heard == ran.run.stepCount());

    std::ranges::shuffle(steps, random);
    for (const u32 step : steps) {
      CAPTURE(step);
      REQUIRE(fingerprint(*ran.run.at(step)) == straight.at(step));
    }
  }
}

TEST_CASE("how a run is sliced makes no difference to it") {
  const Ran whole(busyProgram);
  Run sliced(launchOf(*whole.program, {}));
  for (std::minstd_rand random(3); !sliced.advance(1 + random() % 200);) {
  }
  CHECK(sliced.head().output() == whole.run.head().output());
  CHECK(fingerprint(sliced.head()) == fingerprint(whole.run.head()));
}

TEST_CASE("a chain of 2,000 associated objects deallocates, and its middle can be inspected") {
  Ran ran(chainProgram);
  CHECK(ran.output() == "all gone\n");
  std::vector<u32> deallocations;
  visitSteps(ran.run, [&](const Machine& machine) {
    if (machine.event().kind == EventKind::sendDealloc) deallocations.push_back(machine.step());
  });
  REQUIRE(deallocations.size() == 2000);
  const auto middle = ran.run.at(deallocations[1000]);
  CHECK(middle->callDepth() == 1001);
  CHECK(readAssociationsHashMap(middle->runtime()).entryCount == 999);
  CHECK(isDeallocating(middle->runtime(), middle->event().object));
}

TEST_CASE("a chain with no -dealloc of the user's may be longer than the call depth") {
  CHECK(outputOf(R"(int main(void) {
    id head = nil;
    for (int i = 0; i < 12000; i++) {
      id link = [NSObject new];
      objc_setAssociatedObject(link, "next", head, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
      head = link;
    }
    head = nil;
    puts("done");
  })") == "done\n");
}

TEST_CASE("evaluating on a copy leaves the run as it was") {
  Ran ran(R"(@interface Loud : NSObject @end
    @implementation Loud
    + (int)shout { static int count; printf("shout"); return ++count; }
    + (void)spin { for (;;) {} }
    @end
    int main(void) { [Loud shout]; })");
  for (int round = 0; round < 2; round++) {
    Machine copy = *ran.run.at(ran.run.stepCount() - 1);
    const Address loud = copy.runtime().findClass("Loud");
    const Evaluation shouted = copy.evaluateSend(loud, "shout");
    CHECK(shouted.value == 2);
    CHECK(shouted.output == "shout");
    if (round) CHECK(copy.evaluateSend(loud, "spin").failure.value().message.code == "evaluation-limit");
  }
  CHECK(ran.output() == "shout");
}

} // namespace lens::testing
