#include "runtime/associations.hpp"

#include "runtime/class_facts.hpp"
#include "runtime/classes.hpp"
#include "runtime/ownership.hpp"
#include "runtime/runtime_messages.hpp"
#include "runtime/standard_maps.hpp"
#include "runtime/tables.hpp"

namespace lens {
namespace {

namespace say = runtime_messages;
using Place = DenseMapView::Place;

/// The buckets of an inner map that has been taken out of the table.
struct TakenBuckets {
  Address first = 0;
  u32 count = 0;
};

void setHasAssociatedObjects(Runtime& runtime, const Narrator& narrator) {
  const u64 isa = runtime.isTagged(narrator.object) ? 0 : runtime.memory.word(narrator.object);
  if (!(isa & IsaLayout::nonpointer)) return;
  runtime.memory.setWord(narrator.object, isa | IsaLayout::hasAssoc);
  narrator.step({.kind = EventKind::setHasAssoc});
}

/// The table as one operation on one host sees it while it holds the lock.
class LockedTable {
public:
  LockedTable(Runtime& runtime, const Narrator& narrator)
      : runtime_(runtime), memory_(runtime.memory), narrator_(narrator), host_(narrator.object),
        isDense_(runtime.traits.usesDenseMap), outer_(AssociationsManager::get(runtime)) {}

  [[gnu::always_inline]] ObjcAssociation get(Address key) {
    if (!enterHost()) return {};
    const Place place = findKey(key);
    if (place.isFound()) return read(place.bucket);
    const u32 otherKeys = innerMap().entryCount();
    if (otherKeys) runtime_.note(Incident::Kind::keyMissed, host_, key, otherKeys);
    return {};
  }

  /// Gives what was displaced.
  [[gnu::always_inline]] ObjcAssociation store(Address key, ObjcAssociation association) {
    isNewHost_ = !enterHost();
    if (isNewHost_) addHost();
    markHost(HasAssocTiming::beforeStoring);

    Place place = findKey(key);
    const bool isReplacing = place.isFound();
    const ObjcAssociation displaced = isReplacing ? read(place.bucket) : ObjcAssociation{};
    if (!isReplacing) place = isDense_ ? innerMap().insert(key, place, narrator_) : orderedMap().insert(key, place);
    write(place.bucket, association);
    narrator_.step({.kind = isReplacing ? EventKind::replace : EventKind::insert,
                    .table = MapLevel::inner,
                    .found = place.result,
                    .value = association.value,
                    .previous = displaced.value,
                    .policy = association.policy,
                    .slot = place.slot});
    markHost(HasAssocTiming::afterStoring);
    return displaced;
  }

  ObjcAssociation erase(Address key) {
    if (!enterHost()) return {};
    const Place place = findKey(key);
    if (!place.isFound()) return {};
    const ObjcAssociation displaced = read(place.bucket);
    if (isDense_) {
      innerMap().erase(place, narrator_, displaced.value);
      if (innerMap().entryCount() == 0) outerMap().erase(hostPlace_, narrator_);
    } else {
      orderedMap().erase(place, narrator_, displaced.value);
    }
    return displaced;
  }

  TakenBuckets takeAll(bool keepsSystemObjects) {
    if (!enterHost()) return {};
    const TakenBuckets taken{innerMap().buckets(), isDense_ ? innerMap().bucketCount() : innerMap().entryCount()};
    innerMap().abandonBuckets();
    if (keepsSystemObjects) putBackSystemObjects(taken);
    if (!isDense_) {
      memory_.free(inner_);
      ChainedMap(runtime_, outer_).erase(hostPlace_.bucket, narrator_);
    } else if (innerMap().entryCount() == 0) {
      outerMap().erase(hostPlace_, narrator_);
    }
    return taken;
  }

  /// Raises has_assoc if the host's entry is new and this is the moment at which the version does so.
  [[gnu::always_inline]] void markHost(HasAssocTiming now) {
    if (isNewHost_ && runtime_.traits.hasAssocTiming == now) setHasAssociatedObjects(runtime_, narrator_);
  }

private:
  DenseMap outerMap() { return {runtime_, outer_, AssociationsHashMap::shape}; }
  DenseMap innerMap() { return {runtime_, inner_, ObjectAssociationMap::shape}; }
  OrderedMap orderedMap() { return {runtime_, inner_, ObjectAssociationMap::shape}; }

  [[gnu::always_inline]] ObjcAssociation read(Address bucket) const {
    return memory_.load<ObjcAssociation>(bucket + ObjectAssociationMap::associationField);
  }

  [[gnu::always_inline]] void write(Address bucket, ObjcAssociation association) {
    memory_.store<ObjcAssociation>(bucket + ObjectAssociationMap::associationField, association);
  }

