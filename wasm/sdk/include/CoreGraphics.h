// Geometry. The struct tags show up in type encodings.

typedef double CGFloat;
#define CGFLOAT_IS_DOUBLE 1
#define CGFLOAT_MIN DBL_MIN
#define CGFLOAT_MAX DBL_MAX

typedef struct __attribute__((objc_boxable)) CGPoint {
  CGFloat x, y;
} CGPoint, NSPoint;
typedef struct __attribute__((objc_boxable)) CGSize {
  CGFloat width, height;
} CGSize, NSSize;
typedef struct __attribute__((objc_boxable)) CGRect {
  CGPoint origin;
  CGSize size;
} CGRect, NSRect;
typedef struct CGVector {
  CGFloat dx, dy;
} CGVector;
typedef struct CGAffineTransform {
  CGFloat a, b, c, d, tx, ty;
} CGAffineTransform;
typedef struct __attribute__((objc_boxable)) UIEdgeInsets {
  CGFloat top, left, bottom, right;
} UIEdgeInsets;
typedef struct CGColor *CGColorRef;
typedef struct CGImage *CGImageRef;
typedef struct CGContext *CGContextRef;
typedef const struct CGPath *CGPathRef;

extern const CGPoint CGPointZero;
extern const CGSize CGSizeZero;
extern const CGRect CGRectZero;
extern const UIEdgeInsets UIEdgeInsetsZero;
CGPoint CGPointMake(CGFloat x, CGFloat y);
CGSize CGSizeMake(CGFloat width, CGFloat height);
CGRect CGRectMake(CGFloat x, CGFloat y, CGFloat width, CGFloat height);
UIEdgeInsets UIEdgeInsetsMake(CGFloat top, CGFloat left, CGFloat bottom, CGFloat right);
CGFloat CGRectGetMinX(CGRect), CGRectGetMidX(CGRect), CGRectGetMaxX(CGRect), CGRectGetWidth(CGRect);
CGFloat CGRectGetMinY(CGRect), CGRectGetMidY(CGRect), CGRectGetMaxY(CGRect), CGRectGetHeight(CGRect);
bool CGPointEqualToPoint(CGPoint, CGPoint), CGSizeEqualToSize(CGSize, CGSize), CGRectEqualToRect(CGRect, CGRect);
bool CGRectContainsPoint(CGRect, CGPoint);
NSString *NSStringFromCGPoint(CGPoint), *NSStringFromCGSize(CGSize), *NSStringFromCGRect(CGRect);
NSString *NSStringFromUIEdgeInsets(UIEdgeInsets);
#define NSMakePoint CGPointMake
#define NSMakeSize CGSizeMake
#define NSMakeRect CGRectMake
#define NSStringFromPoint NSStringFromCGPoint
#define NSStringFromSize NSStringFromCGSize
#define NSStringFromRect NSStringFromCGRect
