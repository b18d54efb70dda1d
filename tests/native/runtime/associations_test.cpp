#include "runtime/associations.hpp"

#include "runtime/bare_runtime.hpp"
#include "runtime/tables.hpp"

#include <map>
#include <random>

namespace lens::testing {
namespace {

constexpr std::array versions{RuntimeVersion::v756_2, RuntimeVersion::v779_1, RuntimeVersion::v781,
                              RuntimeVersion::v951_1};
constexpr std::array<u64, 5> policies{0, 1, 3, 0x301, 0x303};

/// Associations and retain counts with no tables to speak of.
struct Model {
  struct Object {
    u64 count = 1;
    std::map<Address, ObjcAssociation> values;
  };

  void drop(ObjcAssociation association) {
    if (association.value && association.policy & 1) release(association.value);
  }

  void removeAll(Address host) {
    for (const auto& [key, association] : std::exchange(objects.at(host).values, {})) drop(association);
  }

  void release(Address object) {
    if (--objects.at(object).count) return;
    removeAll(object);
    objects.erase(object);
  }

  void set(Address host, Address key, ObjcAssociation association) {
    if (association.value && association.policy & 1) objects.at(association.value).count++;
    drop(std::exchange(objects.at(host).values[key], association));
  }

  std::map<Address, Object> objects;
};

/// Does the same random things to a runtime and to the model.
class Walk {
public:
  Walk(RuntimeVersion version, u32 seed) : bare_(version, seed % 2 ? Arch::arm64 : Arch::x86_64), random_(seed) {}

  void takeStep() {
    const u32 choice = random_() % 100;
    if (held_.size() < 2 || choice < 15) return create();
    const Address host = held_[random_() % held_.size()];
    const Address key = Address{random_() % 12} * 8;
    if (choice < 65) return set(host, key, choice < 55 ? held_[random_() % held_.size()] : 0);
    if (choice < 85) return get(host, key);
    if (choice < 90) return removeAll(host);
    letGo(host);
  }

  void compareCounts() const {
    for (const auto& [object, modelled] : model_.objects)
      REQUIRE(rootRetainCount(bare_.runtime, object) == modelled.count);
    REQUIRE(bare_.runtime.memory.allocations(AllocationKind::object).size() == model_.objects.size());
  }

  /// Breaks the cycles and lets go of everything.
  void finish() {
    for (auto& [object, modelled] : model_.objects) {
      modelled.count++;
      held_.push_back(bare_.run(retain, {object}));
    }
    for (const Address object : held_) removeAll(object);
    while (!held_.empty()) letGo(held_.back());
    CHECK(bare_.runtime.memory.allocations(AllocationKind::object).empty());
    CHECK(readAssociationsHashMap(bare_.runtime).entryCount == 0);
  }

private:
  void create() {
    held_.push_back(bare_.makeObject());
    model_.objects[held_.back()] = {};
  }

  void set(Address host, Address key, Address value) {
    const u64 policy = policies[random_() % policies.size()];
    bare_.run(setAssociatedObject, {host, key, value, policy});
    model_.set(host, key, {policy, value});
  }

  void get(Address host, Address key) {
    const ObjcAssociation expected = model_.objects.at(host).values[key];
    REQUIRE(bare_.run(getAssociatedObject, {host, key}) == expected.value);
    // There is no pool here to take back what an atomic getter retains.
    if (expected.policy & policy::getterRetain) bare_.run(release, {expected.value});
  }

  void removeAll(Address host) {
    bare_.run(removeAssociatedObjects, {host});
    model_.removeAll(host);
  }

  void letGo(Address object) {
    held_.erase(std::ranges::find(held_, object));
    bare_.run(release, {object});
    model_.release(object);
  }

  BareRuntime bare_;
  Model model_;
  std::minstd_rand random_;
  std::vector<Address> held_;
};

/// The phases of one operation on a fresh host.
class Phases final : private StepListener {
public:
  explicit Phases(RuntimeVersion version) : bare_(version), host_(bare_.makeObject()), value_(bare_.makeObject()) {
    bare_.runtime.clock = {.alarm = 0, .listener = this};
  }

  /// Without the hashing and probing, which depend on addresses.
  std::vector<EventKind> ofSetting(bool toNil) {
    kinds_.clear();
    bare_.run(setAssociatedObject, {host_, 8, toNil ? 0 : value_, 1});
    return kinds_;
  }

  MapContents outerMap() const { return readAssociationsHashMap(bare_.runtime); }

private:
  void onStep(const Event& event) override {
    if (event.operation == Operation::set && event.kind != EventKind::hash && event.kind != EventKind::probe)
      kinds_.push_back(event.kind);
  }

  BareRuntime bare_;
  Address host_;
  Address value_;
  std::vector<EventKind> kinds_;
};

} // namespace

TEST_CASE("random sets, gets, removals and releases agree with a plain model, and leave every count balanced") {
  for (const RuntimeVersion version : versions) {
    for (u32 seed = 1; seed <= 4; seed++) {
      INFO("objc4-", std::string(traitsOf(version).name), ", seed ", seed);
      Walk walk(version, seed);
      for (int step = 1; step <= 1500; step++) {
        walk.takeStep();
        if (step % 100 == 0) walk.compareCounts();
      }
      walk.finish();
    }
  }
}

TEST_CASE("each version raises has_assoc at its own moment") {
  using enum EventKind;
  CHECK(Phases(RuntimeVersion::v756_2).ofSetting(false) ==
        std::vector{retainValue, lock, grow, insert, insert, setHasAssoc, unlock});
  CHECK(Phases(RuntimeVersion::v781).ofSetting(false) ==
        std::vector{retainValue, lock, grow, insert, setHasAssoc, grow, insert, unlock});
  CHECK(Phases(RuntimeVersion::v951_1).ofSetting(false) ==
        std::vector{retainValue, lock, grow, insert, grow, insert, unlock, setHasAssoc});
}

TEST_CASE("removing a host's last key erases its outer entry, except in 756.2") {
  using enum EventKind;
  Phases old(RuntimeVersion::v756_2);
  old.ofSetting(false);
  CHECK(old.ofSetting(true) == std::vector{lock, erase, unlock, releaseValue});
  CHECK(old.outerMap().entryCount == 1);

  Phases recent(RuntimeVersion::v779_1);
  recent.ofSetting(false);
  CHECK(recent.ofSetting(true) == std::vector{lock, erase, freeBuckets, erase, freeBuckets, unlock, releaseValue});
  CHECK(recent.outerMap().bucketCount == 0);
}

} // namespace lens::testing
