// The methods that the compiler writes: getters, setters and .cxx_destruct.
#include "codegen/storage.hpp"

namespace lens::codegen {
namespace {

using Setting = sema::Property::Setting;

constexpr Register self = 0;
constexpr Register newValue = 2;

bool ownsValue(const sema::Property& property) {
  return property.setting == Setting::retain || property.setting == Setting::copy;
}

void emitGetter(Builder& builder, const sema::SynthesizedProperty& synthesized) {
  const sema::Property& property = *synthesized.property;
  const Location ivar = locateIvar(builder, self, *synthesized.ivar, {});
  if (isAggregate(ivar.type)) {
    const Register copy =
        builder.frameAddress(builder.allocateFrame(sema::sizeOf(ivar.type), sema::alignOf(ivar.type)));
    copyValue(builder, Location::inMemory(ivar.type, copy), ivar);
    return builder.emit(Op::returnStruct, copy, 0, 0, byteCount(ivar.type));
  }
  const Register result = builder.scratch();
  const bool isWeak = ivar.ownership == Ownership::weak;
  // An atomic getter keeps its result alive in case another thread replaces it.
  const bool returnsRetained = synthesized.getter->returnsRetained;
  const bool retains = (property.isAtomic && ownsValue(property)) || returnsRetained;
  if (isWeak)
    builder.emit(Op::loadWeak, result, addressOf(builder, ivar));
  else
    loadBits(builder, result, ivar);
  if (retains && !isWeak) builder.emit(Op::retain, result);
  builder.emit((isWeak || retains) && !returnsRetained ? Op::returnOwned : Op::returnValue, result);
}

void emitSetter(Builder& builder, const sema::SynthesizedProperty& synthesized) {
  const sema::Property& property = *synthesized.property;
  Location ivar = locateIvar(builder, self, *synthesized.ivar, {});
  if (isAggregate(ivar.type)) {
    const Location argument = Location::inMemory(ivar.type, newValue);
    destroyValue(builder, ivar);
    copyValue(builder, ivar, argument);
    destroyValue(builder, argument);
  } else {
    if (ownsValue(property)) ivar.ownership = Ownership::strong;
    if (property.setting == Setting::copy)
      builder.move(newValue, builder.send(newValue, "copyWithZone:", {builder.integer(0)}));
    else if (consumesValue(ivar) && builder.module.unit.arc)
      takeOwnership(builder, newValue, ivar.type);
    else if (consumesValue(ivar))
      builder.emit(Op::retain, newValue);
    assignScalar(builder, ivar, newValue);
  }
  builder.emit(Op::returnVoid);
}

template <class Emit> void generateAccessor(Module& module, const sema::Method& method, SourceRange range, Emit emit) {
  Builder builder(module, method.symbol, range, 2 + static_cast<u32>(method.type->arguments.size()));
  builder.code.isExported = method.isDirect;
  if (method.isDirect) enterDirectMethod(builder, method);
  emit(builder);
  builder.finish();
}

void generateDestructor(Module& module, const sema::Implementation& implementation) {
  Builder builder(module, implementation.destructor, {}, 2);
  builder.code.onlyClearsIvars = std::ranges::all_of(implementation.ivars, [](const sema::Ivar* ivar) {
    return !sema::ownsObjects(ivar->type) || (!isAggregate(ivar->type) && ivar->type->ownership == Ownership::strong);
  });
  for (auto ivar = implementation.ivars.rbegin(); ivar != implementation.ivars.rend(); ++ivar) {
    const ScratchScope scope(builder);
    if (sema::ownsObjects((*ivar)->type)) destroyValue(builder, locateIvar(builder, self, **ivar, {}));
  }
  builder.emit(Op::returnVoid);
  builder.finish();
}

} // namespace

void enterDirectMethod(Builder& builder, const sema::Method& method) {
  const ScratchScope scope(builder);
  // A message would have initialized the class.
  if (method.isClassMethod) builder.send(self, "self", {});
  const Label hasReceiver = builder.newLabel();
  builder.jump(hasReceiver, Op::jumpIfNonZero, self);
  builder.emit(Op::returnVoid);
  builder.place(hasReceiver);
}

void generateSynthesizedMethods(Module& module, const sema::Implementation& implementation) {
  for (const sema::SynthesizedProperty& each : implementation.synthesized) {
    const SourceRange range = each.property->origin.range;
    if (each.getter)
      generateAccessor(module, *each.getter, range, [&](Builder& builder) { emitGetter(builder, each); });
    if (each.setter)
      generateAccessor(module, *each.setter, range, [&](Builder& builder) { emitSetter(builder, each); });
  }
  if (implementation.destructor) generateDestructor(module, implementation);
}

} // namespace lens::codegen
