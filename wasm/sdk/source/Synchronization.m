// Groups, semaphores and locks.
#import "Private.h"

enum { timedOut = 49 };

@interface OS_dispatch_group : NSObject <OS_dispatch_group> {
@public
  NSInteger _count;
  NSMutableArray *_notifications;
}
@end

@implementation OS_dispatch_group
RELEASING_DEALLOC(OS_dispatch_group)
@end

#define GROUP ((OS_dispatch_group *)group)

dispatch_group_t dispatch_group_create(void) { return [OS_dispatch_group alloc]; }

// A group lives until everything that entered it has left.
void dispatch_group_enter(dispatch_group_t group) {
  if (!GROUP->_count++) [group retain];
}

void dispatch_group_leave(dispatch_group_t group) {
  if (--GROUP->_count < 0) _NSUnbalancedGroup();
  if (GROUP->_count) return;
  for (dispatch_block_t notify in GROUP->_notifications) notify();
  [GROUP->_notifications removeAllObjects];
  [group release];
}

void dispatch_group_async(dispatch_group_t group, dispatch_queue_t queue, dispatch_block_t block) {
  dispatch_group_enter(group);
  dispatch_async(queue, ^{
    block();
    dispatch_group_leave(group);
  });
}

void dispatch_group_notify(dispatch_group_t group, dispatch_queue_t queue, dispatch_block_t block) {
  dispatch_block_t notify = [^{ dispatch_async(queue, block); } copy];
  if (!GROUP->_notifications) GROUP->_notifications = [NSMutableArray new];
  dispatch_group_enter(group);
  [GROUP->_notifications addObject:notify];
  [notify release];
  dispatch_group_leave(group);
}

intptr_t dispatch_group_wait(dispatch_group_t group, dispatch_time_t timeout) {
  return _NSWait(__func__, timeout, ^BOOL { return !GROUP->_count; }) ? 0 : timedOut;
}

@interface OS_dispatch_semaphore : NSObject <OS_dispatch_semaphore> {
@public
  intptr_t _value, _waiterCount;
}
@end

@implementation OS_dispatch_semaphore
@end

#define SEMAPHORE ((OS_dispatch_semaphore *)semaphore)

dispatch_semaphore_t dispatch_semaphore_create(intptr_t value) {
  OS_dispatch_semaphore *semaphore = value < 0 ? nil : [OS_dispatch_semaphore alloc];
  if (semaphore) semaphore->_value = value;
  return semaphore;
}

intptr_t dispatch_semaphore_signal(dispatch_semaphore_t semaphore) { return SEMAPHORE->_value++ < SEMAPHORE->_waiterCount; }

intptr_t dispatch_semaphore_wait(dispatch_semaphore_t semaphore, dispatch_time_t timeout) {
  SEMAPHORE->_waiterCount++;
  BOOL wasSignalled = _NSWait(__func__, timeout, ^BOOL { return SEMAPHORE->_value > 0; });
  SEMAPHORE->_waiterCount--;
  SEMAPHORE->_value -= wasSignalled;
  return wasSignalled ? 0 : timedOut;
}

#define LOCK(Name, isRecursive) \
  @implementation Name { \
    NSUInteger _owner, _depth; \
  } \
  RELEASING_DEALLOC(Name) \
  - (BOOL)tryLock { \
    if (_depth && !(isRecursive && _owner == _NSThreadID)) return NO; \
    _owner = _NSThreadID; \
    _depth++; \
    return YES; \
  } \
  - (void)lock { \
    if ([self tryLock]) return; \
    _NSWait(__func__, DISPATCH_TIME_FOREVER, ^BOOL { return !_depth; }); \
    [self tryLock]; \
  } \
  - (void)unlock { \
    if (_depth) _depth--; \
  } \
  @end

LOCK(NSLock, NO)
LOCK(NSRecursiveLock, YES)
