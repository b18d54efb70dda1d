// Exceptions, assertions and errors.
#import "Private.h"

const NSExceptionName NSGenericException = @"NSGenericException", NSRangeException = @"NSRangeException",
                      NSInvalidArgumentException = @"NSInvalidArgumentException",
                      NSInternalInconsistencyException = @"NSInternalInconsistencyException",
                      NSUndefinedKeyException = @"NSUnknownKeyException";

static NSException *exceptionWithFormat(NSExceptionName name, NSString *format, va_list arguments) {
  return [NSException exceptionWithName:name reason:[_NSCreateFormatted(format, arguments) autorelease] userInfo:nil];
}

void _NSRaise(NSExceptionName name, NSString *format, ...) {
  WITH_ARGUMENTS_AFTER(format);
  @throw exceptionWithFormat(name, format, arguments);
}

void _NSRaiseAbstract(id object, SEL selector, const char *cluster) {
  const char *name = sel_getName(selector);
  _NSRaise(NSInvalidArgumentException, @"*** -[%s %s]: method only defined for abstract class.  Define -[%s %s]!", cluster,
           name, object_getClassName(object), name);
}

void __NSAssertionFailed(id object, SEL selector, const char *function, const char *file, int line, NSString *format, ...) {
  WITH_ARGUMENTS_AFTER(format);
  NSLog(@"*** Assertion failure in %s, %s:%d", function, file, line);
  @throw exceptionWithFormat(NSInternalInconsistencyException, format, arguments);
}

void objc_enumerationMutation(id collection) {
  _NSRaise(NSGenericException, @"*** Collection <%s: %p> was mutated while being enumerated.", object_getClassName(collection), collection);
}

static NSUncaughtExceptionHandler *uncaughtHandler;
NSUncaughtExceptionHandler *NSGetUncaughtExceptionHandler(void) { return uncaughtHandler; }
void NSSetUncaughtExceptionHandler(NSUncaughtExceptionHandler *handler) { uncaughtHandler = handler; }

// The machine calls this when a throw finds no handler.
void _NSUncaughtException(id thrown) {
  NSException *exception = _NSIsKindOf(thrown, [NSException class]) ? thrown : nil;
  NSUncaughtExceptionHandler *handler = uncaughtHandler;
  uncaughtHandler = NULL;
  if (handler && exception) handler(exception);
  _NSTerminate(thrown, _NSConcrete(exception.name), _NSConcrete(exception.reason));
}

@implementation NSException
@synthesize name = name, reason = reason, userInfo = userInfo;
COPY_BY_RETAINING
RELEASING_DEALLOC(NSException)

+ (NSException *)exceptionWithName:(NSExceptionName)name reason:(NSString *)reason userInfo:(NSDictionary *)userInfo {
  return [[[self alloc] initWithName:name reason:reason userInfo:userInfo] autorelease];
}

+ (void)raise:(NSExceptionName)name format:(NSString *)format, ... {
  WITH_ARGUMENTS_AFTER(format);
  [[self exceptionWithName:name reason:[_NSCreateFormatted(format, arguments) autorelease] userInfo:nil] raise];
}

- (id)initWithName:(NSExceptionName)newName reason:(NSString *)newReason userInfo:(NSDictionary *)newUserInfo {
  name = [newName copy];
  reason = [newReason copy];
  userInfo = [newUserInfo copy];
  return self;
}

- (void)raise { @throw self; }
- (NSString *)description { return reason ?: name; }
@end

const NSErrorDomain NSCocoaErrorDomain = @"NSCocoaErrorDomain";
const NSErrorUserInfoKey NSLocalizedDescriptionKey = @"NSLocalizedDescription",
                         NSLocalizedFailureReasonErrorKey = @"NSLocalizedFailureReason", NSUnderlyingErrorKey = @"NSUnderlyingError";

@implementation NSError {
  NSDictionary *_userInfo;
}
COPY_BY_RETAINING
RELEASING_DEALLOC(NSError)

+ (id)errorWithDomain:(NSErrorDomain)domain code:(NSInteger)code userInfo:(NSDictionary *)userInfo {
  return [[[self alloc] initWithDomain:domain code:code userInfo:userInfo] autorelease];
}

- (id)initWithDomain:(NSErrorDomain)domain code:(NSInteger)code userInfo:(NSDictionary *)userInfo {
  _domain = [domain copy];
  _code = code;
  _userInfo = [userInfo copy];
  return self;
}

- (NSDictionary *)userInfo { return _userInfo ?: @{}; }
- (NSString *)localizedFailureReason { return _userInfo[NSLocalizedFailureReasonErrorKey]; }

- (NSString *)localizedDescription {
  NSString *cause = self.localizedFailureReason ?: _NSFormat(@"(%@ error %ld.)", _domain, _code);
  return _userInfo[NSLocalizedDescriptionKey] ?: _NSFormat(@"The operation couldn’t be completed. %@", cause);
}

- (NSString *)description {
  NSMutableArray *pairs = [NSMutableArray array];
  for (id key in _userInfo) [pairs addObject:_NSFormat(@"%@=%@", key, _userInfo[key])];
  return _NSFormat(pairs.count ? @"Error Domain=%@ Code=%ld \"%@\" UserInfo={%@}" : @"Error Domain=%@ Code=%ld \"%@\"", _domain, _code,
                   _userInfo[NSLocalizedDescriptionKey] ?: self.localizedFailureReason, [pairs componentsJoinedByString:@", "]);
}

- (NSUInteger)hash { return _domain.hash ^ _code; }

- (BOOL)isEqual:(NSError *)other {
  return _NSIsKindOf(other, [NSError class]) && _code == other.code && [_domain isEqual:other.domain] && [self.userInfo isEqual:other.userInfo];
}
@end
