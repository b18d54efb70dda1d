// Key-value observing. An observed object's isa points at a subclass, made at run time, whose setters announce changes.
//
// An observance is one registration. It watches a key of each object along its path, and the keys that those depend on.
// Nothing here retains an observer or an observed object, and none of it is kept in associated objects.
#import "Private.h"

const NSKeyValueChangeKey NSKeyValueChangeKindKey = @"kind", NSKeyValueChangeNewKey = @"new", NSKeyValueChangeOldKey = @"old",
                          NSKeyValueChangeNotificationIsPriorKey = @"notificationIsPrior";

@interface NSKeyValueObservance : NSObject {
@public
  void *_observer, *_object, *_context;
  NSString *_path;
  NSKeyValueObservingOptions _options;
  // The addresses of the objects that it watches.
  NSMutableArray *_watched;
  // For each change that has begun and not ended.
  NSMutableArray *_oldValues;
}
@end

@implementation NSKeyValueObservance
RELEASING_DEALLOC(NSKeyValueObservance)
@end

#define ADDRESS(object) @((NSUInteger)(object))
static const char subclassPrefix[] = "NSKVONotifying_";

// By the address of an object: pairs of a key and an observance, oldest first.
static NSMutableDictionary *watches(void) { RETURN_SHARED([NSMutableDictionary new]); }
// By the address of a setter's selector.
static NSMutableDictionary *keysOfSetters(void) { RETURN_SHARED([NSMutableDictionary new]); }

static BOOL anyWasObserved;
BOOL _NSIsObserved(id object) { return anyWasObserved && watches()[ADDRESS(object)]; }

static BOOL isNotifying(Class cls) { return !strncmp(class_getName(cls), subclassPrefix, sizeof subclassPrefix - 1); }

static Class originalClass(id object, SEL selector) {
  for (Class cls = object_getClass(object); cls; cls = class_getSuperclass(cls))
    if (isNotifying(cls)) return class_getSuperclass(cls);
  return object_getClass(object);
}

static void callOriginal(id object, SEL selector, uint64_t argument) {
  ((void (*)(id, SEL, uint64_t))class_getMethodImplementation(originalClass(object, selector), selector))(object, selector, argument);
}

// Any value travels in one slot, so one function serves setters of every type.
static void _NSSetValueAndNotify(id object, SEL selector, uint64_t value) {
  NSString *key = keysOfSetters()[ADDRESS(selector)];
  [object willChangeValueForKey:key];
  callOriginal(object, selector, value);
  [object didChangeValueForKey:key];
}

static void NSKVODeallocate(id object, SEL selector) {
  callOriginal(object, selector, 0);
  [watches() removeObjectForKey:ADDRESS(object)];
}

static BOOL NSKVOIsAutonotifying(id object, SEL selector) { return YES; }

static Class notifyingSubclass(Class cls) {
  const char *name = _NSFormat(@"%s%s", subclassPrefix, class_getName(cls)).UTF8String;
  Class subclass = objc_lookUpClass(name);
  if (subclass) return subclass;
  subclass = objc_allocateClassPair(cls, name, 0);
  objc_registerClassPair(subclass);
  class_addMethod(subclass, sel_registerName("_isKVOA"), (IMP)NSKVOIsAutonotifying, TARGET_OS_OSX ? "c16@0:8" : "B16@0:8");
  class_addMethod(subclass, @selector(dealloc), (IMP)NSKVODeallocate, "v16@0:8");
  class_addMethod(subclass, @selector(class), (IMP)originalClass, "#16@0:8");
  return subclass;
}

static void makeNotifying(id object, NSString *key) {
  Class cls = originalClass(object, NULL);
  if (object_isClass(object) || _objc_isTaggedPointer(object) || ![cls automaticallyNotifiesObserversForKey:key]) return;
  if (_NSIsKindOf(object, [NSArray class]) || _NSIsKindOf(object, [NSSet class]) || _NSIsKindOf(object, [NSDictionary class]) || _NSIsKindOf(object, [NSString class]))
    _NSUnsupported(_NSFormat(@"-[%s addObserver:forKeyPath:options:context:]", class_getName(cls)).UTF8String);
  Class subclass = notifyingSubclass(cls);
  if (object_getClass(object) == cls) object_setClass(object, subclass);
  Method setter = _NSSetterForKey(cls, key);
  if (!setter) return;
  keysOfSetters()[ADDRESS(method_getName(setter))] = key;
  class_addMethod(subclass, method_getName(setter), (IMP)_NSSetValueAndNotify, method_getTypeEncoding(setter));
}

static void watch(NSKeyValueObservance *observance, id object, NSString *path) {
  if (!object) return;
  NSString *rest, *key = _NSSplitKeyPath(path, &rest);
  NSMutableArray *pairs = watches()[ADDRESS(object)] ?: (watches()[ADDRESS(object)] = [NSMutableArray array]);
  if (![pairs containsObject:@[ key, observance ]]) {
    [pairs addObject:@[ key, observance ]];
    [observance->_watched addObject:ADDRESS(object)];
    makeNotifying(object, key);
    for (NSString *cause in [[object class] keyPathsForValuesAffectingValueForKey:key]) watch(observance, object, cause);
  }
  if (rest) watch(observance, [object valueForKey:key], rest);
}

// Leaves the observed object's own pairs in place if `keepsOwn`, so that observers keep their order.
static void unwatch(NSKeyValueObservance *observance, BOOL keepsOwn) {
  for (NSNumber *address in [[observance->_watched copy] autorelease]) {
    id object = (id)address.unsignedLongValue;
    NSMutableArray *pairs = watches()[address];
    if (keepsOwn && object == observance->_object) continue;
    [observance->_watched removeObject:address];
    for (NSUInteger index = pairs.count; index--;)
      if (pairs[index][1] == observance) [pairs removeObjectAtIndex:index];
    if (!pairs || pairs.count) continue;
    [watches() removeObjectForKey:address];
    if (isNotifying(object_getClass(object))) object_setClass(object, originalClass(object, NULL));
  }
}

