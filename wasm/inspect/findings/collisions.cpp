// Two methods for one selector. The linked image decides who wins, whether or not the class is ever used.
#include "inspect/findings/finding_messages.hpp"
#include "inspect/findings/findings.hpp"

namespace lens::inspect {
namespace {

namespace say = finding_messages;

class CollisionFinder {
public:
  explicit CollisionFinder(Findings& findings) : findings_(findings), image_(*findings.program.image) {}

  void run() {
    const Catalog& catalog = *findings_.timeline.run.head().runtime().catalog;
    NameMap<u8> isDone;
    for (const MergeDecision& merge : image_.merges) {
      if (std::exchange(isDone[merge.className], 1)) continue;
      const Address address = image_.find(SymbolKind::classObject, merge.className);
      const auto categories = catalog.categoriesOfClass.find(address);
      for (const bool isMeta : {false, true}) {
        winners_.clear();
        // In lookup order: the last category first, and ro last.
        for (std::size_t i = categories == catalog.categoriesOfClass.end() ? 0 : categories->second.size(); i-- > 0;) {
          const CategoryRecord& category = *catalog.categories[categories->second[i]].record;
          visit(merge.className, isMeta, isMeta ? category.classMethods : category.instanceMethods);
        }
        const ClassRecord& cls = *catalog.classAt(address);
        visit(merge.className, isMeta, (isMeta ? cls.metaRo : cls.ro).methods);
      }
    }
  }

private:
  bool isUsers(const MethodRecord& method) const { return !image_.system->functionAt(method.imp); }

  void visit(Name className, bool isMeta, const std::vector<MethodRecord>& methods) {
    for (const MethodRecord& method : methods) {
      const MethodRecord& winner = *winners_.emplace(method.selector, &method).first->second;
      // Each +load is called directly, so none is hidden.
      if (&winner == &method || !isUsers(winner) || (isMeta && method.selector.text() == "load")) continue;
      const DiagnosticKind& kind = method.origin.kind != OriginKind::category || !isUsers(method)
                                       ? say::categoryHidesClass
                                   : winner.imp > method.imp ? say::laterCategoryWins
                                                             : say::unmergedCategoryWins;
      const std::string selector = concat(isMeta ? "+" : "-", method.selector.text());
      findings_.report(kind, {winner.origin.range}, {selector, className, winner.origin.name, method.origin.name})
          .note(say::hiddenMethod, {method.origin.range}, {method.function});
    }
  }

  Findings& findings_;
  const Image& image_;
  std::unordered_map<Name, const MethodRecord*> winners_;
};

} // namespace

void explainCollisions(Findings& findings) { CollisionFinder(findings).run(); }

} // namespace lens::inspect
