#include "inspect/views/moment.hpp"

namespace lens::inspect {

u32 Moment::since() {
  if (!since_) {
    const bool isPhase = event().operation != Operation::none;
    since_ = isPhase ? std::max(step(), 1U) - 1 : timeline.findStatement(step(), Direction::backward).value_or(0);
  }
  return *since_;
}

const Scene& Moment::before() {
  if (!before_) {
    earlier_ = timeline.run.at(since());
    before_.emplace(*earlier_);
  }
  return *before_;
}

const std::vector<Phase>& Moment::phases() {
  if (!phases_) phases_ = timeline.phasesAround(*machine_);
  return *phases_;
}

void Moment::track(Json& json, const RowId& row) {
  json.field("id", row.text()).field("changed", row.fingerprint(now_) != row.fingerprint(before()));
}

} // namespace lens::inspect
