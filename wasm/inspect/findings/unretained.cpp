// An `assign` ivar that holds a constant or a tagged pointer. The runtime takes no part in such a store, so objects are
// looked at as they die, and at the end of the run.
#include "inspect/findings/finding_messages.hpp"
#include "inspect/findings/findings.hpp"
#include "inspect/ivars.hpp"

namespace lens::inspect {
namespace {

/// A long run repeats itself, so only its start is replayed.
constexpr u32 stepsWatched = 20'000;

struct LuckyIvar {
  SourceLoc declaration;
  Address address = 0;
  std::string value;
  u32 step = 0;
};

class IvarWatcher final : public Observer {
public:
  /// Ivar layouts do not change, so those at the end of the run serve for all of it.
  explicit IvarWatcher(const Scene& end) : end_(end), shapes_(end, names_) {}

  bool hasUnretainedIvars() {
    return std::ranges::any_of(end_.image.classes, [&](const ClassRecord& cls) {
      return end_.classAt(cls.address).isRealized() &&
             std::ranges::contains(shapes_.ofClass(cls.address).pointers, Reference::unretained,
                                   &InstanceShape::Pointer::reference);
    });
  }

  bool step(const Machine& /*at*/) override { return true; }

  void freeing(const Allocation& allocation) override {
    if (allocation.kind == AllocationKind::object) look(Scene(*machine), allocation.address);
  }

  void look(const Scene& scene, Address object) {
    const Address cls = scene.runtime.classOf(object);
    if (!isClass(end_.runtime, cls)) return;
    const InstanceShape& shape = shapes_.ofClass(cls);
    for (const auto& [offset, reference, index] : shape.pointers) {
      const SourceLoc declaration = shape.ivars[index].record.origin.range.begin;
      if (reference != Reference::unretained || std::ranges::contains(found, declaration, &LuckyIvar::declaration))
        continue;
      const Address value = peekBits(scene.memory, object + offset, 8);
      if (isImmortalValue(scene.kindOf(value)))
        found.push_back({declaration, object + offset, scene.object(value).text, scene.machine.step()});
    }
  }

  std::vector<LuckyIvar> found;

private:
  const Scene& end_;
  NameTable names_;
  InstanceShapes shapes_;
};

} // namespace

void explainLuckyIvars(Findings& findings) {
  const Timeline& timeline = findings.timeline;
  const Scene end(timeline.run.head());
  IvarWatcher watcher(end);
  if (!watcher.hasUnretainedIvars()) return;
  const u32 last = std::min(timeline.lastStep(), stepsWatched);
  timeline.run.replay(0, last, watcher);
  const std::shared_ptr<const Machine> machine = timeline.run.at(last);
  const Scene scene(*machine);
  for (const Allocation& object : scene.memory.allocations(AllocationKind::object)) watcher.look(scene, object.address);
  for (const LuckyIvar& ivar : watcher.found)
    if (const std::optional<Site> site = findings.lastStoreTo({RowId::Kind::bytes, {ivar.address, 8}}, ivar.step))
      findings.report(finding_messages::survivesByLuck, *site, {ivar.value});
}

} // namespace lens::inspect
