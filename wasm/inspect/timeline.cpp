#include "inspect/timeline.hpp"

namespace lens::inspect {
namespace {

/// A backward search mostly ends within this many steps, and listening to a step costs more than replaying it.
constexpr u32 nearbySteps = 256;
constexpr u32 recentSteps = 4000;
constexpr u32 phaseReach = 1000;
constexpr u32 openingReach = 5000;

class Visitor final : public Observer {
public:
  explicit Visitor(const Timeline::Test& visit) : visit_(visit) {}
  bool step(const Machine& at) override { return visit_(at); }

private:
  const Timeline::Test& visit_;
};

bool isStatement(const Machine& machine) { return machine.event().kind == EventKind::statement; }

/// The statements that begin on some lines.
class Statements {
public:
  Statements(const Machine& machine, std::span<const SourceRange> lines) : lines_(lines) {
    const std::vector<SourceLoc>& all = machine.process().launch().image->statements;
    for (u32 number = 0; number < all.size(); number++)
      if (has(all[number])) numbers_.push_back(number);
  }

  bool oneBeginsIn(const Machine& machine) const { return isStatement(machine) && has(machine.position().begin); }

  u32 hitsIn(const Machine& machine) const {
    u32 hits = 0;
    for (const u32 number : numbers_) hits += machine.hits()[number];
    return hits;
  }

private:
  bool has(SourceLoc start) const {
    return std::ranges::any_of(lines_, [&](SourceRange line) { return start >= line.begin && start < line.end; });
  }

  std::span<const SourceRange> lines_;
  std::vector<u32> numbers_;
};

/// Only the stretch between two checkpoints is replayed, since each knows how often a statement has begun.
std::optional<u32> stepOfHit(const Timeline& timeline, const Statements& statements, u32 hit) {
  if (hit == 0 || hit > statements.hitsIn(timeline.run.head())) return {};
  const Machine& start =
      timeline.run.lastCheckpointWhere([&](const Machine& each) { return statements.hitsIn(each) < hit; });
  u32 left = hit - statements.hitsIn(start);
  std::optional<u32> found;
  timeline.scan(start.runtime().clock.count, timeline.lastStep(), [&](const Machine& machine) {
    if (statements.oneBeginsIn(machine) && --left == 0) found = machine.step();
    return !found;
  });
  return found;
}

/// Picks out the phases of one operation from among those of the operations inside and around it.
class PhaseCollector {
public:
  explicit PhaseCollector(const Machine& machine)
      : current_(machine.event()), step_(machine.step()), depth_(machine.callDepth()) {}

  bool add(const Machine& machine) {
    const Event& event = machine.event();
    const bool isOwn = belongs(event);
    // A deallocation or an initialization happens once, so its object is enough to tell it by.
    const bool repeats = current_.operation != Operation::dealloc && current_.operation != Operation::load;
    if (repeats && (isOwn ? startsAgain(event.kind) : isStatement(machine) && machine.callDepth() <= depth_)) {
      if (machine.step() > step_) return false;
      phases.clear();
    }
    if (isOwn) phases.push_back({machine.step(), event});
    return !(isOwn && event.kind == EventKind::free);
  }

  std::vector<Phase> phases;

private:
  bool belongs(const Event& event) const {
    if (event.operation != current_.operation) return false;
    if (event.operation == Operation::load) return true;
    const bool hasOneKey = event.operation != Operation::dealloc && event.operation != Operation::remove;
    return event.object == current_.object && (!hasOneKey || event.key == current_.key);
  }

  bool startsAgain(EventKind kind) const {
    if (kind == EventKind::lock)
      return std::ranges::any_of(phases, [](const Phase& p) { return p.event.kind == EventKind::lock; });
    return kind == EventKind::cacheMiss || kind == EventKind::copyValue ||
           (kind == EventKind::retainValue && current_.operation == Operation::set);
  }

  Event current_;
  u32 step_;
  u32 depth_;
};

/// Looks for the statement with the most associations, or failing that the most objects, preferring one in main.
class OpeningFinder final : public Observer {
public:
  void allocated(const Allocation& allocation) override { objects_ += allocation.kind == AllocationKind::object; }
  void freeing(const Allocation& allocation) override { objects_ -= allocation.kind == AllocationKind::object; }

  bool step(const Machine& at) override {
    isStale_ = isStale_ || at.event().kind == EventKind::insert || at.event().kind == EventKind::erase;
    if (!isStatement(at)) return true;
    if (std::exchange(isStale_, false)) countEntries(at.runtime());
    const std::array score{entries_, at.callDepth() == 1 ? 1 : 0, entries_ ? 0 : objects_};
    if (score > best_ || (score == best_ && !entries_)) {
      best_ = score;
      found = at.step();
    }
    return true;
  }

  std::optional<u32> found;

private:
  void countEntries(const Runtime& runtime) {
    entries_ = 0;
    for (const MapEntry& host : readAssociationsHashMap(runtime).entries)
      if (!host.isTombstone) entries_ += static_cast<int>(readObjectAssociationMap(runtime, host.innerMap).entryCount);
  }

