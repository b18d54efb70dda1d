// Queues without threads. Queued blocks run one at a time, in the order that they fall due, whenever the program waits:
// after main, in a run loop, in a sleep on the main thread, or for a semaphore, a group, a lock or a queue.
// Every order that results is one that a device could also produce.
#import "Private.h"

uint64_t _NSNow = NSEC_PER_SEC;
NSUInteger _NSThreadID = _NSMainThreadID;

@interface OS_dispatch_queue : NSObject <OS_dispatch_queue> {
@public
  char *_label;
  BOOL _isConcurrent, _isGlobal;
  // Blocks that have started and not finished.
  NSUInteger _runningCount;
  // The thread whose block has the queue to itself, or 0.
  NSUInteger _owner;
}
@end

@implementation OS_dispatch_queue
- (NSString *)description { return _NSFormat(@"<%s: %s>", object_getClassName(self), _label); }

- (void)dealloc {
  free(_label);
  [super dealloc];
}
@end

CONCRETE_CLASS(OS_dispatch_queue_main, OS_dispatch_queue)
CONCRETE_CLASS(OS_dispatch_queue_global, OS_dispatch_queue)
CONCRETE_CLASS(OS_dispatch_queue_serial, OS_dispatch_queue)
CONCRETE_CLASS(OS_dispatch_queue_concurrent, OS_dispatch_queue)

typedef OS_dispatch_queue *Queue;

static Queue createQueue(Class cls, const char *label) {
  Queue queue = [cls alloc];
  queue->_label = strdup(label ?: "");
  queue->_isGlobal = cls == [OS_dispatch_queue_global class];
  queue->_isConcurrent = queue->_isGlobal || cls == [OS_dispatch_queue_concurrent class];
  return queue;
}

static Queue mainQueue(void) { RETURN_SHARED(createQueue([OS_dispatch_queue_main class], "com.apple.main-thread")); }
dispatch_queue_t dispatch_get_main_queue(void) { return mainQueue(); }

dispatch_queue_t dispatch_get_global_queue(intptr_t priority, uintptr_t flags) {
  static const char *const names[] = {"background", "utility", "default", "user-initiated", "user-interactive"};
  static Queue queues[5];
  int index = 2;
  if (priority == DISPATCH_QUEUE_PRIORITY_BACKGROUND || priority == QOS_CLASS_BACKGROUND) index = 0;
  if (priority == DISPATCH_QUEUE_PRIORITY_LOW || priority == QOS_CLASS_UTILITY) index = 1;
  if (priority == DISPATCH_QUEUE_PRIORITY_HIGH || priority == QOS_CLASS_USER_INITIATED) index = 3;
  if (priority == QOS_CLASS_USER_INTERACTIVE) index = 4;
  char label[40];
  sprintf(label, "com.apple.root.%s-qos", names[index]);
  return queues[index] ?: (queues[index] = _NSKeepAlive(createQueue([OS_dispatch_queue_global class], label)));
}

dispatch_queue_attr_t _dispatch_queue_attr_concurrent(void) { RETURN_SHARED([NSObject alloc]); }

dispatch_queue_t dispatch_queue_create(const char *label, dispatch_queue_attr_t attribute) {
  return createQueue(attribute ? [OS_dispatch_queue_concurrent class] : [OS_dispatch_queue_serial class], label);
}

static Queue currentQueue;
const char *dispatch_queue_get_label(dispatch_queue_t queue) { return ((Queue)queue ?: currentQueue ?: mainQueue())->_label; }
void dispatch_retain(dispatch_object_t object) { [object retain]; }
void dispatch_release(dispatch_object_t object) { [object release]; }

dispatch_time_t dispatch_time(dispatch_time_t start, int64_t nanoseconds) {
  return start == DISPATCH_TIME_FOREVER ? start : MAX((int64_t)(start ?: _NSNow) + nanoseconds, 1);
}

