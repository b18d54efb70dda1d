// Dates, timers, run loops and threads, on the clock and the queues of Dispatch.m.
#import "Private.h"

enum { secondsPerDay = 86400 };
// Every run starts at 2025-01-01 00:00:00 UTC, when the clock reads one second.
static const double startSince1970 = 1735689600, referenceDateSince1970 = 978307200;

static double secondsSince1970(void) { return startSince1970 - 1 + (double)_NSNow / NSEC_PER_SEC; }
CFAbsoluteTime CFAbsoluteTimeGetCurrent(void) { return secondsSince1970() - referenceDateSince1970; }

time_t time(time_t *result) {
  if (result) *result = secondsSince1970();
  return secondsSince1970();
}

int usleep(useconds_t microseconds) {
  _NSSleep(microseconds * NSEC_PER_USEC);
  return 0;
}

unsigned sleep(unsigned seconds) {
  _NSSleep(NANOSECONDS(seconds));
  return 0;
}

static int daysInYear(long year) { return year % 4 == 0 && (year % 100 || year % 400 == 0) ? 366 : 365; }
static int daysInMonth(long year, int month) { return month == 2 ? daysInYear(year) - 337 : 30 + (month + month / 8) % 2; }

@implementation NSDate
COPY_BY_RETAINING

+ (id)date { return [[self new] autorelease]; }
+ (id)dateWithTimeIntervalSinceNow:(NSTimeInterval)seconds { return [self dateWithTimeIntervalSince1970:secondsSince1970() + seconds]; }
+ (NSDate *)distantFuture { return [self dateWithTimeIntervalSince1970:64092211200]; }

+ (id)dateWithTimeIntervalSince1970:(NSTimeInterval)seconds {
  NSDate *date = [self date];
  date->_timeIntervalSince1970 = seconds;
  return date;
}

- (id)init {
  _timeIntervalSince1970 = secondsSince1970();
  return self;
}

- (id)dateByAddingTimeInterval:(NSTimeInterval)seconds { return [NSDate dateWithTimeIntervalSince1970:_timeIntervalSince1970 + seconds]; }
- (NSTimeInterval)timeIntervalSinceNow { return _timeIntervalSince1970 - secondsSince1970(); }
- (NSTimeInterval)timeIntervalSinceDate:(NSDate *)date { return _timeIntervalSince1970 - date.timeIntervalSince1970; }
- (NSComparisonResult)compare:(NSDate *)date { return [@([self timeIntervalSinceDate:date]) compare:@0]; }
- (NSUInteger)hash { return (long)(_timeIntervalSince1970 - referenceDateSince1970); }
- (BOOL)isEqual:(id)other { return _NSIsKindOf(other, [NSDate class]) && ![self timeIntervalSinceDate:other]; }

- (NSString *)description {
  long day = floor(_timeIntervalSince1970 / secondsPerDay), year = 1970, second = floor(_timeIntervalSince1970) - day * secondsPerDay;
  int month = 1;
  while (day < 0) day += daysInYear(--year);
  while (day >= daysInYear(year)) day -= daysInYear(year++);
  while (day >= daysInMonth(year, month)) day -= daysInMonth(year, month++);
  return _NSFormat(@"%04ld-%02d-%02ld %02ld:%02ld:%02ld +0000", year, month, day + 1, second / 3600, second / 60 % 60, second % 60);
}
@end

// The run loop retains a timer until it is invalid, and so does a timer its target.
@implementation NSTimer {
  id _target;
  SEL _selector;
  void (^_block)(NSTimer *);
  uint64_t _interval;
  BOOL _repeats;
  void *_task;
}
RELEASING_DEALLOC(NSTimer)

static void schedule(NSTimer *timer) {
  if (timer->_task || !timer->_valid) return;
  timer->_task = _NSSchedule(_NSNow + timer->_interval, timer->_repeats, ^{
    timer->_task = NULL;
    if (timer->_repeats) schedule(timer);
    [timer fire];
  });
}

+ (NSTimer *)timerWithTimeInterval:(NSTimeInterval)seconds target:(id)target selector:(SEL)selector userInfo:(id)userInfo repeats:(BOOL)repeats {
  NSTimer *timer = [self alloc];
  timer->_interval = NANOSECONDS(fmax(seconds, 0.0001));
  timer->_target = [target retain];
  timer->_selector = selector;
  timer->_userInfo = [userInfo retain];
  timer->_repeats = repeats;
  timer->_valid = YES;
  return [timer autorelease];
}

+ (NSTimer *)timerWithTimeInterval:(NSTimeInterval)seconds repeats:(BOOL)repeats block:(void (^)(NSTimer *))block {
  NSTimer *timer = [self timerWithTimeInterval:seconds target:nil selector:NULL userInfo:nil repeats:repeats];
  timer->_block = [block copy];
  return timer;
}

