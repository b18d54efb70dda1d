#include "inspect/session.hpp"

#include "driver/launch.hpp"
#include "inspect/compiled/compilation.hpp"
#include "inspect/compiled/explain.hpp"
#include "inspect/console/console.hpp"
#include "inspect/findings/findings.hpp"
#include "inspect/views/moment.hpp"
#include "inspect/views/view_messages.hpp"
#include "sdk/app.hpp"
#include "vm/vm_messages.hpp"

namespace lens::inspect {
namespace {

constexpr u32 stepsPerSlice = 50'000;

void writeOutput(const Request& request) { request.json.value(request.moment.now().machine.output()); }

void writePlace(const Request& request) { request.json.value(request.moment.timeline.placeOf(request.moment.step())); }

constexpr std::array<std::pair<std::string_view, void (*)(const Request&)>, 15> views{{
    {"event", writeEvent},
    {"classes", writeClasses},
    {"classNamed", writeClassNamed},
    {"classNames", writeClassNames},
    {"associations", writeAssociations},
    {"outerBuckets", writeOuterBuckets},
    {"innerBuckets", writeInnerBuckets},
    {"objects", writeObjects},
    {"pools", writePools},
    {"ownership", writeOwnership},
    {"whyAlive", writeWhyAlive},
    {"stack", writeStack},
    {"globals", writeGlobals},
    {"output", writeOutput},
    {"place", writePlace},
}};

template <class T> std::string toJson(const T& value) {
  Json json;
  json.value(value);
  return json.take();
}

std::string errorReply(const Message& message) {
  Json json;
  json.object()->field("error", message);
  return json.take();
}

std::string compilationOf(const Program& program, Detail detail = Detail::members) {
  Json json(&program.sources, Json::Origins::packed);
  writeCompilation(json, program, detail);
  return json.take();
}

std::vector<std::string> availableEvents(const Machine& machine, const SourceMap& sources) {
  try {
    sdk::AppInputs inputs = sdk::appInputs(machine.runtime(), sources);
    if (inputs.handlesTouches) inputs.actions.insert(inputs.actions.begin(), "touch");
    return inputs.actions;
  } catch (const Outcome&) {
    return {};
  }
}

std::optional<u32> follow(const Timeline& timeline, u32 step, const Motion& motion) {
  const Direction direction = motion.backward ? Direction::backward : Direction::forward;
  if (motion.to == "runtime") return timeline.find(step, direction, [](const Machine&) { return true; });
  if (motion.to == "change") {
    const std::optional<RowId> row = RowId::parse(motion.id);
    return row ? timeline.findChange(step, direction, *row) : std::nullopt;
  }
  if (motion.to == "breakpoint") {
    std::vector<SourceRange> lines;
    for (const auto& [file, line] : motion.lines) lines.push_back(timeline.lineRange(file, line));
    return timeline.findLine(step, direction, lines);
  }
  if (motion.to == "statement") return timeline.findStatement(step, direction);
  // Out of a phase is back to the statements of the frame that caused it. The outermost frames have no caller.
  const std::shared_ptr<const Machine> machine = timeline.run.at(step);
  const bool leavesFrame = motion.to == "out" && machine->event().kind == EventKind::statement;
  return timeline.findStatement(step, direction, std::max(machine->callDepth(), 1U) - (leavesFrame ? 1 : 0));
}

} // namespace

struct Session::Running {
  Running(Compiler& compiler, const Scenario& scenario, const Program& program)
      : run(launchOf(program, scenario)), timeline(run, program.sources), console(compiler, scenario, program) {}

