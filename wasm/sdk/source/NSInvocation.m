// Method signatures, invocations, and the last stage of forwarding.
#import "Private.h"

// In both classes the result is number 0, and the arguments follow it.
@interface NSMethodSignature () {
@public
  char **_types;
  NSUInteger _count;
}
@end

@implementation NSMethodSignature
+ (NSMethodSignature *)signatureWithObjCTypes:(const char *)types {
  if (!types || !*types) _NSRaise(NSInvalidArgumentException, @"%s: type signature is empty.", __func__);
  NSMethodSignature *signature = [[self new] autorelease];
  signature->_types = calloc(strlen(types), sizeof(char *));
  for (char *type; (type = _NSCopyNextType(&types));) signature->_types[signature->_count++] = type;
  return signature;
}

- (NSUInteger)numberOfArguments { return _count - 1; }
- (const char *)methodReturnType { return _types[0]; }
- (NSUInteger)methodReturnLength { return _NSSizeOfArgument(_types[0]); }

- (const char *)getArgumentTypeAtIndex:(NSUInteger)index {
  if (index >= _count - 1) _NSRaise(NSInvalidArgumentException, @"%s: index (%lu) out of bounds [0, %lu]", __func__, index, _count - 2);
  return _types[index + 1];
}

- (void)dealloc {
  while (_count) free(_types[--_count]);
  free(_types);
  [super dealloc];
}
@end

// After self and _cmd.
enum { argumentRegisters = 6 };

@implementation NSInvocation {
  void **_values;
  // As on a device, arguments that a forwarded message's signature leaves out still reach the method.
  uint64_t _registers[argumentRegisters];
  // Whatever was an argument or the result since -retainArguments.
  NSMutableArray *_retained;
}

#define TYPE(number) self->_methodSignature->_types[number]

+ (NSInvocation *)invocationWithMethodSignature:(NSMethodSignature *)signature {
  if (!signature) _NSRaise(NSInvalidArgumentException, @"%s: method signature argument cannot be nil", __func__);
  NSInvocation *invocation = [[self alloc] autorelease];
  invocation->_methodSignature = [signature retain];
  invocation->_values = calloc(signature->_count, sizeof(void *));
  for (NSUInteger number = 0; number < signature->_count; number++)
    invocation->_values[number] = calloc(MAX(_NSSizeOfArgument(signature->_types[number]), sizeof(id)), 1);
  return invocation;
}

static void keep(NSInvocation *self, NSUInteger number) {
  const char *type = _NSSkipQualifiers(TYPE(number));
  id *value = self->_values[number];
  if (!self->_retained || !*value) return;
  if (*type == '*') {
    NSData *copy = [NSData dataWithBytes:*value length:strlen((char *)*value) + 1];
    [self->_retained addObject:copy];
    *value = (id)copy.bytes;
  } else if (*type == '@') {
    *value = type[1] == '?' ? [*value copy] : [*value retain];
    [self->_retained addObject:*value];
    [*value release];
  }
}

static NSUInteger checkedNumber(NSInvocation *self, SEL _cmd, NSInteger index) {
  NSInteger last = self->_methodSignature->_count - 2;
  if (index < -1 || index > last)
    _NSRaise(NSInvalidArgumentException, @"-[NSInvocation %s]: index (%ld) out of bounds [-1, %ld]", sel_getName(_cmd), index, last);
  return index + 1;
}

- (void)getArgument:(void *)value atIndex:(NSInteger)index {
  NSUInteger number = checkedNumber(self, _cmd, index);
  memcpy(value, _values[number], _NSSizeOfArgument(TYPE(number)));
}

- (void)setArgument:(void *)value atIndex:(NSInteger)index {
  NSUInteger number = checkedNumber(self, _cmd, index);
  memcpy(_values[number], value, _NSSizeOfArgument(TYPE(number)));
  keep(self, number);
}

- (void)getReturnValue:(void *)value { [self getArgument:value atIndex:-1]; }
- (void)setReturnValue:(void *)value { [self setArgument:value atIndex:-1]; }
- (id)target { return *(id *)_values[checkedNumber(self, @selector(getArgument:atIndex:), 0)]; }
- (void)setTarget:(id)target { [self setArgument:&target atIndex:0]; }
- (SEL)selector { return *(SEL *)_values[checkedNumber(self, @selector(getArgument:atIndex:), 1)]; }
- (void)setSelector:(SEL)selector { [self setArgument:&selector atIndex:1]; }
- (BOOL)argumentsRetained { return _retained != nil; }

- (void)retainArguments {
  if (_retained) return;
  _retained = [NSMutableArray new];
  for (NSUInteger number = 0; number < _methodSignature->_count; number++) keep(self, number);
}

- (void)invokeWithTarget:(id)target {
  self.target = target;
  [self invoke];
}

- (void)invoke {
  if (!self.target) return;
  NSUInteger count = _methodSignature->_count;
  uint64_t slots[count + 3 + argumentRegisters];
  memcpy(slots + 3, _registers, sizeof _registers);
  for (NSUInteger number = 1; number < count; number++) {
    // The method may change a struct that it is given.
    NSUInteger size = _NSSizeOfArgument(TYPE(number));
    void *value = _NSIsAggregate(TYPE(number)) ? (void *)[NSMutableData dataWithBytes:_values[number] length:size].bytes : _values[number];
    slots[number] = _NSSlotFromBytes(TYPE(number), value);
  }
  _NSSendSlots(slots + 1, MAX(count - 1, 2 + argumentRegisters), TYPE(0), _values[0]);
  keep(self, 0);
}

- (void)dealloc {
  for (NSUInteger number = 0; _values && number < _methodSignature->_count; number++) free(_values[number]);
  free(_values);
  _NSReleaseIvars(self, [NSInvocation class]);
  [super dealloc];
}

void _NSSendSlots(uint64_t *slots, NSUInteger count, const char *resultType, void *result) {
  if (_NSIsAggregate(resultType))
    _objc_invoke(objc_msgSend, slots, count, memset(result, 0, _NSSizeOfType(resultType)));
  else
    _NSSlotToBytes(resultType, _objc_invoke(objc_msgSend, slots, count, NULL), result);
}

// The machine calls this when a message finds neither a method nor a forwarding target.
uint64_t _NSForward(void *structResult, id receiver, SEL selector, ...) {
  Class cls = object_getClass(receiver);
  BOOL canForward = class_respondsToSelector(cls, @selector(methodSignatureForSelector:));
  NSMethodSignature *signature = canForward ? [receiver methodSignatureForSelector:selector] : nil;
  if (!signature || !class_respondsToSelector(cls, @selector(forwardInvocation:))) {
    if (class_respondsToSelector(cls, @selector(doesNotRecognizeSelector:))) [receiver doesNotRecognizeSelector:selector];
    _NSNotHandled(receiver, selector);
  }

  NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
  WITH_ARGUMENTS_AFTER(selector);
  memcpy(invocation->_registers, arguments, sizeof invocation->_registers);
  for (NSUInteger number = 1; number < signature->_count; number++) {
    uint64_t slot = number == 1 ? (uint64_t)receiver : number == 2 ? (uint64_t)selector : va_arg(arguments, uint64_t);
    _NSSlotToBytes(signature->_types[number], slot, invocation->_values[number]);
  }
  [receiver forwardInvocation:invocation];
  if (structResult && _NSIsAggregate(signature->_types[0])) [invocation getReturnValue:structResult];
  return _NSSlotFromBytes(signature->_types[0], invocation->_values[0]);
}
@end