+ (NSTimer *)scheduledTimerWithTimeInterval:(NSTimeInterval)seconds target:(id)target selector:(SEL)selector userInfo:(id)userInfo repeats:(BOOL)repeats {
  NSTimer *timer = [self timerWithTimeInterval:seconds target:target selector:selector userInfo:userInfo repeats:repeats];
  schedule(timer);
  return timer;
}

+ (NSTimer *)scheduledTimerWithTimeInterval:(NSTimeInterval)seconds repeats:(BOOL)repeats block:(void (^)(NSTimer *))block {
  NSTimer *timer = [self timerWithTimeInterval:seconds repeats:repeats block:block];
  schedule(timer);
  return timer;
}

- (void)fire {
  if (!_valid) return;
  id target = [_target retain];
  void (^block)(NSTimer *) = [_block retain];
  [self retain];
  if (block) block(self);
  ((void (*)(id, SEL, id))objc_msgSend)(target, _selector, self);
  if (!_repeats) [self invalidate];
  [block release];
  [target release];
  [self release];
}

- (void)invalidate {
  id target = _target, block = _block, task = _task;
  _valid = NO;
  _target = nil;
  _block = NULL;
  _task = NULL;
  _NSCancel(task);
  [target release];
  [block release];
}
@end

const NSRunLoopMode NSDefaultRunLoopMode = @"kCFRunLoopDefaultMode", NSRunLoopCommonModes = @"kCFRunLoopCommonModes";

static void onMainThread(dispatch_block_t block) {
  NSUInteger thread = _NSThreadID;
  _NSThreadID = _NSMainThreadID;
  block();
  _NSThreadID = thread;
}

@implementation NSRunLoop
+ (NSRunLoop *)mainRunLoop { RETURN_SHARED([NSRunLoop new]); }
+ (NSRunLoop *)currentRunLoop { return NSThread.isMainThread ? self.mainRunLoop : [[NSRunLoop new] autorelease]; }

- (void)addTimer:(NSTimer *)timer forMode:(NSRunLoopMode)mode {
  if (self == NSRunLoop.mainRunLoop)
    onMainThread(^{ schedule(timer); });
  else
    schedule(timer);
}

// The main run loop never returns, so the program ends when it has nothing left to do.
- (void)run {
  _NSRunLoop(DISPATCH_TIME_FOREVER, DISPATCH_TIME_FOREVER);
  if (NSThread.isMainThread) _exit(0);
}

- (void)runUntilDate:(NSDate *)date {
  uint64_t deadline = _NSNow + NANOSECONDS(date.timeIntervalSinceNow);
  _NSRunLoop(deadline, deadline);
  if (NSThread.isMainThread) _NSNow = MAX(_NSNow, deadline);
}
@end

CONCRETE_CLASS(_NSMainThread, NSThread)

@implementation NSThread {
  NSUInteger _number;
}

static NSThread *threadNumbered(NSUInteger number) {
  static NSMutableDictionary *threads;
  if (!threads) threads = _NSKeepAlive([NSMutableDictionary new]);
  NSThread *thread = threads[@(number)];
  if (thread) return thread;
  threads[@(number)] = thread = number == _NSMainThreadID ? [_NSMainThread alloc] : [NSThread alloc];
  thread->_number = number;
  [thread release];
  return thread;
}

+ (NSThread *)currentThread { return threadNumbered(_NSThreadID); }
+ (NSThread *)mainThread { return threadNumbered(_NSMainThreadID); }
+ (BOOL)isMainThread { return _NSThreadID == _NSMainThreadID; }
- (BOOL)isMainThread { return _number == _NSMainThreadID; }
+ (void)sleepForTimeInterval:(NSTimeInterval)seconds { _NSSleep(NANOSECONDS(seconds)); }
- (NSString *)description { return _NSFormat(@"%@{number = %lu, name = %s}", [super description], _number, self.isMainThread ? "main" : NULL); }
@end

@implementation NSObject (NSDelayedPerforming)
- (void)performSelector:(SEL)selector withObject:(id)object afterDelay:(NSTimeInterval)seconds {
  _NSSchedule(_NSNow + NANOSECONDS(seconds), NO, ^{ [self performSelector:selector withObject:object]; });
}

- (void)performSelectorOnMainThread:(SEL)selector withObject:(id)object waitUntilDone:(BOOL)waits {
  if (waits && NSThread.isMainThread)
    [self performSelector:selector withObject:object];
  else
    (waits ? dispatch_sync : dispatch_async)(dispatch_get_main_queue(), ^{ [self performSelector:selector withObject:object]; });
}

- (void)performSelectorInBackground:(SEL)selector withObject:(id)object {
  dispatch_async(dispatch_get_global_queue(0, 0), ^{ [self performSelector:selector withObject:object]; });
}
@end

@implementation NSOperationQueue
+ (NSOperationQueue *)mainQueue { RETURN_SHARED([NSOperationQueue new]); }

- (void)addOperationWithBlock:(void (^)(void))block {
  dispatch_async(self == NSOperationQueue.mainQueue ? dispatch_get_main_queue() : dispatch_get_global_queue(0, 0), block);
}
@end
