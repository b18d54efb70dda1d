// NSString's concrete classes, and formatting. strings.hpp describes their layout.
#import "Private.h"

enum { mutableFlag = 1, wideFlag = 0x10 };

NSString *_NSConcrete(NSString *string) {
  if (_NSStringIsConcrete(string)) return string;
  NSUInteger length = string.length;
  unichar *characters = calloc(length, sizeof(unichar));
  for (NSUInteger index = 0; index < length; index++) characters[index] = [string characterAtIndex:index];
  string = _NSStringCreateFromUTF16(characters, length);
  free(characters);
  return [string autorelease];
}

NSString *_NSStringFromC(const char *bytes) { return [_NSStringCreateFromUTF8(bytes, strlen(bytes)) autorelease]; }

NSString *_NSDescribe(id object) {
  if (_NSStringIsConcrete(object)) return object;
  // Programs replace this method of the collections to get readable Chinese in their logs.
  BOOL takesLocale = _NSIsKindOf(object, [NSArray class]) || _NSIsKindOf(object, [NSDictionary class]) || _NSIsKindOf(object, [NSSet class]);
  return _NSConcrete(takesLocale ? [object descriptionWithLocale:nil] : [object description]);
}

static id expandFormat(NSString *format, va_list arguments, id (*finish)(id, va_list, id *)) {
  enum { usualCount = 8 };
  id usualObjects[usualCount], *objects = usualObjects;
  format = _NSConcrete(format);
  NSUInteger count = _NSFormatGetObjects(format, arguments, objects, usualCount);
  if (count > usualCount) _NSFormatGetObjects(format, arguments, objects = calloc(count, sizeof(id)), count);
  for (NSUInteger index = 0; index < count; index++) objects[index] = _NSDescribe(objects[index]);
  id result = finish(format, arguments, objects);
  if (count > usualCount) free(objects);
  return result;
}

NSString *_NSCreateFormatted(NSString *format, va_list arguments) { return expandFormat(format, arguments, _NSFormatCreateString); }

NSString *_NSFormat(NSString *format, ...) {
  WITH_ARGUMENTS_AFTER(format);
  return [_NSCreateFormatted(format, arguments) autorelease];
}

void NSLogv(NSString *format, va_list arguments) {
  @autoreleasepool {
    if (format) expandFormat(format, arguments, _NSFormatLog);
  }
}

void NSLog(NSString *format, ...) {
  WITH_ARGUMENTS_AFTER(format);
  NSLogv(format, arguments);
}

#define CONCRETE_STRING_METHODS \
  - (NSUInteger)length { return _NSStringLength(self); } \
  - (NSUInteger)hash { return _NSStringHash(self); } \
  - (unichar)characterAtIndex:(NSUInteger)index { \
    if (index >= _NSStringLength(self)) _NSRaiseOutOfString(self, _cmd); \
    return _NSStringCharacter(self, index); \
  }

void _NSRaiseOutOfString(NSString *string, SEL selector) {
  _NSRaise(NSRangeException, @"-[%s %s]: Range or index out of bounds", object_getClassName(string), sel_getName(selector));
}

@interface NSTaggedPointerString : NSString
@end

@implementation NSTaggedPointerString
CONCRETE_STRING_METHODS
IMMORTAL_METHODS
COPY_BY_RETAINING
@end

@interface __NSCFString : NSMutableString {
@public
  unsigned _flags;
  char *_characters;
  NSUInteger _length, _capacity;
}
@end

@implementation __NSCFString
CONCRETE_STRING_METHODS

- (id)copyWithZone:(NSZone *)zone { return _flags & mutableFlag ? _NSStringCreateSlice(self, 0, _length) : [self retain]; }
- (const char *)UTF8String { return _flags & (mutableFlag | wideFlag) ? [super UTF8String] : _characters; }

static void edit(__NSCFString *self, SEL _cmd, NSUInteger location, NSUInteger length, NSString *string) {
  if (!(self->_flags & mutableFlag)) _NSRaise(NSInvalidArgumentException, @"Attempt to mutate immutable object with %s", sel_getName(_cmd));
  if (!string) _NSRaise(NSInvalidArgumentException, @"-[__NSCFString %s]: nil argument", sel_getName(_cmd));
  string = _NSConcrete(string);
  if (location > self->_length || length > self->_length - location) _NSRaiseOutOfString(self, _cmd);
  _NSStringSplice(self, location, length, string);
}

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string { edit(self, _cmd, range.location, range.length, string); }
- (void)appendString:(NSString *)string { edit(self, _cmd, _length, 0, string); }
- (void)insertString:(NSString *)string atIndex:(NSUInteger)index { edit(self, _cmd, index, 0, string); }
- (void)deleteCharactersInRange:(NSRange)range { edit(self, _cmd, range.location, range.length, @""); }
- (void)setString:(NSString *)string { edit(self, _cmd, 0, _length, string); }

- (void)appendFormat:(NSString *)format, ... {
  WITH_ARGUMENTS_AFTER(format);
  NSString *tail = _NSCreateFormatted(format, arguments);
  edit(self, _cmd, _length, 0, tail);
  [tail release];
}

- (void)dealloc {
  if (_flags & mutableFlag) free(_characters);
  _objc_rootDealloc(self);
}
@end

@interface __NSCFConstantString : __NSCFString
@end

@implementation __NSCFConstantString
IMMORTAL_METHODS
@end

@implementation NSPlaceholderString
IMMORTAL_METHODS
- (id)init { return (id)@""; }
- (id)_initWithOwnedString:(NSString *)string { return (id)string; }
@end

@implementation NSPlaceholderMutableString
IMMORTAL_METHODS
- (id)init { return [self _initWithOwnedString:@""]; }

- (id)_initWithOwnedString:(NSString *)string {
  if (!string) return nil;
  __NSCFString *result = class_createInstance([__NSCFString class], 0);
  result->_flags = mutableFlag;
  _NSStringSplice(result, 0, 0, string);
  [string release];
  return (id)result;
}
@end
