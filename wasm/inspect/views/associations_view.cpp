#include "inspect/compiled/explain.hpp"
#include "inspect/views/moment.hpp"
#include "inspect/views/view_messages.hpp"

namespace lens::inspect {
namespace {

using Kind = RowId::Kind;

bool isHoldingLock(const Scene& scene) {
  const Event& event = scene.machine.event();
  if (event.kind == EventKind::retainValue) return event.operation == Operation::get;
  if (event.kind == EventKind::setHasAssoc)
    return scene.runtime.traits.hasAssocTiming != HasAssocTiming::afterUnlocking;
  return event.kind >= EventKind::lock && event.kind < EventKind::unlock;
}

/// The outer table with at least `wanted` of its hosts, or all of them, and no tombstones.
MapContents firstHosts(const Runtime& runtime, u64 wanted) {
  constexpr u32 slotsAtOnce = 512;
  MapContents table = readAssociationsHashMap(runtime, {0, 0});
  for (u32 slot = 0; slot < table.bucketCount && table.entries.size() < wanted; slot += slotsAtOnce)
    for (const MapEntry& entry : readAssociationsHashMap(runtime, {slot, slot + slotsAtOnce}).entries)
      if (!entry.isTombstone) table.entries.push_back(entry);
  // The program may have overwritten the count.
  if (table.entries.size() < wanted) table.entryCount = static_cast<u32>(table.entries.size());
  return table;
}

/// Buckets and their entries are arrays, which web/engine/tables.ts unpacks. A host of 0 stands for the outer table.
class TableWriter {
public:
  explicit TableWriter(const Request& request)
      : json_(request.json), moment_(request.moment), scene_(moment_.now()),
        isDense_(scene_.runtime.traits.usesDenseMap) {}

  void writeTable(const MapContents& table, Address host, Window window) {
    const Json::Scope object = json_.object();
    json_.field("kind", isDense_ ? "dense" : host ? "ordered" : "chained");
    json_.field("entryCount", table.entryCount).field("tombstoneCount", table.tombstoneCount);
    json_.rows(isOrdered(host) ? table.entryCount : table.bucketCount, window,
               [&](std::size_t index) { writeBucket(table, host, static_cast<u32>(index)); });
  }

  void writeHost(const MapContents& table, const MapEntry& entry) {
    const Json::Scope row = json_.array();
    writeRow({Kind::host, {entry.key}});
    writePlacement(table, 0, entry);
    const u64 isa = scene_.runtime.isTagged(entry.key) ? 0 : peekBits(scene_.memory, entry.key, 8);
    json_.values(scene_.object(entry.key), Hex{entry.storedKey},
                 isa & IsaLayout::nonpointer ? std::optional((isa & IsaLayout::hasAssoc) != 0) : std::nullopt);
    writeTable(scene_.associationsOf(entry.key), entry.key, {});
  }

  void writeFocus() {
    const Event& event = moment_.event();
    if (event.kind < EventKind::retainValue || event.kind > EventKind::autoreleaseValue) {
      json_.value(nullptr);
      return;
    }
    const bool hasKey = event.operation == Operation::set || event.operation == Operation::get;
    const HostPlace host = findHost(scene_.runtime, event.object);
    const Json::Scope focus = json_.object();
    json_.field("host", scene_.object(event.object));
    json_.field("key", hasKey ? std::optional(scene_.pointer(event.key)) : std::nullopt);
    json_.field("hostSlot", host.innerMap ? std::optional(host.slot) : std::nullopt).key("level");
    event.table == MapLevel::none ? json_.value(nullptr)
                                  : json_.value(event.table == MapLevel::outer ? "outer" : "inner");
    json_.field("probes", probesSoFar());
  }

private:
  bool isOrdered(Address host) const { return host && !isDense_; }

  std::vector<u32> probesSoFar() {
    std::vector<u32> slots;
    for (const auto& [step, event] : moment_.phases()) {
      if (step > moment_.step()) break;
      const bool continues = event.table == moment_.event().table && event.kind != EventKind::hash &&
                             event.kind != EventKind::grow && event.kind != EventKind::freeBuckets;
      if (!continues) slots.clear();
      const bool visits =
          event.kind == EventKind::probe ? event.count != 0 : continues && event.table != MapLevel::none;
      if (continues && visits && (slots.empty() || slots.back() != event.slot)) slots.push_back(event.slot);
    }
    return slots;
  }

  void writeRow(const RowId& row) { json_.values(row, moment_.hasChanged(row)); }

  void writeBucket(const MapContents& table, Address host, u32 index) {
    const std::span<const MapEntry> entries = entriesIn(table, index);
    const Json::Scope bucket = json_.array();
    writeRow({Kind::bucket, {host, index}});
    json_.values(index, entries.empty() ? "empty" : entries[0].isTombstone ? "tombstone" : "full");
    const Json::Scope list = json_.array();
    for (const MapEntry& entry : entries)
      if (!entry.isTombstone) host ? writeAssociation(table, host, entry) : writeHost(table, entry);
  }

  void writePlacement(const MapContents& table, Address host, const MapEntry& entry) {
    json_.values(entry.slot, isOrdered(host) ? std::nullopt : std::optional(Hex{entry.hash}),
                 isDense_ ? probePath(entry.hash, table.bucketCount, entry.slot) : std::vector{entry.slot});
  }

  void writeAssociation(const MapContents& table, Address host, const MapEntry& entry) {
    static constexpr std::array origins{"variable", "selector", "string", "object", "function", "null", "other"};
    const auto& [policy, value] = entry.association;
    const Json::Scope row = json_.array();
    writeRow({Kind::association, {host, entry.key}});
    writePlacement(table, host, entry);
    if (!keys_.write(json_, entry.key))
      json_.array()->values(scene_.pointer(entry.key), origins[static_cast<std::size_t>(scene_.pointeeOf(entry.key))]);
    if (!policies_.write(json_, policy)) json_.object()->field("value", policy).field("name", policyName(policy));
    if (!values_.write(json_, value)) json_.value(scene_.object(value));
    const Scene& before = moment_.before();
    const MapEntry* old = findEntry(before.associationsOf(host), entry.key);
    const bool isReplaced = old && old->association.value != value;
    json_.value(isReplaced ? std::optional(before.object(old->association.value)) : std::nullopt);
  }

  Json& json_;
  Moment& moment_;
  const Scene& scene_;
  bool isDense_;
  Repeats keys_, policies_, values_;
};

} // namespace

void writeAssociations(const Request& request) {
  const Scene& scene = request.moment.now();
  const MapContents hosts = firstHosts(scene.runtime, u64{request.window.start} + request.window.count);
  TableWriter writer(request);
  const Json::Scope view = request.json.object();
  view->rows(hosts.entryCount, request.window,
             [&](std::size_t index) { writer.writeHost(hosts, hosts.entries[index]); });
  view->field("locked", isHoldingLock(scene)).field("notes", std::vector{Message(view_messages::simulatedAddresses)});
  view->key("focus");
  writer.writeFocus();
}

void writeOuterBuckets(const Request& request) {
  const auto [start, count] = request.window;
  const SlotRange slots{start, start + std::min(count, ~start)};
  TableWriter(request).writeTable(readAssociationsHashMap(request.moment.now().runtime, slots), 0, request.window);
}

void writeInnerBuckets(const Request& request) {
  const Scene& scene = request.moment.now();
  const Address host = parseHex(request.subject);
  if (host && findHost(scene.runtime, host).innerMap)
    TableWriter(request).writeTable(scene.associationsOf(host), host, request.window);
  else
    request.json.value(nullptr);
}

} // namespace lens::inspect
