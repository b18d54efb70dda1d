#include "runtime/launch.hpp"

#include "runtime/classes.hpp"
#include "runtime/pools.hpp"
#include "runtime/runtime_messages.hpp"

namespace lens {
namespace {

void loadCategories(Runtime& runtime, const Image& image) {
  for (std::size_t left = image.categories.size(); left; left--)
    loadCategory(runtime, runtime.catalog->categories[runtime.categoriesSeen]);
}

void markLoaded(Runtime& runtime, Address cls) {
  ClassView{runtime, cls}.findAncestor([&](ClassView each) {
    const bool wasLoaded = (each.rwFlags() & layout::rw_flag::loaded) != 0;
    changeRwFlags(runtime, each.address, layout::rw_flag::loaded);
    return wasLoaded;
  });
}

/// Everything up to the first +load.
void prepareImage(Runtime& runtime, const Image& image, const Narrator& narrator) {
  const auto loadCategoriesIf = [&](AttachTiming now) {
    if (runtime.traits.attachTiming == now) loadCategories(runtime, image);
  };
  narrator.step({.kind = EventKind::mapImages});
  loadCategoriesIf(AttachTiming::whileRealizing);
  for (const u32 index : image.nonLazyClasses) realize(runtime, image.classes[index].address);
  loadCategoriesIf(AttachTiming::afterRealizing);

  narrator.step({.kind = EventKind::loadImages});
  loadCategoriesIf(AttachTiming::inLoadImages);
  for (const u32 index : image.nonLazyClasses) markLoaded(runtime, image.classes[index].address);
  for (const CategoryRecord& category : image.categories)
    if (category.nonLazy) realize(runtime, image.find(SymbolKind::classObject, category.className));
}

/// loadImage(isUser)
Next loadImage(Runtime& runtime, Activation& self) {
  enum : u8 { start, calledLoad, initializing };
  const bool isUser = self[0] != 0;
  const Catalog& catalog = *runtime.catalog;
  const Image& image = isUser ? *catalog.image : *catalog.image->system;
  const std::vector<LoadMethod>& loads = catalog.loadMethods[isUser ? 1 : 0];
  auto& [pool, nextLoad, nextInitializer, unused] = self.saved;

  if (self.stage == start) {
    prepareImage(runtime, image, runtime.narrator(isUser, Operation::load, 0));
    pool = pushPool(runtime);
  }
  if (nextLoad < loads.size()) {
    const LoadMethod& load = loads[nextLoad++];
    runtime.narrator(isUser, Operation::load, load.cls)
        .step({.kind = EventKind::callLoad, .value = load.imp, .category = load.category});
    return self.call(calledLoad, load.imp, load.cls, runtime.selectors.load);
  }
  if (self.stage != initializing) return self.run(initializing, popPool, pool);
  if (nextInitializer < image.initializers.size())
    return self.call(initializing, image.initializers[nextInitializer++]);
  return self.finish();
}

void checkExports(const Runtime& runtime) {
  constexpr std::string_view hook = "objc_setHook_setAssociatedObject";
  const FunctionCode* function = runtime.catalog->image->functionAt(runtime.catalog->find(SymbolKind::function, hook));
  if (function && function->isNative && !runtime.traits.exportsSetHook)
    endRun({.kind = OutcomeKind::notCompiled,
            .message = Message(runtime_messages::notExported, {hook, runtime.traits.name})});
}

} // namespace

Next launchProcess(Runtime& runtime, Activation& self) {
  enum : u8 { start, systemLoaded, userLoaded, returned };
  const Image& image = *runtime.catalog->image;
  if (self.stage == start) checkExports(runtime);
  if (self.stage == start && image.system) return self.run(systemLoaded, loadImage, 0U);
  if (self.stage < userLoaded) return self.run(userLoaded, loadImage, 1U);
  if (self.stage == returned) return self.finish(self.result);

  // The SDK's start-up code calls main, and then runs what main left queued.
  if (const Address startUp = runtime.catalog->find(SymbolKind::function, "_NSRunProgram"))
    return self.call(returned, startUp, image.main);
  return image.main ? self.call(returned, image.main, 0U, 0U) : self.finish();
}

} // namespace lens
