#include "vm/process.hpp"

#include "runtime/associations.hpp"
#include "runtime/dispatch.hpp"
#include "runtime/ownership.hpp"
#include "vm/api/api.hpp"

namespace lens {
namespace {

/// Throwing is the interpreter's business, so this native is an instruction.
constexpr Instruction throwFirstArgument{.op = Op::throwObject};

using Code = std::span<const Instruction>;
constexpr Register selfRegister = 0;
constexpr Register firstArgumentRegister = 2;

bool isReturnOf(const Instruction& instruction, Register value) {
  return instruction.op == Op::returnValue && instruction.a == value;
}

bool beginsWith(Code code, std::initializer_list<Op> ops) {
  return code.size() >= ops.size() && std::ranges::equal(code.first(ops.size()), ops, {}, &Instruction::op);
}

Shortcut getterShortcut(Code code) {
  const Register value = code[0].a;
  if (code[0].b != selfRegister) return Shortcut::none;
  if (beginsWith(code, {Op::loadIvar, Op::returnValue}) && code[1].a == value) return Shortcut::getsWord;
  if (beginsWith(code, {Op::loadIvar, Op::retain, Op::returnOwned}) && code[1].a == value && code[2].a == value)
    return Shortcut::getsOwned;
  const bool getsInt = beginsWith(code, {Op::ivarAddress, Op::loadI32, Op::returnValue}) && code[1].b == value &&
                       code[1].imm == 0 && code[2].a == code[1].a;
  return getsInt ? Shortcut::getsInt : Shortcut::none;
}

Shortcut setterShortcut(Code code) {
  const auto storesArgument = [](const Instruction& store, Register base) {
    return store.a == firstArgumentRegister && store.b == base && base != firstArgumentRegister;
  };
  if (beginsWith(code, {Op::storeIvar, Op::returnVoid}) && storesArgument(code[0], selfRegister))
    return Shortcut::setsWord;
  if (beginsWith(code, {Op::ivarAddress, Op::store32, Op::returnVoid}) && code[0].b == selfRegister &&
      storesArgument(code[1], code[0].a) && code[1].imm == 0)
    return Shortcut::setsInt;
  // Only a synthesized setter has this shape and no statements, so its other registers need no check.
  const bool setsStrong = beginsWith(code, {Op::retain, Op::loadIvar, Op::storeIvar, Op::release, Op::returnVoid}) &&
                          storesArgument(code[2], selfRegister);
  return setsStrong ? Shortcut::setsStrong : Shortcut::none;
}

bool passesSelfOn(Code code) {
  const Instruction& call = code[1];
  return code[0].op == Op::move && code[0].b == selfRegister && call.op == Op::call && call.b == code[0].a &&
         call.c == 1 && (isReturnOf(code[2], call.a) || code[2].op == Op::returnVoid);
}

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

void Process::findShortcut(Callee& callee) const {
  const Code code = callee.code->instructions;
  const Shortcut getter = getterShortcut(code);
  callee.shortcut = getter == Shortcut::none ? setterShortcut(code) : getter;
  if (callee.shortcut != Shortcut::none)
    callee.ivarOffset = callee.constants[code[callee.shortcut == Shortcut::setsStrong ? 1 : 0].imm];
  if (isReturnOf(code[0], selfRegister)) callee.shortcut = Shortcut::returnsSelf;
  if (callee.code->name.text() == "+[NSObject new]") callee.shortcut = Shortcut::makesNew;
  if (code.size() < 3) return;

  // Such as `return _objc_rootAlloc(self)`: the native can stand in for the whole method.
  const Callee* target = passesSelfOn(code) ? calleeAt(callee.constants[code[1].imm]) : nullptr;
  if (target && (target->native || target->routine) && callee.code->name.text().contains('[')) {
    callee = {.shortcut = target->routine == rootAlloc ? Shortcut::allocates : Shortcut::none,
              .native = target->native,
              .routine = target->routine,
              .code = callee.code};
  }
}

void Process::addImage(const Image& image) {
  const auto count = static_cast<u32>(image.functions.size());
  Text text{image.textAddress, count, std::make_shared<Callee[]>(count)};
  for (u32 i = 0; i < count; i++) text.callees[i] = calleeFor(image.functions[i]);
  texts_.push_back(text);
  for (u32 i = 0; i < count; i++)
    if (text.callees[i].instructions && !text.callees[i].isUser) findShortcut(text.callees[i]);
}

} // namespace lens
