#include "runtime/runtime.hpp"

namespace lens {
namespace {

Address lookUp(const std::unordered_map<std::string, Address>& table, std::string_view name) {
  const auto found = table.find(std::string(name));
  return found == table.end() ? 0 : found->second;
}

Address compiledMethod(const RoRecord& ro, std::string_view selector) {
  for (const MethodRecord& method : ro.methods)
    if (method.selector.text() == selector) return method.imp;
  return 0;
}

} // namespace

Runtime::Runtime(const Image& image, RuntimeVersion version, Arch arch)
    : isa(isaLayoutOf(arch)), tags(tagLayoutOf(version, arch)), traits(traitsOf(version)), version(version), arch(arch),
      memory(arch), catalog(std::make_shared<Catalog>(mapImages(image, memory))) {
  lowestLiveIsa = traits.countsFromOne ? isa.rcOne : 0;
  selectors = {.retain = selector("retain"),
               .release = selector("release"),
               .autorelease = selector("autorelease"),
               .retainCount = selector("retainCount"),
               .dealloc = selector("dealloc"),
               .copy = selector("copy"),
               .alloc = selector("alloc"),
               .allocWithZone = selector("allocWithZone:"),
               .init = selector("init"),
               .load = selector("load"),
               .initialize = selector("initialize"),
               .cxxDestruct = selector(".cxx_destruct"),
               .resolveInstanceMethod = selector("resolveInstanceMethod:"),
               .resolveClassMethod = selector("resolveClassMethod:"),
               .forwardingTarget = selector("forwardingTargetForSelector:")};
  taggedClasses[TagLayout::stringTag] = findClass("NSTaggedPointerString");
  taggedClasses[TagLayout::numberTag] = findClass("__NSCFNumber");
  rootClass = findClass("NSObject");
  if (const ClassRecord* root = catalog->classAt(rootClass); root && !catalog->isInUserImage(rootClass))
    rootMethods = {compiledMethod(root->metaRo, "alloc"), compiledMethod(root->ro, "init"),
                   compiledMethod(root->ro, "dealloc")};
  constantStringClass = findClass("__NSCFConstantString");
  // Programs compare an IMP with _objc_msgForward, so the address that they see is the one to use.
  forwardImp = catalog->find(SymbolKind::function, "_objc_msgForward");
  if (!forwardImp) forwardImp = entry_point::msgForward;
}

void Runtime::addImage(const Image& image) {
  mapSegments(image, memory);
  for (const auto& [name, address] : image.symbols[static_cast<std::size_t>(SymbolKind::selector)])
    additions.edit().selectors.emplace(name.text(), address);
}

Address Runtime::allocateString(std::string_view text, AllocationKind kind) {
  const Address address = allocate(text.size() + 1, kind);
  memory.write(address, text.data(), text.size());
  return address;
}

Address Runtime::findSelector(std::string_view name) const {
  const Address compiled = catalog->find(SymbolKind::selector, name);
  return compiled ? compiled : lookUp(additions->selectors, name);
}

Address Runtime::selector(std::string_view name) {
  if (const Address known = findSelector(name)) return known;
  const Address address = allocateString(name);
  additions.edit().selectors.emplace(name, address);
  return address;
}

Address Runtime::findClass(std::string_view name) const {
  const Address compiled = catalog->find(SymbolKind::classObject, name);
  return compiled ? compiled : lookUp(additions->classesByName, name);
}

void Runtime::note(Incident::Kind kind, Address object, Address key, u64 detail) {
  constexpr u32 consideredOfKind = 4096;
  constexpr u32 keptOfKind = 48;
  constexpr u32 keptOfKey = 4;
  u32& considered = incidentCounts[static_cast<std::size_t>(kind)];
  if (considered == consideredOfKind) return;
  considered++;

  u32 ofKind = 0;
  u32 ofKey = 0;
  for (const Incident& earlier : *incidents) {
    if (earlier.kind != kind) continue;
    ofKind++;
    if (earlier.key == key && earlier.detail == detail) ofKey++;
  }
  if (ofKind < keptOfKind && ofKey < keptOfKey)
    incidents.edit().push_back({kind, clock.current(), object, key, detail});
}

} // namespace lens
