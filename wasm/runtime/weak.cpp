// The weak table maps each object to the set of variables that point at it.
#include "runtime/weak.hpp"

#include "runtime/class_view.hpp"
#include "runtime/ownership.hpp"
#include "runtime/runtime_messages.hpp"
#include "runtime/tables.hpp"

namespace lens {
namespace {

constexpr BucketShape referentShape{DenseMapView::size / sizeof(u64), true};
constexpr BucketShape referrerShape{0, true};

Address weakTable(const Runtime& runtime) { return runtime.catalog->globals + layout::globals::weakTable; }

bool isTracked(const Runtime& runtime, Address object) { return object && !runtime.isTagged(object); }

void unregisterReferrer(Runtime& runtime, Address object, Address location) {
  DenseMap table(runtime, weakTable(runtime), referentShape);
  const auto entry = table.find(object);
  if (!entry.isFound()) return;
  DenseMap referrers(runtime, entry.value(), referrerShape);
  if (const auto place = referrers.find(location); place.isFound()) referrers.erase(place);
  if (referrers.entryCount() == 0) table.erase(entry);
}

void registerReferrer(Runtime& runtime, Address object, Address location) {
  const auto entry = DenseMap(runtime, weakTable(runtime), referentShape).findOrInsert(object);
  DenseMap(runtime, entry.value(), referrerShape).findOrInsert(location);
  const u64 isa = runtime.memory.word(object);
  if (isa & IsaLayout::nonpointer) runtime.memory.setWord(object, isa | runtime.isa.weaklyReferenced);
}

} // namespace

void storeWeak(Runtime& runtime, Address location, Address object) {
  const Address previous = runtime.memory.word(location);
  if (isTracked(runtime, object) && isDeallocating(runtime, object))
    crash(Fault::aborted, object, runtime_messages::weakToDeallocating,
          {ClassView{runtime, runtime.classOf(object)}.name(), hexAddress(object)});
  if (isTracked(runtime, previous)) unregisterReferrer(runtime, previous, location);
  if (isTracked(runtime, object)) registerReferrer(runtime, object, location);
  runtime.memory.setWord(location, object);
}

Address readWeak(const Runtime& runtime, Address location) {
  const Address object = runtime.memory.word(location);
  return object && isDeallocating(runtime, object) ? 0 : object;
}

Next loadWeakRetained(Runtime& runtime, Activation& self) {
  self.arguments[0] = readWeak(runtime, self[0]);
  return self.tailRun(retain);
}

Next loadWeak(Runtime& /*runtime*/, Activation& self) {
  enum : u8 { start, loaded };
  if (self.stage == start) return self.run(loaded, loadWeakRetained, self[0]);
  self.arguments[0] = self.result;
  return self.tailRun(autorelease);
}

std::vector<Address> weakReferrers(const Runtime& runtime, Address object) {
  std::vector<Address> locations;
  const auto entry = DenseMapView(runtime.memory, weakTable(runtime), referentShape).find(object);
  if (entry.isFound())
    DenseMapView(runtime.memory, entry.value(), referrerShape).forEach([&](Address /*bucket*/, Address location) {
      locations.push_back(location);
    });
  return locations;
}

u32 clearWeakReferences(Runtime& runtime, Address object) {
  Memory& memory = runtime.memory;
  DenseMap table(runtime, weakTable(runtime), referentShape);
  const auto entry = table.find(object);
  if (!entry.isFound()) return 0;
  const DenseMapView referrers(memory, entry.value(), referrerShape);
  const u32 count = referrers.entryCount();
  // A variable that was overwritten or freed behind the runtime's back is left alone.
  referrers.forEach([&](Address /*bucket*/, Address location) {
    if (memory.isReadable(location, sizeof(Address)) && memory.word(location) == object) memory.setWord(location, 0);
  });
  memory.free(referrers.buckets());
  table.erase(entry);
  return count;
}

} // namespace lens
