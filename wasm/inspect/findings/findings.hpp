// Explanations of what went wrong in a run, or only worked by luck. They are worked out once the run has ended, from
// its outcome and the incidents that the runtime noted; a replay recovers the rest of each story.
#pragma once

#include "driver/compiler.hpp"
#include "inspect/timeline.hpp"

namespace lens::inspect {

/// A place in the source, and the step at which the run was there.
struct Site {
  SourceRange range;
  std::optional<u32> step;
};

struct FindingNote {
  void write(Json& json) const;

  Message message;
  Site site;
};

struct Finding {
  Finding& note(const MessageKind& kind, Site where, MessageArguments arguments = {});
  void write(Json& json) const;

  Severity severity = Severity::warning;
  Message message;
  Site site;
  std::vector<FindingNote> notes;
};

class Findings {
public:
  Findings(const Program& examined, Timeline& steps) : program(examined), timeline(steps) {}

  /// The result is valid until the next report.
  Finding& report(const DiagnosticKind& kind, Site site, MessageArguments arguments = {});
  Site siteAt(u32 step) const { return {timeline.run.at(step)->position(), step}; }
  /// The statement that last wrote a row, up to a step or else to the end of the run.
  std::optional<Site> lastStoreTo(const RowId& row, std::optional<u32> until = {}) const;

  const Program& program;
  Timeline& timeline;
  std::vector<Finding> all;
};

/// A value that needs no owner, though others of its class do. A class is not one: it is always safe to assign.
inline bool isImmortalValue(std::optional<ObjectKind> kind) {
  return kind == ObjectKind::tagged || kind == ObjectKind::constant;
}

/// The cause of a crash comes first.
std::vector<Finding> findingsOf(const Program& program, Timeline& timeline);

void explainCrash(Findings& findings);
void explainIncidents(Findings& findings);
void explainLuckyIvars(Findings& findings);
void explainLeaks(Findings& findings);
void explainCollisions(Findings& findings);

} // namespace lens::inspect
