// The root classes.
#import "Private.h"

#define FOR_CLASS_AND_INSTANCE(...) + __VA_ARGS__ - __VA_ARGS__

BOOL _NSIsKindOf(id object, Class cls) { return _objc_isKindOfClass(object_getClass(object), cls); }

static BOOL conforms(Class cls, Protocol *protocol) {
  for (; cls && protocol; cls = class_getSuperclass(cls))
    if (class_conformsToProtocol(cls, protocol)) return YES;
  return NO;
}

static id perform(id receiver, SEL selector, id first, id second) {
  if (!selector) [receiver doesNotRecognizeSelector:selector];
  return ((id (*)(id, SEL, id, id))objc_msgSend)(receiver, selector, first, second);
}

static const char *typesInProtocols(Class cls, SEL selector, BOOL isInstance) {
  const char *types = NULL;
  for (; cls && !types; cls = class_getSuperclass(cls)) {
    unsigned count;
    Protocol **protocols = class_copyProtocolList(cls, &count);
    for (unsigned index = 0; index < count * 2 && !types; index++)
      types = protocol_getMethodDescription(protocols[index / 2], selector, index % 2, isInstance).types;
    free(protocols);
  }
  return types;
}

static NSMethodSignature *signatureOf(Class cls, SEL selector, BOOL isInstance) {
  const char *types = typesInProtocols(cls, selector, isInstance);
  Method method = class_getInstanceMethod(isInstance ? cls : object_getClass(cls), selector);
  if (method) types = method_getTypeEncoding(method);
  return types ? [NSMethodSignature signatureWithObjCTypes:types] : nil;
}

static void raiseUnrecognized(id receiver, SEL selector) {
  BOOL isClass = object_isClass(receiver);
  _NSRaise(NSInvalidArgumentException, @"%c[%s %s]: unrecognized selector sent to %s %p", isClass ? '+' : '-',
           object_getClassName(receiver), sel_getName(selector), isClass ? "class" : "instance", receiver);
}

// What NSObject and NSProxy do alike.
#define ROOT_METHODS \
  + (void)initialize {} \
  + (id)alloc { return _objc_rootAlloc(self); } \
  + (id)allocWithZone:(NSZone *)zone { return _objc_rootAllocWithZone(self, zone); } \
  + (id)retain { return self; } \
  - (id)retain { return _objc_rootRetain(self); } \
  + (oneway void)release {} \
  - (oneway void)release { _objc_rootRelease(self); } \
  + (id)autorelease { return self; } \
  - (id)autorelease { return _objc_rootAutorelease(self); } \
  + (NSUInteger)retainCount { return NSUIntegerMax; } \
  - (NSUInteger)retainCount { return _objc_rootRetainCount(self); } \
  + (void)dealloc {} \
  - (void)dealloc { _objc_rootDealloc(self); } \
  + (Class)class { return self; } \
  - (Class)class { return object_getClass(self); } \
  + (Class)superclass { return class_getSuperclass(self); } \
  - (Class)superclass { return class_getSuperclass([self class]); } \
  + (BOOL)isKindOfClass:(Class)cls { return _NSIsKindOf(self, cls); } \
  + (BOOL)isMemberOfClass:(Class)cls { return object_getClass(self) == cls; } \
  + (BOOL)isSubclassOfClass:(Class)cls { return _objc_isKindOfClass(self, cls); } \
  + (BOOL)respondsToSelector:(SEL)selector { return class_respondsToSelector_inst(self, selector, object_getClass(self)); } \
  + (NSString *)description { return NSStringFromClass(self); } \
  - (NSString *)description { return _NSFormat(@"<%s: %p>", class_getName([self class]), self); } \
  FOR_CLASS_AND_INSTANCE((NSString *)debugDescription { return [self description]; }) \
  FOR_CLASS_AND_INSTANCE((id)self { return self; }) \
  FOR_CLASS_AND_INSTANCE((NSZone *)zone { return NULL; }) \
  FOR_CLASS_AND_INSTANCE((NSUInteger)hash { return (NSUInteger)self; }) \
  FOR_CLASS_AND_INSTANCE((BOOL)isEqual:(id)object { return object == (id)self; }) \
  FOR_CLASS_AND_INSTANCE((id)performSelector:(SEL)selector { return perform(self, selector, nil, nil); }) \
  FOR_CLASS_AND_INSTANCE((id)performSelector:(SEL)selector withObject:(id)object { return perform(self, selector, object, nil); }) \
  FOR_CLASS_AND_INSTANCE((id)performSelector:(SEL)selector withObject:(id)first withObject:(id)second { \
    return perform(self, selector, first, second); \
  })

