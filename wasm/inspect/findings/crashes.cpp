#include "inspect/findings/finding_messages.hpp"
#include "inspect/findings/findings.hpp"
#include "inspect/ivars.hpp"
#include "inspect/ownership.hpp"
#include "sdk/sdk_messages.hpp"
#include "support/selectors.hpp"

namespace lens::inspect {
namespace {

namespace say = finding_messages;
using Edge = OwnershipGraph::Edge;

constexpr std::size_t longestRecursionShown = 6;

struct Death {
  Allocation allocation;
  /// Empty for what is not an object.
  std::string className;
  Site site;
};

class DeathWatcher final : public Observer {
public:
  explicit DeathWatcher(Address address) : address_(address) {}

  bool step(const Machine& /*at*/) override { return !death; }

  void freeing(const Allocation& allocation) override {
    if (address_ - allocation.address >= Memory::sizeClass(allocation.size)) return;
    const std::optional<ObjectRef> object = Scene(*machine).object(allocation.address).object;
    death = {allocation, object ? object->className : "", {machine->position(), machine->step()}};
  }

  std::optional<Death> death;

private:
  Address address_;
};

/// A freed address stays freed, so only the stretch after the last checkpoint that predates the death is replayed.
std::optional<Death> findDeath(const Timeline& timeline, Address address) {
  const std::vector<u32> steps = timeline.run.checkpointSteps();
  const auto after = std::ranges::partition_point(steps, [&](u32 step) {
    return step <= timeline.lastStep() && !timeline.run.at(step)->memory().isFreed(address);
  });
  DeathWatcher watcher(address);
  timeline.run.replay(after == steps.begin() ? 0 : *std::prev(after), timeline.lastStep(), watcher);
  return watcher.death;
}

/// Whether `text` is the getter or the setter of a property.
bool isAccessor(const PropertyRecord& property, std::string_view text) {
  const std::string_view attributes = property.attributes.text();
  std::string setter = defaultSetterOf(property.name.text());
  return text == findAttribute(attributes, 'G').value_or(property.name.text()) ||
         text == findAttribute(attributes, 'S').value_or(setter);
}

class CrashExplainer {
public:
  explicit CrashExplainer(Findings& findings)
      : findings_(findings), scene_(findings.timeline.run.head()), outcome_(*scene_.machine.outcome()),
        site_{outcome_.range, findings.timeline.lastStep()} {}

  void run() {
    switch (outcome_.fault) {
    case Fault::freedMemory:
    case Fault::overRelease: explainFreed(); break;
    case Fault::outOfBounds: explainOutOfBounds(); break;
    case Fault::badIndex:
      report(say::arrayOverrun, {outcome_.message.arguments[0], outcome_.message.arguments[1]});
      break;
    case Fault::stackOverflow: explainOverflow(); break;
    case Fault::uncaughtException: explainException(); break;
    case Fault::nilHost: report(say::nilHostSet); break;
    default: break;
    }
  }

private:
  Finding& report(const DiagnosticKind& kind, MessageArguments arguments = {}) {
    return findings_.report(kind, site_, arguments);
  }

  void explainFreed() {
    const std::optional<Death> death = findDeath(findings_.timeline, outcome_.address);
    if (!death) {
      const std::optional<ObjectRef> object = scene_.object(outcome_.address).object;
      if (object && outcome_.fault == Fault::overRelease)
        report(say::overRelease, {object->className, hexAddress(outcome_.address)});
      return;
    }
    const Address object = death->allocation.address;
    const Site born = findings_.siteAt(death->allocation.step);
    if (death->className.empty())
      report(say::freedBlock, {death->allocation.size, hexAddress(object)}).note(say::allocatedHere, born);
    else if (outcome_.fault == Fault::overRelease)
      report(say::overRelease, {death->className, hexAddress(object)}).note(say::allocatedHere, born);
    else if (!explainDangling(*death))
      report(say::useAfterFree, {death->className, hexAddress(object)}).note(say::allocatedHere, born);
    findings_.all.back().note(say::freedHere, death->site).note(say::usedHere, site_);
  }

  /// An association or an ivar that still has the pointer is likelier to be its source than a variable is.
  bool explainDangling(const Death& death) {
    const OwnershipGraph graph(scene_, death.allocation.address);
    const Edge* holder = nullptr;
    for (const Edge& edge : graph.edges) {
      if (edge.to != graph.objectCount - 1 || edge.reference != Reference::unretained) continue;
      if (!holder || edge.kind < holder->kind || wasLastRead(graph, edge)) holder = &edge;
    }
    if (!holder) return false;
    const std::string label = graph.labelOf(*holder);
    const std::optional<Site> stored = findings_.lastStoreTo(graph.rowOf(*holder));
    const bool isAssociation = holder->kind == OwnershipGraph::EdgeKind::association;
    report(isAssociation ? say::danglingAssociation : say::danglingPointer, {death.className, label})
        .note(say::storedHere, stored.value_or(Site{holder->range}), {label});
    return true;
  }

