#include "vm/process.hpp"

#include "runtime/associations.hpp"
#include "runtime/dispatch.hpp"
#include "vm/api/api.hpp"

namespace lens {
namespace {

/// Throwing is the interpreter's business, so this native is an instruction.
constexpr Instruction throwFirstArgument{.op = Op::throwObject};

} // namespace

Process::Process(Launch launch) : launch_(std::move(launch)) {
  std::vector<NativeTable> tables = launch_.natives;
  tables.insert(tables.end(), {api::objects(), api::classes(), api::methods(), api::ivars(), api::protocols()});
  for (const NativeTable table : tables)
    for (const Native& native : table) natives_.emplace(native.name, &native);

  for (const Image* image = launch_.image; image; image = image->system) addImage(*image);
  Text entryPoints{entry_point::msgForward, 2, std::make_shared<Callee[]>(2)};
  entryPoints.callees[0].routine = msgForward;
  entryPoints.callees[1].routine = setAssociativeReference;
  texts_.push_back(std::move(entryPoints));
}

Callee Process::calleeFor(const FunctionCode& function) const {
  if (!function.isNative) {
    return {.instructions = function.instructions.empty() ? nullptr : function.instructions.data(),
            .constants = function.constants.data(),
            .registerCount = function.registerCount,
            .frameBytes = function.frameBytes,
            .isUser = !function.statements.empty(),
            .code = &function};
  }
  if (function.name.text() == "objc_exception_throw")
    return {.instructions = &throwFirstArgument, .registerCount = 1, .code = &function};
  const auto found = natives_.find(function.name.text());
  if (found == natives_.end()) return {.code = &function};
  return {.native = found->second->function, .routine = found->second->routine, .code = &function};
}

void Process::addImage(const Image& image) {
  const auto count = static_cast<u32>(image.functions.size());
  Text text{image.textAddress, count, std::make_shared<Callee[]>(count)};
  for (u32 i = 0; i < count; i++) text.callees[i] = calleeFor(image.functions[i]);
  texts_.push_back(std::move(text));
}

} // namespace lens
