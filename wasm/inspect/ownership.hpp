// Who points at whom, at one step.
#pragma once

#include "inspect/row_id.hpp"

namespace lens::inspect {

/// Whether an object of this kind has a retain count that can reach zero.
inline bool isCounted(std::optional<ObjectKind> kind) {
  return kind == ObjectKind::instance || kind == ObjectKind::block;
}

/// What the SDK keeps for itself, such as its singletons. Sorted, and not all of them objects.
std::vector<Address> systemObjects(const Scene& scene);

class OwnershipGraph {
public:
  static constexpr u32 none = ~u32{0};

  /// Why a node is alive with no strong edge leading to it, from the most telling reason to the least.
  enum class Anchor : u8 { variable, global, system, pool, deallocating, extraRetain, none, undrainedPool };

  struct Node {
    /// An object, or for a root a global's address or an immortal host.
    Address address = 0;
    ObjectKind kind = ObjectKind::dangling;
    Name name;
    /// Of a local variable.
    u32 frame = 0;
    Anchor anchor = Anchor::none;
    bool inCycle = false;
    bool isLeaked = true;
    /// It has more retains than strong edges.
    bool hasExtraRetain = false;
    /// Nodes that strongly reach each other share it.
    u32 component = none;
    /// The last edge of a shortest strong path from an anchor.
    u32 reachedBy = none;
  };

  enum class EdgeKind : u8 { association, ivar, element, capture, variable, pool };

  struct Edge {
    u32 from = 0;
    u32 to = 0;
    EdgeKind kind = EdgeKind::ivar;
    Reference reference = Reference::strong;
    Name name;
    /// An association's key, an element's or a local variable's index, or else the address of the pointer.
    u64 place = 0;
    SourceRange range;
  };

  /// `freed` is made a node too, the last of the objects, so that the pointers which dangle to it are edges.
  explicit OwnershipGraph(const Scene& scene, Address freed = 0);

  u32 nodeAt(Address object) const;
  std::span<const Edge> edgesFrom(u32 node) const;
  bool isInCycle(const Edge& edge) const;
  /// The strong edges that keep a node alive: a path from an anchor, or else a cycle and the path out of it.
  std::vector<const Edge*> pathTo(u32 node) const;
  /// A shortest strong cycle through a node that is in one.
  std::vector<const Edge*> cycleThrough(u32 node) const;

  std::string labelOf(u32 node) const;
  std::string labelOf(const Edge& edge) const;
  /// The row that shows the edge's pointer.
  RowId rowOf(const Edge& edge) const;

  const Scene& scene;
  /// The objects, oldest first, and then the roots.
  std::vector<Node> nodes;
  u32 objectCount = 0;
  /// By `from`.
  std::vector<Edge> edges;

private:
  friend class ReferenceFinder;

  void anchorObjects();
  void markReachable();
  void markCycles();

  NameTable names_;
  std::vector<std::string> elementLabels_;
  /// The objects' nodes, by address.
  std::unordered_map<Address, u64> index_;
  /// For each node and one past the last, its first edge.
  std::vector<u32> firstEdges_;
};

} // namespace lens::inspect