  Run run;
  Timeline timeline;
  Console console;
  /// The panels ask about one step in turn, and share what has been worked out for it.
  std::optional<Moment> moment;
};

Session::Session(Compiler& compiler, Scenario scenario)
    : scenario_(std::move(scenario)), program_(compiler.build(scenario_)) {
  if (program_->image) running_ = std::make_unique<Running>(compiler, scenario_, *program_);
}

Session::~Session() = default;

bool Session::advance() { return !running_ || running_->run.advance(stepsPerSlice); }

u32 Session::stepCount() const { return running_ ? running_->run.stepCount() : 0; }

std::string Session::compilation() const { return compilationOf(*program_); }

std::string Session::outline() const { return compilationOf(*program_, Detail::names); }

void Session::writeOutcome(Json& json) const {
  static constexpr std::array kinds{"exited", "crashed", "not-compiled", "unsupported", "limit"};
  const Json::Scope object = json.key("outcome").object();
  if (!running_) {
    const Diagnostic& error = *program_->diagnostics.firstBlockingError();
    json.field("kind", error.isLimit ? "limit" : "not-compiled");
    json.fields(error.message).field("range", error.range);
  } else if (const std::optional<Outcome>& outcome = running_->run.head().outcome()) {
    json.field("kind", kinds[std::to_underlying(outcome->kind)])
        .fields(outcome->message)
        .field("range", outcome->range);
    if (outcome->kind == OutcomeKind::exited) json.field("exitCode", outcome->exitCode);
  } else {
    json.field("kind", "stopped").fields(Message(view_messages::stopped, {stepCount()}));
    json.field("range", running_->run.head().position());
  }
}

std::string Session::summary() {
  Json json(&program_->sources);
  {
    const Json::Scope object = json.object();
    const Machine* head = running_ ? &running_->run.head() : nullptr;
    json.field("output", head ? head->output() : "").field("stepCount", stepCount());
    writeOutcome(json);
    writeDiagnostics(json, *program_);
    writeMerges(json, *program_);
    json.field("findings", stepCount() ? findingsOf(*program_, running_->timeline) : std::vector<Finding>());
    json.field("availableEvents", head ? availableEvents(*head, program_->sources) : std::vector<std::string>());
  }
  return json.take();
}

std::string Session::listings() const {
  Json json(&program_->sources);
  writeListings(json, *program_);
  return json.take();
}

std::string Session::openingStep() { return toJson(stepCount() ? running_->timeline.openingStep() : 0); }

std::string Session::stepAt(const Line& line, u32 hit, u32 phase) {
  if (stepCount() == 0) return toJson(nullptr);
  const Timeline& timeline = running_->timeline;
  return toJson(timeline.stepAt(timeline.lineRange(line.file, line.line), hit, phase));
}

void Session::writeView(Json& json, std::string_view name, u32 step, Window window, std::string_view subject) {
  std::optional<Moment>& moment = running_->moment;
  if (!moment || moment->step() != step) moment.emplace(running_->timeline, step);
  const Json::Scope reply = json.object();
  json.key("value");
  if (name == "evaluate") json.value(running_->console.run(moment->now(), subject));
  for (const auto& [viewName, write] : views)
    if (viewName == name) write({json, *moment, window, subject});
}

std::string Session::view(std::string_view name, u32 step, Window window, std::string_view subject) {
  try {
    Json json(&program_->sources);
    writeView(json, name, step, window, subject);
    return json.take();
  } catch (const Outcome& fault) {
    return errorReply(Message(view_messages::unreadable, {hexAddress(fault.address)}));
  } catch (const std::bad_alloc&) {
    return errorReply(Message(vm_messages::hostMemory));
  }
}

std::string Session::seek(u32 step, const Motion& motion) {
  std::optional<u32> found;
  try {
    found = follow(running_->timeline, step, motion);
  } catch (const Outcome&) {
    // The program has overwritten the row, so there is no telling when it changes.
  }
  if (!found && motion.to != "change") found = motion.backward ? 0 : running_->timeline.lastStep();
  return toJson(found);
}

std::string Engine::compile(const Scenario& scenario) { return compilationOf(*compiler_.check(scenario)); }

std::string Engine::completions(const Scenario& scenario) {
  Json json;
  writeCompletions(json, compiler_, scenario);
  return json.take();
}

std::string Engine::explain(std::string_view kind, std::string_view text) {
  Json json;
  writeExplanation(json, kind, text);
  return json.take();
}

} // namespace lens::inspect
