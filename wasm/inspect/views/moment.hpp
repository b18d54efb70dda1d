// One step of a run, and the views of it. Each view is one JSON value.
#pragma once

#include "inspect/ownership.hpp"
#include "inspect/timeline.hpp"

namespace lens::inspect {

class Moment {
public:
  Moment(Timeline& steps, u32 step);
  Moment(const Moment&) = delete;

  u32 step() const { return machine_->step(); }
  const Event& event() const { return machine_->event(); }
  const Scene& now() const { return now_; }
  /// The step that changes are measured from: what stepping back over calls leads to, or for a phase the last step.
  u32 since();
  const Scene& before();
  const std::vector<Phase>& phases();
  const OwnershipGraph& ownership();

  bool hasChanged(const RowId& row) { return row.fingerprint(now_) != row.fingerprint(before()); }
  /// The fields `id` and `changed`.
  void track(Json& json, const RowId& row);

  Timeline& timeline;

private:
  /// The name that the object had when the outermost frame's statement began.
  Name formerName(Address object);

  std::shared_ptr<const Machine> machine_;
  Scene now_;
  std::optional<u32> since_;
  std::shared_ptr<const Machine> earlier_;
  std::optional<Scene> before_;
  std::shared_ptr<const Machine> outermostMachine_;
  std::optional<Scene> outermost_;
  std::optional<std::vector<Phase>> phases_;
  std::optional<OwnershipGraph> ownership_;
};

/// What a caller asked of a view.
struct Request {
  Json& json;
  Moment& moment;
  Window window;
  /// A class's name or an object's address, for the views that are about one.
  std::string_view subject;
};

void writeEvent(const Request& request);
void writeClasses(const Request& request);
void writeClassNamed(const Request& request);
void writeClassNames(const Request& request);
void writeAssociations(const Request& request);
void writeOuterBuckets(const Request& request);
void writeInnerBuckets(const Request& request);
void writeObjects(const Request& request);
void writePools(const Request& request);
void writeOwnership(const Request& request);
void writeWhyAlive(const Request& request);
void writeStack(const Request& request);
void writeGlobals(const Request& request);

/// The class that a step is about, or 0.
Address classInFocus(const Scene& scene);

} // namespace lens::inspect
