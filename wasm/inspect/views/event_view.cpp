#include "inspect/compiled/explain.hpp"
#include "inspect/views/moment.hpp"
#include "inspect/views/step_messages.hpp"

namespace lens::inspect {
namespace {

namespace say = step_messages;
using enum EventKind;

/// How many phases to list on each side of the current one.
constexpr std::ptrdiff_t phasesEachWay = 40;

const MessageKind& labelOf(const Event& event) {
  const bool isOuter = event.table == MapLevel::outer;
  switch (event.kind) {
  case statement:
  case end:
  case mapImages: return say::mapImagesLabel;
  case loadImages: return say::loadImagesLabel;
  case callLoad: return say::callLoadLabel;
  case callInitialize: return say::callInitializeLabel;
  case allocateRw: return say::allocateRwLabel;
  case slideIvars: return say::slideIvarsLabel;
  case realized: return say::realizedLabel;
  case queueCategory: return say::queueCategoryLabel;
  case allocateRwe: return say::allocateRweLabel;
  case attachCategory: return say::attachCategoryLabel;
  case cacheMiss: return say::cacheMissLabel;
  case searchClass: return say::searchClassLabel;
  case resolve: return say::resolveLabel;
  case fillCache: return say::fillCacheLabel;
  case forward: return say::forwardLabel;
  case redirect: return say::redirectLabel;
  case retainValue: return say::retainValueLabel;
  case copyValue: return say::copyValueLabel;
  case lock: return say::lockLabel;
  case hash: return isOuter ? say::hashHostLabel : say::hashKeyLabel;
  case probe: return isOuter ? say::probeHostLabel : say::probeKeyLabel;
  case grow: return say::growLabel;
  case insert: return isOuter ? say::insertHostLabel : say::insertKeyLabel;
  case replace: return say::replaceLabel;
  case erase: return isOuter ? say::eraseHostLabel : say::eraseKeyLabel;
  case freeBuckets: return say::freeBucketsLabel;
  case setHasAssoc: return say::setHasAssocLabel;
  case unlock: return say::unlockLabel;
  case releaseValue: return say::releaseValueLabel;
  case autoreleaseValue: return say::autoreleaseValueLabel;
  case sendDealloc: return say::sendDeallocLabel;
  case cxxDestruct: return say::cxxDestructLabel;
  case clearWeak: return say::clearWeakLabel;
  case EventKind::free: break;
  }
  return say::freeLabel;
}

/// Chooses a step's sentence and puts names to its addresses.
class Narration {
public:
  Narration(const Scene& scene, const SourceMap& sources)
      : scene_(scene), event_(scene.machine.event()), sources_(sources) {}

  Message sentence() const {
    if (event_.kind == end) return scene_.machine.outcome()->message;
    if (event_.kind == statement)
      return tell(say::statement, {scene_.innermostUserFrame()->function()->name,
                                   sources_.position(scene_.machine.position().begin).line});
    if (event_.kind < cacheMiss) return loading();
    if (event_.kind < retainValue) return lookup();
    return event_.kind < sendDealloc ? association() : deallocation();
  }

private:
  static Message tell(const MessageKind& kind, MessageArguments arguments = {}) { return Message(kind, arguments); }

  std::string object(Address address) const { return scene_.object(address).text; }

  /// What the table being searched is keyed by.
  std::string tableKey(Address host, Address key) const {
    return event_.table == MapLevel::outer ? object(host) : scene_.pointer(key).text;
  }

  Message loading() const {
    const std::string cls = object(event_.object);
    const LoadedCategory* loaded = scene_.runtime.catalog->categoryAt(event_.category);
    const Name category = loaded ? loaded->record->name : Name();
    switch (event_.kind) {
    case mapImages: return tell(say::mapImages);
    case loadImages: return tell(say::loadImages);
    case callLoad: return tell(say::callLoad, {scene_.functionName(event_.value)});
    case callInitialize: return tell(say::callInitialize, {cls});
    case allocateRw: return tell(say::allocateRw, {cls});
    case slideIvars: return tell(say::slideIvars, {cls, event_.count});
    case realized: return tell(say::realized, {cls});
    case queueCategory: return tell(say::queueCategory, {cls, category});
    case allocateRwe: return tell(say::allocateRwe, {cls});
    default: return tell(say::attachCategory, {cls, category});
    }
  }

  Message lookup() const {
    const std::string cls = object(event_.object);
    const std::string selector = (scene_.classAt(event_.object).isMeta() ? "+" : "-") + scene_.stringAt(event_.key);
    switch (event_.kind) {
    case cacheMiss: return tell(say::cacheMiss, {cls, selector});
    case searchClass:
      if (!event_.value) return tell(say::methodNotFound, {object(event_.owner), selector});
      return tell(say::methodFound, {object(event_.owner), selector,
                                     scene_.functionName(scene_.memory.word(event_.value + layout::method_t::imp))});
    case resolve:
      return tell(say::resolve, {scene_.classAt(event_.object).name(), selector, scene_.stringAt(event_.value)});
    case fillCache: return tell(say::fillCache, {cls, selector, scene_.functionName(event_.value)});
    default: return tell(event_.kind == forward ? say::forward : say::redirect, {object(event_.value), selector});
    }
  }

