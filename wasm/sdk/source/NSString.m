// The abstract NSString and NSMutableString, which programs may subclass.
#import "Private.h"

#define RAISE(name, format, ...) _NSRaise(name, @"*** -[%s %s]: " format, object_getClassName(self), sel_getName(_cmd), ##__VA_ARGS__)
#define REQUIRE(argument) if (!argument) RAISE(NSInvalidArgumentException, "nil argument")

static void checkRange(NSString *self, SEL _cmd, NSRange range) {
  NSUInteger length = self.length;
  if (range.location > length || range.length > length - range.location)
    _NSRaise(NSRangeException, @"-[%s %s]: Range %@ out of bounds; string length %lu", object_getClassName(self),
             sel_getName(_cmd), NSStringFromRange(range), length);
}

static void checkIndex(NSString *self, SEL _cmd, NSUInteger index) {
  if (index > self.length) RAISE(NSRangeException, "Index %lu out of bounds; string length %lu", index, self.length);
}

static NSString *slice(NSString *string, NSUInteger start, NSUInteger end) {
  return [_NSStringCreateSlice(_NSConcrete(string), start, end - start) autorelease];
}

static NSUInteger find(NSString *string, NSString *part, NSStringCompareOptions options, NSUInteger start, NSUInteger end) {
  if (options & ~(NSCaseInsensitiveSearch | NSLiteralSearch | NSBackwardsSearch | NSAnchoredSearch)) _NSUnsupported("NSStringCompareOptions");
  return _NSStringFind(_NSConcrete(string), _NSConcrete(part), options, start, end - start);
}

// Text that is not ASCII has no form in the ASCII encoding.
static BOOL canEncode(NSString *string, NSStringEncoding encoding) {
  if (encoding == NSUTF8StringEncoding) return YES;
  if (encoding != NSASCIIStringEncoding) _NSUnsupported("NSStringEncoding");
  return _NSStringGetUTF8(_NSConcrete(string), NULL) == string.length;
}

static NSArray *split(NSString *string, NSUInteger separatorLength, NSUInteger (^findFrom)(NSUInteger)) {
  NSMutableArray *parts = [NSMutableArray array];
  NSUInteger start = 0;
  for (NSUInteger end; (end = findFrom(start)) != NSNotFound; start = end + separatorLength) [parts addObject:slice(string, start, end)];
  [parts addObject:slice(string, start, string.length)];
  return parts;
}

static NSUInteger findInSet(NSString *string, NSCharacterSet *set, NSUInteger start) {
  for (NSUInteger length = string.length; start < length; start++)
    if ([set characterIsMember:[string characterAtIndex:start]]) return start;
  return NSNotFound;
}

// Holds the bytes of -UTF8String until the pool drains.
@interface _NSCStringContainer : NSObject
@end

@implementation _NSCStringContainer
DIRECT_DEALLOC
@end

@implementation NSString

+ (id)allocWithZone:(NSZone *)zone {
  if (self == [NSString class]) { RETURN_SHARED(class_createInstance([NSPlaceholderString class], 0)); }
  if (self == [NSMutableString class]) { RETURN_SHARED(class_createInstance([NSPlaceholderMutableString class], 0)); }
  return [super allocWithZone:zone];
}

+ (id)string { return [[self new] autorelease]; }
+ (id)stringWithString:(NSString *)string { return [[[self alloc] initWithString:string] autorelease]; }
+ (id)stringWithCharacters:(const unichar *)characters length:(NSUInteger)length { return [[[self alloc] initWithCharacters:characters length:length] autorelease]; }

+ (id)stringWithFormat:(NSString *)format, ... {
  WITH_ARGUMENTS_AFTER(format);
  return [[[self alloc] initWithFormat:format arguments:arguments] autorelease];
}

+ (id)stringWithUTF8String:(const char *)bytes {
  if (!bytes) RAISE_INVALID("NULL cString");
  return [[[self alloc] initWithUTF8String:bytes] autorelease];
}

+ (id)stringWithCString:(const char *)bytes encoding:(NSStringEncoding)encoding {
  if (!bytes) RAISE_INVALID("NULL cString");
  return [[[self alloc] initWithCString:bytes encoding:encoding] autorelease];
}

