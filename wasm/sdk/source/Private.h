// What the SDK's bodies share, and programs do not see.
//
// The ownership graph reads these classes' ivars, so they follow one rule: an ivar of object type is retained, and a
// reference that is not retained is a `void *`. An array's elements are `_objects` and `_count`, and a hashed
// collection's are `_table`.

// The runtime's natives

id _objc_rootAlloc(Class cls);
id _objc_rootAllocWithZone(Class cls, NSZone *zone);
id _objc_rootRetain(id object);
void _objc_rootRelease(id object);
id _objc_rootAutorelease(id object);
NSUInteger _objc_rootRetainCount(id object);
void _objc_rootDealloc(id object);
BOOL _objc_isKindOfClass(Class cls, Class ancestor);
BOOL class_respondsToSelector_inst(id object, SEL selector, Class cls);
// Calls a function with each argument in a slot: see _NSSlotFromBytes.
uint64_t _objc_invoke(void *function, const uint64_t *slots, unsigned count, void *structResult);
id objc_retain(id object);
void objc_release(id object);
id objc_autorelease(id object);
id objc_loadWeakRetained(id *location);
void *objc_autoreleasePoolPush(void);
void objc_autoreleasePoolPop(void *pool);

// process_natives.cpp

BOOL _objc_isTaggedPointer(id object);
id _objc_makeTaggedPointer(int tag, uintptr_t payload);
intptr_t _objc_getTaggedPointerSignedValue(id object);
void _NSTerminate(id exception, NSString *name, NSString *reason);
void _NSHang(const char *waiter, BOOL otherWorkIsWaiting);
void _NSUnbalancedGroup(void);
void _NSNotHandled(id receiver, SEL selector);
void _NSUnsupported(const char *name) __attribute__((noreturn));
char *_UICopyEvent(NSUInteger index);
Class _UIInitialControllerClass(void);

// string_natives.cpp. These take concrete strings, and nil as an empty one.

BOOL _NSStringIsConcrete(id object);
id _NSStringCreateFromUTF8(const void *bytes, NSUInteger length);
id _NSStringCreateFromUTF16(const unichar *characters, NSUInteger length);
id _NSStringCreateSlice(id string, NSUInteger location, NSUInteger length);
id _NSStringCreateSpliced(id string, NSUInteger location, NSUInteger length, id replacement);
id _NSStringCreateCased(id string, BOOL isUpper);
void _NSStringSplice(id mutableString, NSUInteger location, NSUInteger length, id replacement);
NSUInteger _NSStringLength(id string);
unichar _NSStringCharacter(id string, NSUInteger index);
NSUInteger _NSStringGetUTF8(id string, char *bufferOrNull);
BOOL _NSStringsAreEqual(id first, id second);
NSUInteger _NSStringHash(id string);
NSComparisonResult _NSStringCompare(id first, id second, NSStringCompareOptions options);
NSUInteger _NSStringFind(id string, id part, NSStringCompareOptions options, NSUInteger location, NSUInteger length);
NSUInteger _NSFormatGetObjects(id format, va_list arguments, id *objects, NSUInteger capacity);
id _NSFormatCreateString(id format, va_list arguments, id *descriptions);
id _NSFormatLog(id format, va_list arguments, id *descriptions);

// Objects

#define WITH_ARGUMENTS_AFTER(last) \
  va_list arguments; \
  va_start(arguments, last)

// Keeps an object, which is +1, until the program ends, and out of the report on leaks.
id _NSKeepAlive(id object);
#define RETURN_SHARED(object) \
  static id shared; \
  if (!shared) shared = _NSKeepAlive(object); \
  return shared

// A private class that differs from its superclass in name only.
#define CONCRETE_CLASS(Name, Superclass) \
  @interface Name : Superclass \
  @end \
  @implementation Name \
  @end

#define IMMORTAL_METHODS \
  - (id)retain { return self; } \
  - (oneway void)release {} \
  - (id)autorelease { return self; } \
  - (NSUInteger)retainCount { return NSUIntegerMax; }
// As CoreFoundation's objects do, these bypass NSObject's -dealloc, so a program that swizzles it can log from it.
#define DIRECT_DEALLOC \
  - (void)dealloc { _objc_rootDealloc(self); }
#define COPY_BY_RETAINING \
  - (id)copyWithZone:(NSZone *)zone { return [self retain]; }