// A block for a queue, or with no queue for the run loop of a thread.
@interface _NSTask : NSObject {
@public
  Queue _queue;
  dispatch_block_t _block;
  uint64_t _due;
  NSUInteger _thread;
  BOOL _isBarrier, _repeats;
}
@end

@implementation _NSTask
RELEASING_DEALLOC(_NSTask)
@end

// In the order that they fall due.
static NSMutableArray *tasks;
// The thread whose run loop is idle, and so free to run its timers and, if it is the main one, the main queue.
static NSUInteger idleThread;
// Threads that wait for something and lie under the current one on the stack.
static NSUInteger suspendedCount;

static _NSTask *enqueue(dispatch_queue_t queue, uint64_t due, dispatch_block_t block) {
  if (!tasks) tasks = _NSKeepAlive([NSMutableArray new]);
  _NSTask *task = [_NSTask alloc];
  task->_queue = [(Queue)queue retain];
  task->_block = [block copy];
  task->_due = MAX(due, _NSNow);
  task->_thread = _NSThreadID;
  NSUInteger index = tasks.count;
  while (index && ((_NSTask *)tasks[index - 1])->_due > task->_due) index--;
  [tasks insertObject:task atIndex:index];
  [task release];
  return task;
}

static BOOL isExclusive(Queue queue, BOOL isBarrier) { return !queue->_isConcurrent || (isBarrier && !queue->_isGlobal); }

static BOOL admits(Queue queue, BOOL isBarrier) {
  if (queue == mainQueue() && idleThread != _NSMainThreadID) return NO;
  return isExclusive(queue, isBarrier) ? !queue->_runningCount : !queue->_owner;
}

static void runOn(Queue queue, BOOL isBarrier, NSUInteger thread, dispatch_block_t block) {
  Queue outerQueue = currentQueue;
  NSUInteger outerThread = _NSThreadID, outerIdleThread = idleThread;
  _NSThreadID = queue == mainQueue() ? _NSMainThreadID : thread;
  if (_NSThreadID == idleThread) idleThread = 0;
  if (queue) {
    currentQueue = queue;
    queue->_runningCount++;
    if (isExclusive(queue, isBarrier)) queue->_owner = _NSThreadID;
  }
  @try {
    block();
  } @finally {
    if (queue && !--queue->_runningCount) queue->_owner = 0;
    currentQueue = outerQueue;
    _NSThreadID = outerThread;
    idleThread = outerIdleThread;
  }
}

static NSUInteger indexOfNextTask(uint64_t deadline) {
  NSUInteger index = 0;
  Queue barredQueue = nil;
  for (_NSTask *task in tasks) {
    Queue queue = task->_queue;
    if (task->_due > deadline) break;
    if (queue ? queue != barredQueue && admits(queue, task->_isBarrier) : task->_thread == idleThread) return index;
    if (task->_isBarrier) barredQueue = queue;
    index++;
  }
  return NSNotFound;
}

static BOOL runNextTask(uint64_t deadline) {
  static NSUInteger newestThread = _NSMainThreadID + 1;
  NSUInteger index = indexOfNextTask(deadline);
  if (index == NSNotFound) return NO;
  _NSTask *task = [tasks[index] retain];
  [tasks removeObjectAtIndex:index];
  _NSNow = MAX(_NSNow, task->_due);
  runOn(task->_queue, task->_isBarrier, task->_queue ? ++newestThread : task->_thread, ^{
    @autoreleasepool {
      task->_block();
      dispatch_block_t finished = task->_block;
      task->_block = NULL;
      [finished release];
    }
  });
  [task release];
  return YES;
}

BOOL _NSWait(const char *waiter, uint64_t deadline, BOOL (^isDone)(void)) {
  suspendedCount++;
  while (!isDone() && runNextTask(deadline)) {}
  suspendedCount--;
  if (isDone()) return YES;
  if (deadline == DISPATCH_TIME_FOREVER) _NSHang(waiter, suspendedCount > 0);
  _NSNow = MAX(_NSNow, deadline);
  return NO;
}

