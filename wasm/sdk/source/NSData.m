// Character sets and data.
#import "Private.h"

#define SPACES @"\t \u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u200b\u202f\u205f\u3000"
#define NEWLINES @"\n\v\f\r\xc2\x85\u2028\u2029"

@implementation NSCharacterSet {
  NSString *_members;
  BOOL _isInverted;
}
COPY_BY_RETAINING
RELEASING_DEALLOC(NSCharacterSet)

+ (NSCharacterSet *)whitespaceCharacterSet { return [self characterSetWithCharactersInString:SPACES]; }
+ (NSCharacterSet *)newlineCharacterSet { return [self characterSetWithCharactersInString:NEWLINES]; }
+ (NSCharacterSet *)whitespaceAndNewlineCharacterSet { return [self characterSetWithCharactersInString:SPACES NEWLINES]; }

+ (NSCharacterSet *)characterSetWithCharactersInString:(NSString *)string {
  NSCharacterSet *set = [self new];
  set->_members = [_NSConcrete(string) copy];
  return [set autorelease];
}

- (NSCharacterSet *)invertedSet {
  NSCharacterSet *set = [NSCharacterSet characterSetWithCharactersInString:_members];
  set->_isInverted = !_isInverted;
  return set;
}

- (BOOL)characterIsMember:(unichar)character {
  for (NSUInteger index = _NSStringLength(_members); index--;)
    if (_NSStringCharacter(_members, index) == character) return !_isInverted;
  return _isInverted;
}
@end

@interface NSData () {
@public
  unsigned char *_bytes;
  NSUInteger _length, _capacity;
}
@end

static void append(NSData *data, const void *bytes, NSUInteger length) {
  unsigned char *old = data->_bytes;
  if (data->_length + length > data->_capacity) {
    data->_capacity = data->_length * 2 + length;
    data->_bytes = memcpy(malloc(data->_capacity), old, data->_length);
  }
  memcpy(data->_bytes + data->_length, bytes, length);
  data->_length += length;
  if (old != data->_bytes) free(old);
}

@implementation NSData
+ (id)data { return [[self new] autorelease]; }
+ (id)dataWithBytes:(const void *)bytes length:(NSUInteger)length { return [[[self alloc] initWithBytes:bytes length:length] autorelease]; }

- (id)initWithBytes:(const void *)bytes length:(NSUInteger)length {
  append(self, bytes, length);
  return self;
}

COPY_BY_RETAINING
- (id)mutableCopyWithZone:(NSZone *)zone { return [[NSMutableData alloc] initWithBytes:_bytes length:_length]; }
- (const void *)bytes { return _bytes; }
- (NSUInteger)length { return _length; }
- (NSUInteger)hash { return _length; }
- (BOOL)isEqual:(id)other { return _NSIsKindOf(other, [NSData class]) && [self isEqualToData:other]; }
- (BOOL)isEqualToData:(NSData *)data { return data && _length == data.length && !memcmp(_bytes, data.bytes, _length); }

// Past 24 bytes it shows the first 16 and the last 8, in fours.
- (NSString *)description {
  BOOL isLong = _length > 24;
  NSMutableString *text = [NSMutableString stringWithFormat:@"{length = %lu, bytes = 0x", _length];
  for (NSUInteger index = 0; index < (isLong ? 24 : _length); index++) {
    [text appendFormat:@"%02x", _bytes[isLong && index >= 16 ? _length - 24 + index : index]];
    if (isLong && index % 4 == 3) [text appendString:index == 15 ? @" ... " : @" "];
  }
  return [text stringByAppendingString:@"}"];
}

- (void)dealloc {
  free(_bytes);
  [super dealloc];
}
@end

@implementation NSMutableData
- (id)copyWithZone:(NSZone *)zone { return [[NSData alloc] initWithBytes:_bytes length:_length]; }
- (void)appendBytes:(const void *)bytes length:(NSUInteger)length { append(self, bytes, length); }
- (void)appendData:(NSData *)data { append(self, data.bytes, data.length); }
@end
