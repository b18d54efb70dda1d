// NSValue, NSNumber and NSNull.
#import "Private.h"

@interface NSConcreteValue : NSValue {
@public
  char *_type;
  void *_bytes;
}
@end

@implementation NSConcreteValue
- (const char *)objCType { return _type; }
- (void)getValue:(void *)bytes { memcpy(bytes, _bytes, _NSSizeOfType(_type)); }
- (NSUInteger)hash { return *(NSUInteger *)_bytes; }

- (BOOL)isEqualToValue:(NSValue *)value {
  NSConcreteValue *other = (id)value;
  return _NSIsKindOf(value, [NSConcreteValue class]) && !strcmp(_type, other->_type) && !memcmp(_bytes, other->_bytes, _NSSizeOfType(_type));
}

- (NSString *)description {
#define DESCRIBE(type, label) if (!strcmp(_type, @encode(type))) return _NSFormat(@#label ": %@", NSStringFrom##type(*(type *)_bytes))
  DESCRIBE(CGPoint, NSPoint);
  DESCRIBE(CGSize, NSSize);
  DESCRIBE(CGRect, NSRect);
  DESCRIBE(UIEdgeInsets, UIEdgeInsets);
  if (!strcmp(_type, @encode(NSRange))) return _NSFormat(@"NSRange: %@", NSStringFromRange(self.rangeValue));
  return [NSData dataWithBytes:_bytes length:_NSSizeOfType(_type)].description;
}

- (void)dealloc {
  free(_type);
  free(_bytes);
  [super dealloc];
}
@end

#define UNBOX(type, name) \
  - (type)name##Value { \
    type value; \
    [self getValue:&value size:sizeof value]; \
    return value; \
  }
#define STRUCT_VALUE(type, Name, name) \
  UNBOX(type, name) \
  + (NSValue *)valueWith##Name:(type)value { return [self valueWithBytes:&value objCType:@encode(type)]; }

@implementation NSValue
COPY_BY_RETAINING
__NS_STRUCT_VALUES(STRUCT_VALUE)
UNBOX(void *, pointer)
UNBOX(id, nonretainedObject)

+ (NSValue *)valueWithBytes:(const void *)bytes objCType:(const char *)type {
  NSUInteger size = _NSSizeOfType(type);
  NSConcreteValue *value = [NSConcreteValue alloc];
  value->_type = strdup(type);
  value->_bytes = memcpy(calloc(size + sizeof(NSUInteger), 1), bytes, size);
  return [value autorelease];
}

+ (NSValue *)value:(const void *)bytes withObjCType:(const char *)type { return [self valueWithBytes:bytes objCType:type]; }
+ (NSValue *)valueWithPointer:(const void *)pointer { return [self valueWithBytes:&pointer objCType:"^v"]; }
+ (NSValue *)valueWithNonretainedObject:(id)object { return [self valueWithPointer:object]; }

- (const char *)objCType { _NSRaiseAbstract(self, _cmd, "NSValue"); }
- (void)getValue:(void *)bytes { _NSRaiseAbstract(self, _cmd, "NSValue"); }
- (BOOL)isEqualToValue:(NSValue *)value { return self == value; }
- (BOOL)isEqual:(id)other { return _NSIsKindOf(other, [NSValue class]) && [self isEqualToValue:other]; }

- (void)getValue:(void *)bytes size:(NSUInteger)size {
  const char *type = self.objCType;
  if (size != _NSSizeOfType(type))
    _NSRaise(NSInvalidArgumentException, @"Cannot get value with size %zu. The type encoded as %s is expected to be %zu bytes", size, type, _NSSizeOfType(type));
  [self getValue:bytes];
}
@end

// A tagged number's payload is its value over 4 bits that hold its kind. guest_values.cpp reads both forms.
enum { numberTag = 3, kindBits = 4 };
typedef enum { charKind, shortKind, intKind, longKind, floatKind, doubleKind, hugeKind } Kind;
static const char *const kindEncodings[] = {"c", "s", "i", "q", "f", "d", "Q"};
static const long taggedLimit = 1L << 55;
#define TAGGED(kind, integer) _objc_makeTaggedPointer(numberTag, (long)integer << kindBits | kind)

@interface __NSCFNumber : NSNumber {
@public
  Kind _kind;
  long _integer;
  double _real;
}
@end

