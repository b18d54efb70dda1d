#include "runtime/class_facts.hpp"

#include "runtime/classes.hpp"
#include "runtime/method_cache.hpp"
#include "runtime/ownership.hpp"

namespace lens {

const ClassFacts& learnFacts(Runtime& runtime, Address cls) {
  const ClassView view{runtime, cls};
  ClassFacts facts{.cls = cls, .isUsers = view.isUsers()};
  if (view.isRealized() && isClass(runtime, cls)) {
    const Address meta = view.metaclass();
    const KnownSelectors& selectors = runtime.selectors;
    // Going by the method cache keeps the first message of each kind a real one, which fills it as on a device.
    const auto isCached = [&](Address owner, Address selector, Address imp) {
      return imp && cachedImp(runtime, owner, selector) == imp;
    };
    facts.initialIsa = initialIsa(runtime, cls);
    facts.dealloc = cachedImp(runtime, cls, selectors.dealloc);
    facts.destructor = cachedImp(runtime, cls, selectors.cxxDestruct);
    if (const FunctionCode* code = runtime.catalog->image->functionAt(facts.destructor); code && code->onlyClearsIvars)
      facts.strongIvars = &code->constants;
    facts.instanceSize = view.alignedInstanceSize();
    facts.isRealized = true;
    facts.forbidsAssociations = (view.rwFlags() & layout::rw_flag::forbidsAssociatedObjects) != 0;
    facts.hasCxxDtor = hasTrait(runtime, cls, ClassTrait::hasCxxDtor);
    const Address superclass = view.superclass();
    if (facts.hasCxxDtor && isClass(runtime, superclass) && hasTrait(runtime, superclass, ClassTrait::hasCxxDtor))
      facts.nextDestructible = superclass;
    facts.hasPlainAlloc = hasTrait(runtime, meta, ClassTrait::hasDefaultAllocWithZone);
    facts.hasPlainNew = facts.hasPlainAlloc && isCached(meta, selectors.alloc, runtime.rootMethods.alloc) &&
                        isCached(cls, selectors.init, runtime.rootMethods.init);
    facts.hasPlainDealloc = facts.dealloc && facts.dealloc == runtime.rootMethods.dealloc;
  }
  return runtime.factsSlot(cls) = facts;
}

} // namespace lens