  [[gnu::always_inline]] bool enterHost() {
    if (isDense_) {
      hostPlace_ = outerMap().find(host_, narrator_);
      inner_ = hostPlace_.isFound() ? hostPlace_.value() : 0;
    } else {
      hostPlace_.bucket = ChainedMap(runtime_, outer_).find(host_, narrator_);
      inner_ = hostPlace_.bucket ? memory_.word(hostPlace_.bucket + ChainedMap::nodeValue) : 0;
    }
    return inner_ != 0;
  }

  [[gnu::always_inline]] Place findKey(Address key) {
    return isDense_ ? innerMap().find(key, narrator_) : orderedMap().search(key, narrator_);
  }

  void addHost() {
    if (isDense_) {
      hostPlace_ = outerMap().insert(host_, hostPlace_, narrator_);
      inner_ = hostPlace_.value();
      narrator_.step(
          {.kind = EventKind::insert, .table = MapLevel::outer, .found = hostPlace_.result, .slot = hostPlace_.slot});
    } else {
      inner_ = runtime_.allocate(DenseMapView::size);
      ChainedMap(runtime_, outer_).insert(host_, inner_, narrator_);
    }
  }

  void putBackSystemObjects(TakenBuckets taken) {
    for (u32 slot = 0; slot < taken.count; slot++) {
      const Address bucket = taken.first + u64{slot} * ObjectAssociationMap::bucketSize;
      const ObjcAssociation association = read(bucket);
      if (!(association.policy & policy::systemObject)) continue;
      write(innerMap().findOrInsert(memory_.word(bucket)).bucket, association);
      write(bucket, {});
    }
  }