- (id)initWithString:(NSString *)string {
  REQUIRE(string);
  return [self _initWithOwnedString:[_NSConcrete(string) copyWithZone:NULL]];
}

- (id)initWithFormat:(NSString *)format, ... {
  WITH_ARGUMENTS_AFTER(format);
  return [self initWithFormat:format arguments:arguments];
}

- (id)initWithFormat:(NSString *)format arguments:(va_list)arguments {
  REQUIRE(format);
  return [self _initWithOwnedString:_NSCreateFormatted(format, arguments)];
}

- (id)initWithCString:(const char *)bytes encoding:(NSStringEncoding)encoding {
  if (!bytes) RAISE(NSInvalidArgumentException, "NULL cString");
  return [self initWithBytes:bytes length:strlen(bytes) encoding:encoding];
}

- (id)initWithBytes:(const void *)bytes length:(NSUInteger)length encoding:(NSStringEncoding)encoding {
  NSString *string = _NSStringCreateFromUTF8(bytes, length);
  if (encoding != NSUTF8StringEncoding && (!string || !canEncode(string, encoding))) _NSUnsupported("NSASCIIStringEncoding");
  return [self _initWithOwnedString:string];
}

- (id)initWithUTF8String:(const char *)bytes { return [self initWithCString:bytes encoding:NSUTF8StringEncoding]; }
- (id)initWithData:(NSData *)data encoding:(NSStringEncoding)encoding { return [self initWithBytes:data.bytes length:data.length encoding:encoding]; }
- (id)initWithCharacters:(const unichar *)characters length:(NSUInteger)length { return [self _initWithOwnedString:_NSStringCreateFromUTF16(characters, length)]; }
- (id)_initWithOwnedString:(NSString *)string { _NSRaiseAbstract(self, @selector(initWithCharactersNoCopy:length:freeWhenDone:), "NSString"); }

- (NSUInteger)length { _NSRaiseAbstract(self, _cmd, "NSString"); }
- (unichar)characterAtIndex:(NSUInteger)index { _NSRaiseAbstract(self, _cmd, "NSString"); }

- (id)copyWithZone:(NSZone *)zone { return [_NSConcrete(self) retain]; }
- (id)mutableCopyWithZone:(NSZone *)zone { return [[NSMutableString alloc] initWithString:self]; }
- (NSString *)description { return self; }
- (NSUInteger)hash { return _NSStringHash(_NSConcrete(self)); }

- (BOOL)isEqual:(id)other {
  return (_NSStringIsConcrete(other) || _NSIsKindOf(other, [NSString class])) && [self isEqualToString:other];
}

- (BOOL)isEqualToString:(NSString *)string { return string && _NSStringsAreEqual(_NSConcrete(self), _NSConcrete(string)); }
- (NSComparisonResult)compare:(NSString *)string { return [self compare:string options:0]; }
- (NSComparisonResult)caseInsensitiveCompare:(NSString *)string { return [self compare:string options:NSCaseInsensitiveSearch]; }

- (NSComparisonResult)compare:(NSString *)string options:(NSStringCompareOptions)options {
  return _NSStringCompare(_NSConcrete(self), _NSConcrete(string), options);
}

- (void)getCharacters:(unichar *)characters range:(NSRange)range {
  checkRange(self, _cmd, range);
  for (NSUInteger index = 0; index < range.length; index++) characters[index] = [self characterAtIndex:range.location + index];
}

- (const char *)UTF8String {
  NSString *string = _NSConcrete(self);
  id container = [class_createInstance([_NSCStringContainer class], _NSStringGetUTF8(string, NULL) + 1) autorelease];
  char *bytes = (char *)container + sizeof(Class);
  _NSStringGetUTF8(string, bytes);
  return bytes;
}

- (const char *)cStringUsingEncoding:(NSStringEncoding)encoding { return canEncode(self, encoding) ? self.UTF8String : NULL; }
- (NSUInteger)lengthOfBytesUsingEncoding:(NSStringEncoding)encoding { return canEncode(self, encoding) ? _NSStringGetUTF8(_NSConcrete(self), NULL) : 0; }