// For -dealloc: releases the object ivars that `cls` itself declares.
void _NSReleaseIvars(id object, Class cls);
#define RELEASING_DEALLOC(Name) \
  - (void)dealloc { \
    _NSReleaseIvars(self, [Name class]); \
    [super dealloc]; \
  }

// Looks at the isa and sends nothing, so a proxy never hears of it.
BOOL _NSIsKindOf(id object, Class cls);

void _NSRaise(NSExceptionName name, NSString *format, ...) __attribute__((noreturn));
void _NSRaiseAbstract(id object, SEL selector, const char *cluster) __attribute__((noreturn));
#define RAISE_INVALID(format, ...) _NSRaise(NSInvalidArgumentException, @"*** %s: " format, __func__, ##__VA_ARGS__)

// Strings

// A user's subclass is copied through its own methods.
NSString *_NSConcrete(NSString *string);
NSString *_NSCreateFormatted(NSString *format, va_list arguments);
NSString *_NSFormat(NSString *format, ...);
NSString *_NSStringFromC(const char *bytes);
// What %@ shows.
NSString *_NSDescribe(id object);
void _NSRaiseOutOfString(NSString *string, SEL selector);

@interface NSString (Initializing)
// Every initializer ends here, with a concrete immutable string that is +1, or nil.
- (id)_initWithOwnedString:(NSString *)string;
@end
@interface NSPlaceholderString : NSString
@end
@interface NSPlaceholderMutableString : NSMutableString
@end

// Type encodings

const char *_NSSkipQualifiers(const char *type);
NSUInteger _NSSizeOfType(const char *type);
BOOL _NSIsAggregate(const char *type);
const char *_NSSkipType(const char *type);
NSUInteger _NSSizeOfArgument(const char *type);
// Takes one type and its offset from the encoding of a method. The result is to be freed, or NULL at the end.
char *_NSCopyNextType(const char **types);
// A slot is a value as calls pass it: a widened integer, the bits of a double, or the address of a struct.
uint64_t _NSSlotFromBytes(const char *type, void *bytes);
void _NSSlotToBytes(const char *type, uint64_t slot, void *bytes);
// objc_msgSend, with the result written as bytes.
void _NSSendSlots(uint64_t *slots, NSUInteger count, const char *resultType, void *result);
// As key-value coding wraps and unwraps a value.
id _NSBox(const char *type, void *bytes);
void _NSUnbox(id object, const char *type, void *bytes);

// Collections

typedef struct {
  id key, value;
  NSUInteger hash;
} _NSEntry;

typedef struct {
  _NSEntry *entries;
  NSUInteger size, count, mutations;
} _NSTable;

void _NSTableReserve(_NSTable *table, NSUInteger count);
_NSEntry *_NSTableFind(_NSTable *table, id key);
// Finds the key's entry, or adds one with no value.
_NSEntry *_NSTableAdd(_NSTable *table, id key, BOOL copiesKey);
void _NSEntrySetValue(_NSEntry *entry, id value);
void _NSTableRemove(_NSTable *table, id key);
void _NSTableClear(_NSTable *table);
NSUInteger _NSTableEnumerate(_NSTable *table, NSFastEnumerationState *state, id *keys, NSUInteger capacity);

