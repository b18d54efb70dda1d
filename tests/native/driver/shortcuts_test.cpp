// Shortcuts are found by the shape of a method's code, so a change in code generation could lose them unnoticed.
#include "driver/running.hpp"

namespace lens::testing {

TEST_CASE("simple methods need no frame, and all others keep theirs") {
  const Ran ran(R"(@interface A : NSObject
    @property (nonatomic) long word;
    @property (nonatomic) int number;
    @property (nonatomic) short narrow;
    @property (strong) id atomic;
    @property (nonatomic, copy) id copied;
    @property (nonatomic, weak) id weakly;
    @property (nonatomic) long written;
    @end
    @implementation A
    - (long)written { return _written; }
    @end
    int main(void) {})");
  const Machine& machine = ran.run.head();
  const auto shortcutOf = [&](std::string_view name) {
    for (const Image* image = machine.process().launch().image; image; image = image->system)
      for (const FunctionCode& function : image->functions)
        if (function.name.text() == name) return machine.process().calleeAt(image->addressOf(function))->shortcut;
    FAIL("no such method");
    return Shortcut::none;
  };
  for (const auto& [name, shortcut] : std::initializer_list<std::pair<std::string_view, Shortcut>>{
           {"-[A word]", Shortcut::getsWord},
           {"-[A setWord:]", Shortcut::setsWord},
           {"-[A number]", Shortcut::getsInt},
           {"-[A setNumber:]", Shortcut::setsInt},
           {"-[A atomic]", Shortcut::getsOwned},
           {"-[A setAtomic:]", Shortcut::setsStrong},
           {"-[NSObject init]", Shortcut::returnsSelf},
           {"+[NSObject alloc]", Shortcut::allocates},
           {"+[NSObject new]", Shortcut::makesNew},
           {"-[A setNarrow:]", Shortcut::none},
           {"-[A setCopied:]", Shortcut::none},
           {"-[A weakly]", Shortcut::none},
           {"-[A written]", Shortcut::none},
       }) {
    CAPTURE(std::string(name));
    CHECK(shortcutOf(name) == shortcut);
  }
}

} // namespace lens::testing
