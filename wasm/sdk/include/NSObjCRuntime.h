// Foundation's basic types, macros and functions.

@class NSString, NSMutableString, NSNumber, NSData, NSDate, NSError, NSCoder, NSInvocation, NSMethodSignature;

typedef long NSInteger, CFIndex;
typedef unsigned long NSUInteger, CFOptionFlags, CFHashCode;
typedef double NSTimeInterval, CFTimeInterval, CFAbsoluteTime;
typedef struct _NSZone NSZone;
#define NSIntegerMax LONG_MAX
#define NSIntegerMin LONG_MIN
#define NSUIntegerMax ULONG_MAX
#define NSNotFound NSIntegerMax

#define __NS_THIRD(first, second, third, ...) third
#define __NS_NAMED_ENUM(type, name) enum name : type name; enum name : type
#define __NS_UNNAMED_ENUM(type) enum : type
#define NS_ENUM(...) __NS_THIRD(__VA_ARGS__, __NS_NAMED_ENUM, __NS_UNNAMED_ENUM, )(__VA_ARGS__)
#define NS_OPTIONS __NS_NAMED_ENUM
#define NS_CLOSED_ENUM __NS_NAMED_ENUM
#define NS_ERROR_ENUM(domain, name) __NS_NAMED_ENUM(NSInteger, name)
#define CF_ENUM NS_ENUM
#define CF_OPTIONS NS_OPTIONS

// Each argument is evaluated once.
#define MIN(a, b) ({ __typeof__(a) __a = (a); __typeof__(b) __b = (b); __a < __b ? __a : __b; })
#define MAX(a, b) ({ __typeof__(a) __a = (a); __typeof__(b) __b = (b); __a < __b ? __b : __a; })
#define ABS(a) ({ __typeof__(a) __a = (a); __a < 0 ? -__a : __a; })

void __NSAssertionFailed(id object, SEL selector, const char *function, const char *file, int line, NSString *format, ...);
#define __NSAssert(object, selector, condition, ...) \
  do { if (!(condition)) __NSAssertionFailed(object, selector, __PRETTY_FUNCTION__, __FILE__, __LINE__, __VA_ARGS__); } while (0)
#define NSAssert(...) __NSAssert(self, _cmd, __VA_ARGS__)
#define NSCAssert(...) __NSAssert(nil, NULL, __VA_ARGS__)
#define NSAssert1 NSAssert
#define NSAssert2 NSAssert
#define NSAssert3 NSAssert
#define NSParameterAssert(condition) NSAssert((condition), @"Invalid parameter not satisfying: %s", #condition)
#define NSCParameterAssert(condition) NSCAssert((condition), @"Invalid parameter not satisfying: %s", #condition)
// There are no string tables, so a key is its own translation.
#define NSLocalizedString(key, comment) (key)

typedef NS_ENUM(NSInteger, NSComparisonResult) { NSOrderedAscending = -1, NSOrderedSame, NSOrderedDescending };
typedef NSComparisonResult (^NSComparator)(id first, id second);
typedef NS_OPTIONS(NSUInteger, NSEnumerationOptions) { NSEnumerationConcurrent = 1, NSEnumerationReverse = 2 };

typedef struct __attribute__((objc_boxable)) _NSRange {
  NSUInteger location, length;
} NSRange, *NSRangePointer;
NSRange NSMakeRange(NSUInteger location, NSUInteger length);
NSUInteger NSMaxRange(NSRange range);
BOOL NSLocationInRange(NSUInteger location, NSRange range);
BOOL NSEqualRanges(NSRange first, NSRange second);
NSString *NSStringFromRange(NSRange range);

#define NSDefaultMallocZone() ((NSZone *)NULL)
void NSLog(NSString *format, ...) NS_FORMAT_FUNCTION(1, 2);
void NSLogv(NSString *format, va_list arguments);
NSString *NSStringFromClass(Class cls);
NSString *NSStringFromSelector(SEL selector);
NSString *NSStringFromProtocol(Protocol *protocol);
Class NSClassFromString(NSString *name);
SEL NSSelectorFromString(NSString *name);
Protocol *NSProtocolFromString(NSString *name);
const char *NSGetSizeAndAlignment(const char *type, NSUInteger *size, NSUInteger *alignment);

typedef const void *CFTypeRef;
typedef const struct __CFString *CFStringRef;
typedef const struct __CFArray *CFArrayRef;
typedef const struct __CFDictionary *CFDictionaryRef;
#define CFSTR(text) ((__bridge CFStringRef) @"" text)
CFTypeRef CFRetain(CFTypeRef object);
void CFRelease(CFTypeRef object);
CFTypeRef CFAutorelease(CFTypeRef object);
CFIndex CFGetRetainCount(CFTypeRef object);
Boolean CFEqual(CFTypeRef first, CFTypeRef second);
CFHashCode CFHash(CFTypeRef object);
CFTypeRef CFBridgingRetain(id object);
id __CFBridgingRelease(CFTypeRef object, BOOL usesARC) NS_RETURNS_RETAINED;
#define CFBridgingRelease(object) __CFBridgingRelease(object, __has_feature(objc_arc))
CFAbsoluteTime CFAbsoluteTimeGetCurrent(void);
