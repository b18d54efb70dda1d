// Views and colours. They keep their state and draw nothing.
#import "Private.h"

CONCRETE_CLASS(UIDeviceWhiteColor, UIColor)
CONCRETE_CLASS(UIDeviceRGBColor, UIColor)

@implementation UIColor {
  CGFloat _components[4];
}
COPY_BY_RETAINING

static UIColor *createColor(Class cls, CGFloat red, CGFloat green, CGFloat blue, CGFloat alpha) {
  UIColor *color = [cls alloc];
  CGFloat components[] = {red, green, blue, alpha};
  memcpy(color->_components, components, sizeof components);
  return color;
}

#define CREATE_GRAY(white, alpha) createColor([UIDeviceWhiteColor class], white, white, white, alpha)
#define GRAY(name, white, alpha) + (UIColor *)name##Color { RETURN_SHARED(CREATE_GRAY(white, alpha)); }
#define RGB(name, ...) + (UIColor *)name##Color { RETURN_SHARED(createColor([UIDeviceRGBColor class], __VA_ARGS__, 1)); }
GRAY(black, 0, 1) GRAY(darkGray, 1 / 3.0, 1) GRAY(gray, 0.5, 1) GRAY(lightGray, 2 / 3.0, 1) GRAY(white, 1, 1) GRAY(clear, 0, 0)
RGB(red, 1, 0, 0) RGB(green, 0, 1, 0) RGB(blue, 0, 0, 1) RGB(cyan, 0, 1, 1) RGB(yellow, 1, 1, 0) RGB(magenta, 1, 0, 1)
RGB(orange, 1, 0.5, 0) RGB(purple, 0.5, 0, 0.5) RGB(brown, 0.6, 0.4, 0.2)

+ (UIColor *)colorWithWhite:(CGFloat)white alpha:(CGFloat)alpha { return [CREATE_GRAY(white, alpha) autorelease]; }

+ (UIColor *)colorWithRed:(CGFloat)red green:(CGFloat)green blue:(CGFloat)blue alpha:(CGFloat)alpha {
  return [createColor([UIDeviceRGBColor class], red, green, blue, alpha) autorelease];
}

- (NSUInteger)hash { return _components[0] * 255; }

- (BOOL)isEqual:(UIColor *)other {
  return object_getClass(other) == object_getClass(self) && !memcmp(_components, other->_components, sizeof _components);
}

- (NSString *)description {
  if (_NSIsKindOf(self, [UIDeviceWhiteColor class])) return _NSFormat(@"UIExtendedGrayColorSpace %g %g", _components[0], _components[3]);
  return _NSFormat(@"UIExtendedSRGBColorSpace %g %g %g %g", _components[0], _components[1], _components[2], _components[3]);
}
@end

// There is no asset catalog, so no name has an image.
@implementation UIImage
+ (UIImage *)imageNamed:(NSString *)name { return nil; }
@end

@implementation UIScreen
+ (UIScreen *)mainScreen { RETURN_SHARED([UIScreen new]); }
- (CGRect)bounds { return CGRectMake(0, 0, 393, 852); }
@end

@implementation UIResponder
- (UIResponder *)nextResponder { return nil; }
- (void)touchesBegan:(NSSet *)touches withEvent:(UIEvent *)event { [self.nextResponder touchesBegan:touches withEvent:event]; }
- (void)touchesEnded:(NSSet *)touches withEvent:(UIEvent *)event { [self.nextResponder touchesEnded:touches withEvent:event]; }
- (void)awakeFromNib {}
@end

@implementation UIView {
  NSMutableArray *_children, *_recognizers;
  void *_parent, *_controller;
  CGPoint _boundsOrigin;
}

- (id)init { return [self initWithFrame:CGRectZero]; }
- (id)initWithCoder:(NSCoder *)coder { return [self init]; }

- (id)initWithFrame:(CGRect)frame {
  _frame = frame;
  _alpha = 1;
  _userInteractionEnabled = YES;
  _children = [NSMutableArray new];
  _recognizers = [NSMutableArray new];
  return self;
}

- (CGRect)bounds { return (CGRect){_boundsOrigin, _frame.size}; }
- (CGPoint)center { return CGPointMake(CGRectGetMidX(_frame), CGRectGetMidY(_frame)); }
- (void)setCenter:(CGPoint)center { _frame.origin = CGPointMake(center.x - _frame.size.width / 2, center.y - _frame.size.height / 2); }

- (void)setBounds:(CGRect)bounds {
  CGPoint center = self.center;
  _boundsOrigin = bounds.origin;
  _frame.size = bounds.size;
  self.center = center;
}

void _UISetController(UIView *view, UIViewController *controller) {
  if (view) view->_controller = controller;
}

- (UIResponder *)nextResponder { return _controller ?: _parent; }
- (UIView *)superview { return _parent; }
- (NSArray *)subviews { return [NSArray arrayWithArray:_children]; }

- (void)addSubview:(UIView *)view {
  if (!view) return;
  if (view == self) _NSRaise(NSInvalidArgumentException, @"Can't add self as subview");
  [view retain];
  [view removeFromSuperview];
  [_children addObject:view];
  view->_parent = self;
  [view release];
}

- (void)removeFromSuperview {
  UIView *parent = _parent;
  _parent = NULL;
  if (parent) [parent->_children removeObjectIdenticalTo:self];
}

- (void)addGestureRecognizer:(UIGestureRecognizer *)recognizer {
  if (!recognizer || recognizer->_host == self) return;
  [_recognizers addObject:recognizer];
  if (recognizer->_host) [((UIView *)recognizer->_host)->_recognizers removeObjectIdenticalTo:recognizer];
  recognizer->_host = self;
}

NSArray *_UIRecognizers(UIView *view) { return view->_recognizers; }

- (UIView *)viewWithTag:(NSInteger)tag {
  UIView *found = _tag == tag ? self : nil;
  for (UIView *child in _children) found = found ?: [child viewWithTag:tag];
  return found;
}

- (NSString *)description {
  return _NSFormat(@"<%s: %p; frame = (%g %g; %g %g)>", class_getName([self class]), self, _frame.origin.x, _frame.origin.y, _frame.size.width, _frame.size.height);
}

- (void)dealloc {
  for (UIView *child in _children) child->_parent = NULL;
  for (UIGestureRecognizer *recognizer in _recognizers) recognizer->_host = NULL;
  _NSReleaseIvars(self, [UIView class]);
  [super dealloc];
}
@end

@implementation UILabel
RELEASING_DEALLOC(UILabel)

- (id)initWithFrame:(CGRect)frame {
  self = [super initWithFrame:frame];
  self.userInteractionEnabled = NO;
  _numberOfLines = 1;
  return self;
}
@end

@implementation UIImageView
RELEASING_DEALLOC(UIImageView)

- (id)initWithFrame:(CGRect)frame {
  self = [super initWithFrame:frame];
  self.userInteractionEnabled = NO;
  return self;
}

- (id)initWithImage:(UIImage *)image {
  _image = [image retain];
  return [self init];
}
@end
