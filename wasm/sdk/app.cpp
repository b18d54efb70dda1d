#include "sdk/app.hpp"

#include "runtime/class_view.hpp"
#include "sdk/guest_values.hpp"

namespace lens::sdk {
namespace {

/// _UIInputs, in source/UIApplication.m.
namespace inputs {
constexpr u32 controller = 0, handlesTouches = 8, actions = 16;
}

/// A class and its superclasses, as far as they are the user's.
std::vector<const ClassRecord*> lineageOf(const Image& image, Name name) {
  std::vector<const ClassRecord*> lineage;
  while (lineage.size() < image.classes.size()) {
    const auto found = std::ranges::find(image.classes, name, &ClassRecord::name);
    if (found == image.classes.end()) break;
    lineage.push_back(&*found);
    name = found->superclass;
  }
  return lineage;
}

/// IBAction is a macro for void, so only the source tells an action from another method.
bool isMarkedAction(const MethodRecord& method, const SourceMap& sources) {
  const SourceFile* file = sources.fileAt(method.origin.range.begin);
  if (!file || method.origin.synthesized) return false;
  const std::string_view text = file->text;
  const std::size_t start = text.rfind('-', method.origin.range.begin.offset - file->start.offset);
  return start != std::string_view::npos && text.substr(start, text.find(')', start) - start).contains("IBAction");
}

std::vector<std::string> markedActions(const Image& image, Name controller, const SourceMap& sources) {
  std::vector<std::string> actions;
  const auto addFrom = [&](std::span<const MethodRecord> methods) {
    for (const MethodRecord& method : methods)
      if (isMarkedAction(method, sources)) actions.emplace_back(method.selector.text());
  };
  for (const ClassRecord* cls : lineageOf(image, controller)) {
    addFrom(cls->ro.methods);
    for (const CategoryRecord& category : image.categories)
      if (category.className == cls->name) addFrom(category.instanceMethods);
  }
  return actions;
}

} // namespace

const ClassRecord* findInitialController(const Image& image) {
  const ClassRecord* first = nullptr;
  for (const ClassRecord& cls : image.classes) {
    if (lineageOf(image, cls.name).back()->superclass.text() != "UIViewController") continue;
    if (cls.name.text() == "ViewController") return &cls;
    if (!first && !std::ranges::contains(image.classes, cls.name, &ClassRecord::superclass)) first = &cls;
  }
  return first;
}

AppInputs appInputs(const Runtime& runtime, const SourceMap& sources) {
  const Memory& memory = runtime.memory;
  const Address state = runtime.catalog->find(SymbolKind::data, "_UIInputs");
  const Address controller = memory.word(state + inputs::controller);
  if (controller == 0) return {};

  const Image& image = *runtime.catalog->image;
  AppInputs result{ClassView{runtime, controller}.name(), memory.word(state + inputs::handlesTouches) != 0};
  std::vector<std::string> actions = markedActions(image, image.names->find(result.controller), sources);
  for (const RetainedObject& name : retainedObjects(runtime, memory.word(state + inputs::actions)))
    actions.push_back(stringText(runtime, name.address).value_or(""));
  for (std::string& action : actions)
    if (!std::ranges::contains(result.actions, action)) result.actions.push_back(std::move(action));
  return result;
}

} // namespace lens::sdk
