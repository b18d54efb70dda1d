#include "image/linking.hpp"

using namespace lens;

namespace {

struct Merging : Linking {
  /// Each owner has one method, property and protocol, all named after it.
  void addMembers(std::string_view owner, OriginKind kind, std::vector<MethodRecord>& methods,
                  std::vector<PropertyRecord>& properties, std::vector<AdoptedProtocol>& protocols) {
    const Name name = names.intern(owner);
    const Origin origin{.kind = kind, .name = name};
    addFunction(objects.back(), owner).isExported = false;
    methods.push_back({name, name, name, origin});
    properties.push_back({name, name, origin});
    protocols.push_back({name, origin});
  }

  void person(bool hasLoad) {
    ClassRecord& cls = addClass(file("Person.m"), "Person", "NSObject");
    cls.nonLazy = hasLoad;
    addMembers("Person", OriginKind::primary, cls.ro.methods, cls.ro.properties, cls.ro.protocols);
  }

  /// One category for each letter; a lower-case one has +load.
  void categories(const char* className, std::string_view letters) {
    for (const char letter : letters) {
      CategoryRecord& category =
          file("Category.m")
              .categories.emplace_back(names.intern({&letter, 1}), names.intern(className), letter >= 'a');
      addMembers({&letter, 1}, OriginKind::category, category.instanceMethods, category.properties, category.protocols);
    }
  }

  template <class Row> static std::string owners(const std::vector<Row>& rows) {
    std::string text;
    for (const Row& row : rows) text += concat(row.origin.name.text(), row.origin.merged ? "*" : "");
    return text;
  }

  /// Each method list's owners, with a star on merged rows, and then each category's reason.
  static std::string dump(const Image& image) {
    std::string text;
    for (const ClassRecord& cls : image.classes) text += concat("ro(", owners(cls.ro.methods), ") ");
    for (const CategoryRecord& category : image.categories)
      text += concat(category.name.text(), "(", owners(category.instanceMethods), ") ");
    for (const MergeDecision& decision : image.merges) text += concat("|", decision.reason.code.substr(6));
    return text;
  }
};

} // namespace

TEST_CASE_FIXTURE(Merging, "with no +load, all merge: methods last-linked first, properties first-linked first") {
  person(false);
  categories("Person", "AB");
  const Image image = linkAll();
  CHECK(dump(image) == "ro(B*A*Person) |no-load|no-load");
  CHECK(owners(image.classes[0].ro.properties) == "A*B*Person");
  CHECK(owners(image.classes[0].ro.protocols) == "A*B*Person");
  CHECK(image.nonLazyClasses.empty());
}

TEST_CASE_FIXTURE(Merging, "with +load only in the class, all merge") {
  person(true);
  categories("Person", "AB");
  CHECK(dump(linkAll()) == "ro(B*A*Person) |no-load|no-load");
}

TEST_CASE_FIXTURE(Merging, "with one +load in a category, all merge and the class leads the non-lazy list") {
  addClass(file("Early.m"), "Early", "NSObject").nonLazy = true;
  person(false);
  categories("Person", "Ab");
  const Image image = linkAll();
  CHECK(dump(image) == "ro() ro(b*A*Person) |one-load|one-load");
  CHECK(image.classes[1].nonLazy);
  CHECK(image.nonLazyClasses == std::vector<u32>{1, 0});
}

TEST_CASE_FIXTURE(Merging, "with two +loads, none merges into ro and the lazy ones merge with each other") {
  person(true);
  categories("Person", "AbC");
  CHECK(dump(linkAll()) == "ro(Person) A(C*A*) b(b) |joined-beside-loads|kept-for-load|joined-beside-loads");
}

TEST_CASE_FIXTURE(Merging, "with two +loads in categories, a lone lazy category stays as it is") {
  person(false);
  categories("Person", "abC");
  CHECK(dump(linkAll()) == "ro(Person) a(a) b(b) C(C) |kept-for-load|kept-for-load|alone-beside-loads");
}

TEST_CASE_FIXTURE(Merging, "on another image's class, lazy categories merge at the first one's place") {
  categories("NSObject", "aBcD");
  CHECK(dump(linkAll()) == "a(a) B(D*B*) c(c) |external-load|external-joined|external-load|external-joined");
}

TEST_CASE_FIXTURE(Merging, "on another image's class, a lone category stays") {
  categories("NSObject", "A");
  CHECK(dump(linkAll()) == "A(A) |external-alone");
}

TEST_CASE_FIXTURE(Merging, "with merging off, every category stays and says so") {
  person(false);
  categories("Person", "AB");
  CHECK(dump(linkAll(false)) == "ro(Person) A(A) B(B) |off|off");
}

TEST_CASE_FIXTURE(Merging, "duplicate methods both stay, with a warning") {
  person(false);
  categories("Person", "A");
  objects.back().categories[0].instanceMethods[0].selector = names.intern("Person");
  CHECK(dump(linkAll()) == "ro(A*Person) |no-load");
  CHECK(codes() == "link-merged-duplicate");
}