// Another thread's sleep lets nothing else run, because it may hold a lock that the others would then wait for.
void _NSSleep(uint64_t nanoseconds) {
  if (_NSThreadID == _NSMainThreadID)
    _NSWait("sleep", _NSNow + nanoseconds, ^BOOL { return NO; });
  else
    _NSNow += nanoseconds;
}

id _NSSchedule(uint64_t due, BOOL repeats, dispatch_block_t block) {
  _NSTask *task = enqueue(nil, due, block);
  task->_repeats = repeats;
  return task;
}

void _NSCancel(id task) { [tasks removeObjectIdenticalTo:task]; }

static BOOL hasWork(uint64_t horizon) {
  for (_NSTask *task in tasks)
    if (task->_queue ? _NSThreadID == _NSMainThreadID : task->_thread == _NSThreadID && (!task->_repeats || task->_due <= horizon)) return YES;
  return NO;
}

void _NSRunLoop(uint64_t deadline, uint64_t horizon) {
  NSUInteger outerIdleThread = idleThread;
  idleThread = _NSThreadID;
  while (hasWork(horizon) && runNextTask(deadline)) {}
  idleThread = outerIdleThread;
}

// With no run loop, timers never fire.
void _NSDrainQueues(void) {
  if (!tasks) return;
  _NSThreadID = _NSMainThreadID;
  for (_NSTask *task in tasks) task->_thread = 0;
  _NSRunLoop(DISPATCH_TIME_FOREVER, 0);
}

void dispatch_main(void) {
  _NSDrainQueues();
  exit(0);
}

static void submit(dispatch_queue_t queue, uint64_t due, BOOL isBarrier, dispatch_block_t block) {
  if (!queue || !block) abort();
  if (due != DISPATCH_TIME_FOREVER) enqueue(queue, due, block)->_isBarrier = isBarrier;
}

void dispatch_async(dispatch_queue_t queue, dispatch_block_t block) { submit(queue, 0, NO, block); }
void dispatch_barrier_async(dispatch_queue_t queue, dispatch_block_t block) { submit(queue, 0, YES, block); }
void dispatch_after(dispatch_time_t time, dispatch_queue_t queue, dispatch_block_t block) { submit(queue, time, NO, block); }

static void runInTurn(const char *caller, Queue queue, BOOL isBarrier, dispatch_block_t block) {
  if (queue->_owner == _NSThreadID || (queue == mainQueue() && _NSThreadID == _NSMainThreadID)) _NSHang(caller, NO);
  // Its turn comes after the last block that it may not overtake.
  _NSTask *ahead = nil;
  for (_NSTask *task in tasks)
    if (task->_queue == queue && task->_due <= _NSNow && isExclusive(queue, isBarrier || task->_isBarrier)) ahead = task;
  [ahead retain];
  _NSWait(caller, DISPATCH_TIME_FOREVER, ^BOOL { return !(ahead && ahead->_block) && admits(queue, isBarrier); });
  [ahead release];
  runOn(queue, isBarrier, _NSThreadID, block);
}

void dispatch_sync(dispatch_queue_t queue, dispatch_block_t block) { runInTurn(__func__, (Queue)queue, NO, block); }
void dispatch_barrier_sync(dispatch_queue_t queue, dispatch_block_t block) { runInTurn(__func__, (Queue)queue, YES, block); }

void dispatch_apply(size_t count, dispatch_queue_t queue, void (^block)(size_t)) {
  runInTurn(__func__, (Queue)(queue ?: dispatch_get_global_queue(0, 0)), NO, ^{
    for (size_t index = 0; index < count; index++) block(index);
  });
}

void dispatch_once(dispatch_once_t *token, dispatch_block_t block) {
  if (*token == ~0L) return;
  if (*token) _NSHang(__func__, *token != _NSThreadID);
  *token = _NSThreadID;
  block();
  *token = ~0L;
}