  const MessageKind& probeKind() const {
    const bool isDense = scene_.runtime.traits.usesDenseMap;
    const bool isTree = !isDense && event_.table == MapLevel::inner;
    switch (event_.found) {
    case ProbeResult::match: return isTree ? say::treeMatch : say::probeMatch;
    case ProbeResult::otherKey: return say::probeOther;
    case ProbeResult::tombstone: return say::probeTombstone;
    default:
      return isTree ? say::treeMiss : event_.count == 0 ? say::noBuckets : isDense ? say::probeEmpty : say::chainEnd;
    }
  }

  const MessageKind& growthKind() const {
    if (event_.previous == 0) return say::firstBuckets;
    return event_.previous == event_.count ? say::sweep : event_.previous < event_.count ? say::grow : say::shrink;
  }

  Message association() const {
    const bool isOuter = event_.table == MapLevel::outer;
    const bool isGet = event_.operation == Operation::get;
    const std::string key = tableKey(event_.object, event_.key);
    const std::string value = object(event_.value);
    const std::string policy = policyName(event_.policy);
    switch (event_.kind) {
    case retainValue: return tell(isGet ? say::retainResult : say::retainValue, {value, policy});
    case copyValue: return tell(say::copyValue, {value, policy});
    case lock: return tell(say::lock);
    case hash:
      if (event_.count == 0) return tell(say::noBuckets, {key});
      return tell(isOuter ? say::hashHost : say::hashKey, {key, hexAddress(event_.hash), event_.slot, event_.count});
    case probe:
      return tell(
          probeKind(),
          {key, event_.slot, event_.found == ProbeResult::otherKey ? tableKey(event_.previous, event_.previous) : ""});
    case grow: return tell(growthKind(), {event_.previous, event_.count});
    case insert: return tell(isOuter ? say::insertHost : say::insertKey, {key, event_.slot, value, policy});
    case replace: return tell(say::replace, {key, value, object(event_.previous)});
    case erase:
      if (!scene_.runtime.traits.usesDenseMap) return tell(say::unlink, {key});
      return tell(isOuter ? say::eraseHost : say::eraseKey, {key, event_.slot});
    case freeBuckets: return tell(isOuter ? say::freeOuterBuckets : say::freeInnerBuckets);
    case setHasAssoc: return tell(say::setHasAssoc, {object(event_.object)});
    case unlock: return isGet ? tell(say::unlockWithResult, {value}) : tell(say::unlock);
    case releaseValue: return tell(say::releaseValue, {value, policy});
    default: return tell(say::autoreleaseValue, {value});
    }
  }

  Message deallocation() const {
    const std::string dying = object(event_.object);
    switch (event_.kind) {
    case sendDealloc: return tell(say::sendDealloc, {dying});
    case cxxDestruct: return tell(say::cxxDestruct, {dying, object(event_.owner)});
    case clearWeak: return tell(say::clearWeak, {dying, event_.count});
    default: return tell(say::free, {hexAddress(event_.object), object(event_.owner)});
    }
  }

  const Scene& scene_;
  const Event& event_;
  const SourceMap& sources_;
};

void writeOperation(Json& json, Moment& moment) {
  static constexpr std::array names{"",
                                    "_objc_init",
                                    "realizeClassWithoutSwift",
                                    "attachCategories",
                                    "initializeNonMetaClass",
                                    "lookUpImpOrForward",
                                    "_objc_msgForward",
                                    "objc_setAssociatedObject",
                                    "objc_getAssociatedObject",
                                    "objc_removeAssociatedObjects",
                                    "dealloc"};
  const std::vector<Phase>& phases = moment.phases();
  const auto current = std::ranges::lower_bound(phases, moment.step(), {}, &Phase::step);
  const std::span shown(current - std::min(current - phases.begin(), phasesEachWay),
                        current + std::min(phases.end() - current, phasesEachWay));
  const Json::Scope operation = json.object();
  json.field("name", names[static_cast<std::size_t>(moment.event().operation)]);
  json.list("phases", shown, [&](const Phase& phase) {
    json.object()->field("step", phase.step).field("label", Message(labelOf(phase.event)));
  });
}

} // namespace

Address classInFocus(const Scene& scene) {
  const Event& event = scene.machine.event();
  const bool isAboutClass = event.kind >= callLoad && event.kind < retainValue && isClass(scene.runtime, event.object);
  return isAboutClass ? nonMetaClass(scene.runtime, event.object) : 0;
}

void writeEvent(const Request& request) {
  auto& [json, moment, window, subject] = request;
  const Scene& scene = moment.now();
  const Event& event = moment.event();
  const Frame* frame = scene.innermostUserFrame();
  const Address cls = classInFocus(scene);
  const Json::Scope view = json.object();
  json.fields(Narration(scene, moment.timeline.sources).sentence()).field("step", moment.step());
  json.field("kind", event.kind == statement ? "statement" : event.kind == end ? "end" : "phase");
  json.field("range", event.kind == end ? scene.machine.outcome()->range : scene.machine.position());
  json.field("function", frame ? frame->function()->name : Name()).field("depth", scene.machine.callDepth());
  json.field("className", cls ? std::optional(scene.classAt(cls).name()) : std::nullopt).field("since", moment.since());
  json.key("operation");
  if (event.operation == Operation::none)
    json.value(nullptr);
  else
    writeOperation(json, moment);
}

} // namespace lens::inspect
