#include "inspect/ownership.hpp"

#include "codegen/block_layout.hpp"
#include "inspect/ivars.hpp"
#include "sdk/guest_values.hpp"
#include "support/sorting.hpp"

namespace lens::inspect {
namespace {

using Anchor = OwnershipGraph::Anchor;
using Edge = OwnershipGraph::Edge;
using EdgeKind = OwnershipGraph::EdgeKind;

/// Of an array or struct variable, only this much is searched for objects.
constexpr u32 mostBytesScanned = 1U << 20;

bool isStrong(const Edge& edge) { return edge.reference == Reference::strong; }

} // namespace

/// Fills a graph's edges, and adds its roots.
class ReferenceFinder {
public:
  explicit ReferenceFinder(OwnershipGraph& graph) : graph_(graph), scene_(graph.scene), shapes_(scene_, graph.names_) {}

  void run() {
    const MapContents hosts = readAssociationsHashMap(scene_.runtime);
    for (u32 node = 0; node < graph_.objectCount; node++) {
      const Address object = graph_.nodes[node].address;
      const ObjectKind kind = graph_.nodes[node].kind;
      if (kind == ObjectKind::block) addCaptures(node, object);
      if (kind == ObjectKind::instance) addContents(node, object);
      if (hosts.entryCount != 0) addAssociations(node, object);
    }
    addVariables();
    for (const MapEntry& host : hosts.entries)
      if (!host.isTombstone && graph_.nodeAt(host.key) == OwnershipGraph::none)
        addRoot({.address = host.key, .anchor = Anchor::system}, [&](u32 root) { addAssociations(root, host.key); });
    addRoot({.name = graph_.names_.intern("@autoreleasepool"), .anchor = Anchor::pool}, [&](u32 root) {
      for (const PoolEntry& entry : readAutoreleasePools(scene_.runtime))
        add({root, 0, EdgeKind::pool, Reference::strong}, entry.object);
    });
  }

private:
  void add(Edge edge, Address target) {
    if (!scene_.memory.isHeap(target)) return;
    edge.to = graph_.nodeAt(target);
    if (edge.to != OwnershipGraph::none) graph_.edges.push_back(edge);
  }

  /// A root that points at no object is left out.
  template <class AddEdges> void addRoot(const OwnershipGraph::Node& root, AddEdges addEdges) {
    const std::size_t before = graph_.edges.size();
    addEdges(static_cast<u32>(graph_.nodes.size()));
    if (graph_.edges.size() > before) graph_.nodes.push_back(root);
  }

  void addContents(u32 node, Address object) {
    const InstanceShape& shape = shapes_.of(object);
    for (const auto& [offset, reference, index] : shape.pointers) {
      const IvarRecord& ivar = shape.ivars[index].record;
      add({node, 0, EdgeKind::ivar, reference, ivar.name, object + offset, ivar.origin.range},
          peekBits(scene_.memory, object + offset, 8));
    }
    if (!shape.hasSystemIvars) return;
    try {
      for (auto& [label, address] : sdk::retainedObjects(scene_.runtime, object)) {
        add({node, 0, EdgeKind::element, Reference::strong, {}, graph_.elementLabels_.size()}, address);
        graph_.elementLabels_.push_back(std::move(label));
      }
    } catch (const Outcome&) {
      // A collection in the middle of its -dealloc has freed its storage, and holds nothing.
    }
  }

  void addCaptures(u32 node, Address block) {
    const FunctionCode* body = scene_.image.functionAt(peekBits(scene_.memory, block + codegen::blockInvokeOffset, 8));
    if (!body) return;
    for (const DebugVariable& variable : body->variables) {
      if (variable.place != DebugVariable::Place::inBlock || variable.reference == Reference::none) continue;
      const Slot slot = scene_.unboxed({&variable, block + variable.slot});
      add({node, 0, EdgeKind::capture, variable.reference, variable.name, slot.address, body->range}, slot.bits);
    }
  }

  void addAssociations(u32 node, Address host) {
    for (const MapEntry& entry : scene_.associationsOf(host).entries) {
      const Reference reference = entry.association.policy & 1 ? Reference::strong : Reference::unretained;
      if (!entry.isTombstone) add({node, 0, EdgeKind::association, reference, {}, entry.key}, entry.association.value);
    }
  }

