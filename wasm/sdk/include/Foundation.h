// Errors, notifications, time and threads.

typedef NSString *NSExceptionName, *NSErrorDomain, *NSErrorUserInfoKey, *NSNotificationName, *NSRunLoopMode;

extern const NSExceptionName NSGenericException, NSRangeException, NSInvalidArgumentException, NSInternalInconsistencyException, NSUndefinedKeyException;

@interface NSException : NSObject <NSCopying, NSSecureCoding> {
@private
  NSString *name;
  NSString *reason;
  NSDictionary *userInfo;
  id reserved;
}
@property (readonly, copy) NSString *name, *reason;
@property (readonly, copy) NSDictionary *userInfo;
+ (NSException *)exceptionWithName:(NSExceptionName)name reason:(NSString *)reason userInfo:(NSDictionary *)userInfo;
+ (void)raise:(NSExceptionName)name format:(NSString *)format, ... NS_FORMAT_FUNCTION(2, 3);
- (instancetype)initWithName:(NSExceptionName)name reason:(NSString *)reason userInfo:(NSDictionary *)userInfo;
- (void)raise;
@end

typedef void NSUncaughtExceptionHandler(NSException *exception);
NSUncaughtExceptionHandler *NSGetUncaughtExceptionHandler(void);
void NSSetUncaughtExceptionHandler(NSUncaughtExceptionHandler *handler);

extern const NSErrorDomain NSCocoaErrorDomain;
extern const NSErrorUserInfoKey NSLocalizedDescriptionKey, NSLocalizedFailureReasonErrorKey, NSUnderlyingErrorKey;

@interface NSError : NSObject <NSCopying, NSSecureCoding>
@property (readonly, copy) NSString *domain, *localizedDescription, *localizedFailureReason;
@property (readonly) NSInteger code;
@property (readonly, copy) NSDictionary<NSErrorUserInfoKey, id> *userInfo;
+ (instancetype)errorWithDomain:(NSErrorDomain)domain code:(NSInteger)code userInfo:(NSDictionary *)userInfo;
- (instancetype)initWithDomain:(NSErrorDomain)domain code:(NSInteger)code userInfo:(NSDictionary *)userInfo;
@end

@interface NSOperationQueue : NSObject
@property (class, readonly, strong) NSOperationQueue *mainQueue;
- (void)addOperationWithBlock:(void (^)(void))block;
@end

@interface NSNotification : NSObject
@property (readonly, copy) NSNotificationName name;
@property (readonly, retain) id object;
@property (readonly, copy) NSDictionary *userInfo;
+ (instancetype)notificationWithName:(NSNotificationName)name object:(id)object;
+ (instancetype)notificationWithName:(NSNotificationName)name object:(id)object userInfo:(NSDictionary *)userInfo;
@end

@interface NSNotificationCenter : NSObject
@property (class, readonly, strong) NSNotificationCenter *defaultCenter;
- (void)addObserver:(id)observer selector:(SEL)selector name:(NSNotificationName)name object:(id)object;
- (id<NSObject>)addObserverForName:(NSNotificationName)name object:(id)object queue:(NSOperationQueue *)queue usingBlock:(void (^)(NSNotification *notification))block;
- (void)removeObserver:(id)observer;
- (void)removeObserver:(id)observer name:(NSNotificationName)name object:(id)object;
- (void)postNotification:(NSNotification *)notification;
- (void)postNotificationName:(NSNotificationName)name object:(id)object;
- (void)postNotificationName:(NSNotificationName)name object:(id)object userInfo:(NSDictionary *)userInfo;
@end

@interface NSDate : NSObject <NSCopying, NSSecureCoding>
@property (readonly) NSTimeInterval timeIntervalSince1970, timeIntervalSinceNow;
@property (class, readonly, copy) NSDate *distantFuture;
+ (instancetype)date;
+ (instancetype)dateWithTimeIntervalSinceNow:(NSTimeInterval)seconds;
+ (instancetype)dateWithTimeIntervalSince1970:(NSTimeInterval)seconds;
- (instancetype)dateByAddingTimeInterval:(NSTimeInterval)seconds;
- (NSTimeInterval)timeIntervalSinceDate:(NSDate *)date;
- (NSComparisonResult)compare:(NSDate *)date;
@end

