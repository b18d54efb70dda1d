#include "support/diagnostics.hpp"

#include <doctest/doctest.h>

using namespace lens;

TEST_CASE("a table shares its base's names and keeps its own apart") {
  NameTable base;
  const Name shared = base.intern("NSObject");
  NameTable user(&base);
  for (int i = 0; i < 5000; i++) CHECK(user.intern(std::to_string(i)).id() == static_cast<u32>(i) + 1);
  CHECK(user.intern("NSObject") == shared);
  CHECK(user.find("4999").text() == "4999");
  CHECK_FALSE(base.find("4999"));
}

TEST_CASE("positions count UTF-16 units after any kind of line end") {
  SourceMap sdk;
  const SourceFile& header = sdk.add("a.h", "int a;", true);
  SourceMap sources(&sdk);
  const SourceFile& file = sources.add("b.m", "\xEF\xBB\xBFone\r\ntwo\r小😀x\n");
  const Position x = sources.position(file.start + static_cast<u32>(file.text.find('x')));
  CHECK(x.line == 3);
  CHECK(x.column == 4);
  CHECK(sources.position(file.start + 3).column == 1);
  CHECK(sources.fileAt(header.start + 6) == &header);
  CHECK(sources.text({file.start + 3, file.start + 6}) == "one");
}

TEST_CASE("a message fills in its arguments once") {
  constexpr MessageKind kind{"sample", "{1} has {0} ivars {}"};
  CHECK(Message(kind, {3, "{0}"}).text() == "{0} has 3 ivars {}");
}
