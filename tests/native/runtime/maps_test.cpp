#include "helpers/files.hpp"
#include "runtime/associations.hpp"
#include "runtime/bare_runtime.hpp"
#include "runtime/standard_maps.hpp"
#include "runtime/tables.hpp"

#include <nlohmann/json.hpp>

namespace lens::testing {
namespace {

Address addressIn(const nlohmann::json& text) { return std::stoull(text.get<std::string>(), nullptr, 16); }

void checkOrder(const DenseMap& map, const nlohmann::json& order) {
  std::vector<std::pair<u64, Address>> actual;
  std::vector<std::pair<u64, Address>> expected;
  map.forEach(
      [&](Address bucket, Address key) { actual.emplace_back((bucket - map.buckets()) / map.bucketSize(), key); });
  for (const auto& pair : order) expected.emplace_back(pair[0].get<u64>(), addressIn(pair[1]));
  REQUIRE(actual == expected);
}

void followTrace(const std::string& name, BucketShape shape) {
  BareRuntime bare;
  DenseMap map(bare.runtime, bare.runtime.allocate(DenseMapView::size), shape);
  const auto trace = nlohmann::json::parse(readFile(concat("tests/cases/densemap-traces/", name, ".json")));
  REQUIRE(trace.size() >= 400);
  for (const auto& step : trace) {
    INFO(name, ": ", step.dump());
    const Address key = addressIn(step.at("key"));
    const bool inserts = step.at("op") == "insert";
    const DenseMap::Place place = inserts ? map.findOrInsert(key) : map.find(key);
    if (!inserts && place.isFound()) map.erase(place);

    REQUIRE((inserts || place.isFound() ? nlohmann::json(place.slot) : nlohmann::json()) == step.at("slot"));
    REQUIRE(map.bucketCount() == step.at("buckets").get<u32>());
    REQUIRE(map.entryCount() == step.at("entries").get<u32>());
    REQUIRE(map.tombstoneCount() == step.at("tombstones").get<u32>());
    if (step.contains("order")) checkOrder(map, step.at("order"));
  }
}

} // namespace

TEST_CASE("DenseMap follows the traces recorded from objc4's") {
  followTrace("781-disguised", AssociationsHashMap::shape);
  followTrace("781-disguised-shrink", AssociationsHashMap::shape);
  followTrace("781-pointer", ObjectAssociationMap::shape);
}

TEST_CASE("both hash functions give objc4's values") {
  CHECK(pointerHash(0x100008000) == 0x3d4b43fb);
  CHECK(disguisedPointerHash(~Address{0x100008000}) == 0x1a69c3142fcd507f);
}

TEST_CASE("a probe path advances by 1, 2, 3 and wraps") {
  CHECK(probePath(0x15, 8, 3) == std::vector<u32>{5, 6, 0, 3});
}

TEST_CASE("756.2's outer map grows through primes, and never shrinks") {
  BareRuntime bare(RuntimeVersion::v756_2);
  ChainedMap map(bare.runtime, bare.runtime.allocate(ChainedMap::nodeSize));
  std::vector<u32> sizes;
  for (Address host = 1; host <= 400; host++) {
    map.insert(host * 16, host, {});
    if (!std::ranges::contains(sizes, map.bucketCount())) sizes.push_back(map.bucketCount());
  }
  CHECK(sizes == std::vector<u32>{2, 5, 11, 23, 47, 97, 197, 397, 797});

  for (Address host = 1; host <= 400; host++) {
    const Address node = map.find(host * 16);
    REQUIRE(bare.runtime.memory.word(node + ChainedMap::nodeValue) == host);
    map.erase(node, {});
    REQUIRE(map.find(host * 16) == 0);
  }
  CHECK(map.first() == 0);
  CHECK(map.bucketCount() == 797);
}

} // namespace lens::testing