@interface NSTimer : NSObject
@property (readonly, getter=isValid) BOOL valid;
@property (readonly, retain) id userInfo;
+ (NSTimer *)timerWithTimeInterval:(NSTimeInterval)seconds target:(id)target selector:(SEL)selector userInfo:(id)userInfo repeats:(BOOL)repeats;
+ (NSTimer *)scheduledTimerWithTimeInterval:(NSTimeInterval)seconds target:(id)target selector:(SEL)selector userInfo:(id)userInfo repeats:(BOOL)repeats;
+ (NSTimer *)timerWithTimeInterval:(NSTimeInterval)seconds repeats:(BOOL)repeats block:(void (^)(NSTimer *timer))block;
+ (NSTimer *)scheduledTimerWithTimeInterval:(NSTimeInterval)seconds repeats:(BOOL)repeats block:(void (^)(NSTimer *timer))block;
- (void)fire;
- (void)invalidate;
@end

extern const NSRunLoopMode NSDefaultRunLoopMode, NSRunLoopCommonModes;

@interface NSRunLoop : NSObject
@property (class, readonly, strong) NSRunLoop *currentRunLoop, *mainRunLoop;
- (void)addTimer:(NSTimer *)timer forMode:(NSRunLoopMode)mode;
- (void)run;
- (void)runUntilDate:(NSDate *)date;
@end

@interface NSThread : NSObject
@property (class, readonly, strong) NSThread *currentThread, *mainThread;
@property (class, readonly) BOOL isMainThread;
@property (readonly) BOOL isMainThread;
+ (void)sleepForTimeInterval:(NSTimeInterval)seconds;
@end

@interface NSObject (NSDelayedPerforming)
- (void)performSelector:(SEL)selector withObject:(id)object afterDelay:(NSTimeInterval)seconds;
- (void)performSelectorOnMainThread:(SEL)selector withObject:(id)object waitUntilDone:(BOOL)waits;
- (void)performSelectorInBackground:(SEL)selector withObject:(id)object;
@end

// Every class inherits these, so leaving them out would look like the program's mistake. Each ends the run as unsupported.
#define __NS_UNMODELLED_METHODS(body) \
  - (void *)observationInfo body \
  - (NSMutableArray *)mutableArrayValueForKey:(NSString *)key body \
  - (NSMutableArray *)mutableArrayValueForKeyPath:(NSString *)path body \
  - (NSMutableSet *)mutableSetValueForKey:(NSString *)key body \
  - (void)performSelector:(SEL)selector onThread:(NSThread *)thread withObject:(id)object waitUntilDone:(BOOL)waits body \
  + (void)cancelPreviousPerformRequestsWithTarget:(id)target body \
  + (void)cancelPreviousPerformRequestsWithTarget:(id)target selector:(SEL)selector object:(id)object body
@interface NSObject (NSUnmodelled)
__NS_UNMODELLED_METHODS(;)
@end

@protocol NSLocking
- (void)lock;
- (void)unlock;
@end

@interface NSLock : NSObject <NSLocking>
@property (copy) NSString *name;
- (BOOL)tryLock;
@end

@interface NSRecursiveLock : NSObject <NSLocking>
@property (copy) NSString *name;
- (BOOL)tryLock;
@end

// For use as types, and to extend.
@interface NSURL : NSObject <NSSecureCoding, NSCopying>
@end
@interface NSBundle : NSObject
@end

// Abstract: there is no archiver, but classes that adopt NSCoding compile.
@interface NSCoder : NSObject
#define __NS_CODED_VALUES(row) row(id, Object) row(BOOL, Bool) row(int, Int) row(NSInteger, Integer) row(float, Float) row(double, Double)
#define __NS_DECLARE_CODING(type, Name) \
  - (void)encode##Name:(type)value forKey:(NSString *)key; \
  - (type)decode##Name##ForKey:(NSString *)key;
__NS_CODED_VALUES(__NS_DECLARE_CODING)
- (id)decodeObjectOfClass:(Class)cls forKey:(NSString *)key;
@end