- (NSData *)dataUsingEncoding:(NSStringEncoding)encoding {
  return canEncode(self, encoding) ? [NSData dataWithBytes:self.UTF8String length:[self lengthOfBytesUsingEncoding:encoding]] : nil;
}

- (long long)longLongValue { return atoll(self.UTF8String); }
- (NSInteger)integerValue { return self.longLongValue; }
- (int)intValue { return (int)MAX(MIN(self.longLongValue, INT_MAX), INT_MIN); }
- (float)floatValue { return self.doubleValue; }

- (double)doubleValue {
  // Unlike strtod, it knows no hexadecimal, "inf" or "nan".
  const char *bytes = self.UTF8String;
  char *number = strndup(bytes, strspn(bytes, " \t+-.0123456789eE"));
  double value = atof(number);
  free(number);
  return value;
}

- (BOOL)boolValue {
  const char *bytes = self.UTF8String;
  bytes += strspn(bytes, " \t");
  return (*bytes && strchr("YyTt", *bytes)) || atol(bytes) != 0;
}

- (NSString *)uppercaseString { return [_NSStringCreateCased(_NSConcrete(self), YES) autorelease]; }
- (NSString *)lowercaseString { return [_NSStringCreateCased(_NSConcrete(self), NO) autorelease]; }

// A word starts at a letter that follows anything but a letter or an apostrophe.
- (NSString *)capitalizedString {
  NSString *upper = self.uppercaseString, *lower = self.lowercaseString;
  NSMutableString *result = [NSMutableString string];
  BOOL isInWord = NO;
  for (NSUInteger index = 0; index < upper.length; index++) {
    unichar capital = [upper characterAtIndex:index], small = [lower characterAtIndex:index];
    [result appendFormat:@"%C", isInWord ? small : capital];
    isInWord = capital != small || (isInWord && small == '\'');
  }
  return slice(result, 0, result.length);
}

- (NSString *)lastPathComponent {
  NSUInteger end = self.length;
  while (end > 1 && [self characterAtIndex:end - 1] == '/') end--;
  NSUInteger slash = find(self, @"/", NSBackwardsSearch, 0, end);
  return slice(self, slash == NSNotFound || end == 1 ? 0 : slash + 1, end);
}

- (NSString *)pathExtension {
  NSString *name = self.lastPathComponent;
  NSUInteger dot = find(name, @".", NSBackwardsSearch, 0, name.length);
  return dot == NSNotFound || dot == 0 ? @"" : slice(name, dot + 1, name.length);
}

- (BOOL)hasPrefix:(NSString *)string {
  REQUIRE(string);
  return find(self, string, NSAnchoredSearch, 0, self.length) != NSNotFound;
}

- (BOOL)hasSuffix:(NSString *)string {
  REQUIRE(string);
  return find(self, string, NSAnchoredSearch | NSBackwardsSearch, 0, self.length) != NSNotFound;
}

- (BOOL)containsString:(NSString *)string { return [self rangeOfString:string].length != 0; }
- (NSRange)rangeOfString:(NSString *)string { return [self rangeOfString:string options:0]; }

- (NSRange)rangeOfString:(NSString *)string options:(NSStringCompareOptions)options {
  return [self rangeOfString:string options:options range:NSMakeRange(0, self.length)];
}

- (NSRange)rangeOfString:(NSString *)string options:(NSStringCompareOptions)options range:(NSRange)range {
  REQUIRE(string);
  checkRange(self, _cmd, range);
  NSUInteger location = find(self, string, options, range.location, NSMaxRange(range));
  return NSMakeRange(location, location == NSNotFound ? 0 : string.length);
}

- (NSRange)rangeOfCharacterFromSet:(NSCharacterSet *)set {
  NSUInteger location = findInSet(self, set, 0);
  return NSMakeRange(location, location != NSNotFound);
}

- (NSString *)substringFromIndex:(NSUInteger)index {
  checkIndex(self, _cmd, index);
  return slice(self, index, self.length);
}