#define TABLE_STORAGE { @public _NSTable _table; }
#define TABLE_METHODS \
  - (NSUInteger)count { return _table.count; } \
  - (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state objects:(id[])keys count:(NSUInteger)capacity { \
    return _NSTableEnumerate(&_table, state, keys, capacity); \
  } \
  - (void)dealloc { \
    _NSTableClear(&_table); \
    [super dealloc]; \
  }

// Fast enumeration for a class that has only an enumerator.
#define ENUMERATE_WITH(enumerator) \
  - (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state objects:(id[])objects count:(NSUInteger)capacity { \
    if (!state->state) state->state = (NSUInteger)[self enumerator]; \
    return [(id)state->state countByEnumeratingWithState:state objects:objects count:capacity]; \
  }

// The classes of a cluster's +alloc give one of two placeholders, whose -init makes the real object.
#define CLUSTER_ALLOC(Immutable, Mutable, Placeholder) \
  + (id)allocWithZone:(NSZone *)zone { \
    if (self == [Immutable class]) { RETURN_SHARED(class_createInstance([Placeholder class], 0)); } \
    if (self != [Mutable class]) return [super allocWithZone:zone]; \
    static Placeholder *placeholder; \
    if (!placeholder) placeholder = _NSKeepAlive(class_createInstance([Placeholder class], 0)); \
    placeholder->_isMutable = YES; \
    return (id)placeholder; \
  }

// Stable.
void _NSMergeSort(char *items, size_t count, size_t size, BOOL (^isAfter)(void *, void *));
// To be freed.
id *_NSCopyObjects(id collection, NSUInteger count);
// Releases a mutable array, and gives an autoreleased immutable one with its elements.
NSArray *_NSFreeze(NSMutableArray *array);
NSArray *_NSCollect(id collection);
NSEnumerator *_NSEnumerate(NSArray *array, BOOL isReversed);
NSString *_NSDescribeElement(id object, NSUInteger level, BOOL quotesDescriptions);
NSString *_NSDescribeRows(id collection, NSUInteger level, const char *opener, const char *separator, const char *closer, NSString * (^row)(id));

// Arrays and sets are made in the same ways, all of which end in -initWithObjects:count:.
#define LIST_CONSTRUCTORS(name) \
  + (id)name { return [[self new] autorelease]; } \
  + (id)name##WithObject:(id)object { return [[[self alloc] initWithObjects:&object count:1] autorelease]; } \
  + (id)name##WithArray:(NSArray *)array { return [[[self alloc] initWithArray:array] autorelease]; } \
  - (id)initWithArray:(NSArray *)array { return _NSInitWithCollection(self, array); } \
  + (id)name##WithObjects:(id)first, ... { \
    WITH_ARGUMENTS_AFTER(first); \
    return [_NSInitWithArguments([self alloc], first, arguments) autorelease]; \
  } \
  - (id)initWithObjects:(id)first, ... { \
    WITH_ARGUMENTS_AFTER(first); \
    return _NSInitWithArguments(self, first, arguments); \
  }
id _NSInitWithCollection(id list, id collection);
id _NSInitWithArguments(id list, id first, va_list arguments);

// Holds an object strongly or weakly.
@interface _NSReference : NSObject
+ (id)newWithObject:(id)object options:(NSPointerFunctionsOptions)options;
- (id)object;
@end
#define NEW_WEAK_REFERENCE(object) [_NSReference newWithObject:object options:NSMapTableWeakMemory | NSMapTableObjectPointerPersonality]

// Time and waiting

#define NANOSECONDS(seconds) ((seconds) > 0 ? (uint64_t)(fmin(seconds, 1e9) * NSEC_PER_SEC) : 0)
// Nanoseconds on a clock that moves only while the program sleeps or waits.
extern uint64_t _NSNow;
// Each queued block runs as a thread of its own, and the main queue's as this one.
enum { _NSMainThreadID = 1 };
extern NSUInteger _NSThreadID;
// Runs queued work until `isDone`, and gives NO if the deadline comes first.
BOOL _NSWait(const char *waiter, uint64_t deadline, BOOL (^isDone)(void));
void _NSSleep(uint64_t nanoseconds);
// Queues a block for the current thread's run loop. The result can be cancelled until it has run.
id _NSSchedule(uint64_t due, BOOL repeats, dispatch_block_t block);
void _NSCancel(id task);
// Serves the current thread's run loop until the deadline, or until nothing is left but timers that repeat after
// `horizon`.
void _NSRunLoop(uint64_t deadline, uint64_t horizon);
void _NSDrainQueues(void);

// Key-value coding and observing

SEL _NSSelectorForKey(const char *prefix, NSString *key, const char *suffix);
Method _NSSetterForKey(Class cls, NSString *key);
BOOL _NSIsObserved(id object);
// Gives the first key of a path, and the rest or nil.
NSString *_NSSplitKeyPath(NSString *path, NSString **rest);

// UIKit

@interface UIControlTargetAction : NSObject {
@public
  _NSReference *_target;
  SEL _action;
  UIControlEvents _events;
}
@end

@interface UIControl () {
@public
  NSMutableArray *_targetActions;
}
@end

@interface UIGestureRecognizer () {
@public
  NSMutableArray *_targetActions;
  void *_host;
}
@end

NSArray *_UIRecognizers(UIView *view);
// Sends the appearance calls, and swaps the controllers' views in `container`. Either controller may be nil.
void _UITransition(UIView *container, UIViewController *from, UIViewController *to, BOOL animated);
void _UISetController(UIView *view, UIViewController *controller);
