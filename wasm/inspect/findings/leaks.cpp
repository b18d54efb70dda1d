#include "inspect/findings/finding_messages.hpp"
#include "inspect/findings/findings.hpp"
#include "inspect/ownership.hpp"

namespace lens::inspect {
namespace {

namespace say = finding_messages;
using Edge = OwnershipGraph::Edge;
using EdgeKind = OwnershipGraph::EdgeKind;

constexpr std::size_t mostLeaksShown = 10;
constexpr std::size_t mostEdgesShown = 8;

/// Leaks of one shape are one finding.
struct Leak {
  std::string shape;
  u32 node = 0;
  u32 objectCount = 0;
};

class LeakExplainer {
public:
  explicit LeakExplainer(Findings& findings)
      : findings_(findings), scene_(findings.timeline.run.head()), graph_(scene_) {}

  void run() {
    std::vector<bool> isCounted(graph_.objectCount);
    for (u32 index = 0; index < graph_.objectCount; index++) {
      const OwnershipGraph::Node& node = graph_.nodes[index];
      if (!node.isLeaked || isCounted[index]) continue;
      if (node.inCycle)
        add(cycleShape(index), index, countHeldBy(index, isCounted));
      else if (node.hasExtraRetain && (scene_.isUsersObject(node.address) || classOf(index) == "NSObject"))
        add(classOf(index), index, 1);
    }
    for (const Leak& leak : leaks_) graph_.nodes[leak.node].inCycle ? reportCycle(leak) : reportUnowned(leak);
  }

private:
  std::string classOf(u32 node) const {
    return scene_.classAt(scene_.runtime.classOf(graph_.nodes[node].address)).name();
  }

  void add(const std::string& shape, u32 node, u32 objectCount) {
    if (const auto known = std::ranges::find(leaks_, shape, &Leak::shape); known != leaks_.end())
      known->objectCount += objectCount;
    else if (leaks_.size() < mostLeaksShown)
      leaks_.push_back({shape, node, objectCount});
  }

  /// Marks the node's cycle and what hangs from it, up to other cycles.
  u32 countHeldBy(u32 start, std::vector<bool>& isCounted) const {
    std::vector<u32> held{start};
    isCounted[start] = true;
    for (std::size_t next = 0; next < held.size(); next++) {
      for (const Edge& edge : graph_.edgesFrom(held[next])) {
        const OwnershipGraph::Node& target = graph_.nodes[edge.to];
        const bool isOtherCycle = target.inCycle && target.component != graph_.nodes[start].component;
        if (edge.reference != Reference::strong || !target.isLeaked || isOtherCycle || isCounted[edge.to]) continue;
        isCounted[edge.to] = true;
        held.push_back(edge.to);
      }
    }
    return static_cast<u32>(held.size());
  }

  /// "Person → &kOwner → Dog → _owner → Person"
  std::string cycleShape(u32 node) const {
    const std::vector<const Edge*> cycle = graph_.cycleThrough(node);
    std::string shape = classOf(node);
    for (std::size_t i = 0; i < std::min(cycle.size(), mostEdgesShown); i++)
      shape += concat(" → ", graph_.labelOf(*cycle[i]), " → ", classOf(cycle[i]->to));
    return cycle.size() > mostEdgesShown ? shape + " → …" : shape;
  }

  Site birthOf(u32 node) const {
    return findings_.siteAt(scene_.memory.allocationAt(graph_.nodes[node].address)->step);
  }

  void reportUnowned(const Leak& leak) {
    findings_.report(say::leak, birthOf(leak.node), {leak.shape, leak.objectCount});
  }

  void reportCycle(const Leak& leak) {
    std::vector<const Edge*> cycle = graph_.cycleThrough(leak.node);
    cycle.resize(std::min(cycle.size(), mostEdgesShown));
    Finding& finding = findings_.report(say::retainCycle, birthOf(leak.node), {leak.shape, leak.objectCount});
    for (const Edge* edge : cycle) {
      const bool isStored = edge->kind == EdgeKind::association || edge->kind == EdgeKind::ivar;
      const Site site =
          (isStored ? findings_.lastStoreTo(graph_.rowOf(*edge)) : std::nullopt).value_or(Site{edge->range});
      const MessageKind& kind = edge->kind == EdgeKind::association ? say::associationEdge
                                : edge->kind == EdgeKind::capture   ? say::captureEdge
                                                                    : say::strongEdge;
      finding.note(kind, site, {classOf(edge->from), graph_.labelOf(*edge), classOf(edge->to)});
      // The finding stands where the cycle was closed.
      if (site.step > finding.site.step) finding.site = site;
    }
  }

  Findings& findings_;
  const Scene scene_;
  const OwnershipGraph graph_;
  std::vector<Leak> leaks_;
};

} // namespace

void explainLeaks(Findings& findings) {
  const std::optional<Outcome>& outcome = findings.timeline.run.head().outcome();
  if (outcome && outcome->kind == OutcomeKind::exited) LeakExplainer(findings).run();
}

} // namespace lens::inspect