@interface __NSCFBoolean : NSNumber {
@public
  BOOL _truth;
}
@end

static id createNumber(Kind kind, long integer, double real) {
  BOOL isWhole = kind < floatKind || (kind < hugeKind && integer == real && (integer || !signbit(real)));
  if (isWhole && integer >= -taggedLimit && integer < taggedLimit) return TAGGED(kind, integer);
  __NSCFNumber *number = class_createInstance([__NSCFNumber class], 0);
  number->_kind = kind;
  number->_integer = integer;
  number->_real = real;
  return number;
}

static id booleanNumber(BOOL value) {
  static __NSCFBoolean *booleans[2];
  value = value != 0;
  if (!booleans[value]) booleans[value] = _NSKeepAlive(class_createInstance([__NSCFBoolean class], 0));
  booleans[value]->_truth = value;
  return booleans[value];
}

// An unsigned value is kept in the next wider signed type.
#define CREATE_Bool booleanNumber(value)
#define CREATE(kind) createNumber(kind, value, value)
#define CREATE_Char TAGGED(charKind, value)
#define CREATE_UnsignedChar TAGGED(shortKind, value)
#define CREATE_Short TAGGED(shortKind, value)
#define CREATE_UnsignedShort TAGGED(intKind, value)
#define CREATE_Int TAGGED(intKind, value)
#define CREATE_UnsignedInt TAGGED(longKind, value)
#define CREATE_Long CREATE(longKind)
#define CREATE_UnsignedLong CREATE(value > LONG_MAX ? hugeKind : longKind)
#define CREATE_LongLong CREATE_Long
#define CREATE_UnsignedLongLong CREATE_UnsignedLong
#define CREATE_Integer CREATE_Long
#define CREATE_UnsignedInteger CREATE_UnsignedLong
#define CREATE_Float CREATE(floatKind)
#define CREATE_Double CREATE(doubleKind)

#define NUMBER_CONSTRUCTORS(type, Name, name) \
  + (NSNumber *)numberWith##Name:(type)value { return objc_autorelease(CREATE_##Name); } \
  - (NSNumber *)initWith##Name:(type)value { return CREATE_##Name; }
#define INTEGER_VALUE(type, name) \
  - (type)name##Value { return (type)self.longLongValue; }

@interface NSPlaceholderNumber : NSNumber
@end

@implementation NSPlaceholderNumber
IMMORTAL_METHODS
- (id)init { return nil; }
@end

static NSUInteger hashOfInteger(long value) { return (value < 0 ? -value : value) * 2654435761; }

static BOOL isReal(NSNumber *number) {
  char type = *number.objCType;
  return type == 'f' || type == 'd';
}

@implementation NSNumber
__NS_NUMBER_VALUES(NUMBER_CONSTRUCTORS)

+ (id)allocWithZone:(NSZone *)zone {
  if (self != [NSNumber class]) return [super allocWithZone:zone];
  RETURN_SHARED(class_createInstance([NSPlaceholderNumber class], 0));
}

// A subclass gives its value through -objCType and -getValue:.
static NSNumber *concreteNumber(NSNumber *number) {
  uint64_t bytes = 0;
  [number getValue:&bytes];
  return _NSBox(number.objCType, &bytes);
}

- (long long)longLongValue { return concreteNumber(self).longLongValue; }
- (double)doubleValue { return concreteNumber(self).doubleValue; }
- (float)floatValue { return self.doubleValue; }
- (BOOL)boolValue { return self.doubleValue != 0; }
INTEGER_VALUE(char, char) INTEGER_VALUE(unsigned char, unsignedChar)
INTEGER_VALUE(short, short) INTEGER_VALUE(unsigned short, unsignedShort)
INTEGER_VALUE(int, int) INTEGER_VALUE(unsigned, unsignedInt)
INTEGER_VALUE(long, long) INTEGER_VALUE(NSInteger, integer)
- (unsigned long long)unsignedLongLongValue { return isReal(self) && self.doubleValue > 0 ? (uint64_t)self.doubleValue : self.longLongValue; }
- (unsigned long)unsignedLongValue { return self.unsignedLongLongValue; }
- (NSUInteger)unsignedIntegerValue { return self.unsignedLongLongValue; }