  void addVariable(u32 root, const Slot& slot, u64 place) {
    const DebugVariable& variable = *slot.variable;
    Edge edge{root, 0, EdgeKind::variable, variable.reference, variable.name, place, variable.range};
    if (variable.reference == Reference::none)
      edge.reference = variable.encoding.text().contains('@') && variable.encoding.text().front() != '^'
                           ? Reference::strong
                           : Reference::unretained;
    if (variable.size >= 8) add(edge, slot.bits);
    for (u32 offset = 8; slot.address && offset + 8 <= std::min(variable.size, mostBytesScanned); offset += 8)
      add(edge, peekBits(scene_.memory, slot.address + offset, 8));
  }

  void addVariables() {
    u32 index = 0;
    for (const Frame& frame : scene_.machine.frames()) {
      for (const Slot& slot : scene_.variablesOf(frame))
        addRoot({.name = slot.variable->name, .frame = index, .anchor = Anchor::variable}, [&](u32 root) {
          addVariable(root, slot, static_cast<u64>(slot.variable - frame.function()->variables.data()));
        });
      index++;
    }
    for (const Slot& slot : scene_.globals())
      addRoot({.address = slot.address, .name = slot.variable->name, .anchor = Anchor::global},
              [&](u32 root) { addVariable(root, slot, slot.address); });
  }

