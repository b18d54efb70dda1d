#include "image/linking.hpp"

using namespace lens;

namespace {

std::string bytesAt(const Image& image, Address address, std::size_t count) {
  for (const Segment& segment : image.segments)
    if (address - segment.address < segment.size) return segment.bytes.substr(address - segment.address, count);
  return {};
}

u64 wordAt(const Image& image, Address address) {
  u64 word = 0;
  bytesAt(image, address, sizeof word).copy(reinterpret_cast<char*>(&word), sizeof word);
  return word;
}

} // namespace

TEST_CASE_FIXTURE(Linking, "equal literals and selectors have one address across files and the SDK") {
  const std::vector uses{symbol(SymbolKind::cString, "shared"), symbol(SymbolKind::selector, "init"),
                         symbol(SymbolKind::cString, "key"), symbol(SymbolKind::selector, "key"),
                         symbol(SymbolKind::objcString, "key")};
  addFunction(file("a.m"), "a", uses);
  addFunction(file("b.m"), "b", uses);
  const Image image = linkAll();
  const std::vector<u64>& constants = image.functions[0].constants;
  CHECK(constants == image.functions[1].constants);
  CHECK(constants[0] == system.functions[0].constants[0]);
  CHECK(constants[1] == system.functions[0].constants[1]);
  CHECK(constants[2] != constants[3]);
  CHECK(bytesAt(image, constants[3], 4) == std::string("key\0", 4));
  CHECK(wordAt(image, constants[4]) == system.classes[1].address);
  CHECK(wordAt(image, constants[4] + 8) == 0x7c8);
  CHECK(wordAt(image, constants[4] + 16) == constants[2]);
}

TEST_CASE_FIXTURE(Linking, "a constant string beyond ASCII is UTF-16") {
  addFunction(file("a.m"), "a", {symbol(SymbolKind::objcString, "小😀")});
  const Image image = linkAll();
  const Address string = image.functions[0].constants[0];
  CHECK(wordAt(image, string + 8) == 0x7d0);
  CHECK(wordAt(image, wordAt(image, string + 16)) == 0xDE00'D83D'5C0F);
  CHECK(wordAt(image, string + 24) == 3);
}

TEST_CASE_FIXTURE(Linking, "a file's own symbol comes first, then another file's, then the SDK's") {
  const std::vector uses{symbol(SymbolKind::function, "helper"), symbol(SymbolKind::function, "puts", true)};
  ObjectFile& first = file("a.m");
  addFunction(first, "main", uses);
  addFunction(first, "helper").isExported = false;
  ObjectFile& second = file("b.m");
  addFunction(second, "helper", uses);
  addFunction(second, "puts");
  const Image image = linkAll();
  CHECK(codes().empty());
  CHECK(image.functionAt(image.main) == image.functions.data());
  CHECK(image.functionAt(image.functions[0].constants[0]) == &image.functions[1]);
  CHECK(image.functionAt(image.functions[2].constants[0]) == &image.functions[2]);
  CHECK(image.functionAt(image.functions[0].constants[1]) == &image.functions[3]);
}

TEST_CASE_FIXTURE(Linking, "data is relocated with its addend, and long runs of zeros take no bytes") {
  ObjectFile& object = file("a.m");
  object.data.push_back({.name = names.intern("table"), .size = 100'000'000, .bytes = "x"});
  object.data.push_back({.name = names.intern("third"), .size = 8, .alignment = 8, .bytes = "\x02"});
  object.data.back().relocations.push_back({0, symbol(SymbolKind::data, "table")});
  const Image image = linkAll();
  CHECK(wordAt(image, image.data[1].address) == image.data[0].address + 2);
  for (const Segment& segment : image.segments) CHECK(segment.bytes.size() <= 8);
}

TEST_CASE_FIXTURE(Linking, "a missing system function gets one native stub") {
  addFunction(file("a.m"), "a", {symbol(SymbolKind::function, "strlen", true)});
  addFunction(file("b.m"), "b", {symbol(SymbolKind::function, "strlen", true)});
  const Image image = linkAll();
  REQUIRE(image.functions.size() == 3);
  CHECK(image.functionAt(image.functions[1].constants[0])->isNative);
}

TEST_CASE_FIXTURE(Linking, "using a missing system class or variable, even through data, stops as unsupported") {
  ObjectFile& object = file("a.m");
  object.data.push_back(
      {.name = names.intern("outer"), .size = 8, .relocations = {{0, symbol(SymbolKind::data, "inner")}}});
  object.data.push_back(
      {.name = names.intern("inner"), .size = 8, .relocations = {{0, symbol(SymbolKind::data, "environ", true)}}});
  addFunction(object, "main",
              {symbol(SymbolKind::classObject, "NSObject", true), symbol(SymbolKind::classObject, "NSURL", true),
               symbol(SymbolKind::data, "outer")});
  const Image image = linkAll();
  const FunctionCode& main = image.functions[0];
  CHECK(codes().empty());
  CHECK(main.instructions[0].op == Op::loadConstant);
  REQUIRE(main.instructions[1].op == Op::trap);
  REQUIRE(main.instructions[2].op == Op::trap);
  CHECK(main.traps[main.instructions[1].imm].message.arguments[0] == "NSURL");
  CHECK(main.traps[main.instructions[2].imm].message.arguments[0] == "environ");
}

TEST_CASE_FIXTURE(Linking, "each undefined name is reported once") {
  const std::vector uses{symbol(SymbolKind::function, "helper"), symbol(SymbolKind::classObject, "Ghost"),
                         symbol(SymbolKind::ivarOffset, "Person._secret")};
  addFunction(file("a.m"), "a", uses);
  addFunction(file("b.m"), "b", uses);
  linkAll();
  CHECK(codes() == "link-undefined-symbol link-undefined-class link-undefined-ivar");
}

TEST_CASE_FIXTURE(Linking, "two definitions of a symbol, of main or of a class are errors") {
  for (const char* name : {"a.m", "b.m"}) {
    ObjectFile& object = file(name);
    addFunction(object, "helper");
    addFunction(object, "main");
    addClass(object, "Person", "NSObject");
  }
  linkAll();
  CHECK(codes() == "link-duplicate-symbol link-two-mains link-duplicate-class");
  CHECK(diagnostics.all()[1].message.arguments == std::vector<std::string>{"a.m", "b.m"});
}

TEST_CASE_FIXTURE(Linking, "a class that cannot be loaded says why") {
  ObjectFile& object = file("a.m");
  addClass(object, "Cell", "ASCellNode").assumed = {names.intern("ASCellNode")};
  addClass(object, "Student", "Person");
  addClass(object, "Hen", "Egg");
  addClass(object, "Egg", "Hen");
  object.categories.push_back({.name = names.intern("Extra"), .className = names.intern("ASCellNode")});
  object.categories.back().assumed = {names.intern("ASCellNode")};
  linkAll();
  CHECK(codes() ==
        "link-unknown-superclass link-missing-superclass link-unknown-category-class link-inheritance-cycle");
}

TEST_CASE_FIXTURE(Linking, "variables past the memory limit are refused") {
  file("a.m").data.push_back({.name = names.intern("huge"), .size = 2'000'000'000});
  linkAll();
  CHECK(codes() == "link-too-much-data");
}
