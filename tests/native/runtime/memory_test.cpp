#include "runtime/bare_runtime.hpp"
#include "support/limits.hpp"

namespace lens::testing {
namespace {

struct Heap {
  Address malloc(u64 size) { return memory.allocate(size, AllocationKind::plain, 0); }
  Fault faultAt(Address address) const {
    return outcomeOf([&] { memory.load<u8>(address); }).fault;
  }

  Memory memory{Arch::arm64};
};

} // namespace

TEST_CASE_FIXTURE(Heap, "an allocation is zeroed, and can be touched from its first byte to its last") {
  for (const u64 size : {1, 15, 16, 17, 1008, 2032, 2033, 4080, 4081, 8176, 100'000}) {
    CAPTURE(size);
    const Address address = malloc(size);
    CHECK(address % 16 == 0);
    CHECK(memory.readBytes(address, size) == std::string(size, '\0'));
    CHECK(faultAt(address + size) == Fault::outOfBounds);
    CHECK(faultAt(address - 1) == Fault::outOfBounds);
    CHECK(memory.allocationNear(address + size - 1)->address == address);
  }
}

TEST_CASE_FIXTURE(Heap, "a freed address stays freed, whether or not its page is still there") {
  std::vector<Address> freed;
  for (int i = 0; i < 1000; i++) {
    freed.push_back(malloc(i % 100 ? 32 : 10'000));
    memory.setWord(freed.back(), 1);
    memory.free(freed.back());
  }
  for (const Address address : freed) {
    REQUIRE(faultAt(address + 8) == Fault::freedMemory);
    REQUIRE(outcomeOf([&] { memory.free(address); }).message.code == "double-free");
  }
  CHECK(memory.pages().mappedCount() == 1);
}

TEST_CASE_FIXTURE(Heap, "null, unmapped and read-only memory each have their own message") {
  constexpr Address constant = 0x1'0000'0000;
  memory.map(constant, 8, "text", true);
  CHECK(memory.readString(constant) == "text");
  CHECK(outcomeOf([&] { memory.store<u8>(constant, 1); }).message.code == "read-only-write");
  CHECK(outcomeOf([&] { memory.word(8); }).message.code == "null-access");
  CHECK(outcomeOf([&] { memory.word(~Address{0} - 3); }).message.code == "unmapped-access");
  CHECK(outcomeOf([&] { memory.free(malloc(64) + 16); }).message.code == "bad-free");
}

TEST_CASE_FIXTURE(Heap, "a string must end inside its allocation") {
  const Address text = malloc(3);
  memory.write(text, "abc", 3);
  CHECK(memory.readString(text, 3) == "abc");
  CHECK(outcomeOf([&] { memory.readString(text); }).fault == Fault::outOfBounds);
}

TEST_CASE_FIXTURE(Heap, "words and overlapping copies may cross pages") {
  const Address block = malloc(20'000);
  std::string expected(20'000, '\0');
  for (std::size_t i = 0; i < expected.size(); i++) expected[i] = static_cast<char>(i % 251);
  memory.write(block, expected.data(), expected.size());
  for (const auto& [to, from] : {std::pair{3, 0}, {0, 5000}}) {
    memory.copy(block + to, block + from, 12'000);
    std::memmove(&expected[to], &expected[from], 12'000);
    CHECK(memory.readBytes(block, expected.size()) == expected);
  }
  const Address straddling = alignUp(block, Page::size) - 3;
  memory.setWord(straddling, 0x0102030405060708);
  CHECK(memory.word(straddling) == 0x0102030405060708);
}

TEST_CASE_FIXTURE(Heap, "a copy shares pages until one side writes, and neither sees the other's changes") {
  const Address address = malloc(16);
  memory.setWord(address, 1);
  const u32 pagesBefore = memory.pages().familyCount();
  Memory copy = memory;
  CHECK(memory.pages().familyCount() == pagesBefore + 1);

  memory.setWord(address, 2);
  CHECK(copy.word(address) == 1);
  copy.free(address);
  CHECK(memory.word(address) == 2);
  CHECK(copy.allocate(16, AllocationKind::plain, 0) == malloc(16));
}

TEST_CASE_FIXTURE(Heap, "the heap holds its limit and not a byte more") {
  const Address all = malloc(limits::heapBytes);
  CHECK(outcomeOf([&] { malloc(1); }).message.code == "heap-limit");
  memory.free(all);
  CHECK(outcomeOf([&] { malloc(~u64{0}); }).kind == OutcomeKind::limit);
  CHECK(malloc(1) > all);
}

TEST_CASE_FIXTURE(Heap, "an observer hears of each store to the word that it watches") {
  struct Counter : MemoryObserver {
    void stored() override { stores++; }
    int stores = 0;
  } counter;
  counter.watched = malloc(32) + 8;
  memory.observe(&counter);
  for (int i = 0; i < 3; i++) memory.setWord(counter.watched, 1);
  memory.setWord(counter.watched + 8, 1);
  memory.fill(counter.watched - 8, 0, 9);
  CHECK(counter.stores == 4);
}

} // namespace lens::testing