static void rewatch(NSKeyValueObservance *observance) {
  id object = observance->_object;
  NSString *rest, *key = _NSSplitKeyPath(observance->_path, &rest);
  unwatch(observance, YES);
  watch(observance, object, observance->_path);
  for (NSString *cause in [[object class] keyPathsForValuesAffectingValueForKey:key]) watch(observance, object, cause);
}

static id currentValue(NSKeyValueObservance *observance) { return [(id)observance->_object valueForKeyPath:observance->_path] ?: [NSNull null]; }

static void notify(NSKeyValueObservance *observance, id oldValue, BOOL isPrior) {
  NSMutableDictionary *change = [NSMutableDictionary dictionaryWithObject:@(NSKeyValueChangeSetting) forKey:NSKeyValueChangeKindKey];
  if (observance->_options & NSKeyValueObservingOptionOld) change[NSKeyValueChangeOldKey] = oldValue;
  if (isPrior)
    change[NSKeyValueChangeNotificationIsPriorKey] = @YES;
  else if (observance->_options & NSKeyValueObservingOptionNew)
    change[NSKeyValueChangeNewKey] = currentValue(observance);
  [(id)observance->_observer observeValueForKeyPath:observance->_path ofObject:observance->_object change:change context:observance->_context];
}

// The newest observer hears first. One that is removed meanwhile hears no more.
static void forEachObservance(id object, NSString *key, void (^action)(NSKeyValueObservance *)) {
  if (!_NSIsObserved(object)) return;
  @autoreleasepool {
    for (NSArray *pair in _NSEnumerate([[watches()[ADDRESS(object)] copy] autorelease], YES)) {
      NSKeyValueObservance *observance = pair[1];
      if ([pair[0] isEqual:key] && observance->_observer && _NSIsObserved(observance->_object)) action(observance);
    }
  }
}

static void removeObserver(id object, id observer, NSString *path, void **context) {
  @autoreleasepool {
    for (NSArray *pair in _NSEnumerate(watches()[ADDRESS(object)], YES)) {
      NSKeyValueObservance *observance = [[pair[1] retain] autorelease];
      if (observance->_object != object || observance->_observer != observer || ![observance->_path isEqual:path]) continue;
      if (context && observance->_context != *context) continue;
      observance->_observer = NULL;
      unwatch(observance, NO);
      return;
    }
  }
  _NSRaise(NSRangeException, @"Cannot remove an observer <%s %p> for the key path \"%@\" from <%s %p> because it is not registered as an observer.",
           class_getName([observer class]), observer, path, class_getName([object class]), object);
}

// Gives `fallback` unless the class has a method that is named after the key.
static uintptr_t askClass(id cls, const char *prefix, NSString *key, uintptr_t fallback) {
  SEL selector = _NSSelectorForKey(prefix, key, "");
  return class_getClassMethod(cls, selector) ? (uintptr_t)[cls performSelector:selector] : fallback;
}

@implementation NSObject (NSKeyValueObserving)
+ (BOOL)automaticallyNotifiesObserversForKey:(NSString *)key { return askClass(self, "automaticallyNotifiesObserversOf", key, YES) != 0; }
+ (NSSet *)keyPathsForValuesAffectingValueForKey:(NSString *)key { return (id)askClass(self, "keyPathsForValuesAffecting", key, 0) ?: [NSSet set]; }

- (void)addObserver:(NSObject *)observer forKeyPath:(NSString *)path options:(NSKeyValueObservingOptions)options context:(void *)context {
  @autoreleasepool {
    NSKeyValueObservance *observance = [[NSKeyValueObservance new] autorelease];
    observance->_observer = observer;
    observance->_object = self;
    observance->_context = context;
    observance->_path = [path copy];
    observance->_options = options;
    observance->_watched = [NSMutableArray new];
    observance->_oldValues = [NSMutableArray new];
    anyWasObserved = YES;
    watch(observance, self, observance->_path);
    if (options & NSKeyValueObservingOptionInitial) notify(observance, nil, NO);
  }
}

- (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)path { removeObserver(self, observer, path, NULL); }
- (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)path context:(void *)context { removeObserver(self, observer, path, &context); }

- (void)willChangeValueForKey:(NSString *)key {
  forEachObservance(self, key, ^(NSKeyValueObservance *observance) {
    id oldValue = observance->_options & NSKeyValueObservingOptionOld ? currentValue(observance) : [NSNull null];
    [observance->_oldValues addObject:oldValue];
    if (observance->_options & NSKeyValueObservingOptionPrior) notify(observance, oldValue, YES);
  });
}

- (void)didChangeValueForKey:(NSString *)key {
  forEachObservance(self, key, ^(NSKeyValueObservance *observance) {
    id oldValue = [[observance->_oldValues.lastObject retain] autorelease];
    if (!oldValue) return;
    [observance->_oldValues removeLastObject];
    rewatch(observance);
    notify(observance, oldValue, NO);
  });
}

- (void)observeValueForKeyPath:(NSString *)path ofObject:(id)object change:(NSDictionary *)change context:(void *)context {
  _NSRaise(NSInternalInconsistencyException, @"%@: An -observeValueForKeyPath:ofObject:change:context: message was received but not handled.\n"
                                             @"Key path: %@\nObserved object: %@\nChange: %@\nContext: %p", self, path, object, change, context);
}
@end