  bool wasLastRead(const OwnershipGraph& graph, const Edge& edge) {
    if (edge.kind != OwnershipGraph::EdgeKind::association) return false;
    if (!lastGet_) {
      const auto isGet = [](const Machine& machine) { return machine.event().operation == Operation::get; };
      const std::optional<u32> step = findings_.timeline.find(*site_.step, Direction::backward, isGet);
      lastGet_ = step ? findings_.timeline.run.at(*step)->event() : Event{};
    }
    return lastGet_->object == graph.nodes[edge.from].address && lastGet_->key == edge.place;
  }

  void explainOutOfBounds() {
    std::optional<Allocation> block = scene_.memory.allocationNear(outcome_.address);
    // Just before a block is its header, which is also just after its neighbour.
    const std::optional<Allocation> next = scene_.memory.allocationAt(alignUp(outcome_.address + 1, 16));
    if (next && (!block || next->address - outcome_.address < outcome_.address - block->address - block->size))
      block = next;
    if (!block) return;
    report(say::outOfBounds, {static_cast<i64>(outcome_.address - block->address), block->size})
        .note(say::allocatedHere, findings_.siteAt(block->step));
  }

  void explainOverflow() {
    std::vector<const Frame*> frames;
    for (const Frame& frame : scene_.machine.frames())
      if (frame.isUser()) frames.push_back(&frame);

    // The middle of the stack is inside the recursion, whatever led into it and whatever it last called.
    const std::size_t middle = frames.size() / 2;
    const FunctionCode* function = frames.empty() ? nullptr : frames[middle]->function();
    const auto count = std::ranges::count(frames, function, &Frame::function);
    if (count <= 1) {
      report(say::stackExhausted);
      return;
    }
    Finding& finding = report(say::stackOverflow, {function->name, count});
    for (std::size_t i = middle; i + 1 < frames.size() && i < middle + longestRecursionShown; i++) {
      finding.note(say::recursiveCall, {frames[i]->range()},
                   {frames[i]->function()->name, frames[i + 1]->function()->name});
      if (frames[i + 1]->function() == function) break;
    }
  }

  void explainException() {
    const std::vector<std::string>& arguments = outcome_.message.arguments;
    const bool hasReason = outcome_.message.code == sdk::messages::uncaughtException.code;
    if (hasReason && explainUnrecognized(arguments[1])) return;
    if (hasReason && arguments[0] == "NSRangeException")
      report(say::indexOutOfBounds, {arguments[1]});
    else
      report(say::uncaughtException, {hasReason ? arguments[0] : scene_.object(outcome_.address).text});
  }

  bool explainUnrecognized(std::string_view reason) {
    for (const Incident& incident : *scene_.runtime.incidents) {
      if (incident.kind != Incident::Kind::forwarded) continue;
      const ClassView cls = scene_.classAt(incident.detail);
      const std::string selector = scene_.stringAt(incident.key);
      if (!reason.contains(concat(cls.name(), " ", selector, "]: unrecognized selector"))) continue;
      Finding& finding = report(say::unrecognizedSelector, {cls.name(), concat(cls.isMeta() ? "+" : "-", selector)});
      for (const Address ancestor : lineageOf(scene_, cls.address))
        addCauses(finding, scene_.classAt(ancestor), selector);
      return true;
    }
    return false;
  }

  void addCauses(Finding& finding, const ClassView& cls, std::string_view selector) {
    const std::string className = cls.name();
    for (const ObjectFile& object : findings_.program.objects) {
      for (const CategoryRecord& category : object.categories)
        for (const PropertyRecord& property : cls.isMeta() ? category.classProperties : category.properties)
          if (category.className.text() == className && isAccessor(property, selector))
            finding.note(say::propertyWithoutAccessors, {property.origin.range}, {property.name, category.name});
      for (const ClassRecord& record : object.classes)
        for (const PropertyRecord& property : (cls.isMeta() ? record.metaRo : record.ro).properties)
          if (record.name.text() == className && isAccessor(property, selector) &&
              findAttribute(property.attributes.text(), 'D'))
            finding.note(say::dynamicProperty, {property.origin.range}, {property.name});
      for (const ExtensionRecord& extension : object.extensions)
        if (extension.isUnseen && extension.className.text() == className &&
            std::ranges::contains(extension.selectors, selector, &Name::text))
          finding.note(say::unseenExtension, {extension.range}, {className, selector});
    }
  }

  Findings& findings_;
  const Scene scene_;
  const Outcome& outcome_;
  Site site_;
  std::optional<Event> lastGet_;
};

} // namespace

void explainCrash(Findings& findings) {
  if (findings.timeline.run.hasEnded()) CrashExplainer(findings).run();
}

} // namespace lens::inspect