@implementation NSObject
ROOT_METHODS

+ (void)load {}
+ (id)new { return [[self alloc] init]; }
FOR_CLASS_AND_INSTANCE((id)init { return self; })
FOR_CLASS_AND_INSTANCE((BOOL)isProxy { return NO; })

+ (id)copy { return self; }
+ (id)copyWithZone:(NSZone *)zone { return self; }
- (id)copy { return [(id)self copyWithZone:NULL]; }
+ (id)mutableCopy { return self; }
+ (id)mutableCopyWithZone:(NSZone *)zone { return self; }
- (id)mutableCopy { return [(id)self mutableCopyWithZone:NULL]; }

- (BOOL)isKindOfClass:(Class)cls { return _objc_isKindOfClass([self class], cls); }
- (BOOL)isMemberOfClass:(Class)cls { return [self class] == cls; }
+ (BOOL)conformsToProtocol:(Protocol *)protocol { return conforms(self, protocol); }
- (BOOL)conformsToProtocol:(Protocol *)protocol { return conforms([self class], protocol); }
- (BOOL)respondsToSelector:(SEL)selector { return class_respondsToSelector_inst(self, selector, [self class]); }
+ (BOOL)instancesRespondToSelector:(SEL)selector { return class_respondsToSelector_inst(nil, selector, self); }

+ (IMP)instanceMethodForSelector:(SEL)selector {
  if (!selector) [self doesNotRecognizeSelector:selector];
  return class_getMethodImplementation(self, selector);
}

FOR_CLASS_AND_INSTANCE((IMP)methodForSelector:(SEL)selector {
  if (!selector) [self doesNotRecognizeSelector:selector];
  return class_getMethodImplementation(object_getClass(self), selector);
})

+ (BOOL)resolveClassMethod:(SEL)selector { return NO; }
+ (BOOL)resolveInstanceMethod:(SEL)selector { return NO; }
+ (NSMethodSignature *)instanceMethodSignatureForSelector:(SEL)selector { return signatureOf(self, selector, YES); }
+ (NSMethodSignature *)methodSignatureForSelector:(SEL)selector { return signatureOf(self, selector, NO); }
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector { return signatureOf(object_getClass(self), selector, YES); }
FOR_CLASS_AND_INSTANCE((id)forwardingTargetForSelector:(SEL)selector { return nil; })
FOR_CLASS_AND_INSTANCE((void)forwardInvocation:(NSInvocation *)invocation { [self doesNotRecognizeSelector:invocation.selector]; })
FOR_CLASS_AND_INSTANCE((void)doesNotRecognizeSelector:(SEL)selector { raiseUnrecognized(self, selector); })
@end

// A proxy passes questions about its class on to -forwardInvocation:.
static BOOL forwardQuestion(NSProxy *proxy, SEL selector, void *argument) {
  NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:[NSObject instanceMethodSignatureForSelector:selector]];
  invocation.target = proxy;
  invocation.selector = selector;
  [invocation setArgument:&argument atIndex:2];
  [proxy forwardInvocation:invocation];
  BOOL answer;
  [invocation getReturnValue:&answer];
  return answer;
}

@implementation NSProxy
ROOT_METHODS

- (BOOL)isProxy { return YES; }
- (BOOL)isKindOfClass:(Class)cls { return forwardQuestion(self, _cmd, cls); }
- (BOOL)isMemberOfClass:(Class)cls { return forwardQuestion(self, _cmd, cls); }
- (BOOL)conformsToProtocol:(Protocol *)protocol { return forwardQuestion(self, _cmd, protocol); }
- (BOOL)respondsToSelector:(SEL)selector { return forwardQuestion(self, _cmd, selector); }

#define RAISE_CALLED(selector) _NSRaise(NSInvalidArgumentException, @"*** -[NSProxy %s%s] called!", sel_getName(_cmd), selector)
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector { RAISE_CALLED(""); }
- (void)forwardInvocation:(NSInvocation *)invocation { RAISE_CALLED(""); }
FOR_CLASS_AND_INSTANCE((void)doesNotRecognizeSelector:(SEL)selector { RAISE_CALLED(sel_getName(selector)); })
@end

@interface Protocol : NSObject
@end

@implementation Protocol
IMMORTAL_METHODS
@end

@implementation NSAutoreleasePool {
  void *_token;
}

- (id)init {
  _token = objc_autoreleasePoolPush();
  return self;
}

- (void)drain { [self release]; }

- (void)dealloc {
  if (_token) objc_autoreleasePoolPop(_token);
  [super dealloc];
}
@end
