#include "inspect/compiled/compilation.hpp"
#include "inspect/ivars.hpp"
#include "inspect/views/moment.hpp"
#include "inspect/views/view_messages.hpp"

namespace lens::inspect {
namespace {

namespace say = view_messages;

constexpr std::array listKinds{ListKind::methods, ListKind::properties, ListKind::protocols};
constexpr std::array listKeys{"methods", "properties", "protocols"};

bool isSwizzled(const Scene& scene, const ListView& list, u32 index) {
  const MethodRecord* compiled = compiledMethodAt(list, index, scene.runtime);
  return compiled && compiled->imp != scene.memory.word(list.entry(index) + layout::method_t::imp);
}

bool hasChangedMethods(const Scene& scene, const ClassView& cls) {
  for (const Address address : cls.lists(ListKind::methods)) {
    if (!scene.runtime.catalog->listAt(address)) return true;
    const ListView list{scene.memory, ListKind::methods, address};
    for (u32 i = 0; i < list.count(); i++)
      if (isSwizzled(scene, list, i)) return true;
  }
  return false;
}

std::vector<Address> classesOfInterest(const Scene& scene) {
  NameMap<u8> hasUsersCategory;
  for (const CategoryRecord& category : scene.image.categories) hasUsersCategory[category.className] = 1;
  std::vector<Address> users;
  std::vector<Address> builtIn;
  for (const Address address : allClasses(scene.runtime)) {
    const ClassView cls = scene.classAt(address);
    if (cls.isUsers())
      users.push_back(address);
    else if (hasUsersCategory.get(scene.runtime.catalog->classAt(address)->name) ||
             (cls.isRealized() &&
              (hasChangedMethods(scene, cls) || hasChangedMethods(scene, scene.classAt(cls.metaclass())))))
      builtIn.push_back(address);
  }
  users.insert(users.end(), builtIn.begin(), builtIn.end());
  return users;
}

/// Writes the fields of a class object or of a metaclass.
class HalfWriter {
public:
  HalfWriter(Json& json, Moment& moment, Address address)
      : json_(json), moment_(moment), scene_(moment.now()), cls_(scene_.classAt(address)),
        record_(scene_.runtime.catalog->classAt(address)) {
    for (const Address listAddress : cls_.lists(ListKind::methods)) {
      const ListView list = listAt(ListKind::methods, listAddress);
      for (u32 i = 0; i < list.count(); i++) winners_.emplace(word(list.entry(i)), std::pair(listAddress, i));
    }
  }

  void write() {
    json_.field("address", Hex{cls_.address});
    writeRo();
    json_.key("rw");
    cls_.isRealized() ? writeRw() : json_.value(nullptr);
    json_.key("rwe");
    cls_.rwe() ? writeRwe() : json_.value(nullptr);
    json_.list("cache", readMethodCache(scene_.runtime, cls_.address).entries,
               [&](const CacheEntry& entry) { json_.value(scene_.stringAt(entry.selector)); });
    json_.field("notes", notes());
  }

private:
  u64 word(Address address) const { return scene_.memory.word(address); }
  std::string text(Address field) const { return word(field) ? scene_.memory.readString(word(field)) : ""; }
  ListView listAt(ListKind kind, Address address) const { return {scene_.memory, kind, address}; }

  std::optional<std::string> classNameAt(Address field) const {
    return word(field) ? std::optional(scene_.classAt(word(field)).name()) : std::nullopt;
  }

  void writeMethodFields(const ListView& list, u32 index) {
    const Address entry = list.entry(index);
    json_.field("name", text(entry + layout::method_t::name)).field("types", text(entry + layout::method_t::types));
    json_.field("imp", scene_.functionName(word(entry + layout::method_t::imp)));
    json_.field("swizzled", isSwizzled(scene_, list, index));
    const auto [winnerList, winnerIndex] = winners_.try_emplace(word(entry), list.address, index).first->second;
    std::optional<Origin> winner;
    if (winnerList != list.address || winnerIndex != index)
      winner = originOf(listAt(ListKind::methods, winnerList), winnerIndex, scene_.runtime);
    json_.field("shadowedBy", winner);
  }