  Runtime& runtime_;
  Memory& memory_;
  const Narrator& narrator_;
  Address host_;
  bool isDense_;
  bool isNewHost_ = false;
  Address outer_;
  Address inner_ = 0;
  Place hostPlace_;
};

/// Nothing ever deallocates it.
bool isImmortal(const Runtime& runtime, Address object) {
  return runtime.isTagged(object) || !(runtime.memory.isHeap(object) || runtime.memory.isStack(object)) ||
         runtime.memory.isClassPair(object);
}

void checkHost(Runtime& runtime, Address host) {
  const Address cls = runtime.classOf(host);
  const ClassFacts& facts = factsOf(runtime, cls);
  if (facts.isRealized && !facts.forbidsAssociations) return;
  if (runtime.traits.realizesHostClass) realize(runtime, cls);
  if (factsOf(runtime, cls).forbidsAssociations)
    crash(Fault::aborted, host, say::forbidsAssociations, {ClassView{runtime, cls}.name()});
}

void noteRiskySet(Runtime& runtime, Address host, Address key, ObjcAssociation association) {
  if (isImmortal(runtime, host))
    runtime.note(Incident::Kind::immortalHost, host, key);
  else if (isDeallocating(runtime, host))
    runtime.note(Incident::Kind::setDuringTeardown, host, key);
  if (!(association.policy & policy::setterRetain) && isImmortal(runtime, association.value))
    runtime.note(Incident::Kind::immortalAssigned, host, key, association.value);
}

/// The part of a set that holds the lock. Gives what was displaced.
ObjcAssociation updateTable(Runtime& runtime, const Narrator& narrator, ObjcAssociation association, bool isRemoval) {
  narrator.step({.kind = EventKind::lock, .value = association.value, .policy = association.policy});
  LockedTable table(runtime, narrator);
  const ObjcAssociation displaced = isRemoval ? table.erase(narrator.key) : table.store(narrator.key, association);
  narrator.step({.kind = EventKind::unlock});
  table.markHost(HasAssocTiming::afterUnlocking);
  return displaced;
}

/// Narrates the release of a value that the table owned. False if it did not own one.
bool beginRelease(const Narrator& narrator, ObjcAssociation association, Address key = 0) {
  if (!(association.policy & policy::setterRetain) || !association.value) return false;
  narrator.step(
      {.kind = EventKind::releaseValue, .key = key, .value = association.value, .policy = association.policy});
  return true;
}

} // namespace

Next setAssociatedObject(Runtime& runtime, Activation& self) {
  if (self.stage == 0 && runtime.setAssociationHook) return self.tailCall(runtime.setAssociationHook);
  return setAssociativeReference(runtime, self);
}

Next setAssociativeReference(Runtime& runtime, Activation& self) {
  enum : u8 { start, acquired };
  const Address host = self[0];
  const Address key = self[1];
  const Address original = self[2];
  ObjcAssociation association{self[3], original};
  const u64 setter = original ? association.policy & policy::setterMask : 0;

  if (self.stage == start) {
    if (!host && original) crash(Fault::nilHost, original, say::nilHost);
    if (!host) {
      runtime.note(Incident::Kind::nilHost, host, key);
      return self.finish();
    }
    checkHost(runtime, host);
    if (original && self.fromUser) noteRiskySet(runtime, host, key, association);
    if (setter == policy::setterCopy) return self.send(acquired, original, runtime.selectors.copy);
    if (setter == policy::setterRetain && !tryRetain(runtime, original)) return self.run(acquired, retain, original);
  } else {
    association.value = self.result;
  }

  const Narrator narrator = runtime.narrator(self.fromUser, Operation::set, host, key);
  if (setter == policy::setterRetain || setter == policy::setterCopy)
    narrator.step({.kind = setter == policy::setterCopy ? EventKind::copyValue : EventKind::retainValue,
                   .value = association.value,
                   .previous = original,
                   .policy = association.policy});

  // 756.2 asks whether the copy is nil; later versions ask about the original.
  const bool isRemoval = !(runtime.traits.usesDenseMap ? original : association.value);
  const ObjcAssociation displaced = updateTable(runtime, narrator, association, isRemoval);
  if (!beginRelease(narrator, displaced)) return self.finish();
  self.arguments[0] = displaced.value;
  return continueWithRelease(runtime, self);
}

Next getAssociatedObject(Runtime& runtime, Activation& self) {
  enum : u8 { start, retained };
  const Narrator narrator = runtime.narrator(self.fromUser, Operation::get, self[0], self[1]);
  ObjcAssociation association{self.saved[0], self.saved[1]};

  if (self.stage == start) {
    if (!self[0]) runtime.note(Incident::Kind::nilHost, 0, self[1]);
    narrator.step({.kind = EventKind::lock});
    association = LockedTable(runtime, narrator).get(self[1]);
    if (association.policy & policy::getterRetain && !tryRetain(runtime, association.value)) {
      self.saved = {association.policy, association.value};
      return self.run(retained, retain, association.value);
    }
  }

  const auto tell = [&](EventKind kind) {
    narrator.step({.kind = kind, .value = association.value, .policy = association.policy});
  };
  if (association.value && association.policy & policy::getterRetain) tell(EventKind::retainValue);
  tell(EventKind::unlock);
  if (!association.value || !(association.policy & policy::getterAutorelease)) return self.finish(association.value);

  const bool isDone = tryAutorelease(runtime, association.value);
  tell(EventKind::autoreleaseValue);
  self.arguments[0] = association.value;
  return isDone ? self.finish(association.value) : self.tailRun(autorelease);
}

Next removeAssociatedObjects(Runtime& runtime, Activation& self) {
  const Address host = self[0];
  if (!host) runtime.note(Incident::Kind::nilHost, 0, 0);
  if (!host || !mayHaveAssociations(runtime, host)) return self.finish();
  if (const Address inner = findHost(runtime, host).innerMap) {
    const u32 count = DenseMapView(runtime.memory, inner, ObjectAssociationMap::shape).entryCount();
    if (count) runtime.note(Incident::Kind::removedAll, host, 0, count);
  }
  self.argumentCount = 3;
  self.arguments[1] = 0;
  self.arguments[2] = self.fromUser ? 1 : 0;
  return self.tailRun(removeAssociations);
}

Next removeAssociations(Runtime& runtime, Activation& self) {
  enum : u8 { start, released };
  const bool isDeallocating = self[1] != 0;
  const bool sparesSystemObjects = runtime.traits.keepsSystemObjects;
  const Narrator narrator =
      runtime.narrator(self[2] != 0, isDeallocating ? Operation::dealloc : Operation::remove, self[0]);
  auto& [first, count, position, hasSystemObjects] = self.saved;

  if (self.stage == start) {
    narrator.step({.kind = EventKind::lock});
    const TakenBuckets taken = LockedTable(runtime, narrator).takeAll(sparesSystemObjects && !isDeallocating);
    narrator.step({.kind = EventKind::unlock});
    self.saved = {taken.first, taken.count, 0, 0};
  }

  // System objects wait for a second pass over the buckets.
  while (position < (hasSystemObjects ? 2 * count : count)) {
    const bool isSecondPass = position >= count;
    const Address bucket = first + (position++ - (isSecondPass ? count : 0)) * ObjectAssociationMap::bucketSize;
    const auto association = runtime.memory.load<ObjcAssociation>(bucket + ObjectAssociationMap::associationField);
    const bool isSystemObject = sparesSystemObjects && association.policy & policy::systemObject;
    if (isSystemObject) hasSystemObjects = 1;
    if (isSystemObject != isSecondPass || !beginRelease(narrator, association, runtime.memory.word(bucket))) continue;
    if (const Routine rest = tryRelease(runtime, association.value)) return self.run(released, rest, association.value);
  }
  runtime.memory.free(first);
  return self.finish();
}

} // namespace lens
