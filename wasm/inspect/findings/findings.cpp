#include "inspect/findings/findings.hpp"

#include "inspect/compiled/compilation.hpp"

namespace lens::inspect {

void FindingNote::write(Json& json) const {
  json.object()->fields(message).field("range", site.range).field("step", site.step);
}

Finding& Finding::note(const MessageKind& kind, Site where, MessageArguments arguments) {
  notes.push_back({Message(kind, arguments), where});
  return *this;
}

void Finding::write(Json& json) const {
  const Json::Scope finding = json.object();
  json.fields(message).field("severity", severityName(severity));
  json.field("range", site.range).field("step", site.step).field("notes", notes);
}

Finding& Findings::report(const DiagnosticKind& kind, Site site, MessageArguments arguments) {
  return all.emplace_back(kind.severity, Message(kind.message, arguments), site);
}

std::optional<Site> Findings::lastStoreTo(const RowId& row, std::optional<u32> until) const {
  const std::optional<u32> step =
      timeline.findChange(until.value_or(timeline.lastStep()) + 1, Direction::backward, row);
  if (!step) return {};
  // A phase shows its own effect. What a statement stores shows at the step after it.
  return siteAt(row.kind == RowId::Kind::association ? *step : *step - 1);
}

std::vector<Finding> findingsOf(const Program& program, Timeline& timeline) {
  Findings findings(program, timeline);
  for (const auto explain : {explainCrash, explainIncidents, explainLuckyIvars, explainLeaks, explainCollisions}) {
    try {
      explain(findings);
    } catch (const Outcome&) {
      // The program has overwritten what this explanation reads. Its outcome and the other explanations still stand.
    } catch (const std::bad_alloc&) {
      // So they do when there is no room to work this one out.
    }
  }
  return std::move(findings.all);
}

} // namespace lens::inspect
