#include "inspect/findings/finding_messages.hpp"
#include "inspect/findings/findings.hpp"
#include "sdk/guest_values.hpp"

namespace lens::inspect {
namespace {

namespace say = finding_messages;

/// The text that a key has in the programmer's mind, or nothing.
std::string textOf(const Scene& scene, Address key) {
  switch (scene.pointeeOf(key)) {
  case Pointee::object: return sdk::stringText(scene.runtime, key).value_or("");
  case Pointee::selector:
  case Pointee::string: return scene.stringAt(key);
  case Pointee::variable:
    return scene.globalAt(key)->variable.encoding.text().ends_with("c]") ? scene.stringAt(key) : "";
  default: return {};
  }
}

/// Equal text, a static that two files each have a copy of, or `&key` against `key`.
bool looksAlike(const Scene& scene, Address first, Address second) {
  const std::string text = textOf(scene, first);
  if (!text.empty() && text == textOf(scene, second)) return true;
  const DataDefinition* one = scene.globalAt(first);
  const DataDefinition* other = scene.globalAt(second);
  if (one && other) return one != other && one->name == other->name;
  const auto holds = [&](const DataDefinition* variable, Address key) {
    return variable && key && peekBits(scene.memory, variable->address, variable->size) == key;
  };
  return holds(one, second) || holds(other, first);
}

/// The category of the innermost method that is in one: "Nickname" for -[Person(Nickname) setNickname:].
std::string_view runningCategory(const Machine& machine) {
  std::string_view category;
  for (const Frame& frame : machine.frames()) {
    const std::string_view name = frame.isUser() ? frame.function()->name.text() : "";
    if (const std::size_t open = name.find('('); open != std::string_view::npos)
      category = name.substr(open + 1, name.find(')') - open - 1);
  }
  return category;
}

class IncidentExplainer {
public:
  IncidentExplainer(Findings& findings, const Incident& incident)
      : findings_(findings), incident_(incident), machine_(findings.timeline.run.at(incident.step)), scene_(*machine_),
        site_{machine_->position(), incident.step} {}

  void run() {
    using enum Incident::Kind;
    switch (incident_.kind) {
    case nilHost: report(say::nilHost); break;
    case keyMissed: explainMiss(); break;
    case immortalHost:
      report(scene_.kindOf(incident_.object) == ObjectKind::classObject ? say::classHost : say::immortalHost, {host()});
      break;
    case immortalAssigned:
      if (isImmortalValue(scene_.kindOf(incident_.detail)))
        report(say::survivesByLuck, {scene_.object(incident_.detail).text});
      break;
    case setDuringTeardown:
      report(incident_.detail ? say::leakedDuringTeardown : say::setDuringTeardown, {host()});
      break;
    case removedAll: explainRemoval(); break;
    case forwarded: break;
    }
  }

private:
  std::string host() const { return scene_.object(incident_.object).text; }

  /// Null if the same has been said of this statement already.
  Finding* report(const DiagnosticKind& kind, MessageArguments arguments = {}) {
    const bool isRepeat = std::ranges::any_of(findings_.all, [&](const Finding& finding) {
      return finding.message.code == kind.message.code && finding.site.range.begin == site_.range.begin;
    });
    return isRepeat ? nullptr : &findings_.report(kind, site_, arguments);
  }

  void explainMiss() {
    for (const MapEntry& entry : scene_.associationsOf(incident_.object).entries) {
      if (entry.isTombstone || !looksAlike(scene_, incident_.key, entry.key)) continue;
      const std::string stored = scene_.pointer(entry.key).text;
      Finding* finding = report(say::keyLookalike, {scene_.pointer(incident_.key).text, hexAddress(incident_.key),
                                                    stored, hexAddress(entry.key)});
      if (!finding) return;
      const RowId row{RowId::Kind::association, {incident_.object, entry.key}};
      if (const std::optional<Site> site = findings_.lastStoreTo(row, incident_.step))
        finding->note(say::storedHere, *site, {stored});
      return;
    }
  }

  void explainRemoval() {
    struct Setter {
      std::string_view category;
      Site site;
    };
    std::unordered_map<Address, Setter> setters;
    findings_.timeline.scan(0, incident_.step, [&](const Machine& machine) {
      const Event& event = machine.event();
      const bool stores =
          event.kind == EventKind::replace || (event.kind == EventKind::insert && event.table == MapLevel::inner);
      if (stores && event.object == incident_.object)
        setters[event.key] = {runningCategory(machine), {machine.position(), machine.step()}};
      return true;
    });
    Finding* finding = nullptr;
    for (const MapEntry& entry : scene_.associationsOf(incident_.object).entries) {
      const auto& [category, site] = setters[entry.key];
      if (entry.isTombstone || category.empty() || category == runningCategory(*machine_)) continue;
      if (!finding) finding = report(say::removedOthers, {host(), category});
      if (finding) finding->note(say::setByCategory, site, {scene_.pointer(entry.key).text, category});
    }
  }

  Findings& findings_;
  const Incident& incident_;
  std::shared_ptr<const Machine> machine_;
  Scene scene_;
  Site site_;
};

} // namespace

void explainIncidents(Findings& findings) {
  for (const Incident& incident : *findings.timeline.run.head().runtime().incidents)
    if (incident.kind != Incident::Kind::forwarded) IncidentExplainer(findings, incident).run();
}

} // namespace lens::inspect