- (NSComparisonResult)compare:(NSNumber *)number {
  if (!number) _NSRaise(NSInvalidArgumentException, @"-[%s compare:]: nil argument", object_getClassName(self));
  double left = self.doubleValue, right = number.doubleValue;
  if (left != right) return left > right || isnan(right) ? !isnan(left) : NSOrderedAscending;
  if (isReal(self) || isReal(number)) return NSOrderedSame;
  // Large integers that round to one double are close together.
  long difference = self.longLongValue - number.longLongValue;
  return (difference > 0) - (difference < 0);
}

- (BOOL)isEqualToNumber:(NSNumber *)number { return [self compare:number] == NSOrderedSame; }
- (BOOL)isEqualToValue:(NSValue *)value { return _NSIsKindOf(value, [NSNumber class]) && [self isEqualToNumber:(id)value]; }
- (NSUInteger)hash { return hashOfInteger(self.longLongValue) + (NSUInteger)(fabs(fmod(self.doubleValue, 1)) * 1e18); }
- (NSString *)description { return self.stringValue; }

- (NSString *)stringValue {
  char type = *self.objCType;
  if (isReal(self)) return _NSFormat(type == 'f' ? @"%.7g" : @"%.16g", self.doubleValue);
  return _NSFormat(type == 'Q' ? @"%llu" : @"%lld", self.longLongValue);
}
@end

@implementation __NSCFNumber
DIRECT_DEALLOC

#define PAYLOAD _objc_getTaggedPointerSignedValue(self)
#define INTEGER (_objc_isTaggedPointer(self) ? PAYLOAD >> kindBits : _integer)
- (int)intValue { return (int)INTEGER; }
- (NSInteger)integerValue { return INTEGER; }
- (long long)longLongValue { return INTEGER; }
- (NSUInteger)hash { return _objc_isTaggedPointer(self) ? hashOfInteger(PAYLOAD >> kindBits) : [super hash]; }
- (double)doubleValue { return _objc_isTaggedPointer(self) ? PAYLOAD >> kindBits : _real; }
- (const char *)objCType { return kindEncodings[_objc_isTaggedPointer(self) ? PAYLOAD & ((1 << kindBits) - 1) : _kind]; }
- (NSUInteger)retainCount { return _objc_isTaggedPointer(self) ? LONG_MAX : [super retainCount]; }
- (void)getValue:(void *)bytes { _NSUnbox(self, self.objCType, bytes); }
@end

@implementation __NSCFBoolean
IMMORTAL_METHODS
- (long long)longLongValue { return _truth; }
- (double)doubleValue { return _truth; }
- (const char *)objCType { return "c"; }
- (void)getValue:(void *)bytes { *(char *)bytes = _truth; }
@end

@implementation NSNull
IMMORTAL_METHODS
COPY_BY_RETAINING
+ (id)allocWithZone:(NSZone *)zone { return [self null]; }
+ (NSNull *)null { RETURN_SHARED(class_createInstance([NSNull class], 0)); }
- (NSString *)description { return @"<null>"; }
- (id)valueForKey:(NSString *)key { return self; }
@end

#define SCALAR_TYPES(row) \
  row('c', char, Char, char) row('C', unsigned char, UnsignedChar, unsignedChar) row('s', short, Short, short) \
  row('S', unsigned short, UnsignedShort, unsignedShort) row('i', int, Int, int) row('I', unsigned, UnsignedInt, unsignedInt) \
  row('q', long long, LongLong, longLong) row('Q', unsigned long long, UnsignedLongLong, unsignedLongLong) \
  row('f', float, Float, float) row('d', double, Double, double) row('B', _Bool, Bool, bool)

id _NSBox(const char *type, void *bytes) {
#define BOX(code, type, Name, name) case code: return [NSNumber numberWith##Name:*(type *)bytes];
  switch (*type) {
    SCALAR_TYPES(BOX)
  case '@':
  case '#': return *(id *)bytes;
  default: return [NSValue valueWithBytes:bytes objCType:type];
  }
}

void _NSUnbox(id object, const char *type, void *bytes) {
#define UNBOX_SCALAR(code, type, Name, name) case code: *(type *)bytes = [object name##Value]; break;
  switch (*type) {
    SCALAR_TYPES(UNBOX_SCALAR)
  case '@':
  case '#': *(id *)bytes = object; break;
  default: [object getValue:bytes size:_NSSizeOfType(type)];
  }
}