  void writeRows(const ListView& list) {
    const Json::Scope rows = json_.array();
    for (u32 i = 0; i < list.count(); i++) {
      const Json::Scope row = json_.object();
      const Address entry = list.entry(i);
      json_.field("origin", originOf(list, i, scene_.runtime));
      if (list.kind == ListKind::protocols) {
        json_.field("name", text(word(entry) + layout::protocol_t::name));
        continue;
      }
      moment_.track(json_, memberId(cls_.address, list, i));
      if (list.kind == ListKind::methods) {
        writeMethodFields(list, i);
        continue;
      }
      const std::string attributes = text(entry + layout::property_t::attributes);
      json_.field("name", text(entry + layout::property_t::name)).field("attributes", attributes);
      json_.field("ivar", findAttribute(attributes, 'V'));
    }
  }

  void writeRo() {
    const RoView ro = cls_.ro();
    NameTable names;
    RoRecord record{ro.flags(), ro.instanceStart(), ro.instanceSize()};
    record.ivars = readIvars(scene_, cls_, names);
    if (!cls_.isMeta()) record.ivarLayout = text(ro.address + layout::class_ro_t::ivarLayout);
    record.weakIvarLayout = text(ro.address + layout::class_ro_t::weakIvarLayout);
    const ListView protocols = ro.list(ListKind::protocols);
    for (u32 i = 0; i < protocols.count(); i++)
      record.protocols.push_back({names.intern(text(word(protocols.entry(i)) + layout::protocol_t::name)),
                                  originOf(protocols, i, scene_.runtime)});

    const Json::Scope object = json_.key("ro").object();
    const ClassView superclass = scene_.classAt(cls_.superclass());
    const u32 inherited = superclass.address ? std::min(superclass.ro().instanceSize(), ro.instanceStart()) : 0;
    writeRoFields(json_, record, superclass.address ? superclass.name() : "", inherited);
    json_.field("address", Hex{ro.address}).key("methods");
    writeRows(ro.list(ListKind::methods));
    json_.key("properties");
    writeRows(ro.list(ListKind::properties));
    u32 index = 0;
    json_.list("ivars", record.ivars, [&](const IvarRecord& ivar) {
      const Json::Scope row = json_.object();
      writeIvarFields(json_, ivar);
      moment_.track(json_, memberId(cls_.address, ro.list(ListKind::ivars), index++));
    });
  }

  void writeListArrays() {
    for (std::size_t i = 0; i < listKinds.size(); i++) {
      json_.list(listKeys[i], cls_.lists(listKinds[i]), [&](Address address) {
        const Json::Scope list = json_.object();
        json_.field("address", Hex{address}).field("base", address == cls_.ro().list(listKinds[i]).address).key("rows");
        writeRows(listAt(listKinds[i], address));
      });
    }
  }

  void writeRw() {
    const Json::Scope rw = json_.object();
    moment_.track(json_, {RowId::Kind::rw, {cls_.address}});
    json_.field("address", Hex{cls_.data()}).field("flags", cls_.rwFlags());
    json_.field("firstSubclass", classNameAt(cls_.firstSubclassField()));
    json_.field("nextSiblingClass", classNameAt(cls_.nextSiblingField())).key("lists");
    if (scene_.runtime.traits.hasRwe) {
      json_.value(nullptr);
      return;
    }
    const Json::Scope lists = json_.object();
    writeListArrays();
  }

  void writeRwe() {
    const Json::Scope rwe = json_.object();
    moment_.track(json_, {RowId::Kind::rwe, {cls_.address}});
    json_.field("address", Hex{cls_.rwe()});
    writeListArrays();
  }

  Message whyNoRwe() const {
    const VersionTraits& traits = scene_.runtime.traits;
    if (!cls_.isRealized()) return Message(say::notRealized, {cls_.name()});
    if (!traits.hasRwe) return Message(say::versionHasNoRwe, {traits.name});
    std::string merged;
    for (const MergeDecision& merge : scene_.image.merges)
      if (record_ && merge.className == record_->name && merge.result == MergeDecision::Result::mergedIntoClass)
        merged += concat(merged.empty() ? "" : ", ", merge.category.text());
    return merged.empty() ? Message(say::noRwe) : Message(say::mergedNoRwe, {merged});
  }

