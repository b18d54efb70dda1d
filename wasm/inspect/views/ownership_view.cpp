#include "inspect/ivars.hpp"
#include "inspect/ownership.hpp"
#include "inspect/views/moment.hpp"
#include "inspect/views/view_messages.hpp"

namespace lens::inspect {
namespace {

namespace say = view_messages;
using Anchor = OwnershipGraph::Anchor;
using Edge = OwnershipGraph::Edge;

/// Of a longer path, the part nearest the object is shown.
constexpr std::size_t longestPath = 100;
/// Deep recursion can put one object in thousands of variables.
constexpr u32 mostRootsEach = 8;

std::string idOf(const OwnershipGraph& graph, u32 node) {
  return node < graph.objectCount ? hexAddress(graph.nodes[node].address) : concat("root-", std::to_string(node));
}

void writeNode(Json& json, const OwnershipGraph& graph, u32 index) {
  static constexpr std::array rootKinds{"variable", "global", "global", "pool"};
  const OwnershipGraph::Node& node = graph.nodes[index];
  const bool isObject = index < graph.objectCount;
  const Json::Scope row = json.object();
  json.field("id", idOf(graph, index))
      .field("kind", isObject ? "object" : rootKinds[std::to_underlying(std::min(node.anchor, Anchor::pool))]);
  json.field("label", graph.labelOf(index));
  json.field("object", isObject ? std::optional(graph.scene.object(node.address)) : std::nullopt);
  json.field("inCycle", node.inCycle).field("leaked", node.isLeaked);
}

void writeGraph(Json& json, const OwnershipGraph& graph, std::string_view nodesKey, const std::vector<u32>& nodes,
                std::span<const Edge* const> edges) {
  static constexpr std::array kinds{"association", "ivar", "element", "capture", "variable", "pool"};
  json.list(nodesKey, nodes, [&](u32 node) { writeNode(json, graph, node); });
  json.list("edges", edges, [&](const Edge* edge) {
    const Json::Scope row = json.object();
    json.field("from", idOf(graph, edge->from)).field("to", idOf(graph, edge->to));
    json.field("kind", kinds[std::to_underlying(edge->kind)]).field("ownership", ownershipName(edge->reference));
    json.field("label", graph.labelOf(*edge)).field("inCycle", graph.isInCycle(*edge)).field("range", edge->range);
  });
}

/// All but the SDK's own objects that have nothing to do with any other.
std::vector<u32> objectsWorthShowing(const OwnershipGraph& graph) {
  std::vector<bool> hasEdge(graph.nodes.size());
  for (const Edge& edge : graph.edges) hasEdge[edge.from] = hasEdge[edge.to] = true;
  std::vector<u32> objects;
  for (u32 node = 0; node < graph.objectCount; node++)
    if (hasEdge[node] || graph.nodes[node].anchor != Anchor::system ||
        graph.scene.isUsersObject(graph.nodes[node].address))
      objects.push_back(node);
  return objects;
}

const MessageKind& reasonFor(const OwnershipGraph::Node& source) {
  if (source.anchor == Anchor::undrainedPool) return say::heldByPool;
  if (source.isLeaked) return source.inCycle ? say::heldByCycle : say::heldByTemporary;
  switch (source.anchor) {
  case Anchor::system: return say::heldBySystem;
  case Anchor::pool: return say::heldByPool;
  case Anchor::deallocating: return say::dying;
  case Anchor::extraRetain: return say::heldByTemporary;
  default: return say::heldByRoot;
  }
}

} // namespace

void writeOwnership(const Request& request) {
  const OwnershipGraph& graph = request.moment.ownership();
  const std::vector<u32> objects = objectsWorthShowing(graph);
  std::vector<u32> nodes(objects.data() + request.window.first(objects.size()),
                         objects.data() + request.window.end(objects.size()));
  const u32 first = nodes.empty() ? 0 : nodes.front();
  const u32 end = nodes.empty() ? 0 : nodes.back() + 1;
  std::vector<u32> rootCounts(end - first);
  std::vector<const Edge*> edges;
  for (const Edge& edge : graph.edges) {
    if (edge.to < first || edge.to >= end) continue;
    const bool isFromRoot = edge.from >= graph.objectCount;
    if (isFromRoot ? rootCounts[edge.to - first]++ >= mostRootsEach : edge.from < first || edge.from >= end) continue;
    if (isFromRoot && nodes.back() != edge.from) nodes.push_back(edge.from);
    edges.push_back(&edge);
  }
  const Json::Scope view = request.json.object();
  view->field("total", objects.size());
  writeGraph(request.json, graph, "rows", nodes, edges);
}

void writeWhyAlive(const Request& request) {
  const Scene& scene = request.moment.now();
  const Address object = parseHex(request.subject);
  const OwnershipGraph& graph = request.moment.ownership();
  const u32 node = graph.nodeAt(object);
  const Json::Scope view = request.json.object();
  if (node == OwnershipGraph::none) {
    const std::optional<ObjectKind> kind = scene.kindOf(object);
    const bool isImmortal = kind && kind != ObjectKind::dangling && !isCounted(kind);
    view->field("summary", Message(isImmortal ? say::immortal : say::notAlive, {scene.object(object).text}));
    writeGraph(request.json, graph, "nodes", {}, {});
    return;
  }
  const std::vector<const Edge*> path = graph.pathTo(node);
  const u32 source = path.empty() ? node : path.front()->from;
  view->field("summary", Message(reasonFor(graph.nodes[source]), {graph.labelOf(node), graph.labelOf(source)}));
  const auto shown = std::span(path).last(std::min(path.size(), longestPath));
  std::vector<u32> nodes{shown.empty() ? node : shown.front()->from};
  for (const Edge* edge : shown)
    if (edge->to != nodes.front()) nodes.push_back(edge->to);
  writeGraph(request.json, graph, "nodes", nodes, shown);
}

} // namespace lens::inspect