  OwnershipGraph& graph_;
  const Scene& scene_;
  InstanceShapes shapes_;
};

std::vector<Address> systemObjects(const Scene& scene) {
  std::vector<Address> objects = sdk::systemRoots(scene.runtime);
  for (const DataDefinition& data : scene.image.system->data)
    if (data.size == sizeof(Address)) objects.push_back(scene.memory.word(data.address));
  sortBy(objects, std::identity());
  return objects;
}

OwnershipGraph::OwnershipGraph(const Scene& shown, Address freed) : scene(shown) {
  for (const Allocation& object : scene.memory.allocations(AllocationKind::object))
    if (const auto kind = scene.kindOf(object.address); isCounted(kind)) nodes.push_back({object.address, *kind});
  if (freed) nodes.push_back({freed});
  index_.reserve(nodes.size());
  for (const Node& node : nodes) index_.emplace(node.address, objectCount++);
  ReferenceFinder(*this).run();
  firstEdges_.resize(nodes.size() + 1);
  for (const Edge& edge : edges) firstEdges_[edge.from + 1]++;
  for (std::size_t node = 0; node < nodes.size(); node++) firstEdges_[node + 1] += firstEdges_[node];
  anchorObjects();
  markReachable();
  markCycles();
}

u32 OwnershipGraph::nodeAt(Address object) const {
  const auto found = index_.find(object);
  return found == index_.end() ? none : static_cast<u32>(found->second);
}

std::span<const Edge> OwnershipGraph::edgesFrom(u32 node) const {
  return std::span(edges).subspan(firstEdges_[node], firstEdges_[node + 1] - firstEdges_[node]);
}

/// While the program runs, an extra retain is somebody's. Once it has ended, that needs a global to point there.
void OwnershipGraph::anchorObjects() {
  std::vector<u32> strongEdges(objectCount);
  std::vector<bool> isKnownToGlobal(objectCount);
  for (const Edge& edge : edges) {
    strongEdges[edge.to] += isStrong(edge);
    if (nodes[edge.from].anchor == Anchor::global && edge.reference != Reference::weak) isKnownToGlobal[edge.to] = true;
  }
  const bool isRunning = !scene.machine.outcome() || scene.machine.callDepth() != 0;
  // A pool that was never drained would hide the cycles among its objects.
  if (!isRunning && !nodes.empty() && nodes.back().anchor == Anchor::pool) nodes.back().anchor = Anchor::undrainedPool;
  for (u32 index = 0; index < objectCount; index++) {
    Node& node = nodes[index];
    node.hasExtraRetain = scene.retainCountOf(node.address, node.kind).value_or(0) > strongEdges[index];
    if (node.hasExtraRetain && (isRunning || isKnownToGlobal[index])) node.anchor = Anchor::extraRetain;
    if (node.kind == ObjectKind::instance && isDeallocating(scene.runtime, node.address))
      node.anchor = Anchor::deallocating;
  }
  for (const Address root : systemObjects(scene))
    if (nodeAt(root) != none) nodes[nodeAt(root)].anchor = Anchor::system;
}

void OwnershipGraph::markReachable() {
  std::vector<u32> queue;
  std::size_t next = 0;
  const auto reach = [&](u32 node, u32 edge) {
    if (!std::exchange(nodes[node].isLeaked, false)) return;
    nodes[node].reachedBy = edge;
    queue.push_back(node);
  };
  for (u8 anchor = 0; anchor < std::to_underlying(Anchor::none); anchor++) {
    for (u32 node = 0; node < nodes.size(); node++)
      if (std::to_underlying(nodes[node].anchor) == anchor) reach(node, none);
    for (; next < queue.size(); next++)
      for (const Edge& edge : edgesFrom(queue[next]))
        if (isStrong(edge)) reach(edge.to, static_cast<u32>(&edge - edges.data()));
  }
}

/// Gabow's path-based search for strongly connected components, with explicit stacks since a chain may be long.
void OwnershipGraph::markCycles() {
  std::vector<u32> order(objectCount, none);
  std::vector<u32> nextEdge(firstEdges_);
  std::vector<u32> path;
  std::vector<u32> open;
  std::vector<u32> boundaries;
  const auto enter = [&](u32 node) {
    order[node] = static_cast<u32>(open.size());
    boundaries.push_back(order[node]);
    open.push_back(node);
    path.push_back(node);
  };
  for (u32 start = 0; start < objectCount; start++) {
    if (order[start] == none) enter(start);
    while (!path.empty()) {
      const u32 node = path.back();
      if (nextEdge[node] < firstEdges_[node + 1]) {
        const Edge& edge = edges[nextEdge[node]++];
        if (!isStrong(edge) || nodes[edge.to].component != none) continue;
        if (order[edge.to] == none) enter(edge.to);
        while (boundaries.back() > order[edge.to]) boundaries.pop_back();
        continue;
      }
      path.pop_back();
      if (boundaries.back() != order[node]) continue;
      boundaries.pop_back();
      for (; open.size() > order[node]; open.pop_back()) nodes[open.back()].component = node;
    }
  }
  for (const Edge& edge : edges)
    if (isInCycle(edge)) nodes[edge.to].inCycle = true;
}

bool OwnershipGraph::isInCycle(const Edge& edge) const {
  return isStrong(edge) && nodes[edge.from].component == nodes[edge.to].component;
}

std::vector<const Edge*> OwnershipGraph::pathTo(u32 node) const {
  std::vector<const Edge*> incoming(nodes.size());
  for (const Edge& edge : edges) {
    const Node& target = nodes[edge.to];
    const bool isBetter = isStrong(edge) && (!incoming[edge.to] || isInCycle(edge));
    if (target.isLeaked ? isBetter : target.reachedBy == static_cast<u32>(&edge - edges.data()))
      incoming[edge.to] = &edge;
  }
  std::vector<const Edge*> path;
  while (const Edge* edge = std::exchange(incoming[node], nullptr)) {
    path.push_back(edge);
    node = edge->from;
  }
  std::ranges::reverse(path);
  return path;
}

std::vector<const Edge*> OwnershipGraph::cycleThrough(u32 node) const {
  std::unordered_map<u32, const Edge*> incoming;
  std::vector<u32> queue{node};
  for (std::size_t next = 0; !incoming.contains(node); next++)
    for (const Edge& edge : edgesFrom(queue[next]))
      if (isInCycle(edge) && incoming.emplace(edge.to, &edge).second) queue.push_back(edge.to);
  std::vector<const Edge*> cycle{incoming[node]};
  while (cycle.back()->from != node) cycle.push_back(incoming[cycle.back()->from]);
  std::ranges::reverse(cycle);
  return cycle;
}

std::string OwnershipGraph::labelOf(u32 node) const {
  return nodes[node].name ? std::string(nodes[node].name.text()) : scene.object(nodes[node].address).text;
}

std::string OwnershipGraph::labelOf(const Edge& edge) const {
  if (edge.kind == EdgeKind::element) return elementLabels_[edge.place];
  return edge.kind == EdgeKind::association ? scene.pointer(edge.place).text : std::string(edge.name.text());
}

RowId OwnershipGraph::rowOf(const Edge& edge) const {
  const Node& holder = nodes[edge.from];
  if (edge.kind == EdgeKind::association) return {RowId::Kind::association, {holder.address, edge.place}};
  if (holder.anchor != Anchor::variable) return {RowId::Kind::bytes, {edge.place, 8}};
  const Frame& frame = scene.machine.frames()[holder.frame];
  return localId(scene, frame, {&frame.function()->variables[edge.place]});
}

} // namespace lens::inspect