- (NSString *)substringToIndex:(NSUInteger)index {
  checkIndex(self, _cmd, index);
  return slice(self, 0, index);
}

- (NSString *)substringWithRange:(NSRange)range {
  checkRange(self, _cmd, range);
  return slice(self, range.location, NSMaxRange(range));
}

- (NSString *)stringByAppendingString:(NSString *)string {
  REQUIRE(string);
  return [self stringByReplacingCharactersInRange:NSMakeRange(self.length, 0) withString:string];
}

- (NSString *)stringByAppendingFormat:(NSString *)format, ... {
  WITH_ARGUMENTS_AFTER(format);
  return [self stringByAppendingString:[_NSCreateFormatted(format, arguments) autorelease]];
}

- (NSString *)stringByReplacingCharactersInRange:(NSRange)range withString:(NSString *)string {
  REQUIRE(string);
  checkRange(self, _cmd, range);
  return [_NSStringCreateSpliced(_NSConcrete(self), range.location, range.length, _NSConcrete(string)) autorelease];
}

- (NSString *)stringByReplacingOccurrencesOfString:(NSString *)target withString:(NSString *)string {
  REQUIRE(target);
  REQUIRE(string);
  return [[self componentsSeparatedByString:target] componentsJoinedByString:string];
}

- (NSString *)stringByTrimmingCharactersInSet:(NSCharacterSet *)set {
  NSUInteger start = 0, end = self.length;
  while (start < end && [set characterIsMember:[self characterAtIndex:start]]) start++;
  while (start < end && [set characterIsMember:[self characterAtIndex:end - 1]]) end--;
  return slice(self, start, end);
}

- (NSString *)stringByPaddingToLength:(NSUInteger)length withString:(NSString *)string startingAtIndex:(NSUInteger)index {
  if (length > self.length && index >= string.length) RAISE(NSInvalidArgumentException, "out of range padIndex");
  NSMutableString *result = [NSMutableString stringWithString:self];
  for (; result.length < length; index = 0) [result appendString:slice(string, index, string.length)];
  return slice(result, 0, length);
}

- (NSArray *)componentsSeparatedByString:(NSString *)separator {
  REQUIRE(separator);
  return split(self, separator.length, ^(NSUInteger start) { return find(self, separator, 0, start, self.length); });
}

- (NSArray *)componentsSeparatedByCharactersInSet:(NSCharacterSet *)set {
  return split(self, 1, ^(NSUInteger start) { return findInSet(self, set, start); });
}
@end

@implementation NSMutableString
+ (NSMutableString *)stringWithCapacity:(NSUInteger)capacity { return [self string]; }
- (id)initWithCapacity:(NSUInteger)capacity { return [self init]; }

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string { _NSRaiseAbstract(self, _cmd, "NSMutableString"); }
- (void)appendString:(NSString *)string { [self insertString:string atIndex:self.length]; }
- (void)insertString:(NSString *)string atIndex:(NSUInteger)index { [self replaceCharactersInRange:NSMakeRange(index, 0) withString:string]; }
- (void)deleteCharactersInRange:(NSRange)range { [self replaceCharactersInRange:range withString:@""]; }
- (void)setString:(NSString *)string { [self replaceCharactersInRange:NSMakeRange(0, self.length) withString:string]; }

- (void)appendFormat:(NSString *)format, ... {
  WITH_ARGUMENTS_AFTER(format);
  [self appendString:[_NSCreateFormatted(format, arguments) autorelease]];
}

- (NSUInteger)replaceOccurrencesOfString:(NSString *)target withString:(NSString *)string options:(NSStringCompareOptions)options range:(NSRange)range {
  NSUInteger count = 0;
  for (NSRange found; (found = [self rangeOfString:target options:options range:range]).length;) {
    [self replaceCharactersInRange:found withString:string];
    count++;
    if (options & NSAnchoredSearch) break;
    if (options & NSBackwardsSearch)
      range.length = found.location - range.location;
    else
      range = NSMakeRange(found.location + string.length, NSMaxRange(range) - NSMaxRange(found));
  }
  return count;
}
@end
