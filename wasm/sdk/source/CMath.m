// math.h, on top of math_natives.cpp, and geometry.
#import "Private.h"

int isnan(double x) { return x != x; }
int isinf(double x) { return fabs(x) > DBL_MAX; }
int isfinite(double x) { return fabs(x) <= DBL_MAX; }
int signbit(double x) { return copysign(1, x) < 0; }
double fmin(double x, double y) { return x < y || isnan(y) ? x : y; }
double fmax(double x, double y) { return x > y || isnan(y) ? x : y; }
double exp2(double x) { return pow(2, x); }
long lround(double x) { return round(x); }
long lroundf(float x) { return round(x); }

double modf(double x, double *whole) {
  *whole = trunc(x);
  return copysign(isinf(x) ? 0 : x - *whole, x);
}

#define UNARY(name) float name##f(float x) { return name(x); }
#define BINARY(name) float name##f(float x, float y) { return name(x, y); }
UNARY(fabs) UNARY(floor) UNARY(ceil) UNARY(round) UNARY(trunc) UNARY(sqrt) UNARY(exp) UNARY(log) UNARY(sin) UNARY(cos) UNARY(tan)
BINARY(pow) BINARY(fmod) BINARY(atan2) BINARY(fmin) BINARY(fmax)

const CGPoint CGPointZero = {0};
const CGSize CGSizeZero = {0};
const CGRect CGRectZero = {0};
const UIEdgeInsets UIEdgeInsetsZero = {0};

CGPoint CGPointMake(CGFloat x, CGFloat y) { return (CGPoint){x, y}; }
CGSize CGSizeMake(CGFloat width, CGFloat height) { return (CGSize){width, height}; }
CGRect CGRectMake(CGFloat x, CGFloat y, CGFloat width, CGFloat height) { return (CGRect){{x, y}, {width, height}}; }
UIEdgeInsets UIEdgeInsetsMake(CGFloat top, CGFloat left, CGFloat bottom, CGFloat right) { return (UIEdgeInsets){top, left, bottom, right}; }

// A rectangle with a negative size extends backwards from its origin.
#define AXIS(X, x, Width, width) \
  CGFloat CGRectGetMin##X(CGRect rect) { return rect.origin.x + fmin(rect.size.width, 0); } \
  CGFloat CGRectGetMid##X(CGRect rect) { return rect.origin.x + rect.size.width / 2; } \
  CGFloat CGRectGetMax##X(CGRect rect) { return rect.origin.x + fmax(rect.size.width, 0); } \
  CGFloat CGRectGet##Width(CGRect rect) { return fabs(rect.size.width); }
AXIS(X, x, Width, width)
AXIS(Y, y, Height, height)

bool CGPointEqualToPoint(CGPoint first, CGPoint second) { return first.x == second.x && first.y == second.y; }
bool CGSizeEqualToSize(CGSize first, CGSize second) { return first.width == second.width && first.height == second.height; }

bool CGRectEqualToRect(CGRect first, CGRect second) {
  return CGRectGetMinX(first) == CGRectGetMinX(second) && CGRectGetWidth(first) == CGRectGetWidth(second) &&
         CGRectGetMinY(first) == CGRectGetMinY(second) && CGRectGetHeight(first) == CGRectGetHeight(second);
}

bool CGRectContainsPoint(CGRect rect, CGPoint point) {
  return point.x >= CGRectGetMinX(rect) && point.x < CGRectGetMaxX(rect) && point.y >= CGRectGetMinY(rect) && point.y < CGRectGetMaxY(rect);
}

NSString *NSStringFromCGPoint(CGPoint point) { return _NSFormat(@"{%.17g, %.17g}", point.x, point.y); }
NSString *NSStringFromCGSize(CGSize size) { return _NSFormat(@"{%.17g, %.17g}", size.width, size.height); }
NSString *NSStringFromCGRect(CGRect rect) { return _NSFormat(@"{%@, %@}", NSStringFromCGPoint(rect.origin), NSStringFromCGSize(rect.size)); }

NSString *NSStringFromUIEdgeInsets(UIEdgeInsets insets) {
  return _NSFormat(@"{%.17g, %.17g, %.17g, %.17g}", insets.top, insets.left, insets.bottom, insets.right);
}