  std::vector<Message> notes() const {
    std::vector<Message> notes;
    if (!cls_.rwe()) notes.push_back(whyNoRwe());
    if (!cls_.isUsers()) notes.push_back(Message(say::builtIn, {cls_.name()}));
    if (cls_.isRealized() && scene_.runtime.traits.sortsMethodLists && winners_.size() > 1)
      notes.push_back(Message(say::sortedMethods, {scene_.runtime.traits.name}));
    if (cls_.isMeta()) return notes;
    if (record_ && cls_.ro().instanceStart() != record_->ro.instanceStart)
      notes.push_back(Message(say::slid, {cls_.ro().instanceStart() - record_->ro.instanceStart}));
    for (const Address address : cls_.lists(ListKind::properties)) {
      const LoadedList* records = scene_.runtime.catalog->listAt(address);
      for (const PropertyRecord& property : records ? records->properties : std::span<const PropertyRecord>())
        if (property.origin.kind == OriginKind::category && isUsers(property.origin))
          notes.push_back(Message(say::propertyHasNoIvar, {property.name, cls_.alignedInstanceSize()}));
    }
    return notes;
  }

  bool isUsers(const Origin& origin) const {
    const SourceFile* file = moment_.timeline.sources.fileAt(origin.range.begin);
    return file && !file->isSystem;
  }

  Json& json_;
  Moment& moment_;
  const Scene& scene_;
  ClassView cls_;
  const ClassRecord* record_;
  /// For each selector, the list and index that a lookup finds.
  std::unordered_map<Address, std::pair<Address, u32>> winners_;
};

bool isAttached(const Scene& scene, const ClassView& cls, Address category) {
  namespace field = layout::category_t;
  const ClassView meta = scene.classAt(cls.metaclass());
  const auto holds = [&](const ClassView& half, ListKind kind, u32 offset) {
    return std::ranges::count(half.lists(kind), scene.memory.word(category + offset)) != 0;
  };
  return holds(cls, ListKind::methods, field::instanceMethods) || holds(meta, ListKind::methods, field::classMethods) ||
         holds(cls, ListKind::properties, field::instanceProperties) ||
         holds(meta, ListKind::properties, field::classProperties) || holds(cls, ListKind::protocols, field::protocols);
}

void writeCategories(Json& json, const Scene& scene, const ClassView& cls, const ClassRecord* record) {
  json.list("categories", scene.image.merges, [&](const MergeDecision& merge) {
    if (!record || merge.className != record->name) return;
    const char* state = "merged";
    for (const LoadedCategory& loaded : scene.runtime.catalog->categories)
      if (loaded.isUser && loaded.record->range.begin == merge.range.begin)
        state = isAttached(scene, cls, loaded.address) ? "attached" : "waiting";
    json.object()->field("name", merge.category).field("state", state).field("range", merge.range);
  });
}

void writeClass(Json& json, Moment& moment, Address address) {
  const Scene& scene = moment.now();
  const ClassView cls = scene.classAt(address);
  const ClassRecord* record = scene.runtime.catalog->classAt(address);
  const Json::Scope row = json.object();
  json.field("name", cls.name());
  json.field("superclass", cls.superclass() ? std::optional(scene.classAt(cls.superclass()).name()) : std::nullopt);
  json.field("source", !record ? "runtime" : cls.isUsers() ? "user" : "system");
  json.field("range", record ? record->range : SourceRange{});
  json.field("realized", cls.isRealized()).field("initialized", cls.isInitialized());
  json.list("ancestors", lineageOf(scene, cls.superclass()), [&](Address ancestor) {
    const ClassView view = scene.classAt(ancestor);
    json.object()
        ->field("name", view.name())
        .field("address", Hex{ancestor})
        .field("metaAddress", Hex{view.metaclass()});
  });
  writeCategories(json, scene, cls, record);
  HalfWriter(json, moment, address).write();
  const Json::Scope meta = json.key("meta").object();
  HalfWriter(json, moment, cls.metaclass()).write();
}

} // namespace

void writeClasses(const Request& request) {
  const std::vector<Address> classes = classesOfInterest(request.moment.now());
  request.json.object()->rows(classes.size(), request.window,
                              [&](std::size_t index) { writeClass(request.json, request.moment, classes[index]); });
}

void writeClassNamed(const Request& request) {
  const Address address = request.moment.now().runtime.findClass(request.subject);
  address ? writeClass(request.json, request.moment, address) : request.json.value(nullptr);
}

void writeClassNames(const Request& request) {
  const Scene& scene = request.moment.now();
  const Json::Scope names = request.json.array();
  for (const Address address : classesOfInterest(scene)) request.json.value(scene.classAt(address).name());
}

} // namespace lens::inspect
