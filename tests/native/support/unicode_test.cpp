#include "support/unicode.hpp"

#include <doctest/doctest.h>

using namespace lens;

TEST_CASE("text of every sequence length survives UTF-16 and back") {
  CHECK((toUtf16("aé小😀") == u"aé小😀"));
  CHECK(toUtf8(u"aé小😀") == "aé小😀");
}

TEST_CASE("overlong, cut-off and unpaired sequences become replacement characters") {
  CHECK(toUtf8(toUtf16("\xC0\x80|\xE5\xB0|\xED\xA0\x80|\xFF")) == "��|��|���|�");
  CHECK(toUtf8(std::u16string{0xD83D, u'a'}) == "�a");
}
