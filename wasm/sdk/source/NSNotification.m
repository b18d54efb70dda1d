#import "Private.h"

CONCRETE_CLASS(NSConcreteNotification, NSNotification)

@implementation NSNotification
RELEASING_DEALLOC(NSNotification)

+ (id)notificationWithName:(NSNotificationName)name object:(id)object { return [self notificationWithName:name object:object userInfo:nil]; }

+ (id)notificationWithName:(NSNotificationName)name object:(id)object userInfo:(NSDictionary *)userInfo {
  NSNotification *notification = [NSConcreteNotification alloc];
  notification->_name = [name copy];
  notification->_object = [object retain];
  notification->_userInfo = [userInfo retain];
  return [notification autorelease];
}

- (NSString *)description {
  return _NSFormat(@"%s %p {name = %@%@%@}", object_getClassName(self), self, _name, _object ? _NSFormat(@"; object = %@", _object) : @"",
                   _userInfo ? _NSFormat(@"; userInfo = %@", _userInfo) : @"");
}
@end

// One registration. With a block, it is its own observer.
@interface __NSObserver : NSObject {
@public
  _NSReference *_observer;
  // The observer's address outlasts the weak reference, so that its -dealloc can still remove it.
  void *_address, *_sender;
  NSString *_name;
  SEL _selector;
  void (^_block)(NSNotification *);
  NSOperationQueue *_queue;
}
@end

@implementation __NSObserver
RELEASING_DEALLOC(__NSObserver)

- (void)deliver:(NSNotification *)notification {
  if (_queue == NSOperationQueue.mainQueue && !NSThread.isMainThread)
    dispatch_sync(dispatch_get_main_queue(), ^{ _block(notification); });
  else
    _block(notification);
}
@end

@implementation NSNotificationCenter {
  NSMutableArray *_registrations;
}
RELEASING_DEALLOC(NSNotificationCenter)

+ (NSNotificationCenter *)defaultCenter { RETURN_SHARED([NSNotificationCenter new]); }

static __NSObserver *add(NSNotificationCenter *self, id observer, SEL selector, NSString *name, id sender) {
  __NSObserver *registration = [__NSObserver alloc];
  registration->_address = observer ?: registration;
  registration->_observer = NEW_WEAK_REFERENCE(registration->_address);
  registration->_selector = selector;
  registration->_name = [name copy];
  registration->_sender = sender;
  if (!self->_registrations) self->_registrations = [NSMutableArray new];
  [self->_registrations addObject:registration];
  [registration release];
  return registration;
}

- (void)addObserver:(id)observer selector:(SEL)selector name:(NSNotificationName)name object:(id)object {
  if (observer) add(self, observer, selector, name, object);
}

- (id)addObserverForName:(NSNotificationName)name object:(id)object queue:(NSOperationQueue *)queue usingBlock:(void (^)(NSNotification *))block {
  __NSObserver *registration = add(self, nil, @selector(deliver:), name, object);
  registration->_block = [block copy];
  registration->_queue = [queue retain];
  return registration;
}

- (void)removeObserver:(id)observer { [self removeObserver:observer name:nil object:nil]; }

- (void)removeObserver:(id)observer name:(NSNotificationName)name object:(id)object {
  NSArray *registrations = [_registrations copy];
  for (__NSObserver *registration in registrations) {
    if (registration->_address != observer || (name && ![name isEqual:registration->_name]) || (object && object != registration->_sender)) continue;
    registration->_address = NULL;
    [_registrations removeObjectIdenticalTo:registration];
  }
  [registrations release];
}

- (void)postNotification:(NSNotification *)notification {
  NSArray *registrations = [_registrations copy];
  for (__NSObserver *registration in registrations) {
    if (!registration->_address || (registration->_name && ![registration->_name isEqual:notification.name])) continue;
    if (registration->_sender && registration->_sender != notification.object) continue;
    id observer = objc_retain([registration->_observer object]);
    ((void (*)(id, SEL, id))objc_msgSend)(observer, registration->_selector, notification);
    objc_release(observer);
  }
  [registrations release];
}

- (void)postNotificationName:(NSNotificationName)name object:(id)object { [self postNotificationName:name object:object userInfo:nil]; }

- (void)postNotificationName:(NSNotificationName)name object:(id)object userInfo:(NSDictionary *)userInfo {
  @autoreleasepool {
    [self postNotification:[NSNotification notificationWithName:name object:object userInfo:userInfo]];
  }
}
@end
