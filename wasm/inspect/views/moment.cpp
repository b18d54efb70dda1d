#include "inspect/views/moment.hpp"

namespace lens::inspect {

Moment::Moment(Timeline& steps, u32 step) : timeline(steps), machine_(steps.run.at(step)), now_(*machine_) {
  now_.formerName = [this](Address object) { return formerName(object); };
}

Name Moment::formerName(Address object) {
  if (!outermost_) {
    outermostMachine_ = timeline.run.at(timeline.recentStatement(step(), 1).value_or(step()));
    outermost_.emplace(*outermostMachine_);
  }
  return outermost_->nameOf(object);
}

u32 Moment::since() {
  if (!since_ && event().operation == Operation::none)
    since_ = timeline.recentStatement(step(), std::max(machine_->callDepth(), 1U));
  if (!since_) since_ = std::max(step(), 1U) - 1;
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

const OwnershipGraph& Moment::ownership() {
  if (!ownership_) ownership_.emplace(now_);
  return *ownership_;
}

void Moment::track(Json& json, const RowId& row) { json.field("id", row).field("changed", hasChanged(row)); }

} // namespace lens::inspect
