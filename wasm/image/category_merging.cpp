#include "image/category_merging.hpp"

#include "image/linker_messages.hpp"

namespace lens {
namespace {

namespace say = linker_messages;
using Result = MergeDecision::Result;
using Categories = std::vector<CategoryRecord*>;

template <class Row> void appendMerged(std::vector<Row>& rows, const std::vector<Row>& more) {
  for (const Row& row : more) rows.emplace_back(row).origin.merged = true;
}

template <class Row> void prepend(std::vector<Row>& rows, const std::vector<Row>& front) {
  rows.insert(rows.begin(), front.begin(), front.end());
}

/// Methods run from the last-linked category to the first; everything else from the first to the last.
CategoryRecord combine(const Categories& categories) {
  const CategoryRecord& first = *categories.front();
  CategoryRecord all{.name = first.name, .className = first.className, .range = first.range};
  for (auto category = categories.rbegin(); category != categories.rend(); ++category) {
    appendMerged(all.instanceMethods, (*category)->instanceMethods);
    appendMerged(all.classMethods, (*category)->classMethods);
  }
  for (const CategoryRecord* category : categories) {
    appendMerged(all.properties, category->properties);
    appendMerged(all.classProperties, category->classProperties);
    appendMerged(all.protocols, category->protocols);
  }
  return all;
}

class Merger {
public:
  Merger(Image& image, Diagnostics& diagnostics)
      : image_(image), diagnostics_(diagnostics), isAbsorbed_(image.categories.size()) {}

  void run() {
    std::unordered_map<Name, u32> classIndices;
    for (u32 i = 0; i < image_.classes.size(); i++) classIndices.emplace(image_.classes[i].name, i);
    for (const Categories& group : groupByClass()) {
      const auto found = classIndices.find(group.front()->className);
      if (found == classIndices.end())
        mergeWithEachOther(group, 0, say::keptExternalLoad, say::keptExternalAlone, say::joinedExternal);
      else
        mergeLocal(found->second, group);
    }
    std::vector<CategoryRecord> kept;
    for (CategoryRecord& category : image_.categories)
      if (!isAbsorbed_[indexOf(&category)]) kept.push_back(std::move(category));
    image_.categories = std::move(kept);
  }

private:
  std::size_t indexOf(const CategoryRecord* category) const {
    return static_cast<std::size_t>(category - image_.categories.data());
  }

  std::vector<Categories> groupByClass() const {
    std::vector<Categories> groups;
    std::unordered_map<Name, std::size_t> indices;
    for (CategoryRecord& category : image_.categories) {
      const auto [entry, isNew] = indices.emplace(category.className, groups.size());
      if (isNew) groups.emplace_back();
      groups[entry->second].push_back(&category);
    }
    return groups;
  }

  void decide(const CategoryRecord* category, Result result, Message reason) {
    MergeDecision& decision = image_.merges[indexOf(category)];
    decision.result = result;
    decision.reason = std::move(reason);
    isAbsorbed_[indexOf(category)] = result != Result::kept;
  }

  void mergeLocal(u32 classIndex, const Categories& group) {
    ClassRecord& cls = image_.classes[classIndex];
    const auto loads = std::ranges::count_if(group, &CategoryRecord::nonLazy) + (cls.nonLazy ? 1 : 0);
    if (loads >= 2) {
      mergeWithEachOther(group, loads, say::keptForLoad, say::keptAloneBesideLoads, say::joinedBesideLoads);
      return;
    }
    Message reason(say::mergedNoLoad, {cls.name});
    if (const auto loader = std::ranges::find_if(group, &CategoryRecord::nonLazy); loader != group.end()) {
      reason = Message(say::mergedOneLoad, {cls.name, (*loader)->name});
      cls.nonLazy = true;
      image_.nonLazyClasses.push_back(classIndex);
    }
    for (const CategoryRecord* category : group) decide(category, Result::mergedIntoClass, reason);
    const CategoryRecord all = combine(group);
    prepend(cls.ro.methods, all.instanceMethods);
    prepend(cls.ro.properties, all.properties);
    prepend(cls.ro.protocols, all.protocols);
    prepend(cls.metaRo.methods, all.classMethods);
    prepend(cls.metaRo.properties, all.classProperties);
    prepend(cls.metaRo.protocols, all.protocols);
    warnOfDuplicates(cls.ro.methods, "-");
    warnOfDuplicates(cls.metaRo.methods, "+");
  }

  void mergeWithEachOther(const Categories& group, std::ptrdiff_t loads, const MessageKind& hasLoad,
                          const MessageKind& isAlone, const MessageKind& isJoined) {
    const Name className = group.front()->className;
    Categories lazy;
    for (CategoryRecord* category : group) {
      decide(category, Result::kept, Message(category->nonLazy ? hasLoad : isAlone, {className, loads}));
      if (!category->nonLazy) lazy.push_back(category);
    }
    if (lazy.size() < 2) return;
    CategoryRecord& first = *lazy.front();
    for (const CategoryRecord* category : lazy)
      decide(category, Result::mergedIntoCategory, Message(isJoined, {className, loads, first.name}));
    first = combine(lazy);
    isAbsorbed_[indexOf(&first)] = false;
    warnOfDuplicates(first.instanceMethods, "-");
    warnOfDuplicates(first.classMethods, "+");
  }

  void warnOfDuplicates(const std::vector<MethodRecord>& methods, std::string_view sign) {
    std::unordered_map<Name, const MethodRecord*> winners;
    for (const MethodRecord& method : methods) {
      const auto [entry, isFirst] = winners.emplace(method.selector, &method);
      const Origin& winner = entry->second->origin;
      if (isFirst || !winner.merged) continue;
      diagnostics_.report(say::mergedDuplicate, winner.range, {concat(sign, method.selector.text()), winner.name})
          .note(say::otherDefinition, method.origin.range);
    }
  }

  Image& image_;
  Diagnostics& diagnostics_;
  std::vector<bool> isAbsorbed_;
};

} // namespace

void mergeCategories(Image& image, bool isEnabled, Diagnostics& diagnostics) {
  std::vector<u32> nonLazyAsCompiled;
  for (u32 i = 0; i < image.classes.size(); i++)
    if (image.classes[i].nonLazy) nonLazyAsCompiled.push_back(i);
  for (const CategoryRecord& category : image.categories)
    image.merges.push_back({category.className, category.name, Result::kept, Message(say::mergingOff), category.range});
  if (isEnabled) Merger(image, diagnostics).run();
  // Classes that merging made non-lazy come first.
  image.nonLazyClasses.insert(image.nonLazyClasses.end(), nonLazyAsCompiled.begin(), nonLazyAsCompiled.end());
}

} // namespace lens