  std::array<int, 3> best_{};
  int entries_ = 0;
  int objects_ = 0;
  bool isStale_ = false;
};

} // namespace

void Place::write(Json& json) const {
  const Json::Scope place = json.object();
  json.field("file", position.file->name).field("line", position.line).field("hit", hit);
  if (phase != 0) json.field("phase", phase);
}

void Timeline::scan(u32 first, u32 last, const Test& visit) const {
  Visitor visitor(visit);
  last = std::min(last, lastStep());
  if (first <= last) run.replay(first, last, visitor);
}

std::optional<u32> Timeline::searchStretches(u32 last,
                                             const std::function<std::optional<u32>(u32, u32)>& search) const {
  const std::vector<u32> checkpoints = run.checkpointSteps();
  u32 first = last - std::min(last, nearbySteps);
  for (;;) {
    if (const std::optional<u32> found = search(first, last)) return found;
    if (first == 0) return {};
    last = first - 1;
    const auto after = std::ranges::upper_bound(checkpoints, last);
    first = after == checkpoints.begin() ? 0 : *std::prev(after);
  }
}

std::optional<u32> Timeline::find(u32 from, Direction direction, const Test& test) const {
  const auto search = [&](u32 first, u32 last) {
    std::optional<u32> found;
    scan(first, last, [&](const Machine& machine) {
      if (test(machine)) found = machine.step();
      return !found || direction == Direction::backward;
    });
    return found;
  };
  if (direction == Direction::forward) return search(from + 1, lastStep());
  return from == 0 ? std::nullopt : searchStretches(from - 1, search);
}

std::optional<u32> Timeline::findStatement(u32 from, Direction direction, u32 deepest) const {
  return find(from, direction,
              [&](const Machine& machine) { return isStatement(machine) && machine.callDepth() <= deepest; });
}

std::optional<u32> Timeline::recentStatement(u32 from, u32 deepest) const {
  std::optional<u32> found;
  for (const u32 reach : {nearbySteps, recentSteps}) {
    if (found || from == 0) break;
    scan(from - std::min(from, reach), from - 1, [&](const Machine& machine) {
      if (isStatement(machine) && machine.callDepth() <= deepest) found = machine.step();
      return true;
    });
  }
  return found;
}

std::optional<u32> Timeline::findChange(u32 from, Direction direction, const RowId& row) const {
  const auto search = [&](u32 first, u32 last) {
    std::optional<u32> found;
    std::optional<u64> previous;
    scan(first ? first - 1 : 0, last, [&](const Machine& machine) {
      if (previous && !row.mayChangeIn(machine.event())) return true;
      const u64 fingerprint = row.fingerprint(Scene(machine));
      if (previous && fingerprint != previous) found = machine.step();
      previous = fingerprint;
      return !found || direction == Direction::backward;
    });
    return found;
  };
  if (direction == Direction::forward) return search(from + 1, lastStep());
  return from == 0 ? std::nullopt : searchStretches(from - 1, search);
}

std::vector<Phase> Timeline::phasesAround(const Machine& machine) const {
  if (machine.event().operation == Operation::none) return {};
  PhaseCollector collector(machine);
  const u32 step = machine.step();
  scan(step - std::min(step, phaseReach), step + phaseReach, [&](const Machine& at) { return collector.add(at); });
  return std::move(collector.phases);
}

SourceRange Timeline::lineRange(std::string_view file, u32 line) const {
  for (const auto& source : sources.files()) {
    if (source->name != file) continue;
    const std::vector<u32>& starts = sources.position(source->start).file->lineStarts;
    if (line == 0 || line > starts.size()) return {};
    const u32 end = line < starts.size() ? starts[line] : static_cast<u32>(source->text.size()) + 1;
    return {source->start + starts[line - 1], source->start + end};
  }
  return {};
}

std::optional<u32> Timeline::findLine(u32 from, Direction direction, std::span<const SourceRange> lines) const {
  const Statements statements(run.head(), lines);
  const std::shared_ptr<const Machine> machine = run.at(from);
  const u32 hits = statements.hitsIn(*machine);
  if (direction == Direction::forward) return stepOfHit(*this, statements, hits + 1);
  return stepOfHit(*this, statements, statements.oneBeginsIn(*machine) ? hits - 1 : hits);
}

std::optional<Place> Timeline::placeOf(u32 step) const {
  const std::optional<u32> statement = isStatement(*run.at(step)) ? step : findStatement(step, Direction::backward);
  if (!statement) return {};
  const std::shared_ptr<const Machine> machine = run.at(*statement);
  const Position position = sources.position(machine->position().begin);
  if (!position.file) return {};
  const SourceRange line = lineRange(position.file->name, position.line);
  const u32 hit = Statements(*machine, {&line, 1}).hitsIn(*machine);
  return hit ? std::optional(Place{position, hit, step - *statement}) : std::nullopt;
}

std::optional<u32> Timeline::stepAt(SourceRange line, u32 hit, u32 phase) const {
  std::optional<u32> found = stepOfHit(*this, Statements(run.head(), {&line, 1}), hit);
  if (!found) return found;
  // The statement may have fewer phases than when the place was noted.
  scan(*found + 1, *found + std::min(phase, lastStep()), [&](const Machine& machine) {
    if (!isStatement(machine)) found = machine.step();
    return !isStatement(machine);
  });
  return found;
}

u32 Timeline::openingStep() const {
  const std::optional<Outcome>& outcome = run.head().outcome();
  if (outcome && outcome->kind != OutcomeKind::exited) return lastStep();
  OpeningFinder finder;
  run.replay(0, std::min(lastStep(), openingReach), finder);
  return finder.found.value_or(lastStep());
}

} // namespace lens::inspect
