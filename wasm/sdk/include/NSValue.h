// Boxed values.

@interface NSValue : NSObject <NSCopying, NSSecureCoding>
@property (readonly) const char *objCType;
@property (readonly) id nonretainedObjectValue;
+ (NSValue *)valueWithBytes:(const void *)bytes objCType:(const char *)type;
+ (NSValue *)value:(const void *)bytes withObjCType:(const char *)type;
+ (NSValue *)valueWithPointer:(const void *)pointer;
+ (NSValue *)valueWithNonretainedObject:(id)object;
@property (readonly) void *pointerValue;
- (void)getValue:(void *)bytes;
- (void)getValue:(void *)bytes size:(NSUInteger)size;
- (BOOL)isEqualToValue:(NSValue *)value;

// Each row gives the type, its name in +valueWithName: and its name in -nameValue.
#define __NS_STRUCT_VALUES(row) \
  row(NSRange, Range, range) row(CGPoint, CGPoint, CGPoint) row(CGSize, CGSize, CGSize) row(CGRect, CGRect, CGRect) \
  row(NSPoint, Point, point) row(NSSize, Size, size) row(NSRect, Rect, rect) row(UIEdgeInsets, UIEdgeInsets, UIEdgeInsets)
#define __NS_DECLARE_VALUE(type, Name, name) \
  @property (readonly) type name##Value; \
  + (NSValue *)valueWith##Name:(type)value;
__NS_STRUCT_VALUES(__NS_DECLARE_VALUE)
@end

@interface NSNumber : NSValue
@property (readonly, copy) NSString *stringValue;
- (NSComparisonResult)compare:(NSNumber *)number;
- (BOOL)isEqualToNumber:(NSNumber *)number;

#define __NS_NUMBER_VALUES(row) \
  row(BOOL, Bool, bool) row(char, Char, char) row(unsigned char, UnsignedChar, unsignedChar) row(short, Short, short) \
  row(unsigned short, UnsignedShort, unsignedShort) row(int, Int, int) row(unsigned, UnsignedInt, unsignedInt) \
  row(long, Long, long) row(unsigned long, UnsignedLong, unsignedLong) row(long long, LongLong, longLong) \
  row(unsigned long long, UnsignedLongLong, unsignedLongLong) row(NSInteger, Integer, integer) \
  row(NSUInteger, UnsignedInteger, unsignedInteger) row(float, Float, float) row(double, Double, double)
#define __NS_DECLARE_NUMBER(type, Name, name) \
  @property (readonly) type name##Value; \
  + (NSNumber *)numberWith##Name:(type)value; \
  - (NSNumber *)initWith##Name:(type)value;
__NS_NUMBER_VALUES(__NS_DECLARE_NUMBER)
@end

@interface NSNull : NSObject <NSCopying, NSSecureCoding>
+ (NSNull *)null;
@end
