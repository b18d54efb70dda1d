// Finds steps in a run. Nothing is recorded while the program runs, so each search replays the stretch that it needs.
#pragma once

#include "inspect/row_id.hpp"
#include "vm/run.hpp"

namespace lens::inspect {

enum class Direction : u8 { forward, backward };

struct Phase {
  u32 step = 0;
  Event event;
};

/// A statement by its line and by how often that line has been reached, and the steps since.
struct Place {
  void write(Json& json) const;

  Position position;
  u32 hit = 0;
  u32 phase = 0;
};

class Timeline {
public:
  using Test = std::function<bool(const Machine&)>;

  Timeline(Run& run, const SourceMap& sources) : run(run), sources(sources) {}

  u32 lastStep() const { return run.stepCount() - 1; }
  /// Calls `visit` at each step from `first` to `last`, until it gives false.
  void scan(u32 first, u32 last, const Test& visit) const;
  /// The nearest step after or before `from` that passes the test.
  std::optional<u32> find(u32 from, Direction direction, const Test& test) const;
  std::optional<u32> findStatement(u32 from, Direction direction, u32 deepest = ~u32{0}) const;
  std::optional<u32> findLine(u32 from, Direction direction, std::span<const SourceRange> lines) const;
  /// The last statement before `from`, if it is near enough to be found at once.
  std::optional<u32> recentStatement(u32 from, u32 deepest) const;
  /// The nearest step at which the row differs from the step before.
  std::optional<u32> findChange(u32 from, Direction direction, const RowId& row) const;

  /// The phases of the operation that the machine is in, as far as they are near its step.
  std::vector<Phase> phasesAround(const Machine& machine) const;

  /// Empty if there is no such line.
  SourceRange lineRange(std::string_view file, u32 line) const;
  std::optional<Place> placeOf(u32 step) const;
  std::optional<u32> stepAt(SourceRange line, u32 hit, u32 phase) const;
  u32 openingStep() const;

  Run& run;
  const SourceMap& sources;

private:
  /// Searches backwards from `last`, one replay between checkpoints at a time.
  std::optional<u32> searchStretches(u32 last, const std::function<std::optional<u32>(u32, u32)>& search) const;
};

} // namespace lens::inspect
