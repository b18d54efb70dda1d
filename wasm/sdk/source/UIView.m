// Views, controls and colours. They keep their state and draw nothing.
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
  NSMutableArray *_children;
  void *_parent, *_controller;
  CGPoint _boundsOrigin;
}

- (id)init { return [self initWithFrame:CGRectZero]; }

- (id)initWithFrame:(CGRect)frame {
  _frame = frame;
  _alpha = 1;
  _userInteractionEnabled = YES;
  _children = [NSMutableArray new];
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
  _NSReleaseIvars(self, [UIView class]);
  [super dealloc];
}
@end

@implementation UILabel
RELEASING_DEALLOC(UILabel)
@end

@implementation UIControlTargetAction
RELEASING_DEALLOC(UIControlTargetAction)
@end

@implementation UIControl {
  NSMutableArray *_targetActions;
}
RELEASING_DEALLOC(UIControl)

- (id)initWithFrame:(CGRect)frame {
  _enabled = YES;
  _targetActions = [NSMutableArray new];
  return [super initWithFrame:frame];
}

NSArray *_UITargetActions(UIControl *control) { return [NSArray arrayWithArray:control->_targetActions]; }

- (void)addTarget:(id)target action:(SEL)action forControlEvents:(UIControlEvents)events {
  for (UIControlTargetAction *pair in _targetActions) {
    if (pair->_action != action || pair->_target.object != target) continue;
    pair->_events |= events;
    return;
  }
  UIControlTargetAction *pair = [UIControlTargetAction alloc];
  pair->_target = NEW_WEAK_REFERENCE(target);
  pair->_action = action;
  pair->_events = events;
  [_targetActions addObject:pair];
  [pair release];
}

- (void)sendAction:(SEL)action to:(id)target forEvent:(UIEvent *)event { [UIApplication.sharedApplication sendAction:action to:target from:self forEvent:event]; }

- (void)sendActionsForControlEvents:(UIControlEvents)events {
  for (UIControlTargetAction *pair in _UITargetActions(self))
    if (pair->_events & events) [self sendAction:pair->_action to:pair->_target.object forEvent:nil];
}
@end

@implementation UIButton {
  NSMutableDictionary *_titles;
}
RELEASING_DEALLOC(UIButton)

+ (id)buttonWithType:(UIButtonType)type { return [[self new] autorelease]; }
- (NSString *)titleForState:(UIControlState)state { return _titles[@(state)] ?: _titles[@(UIControlStateNormal)]; }
- (NSString *)currentTitle { return [self titleForState:(self.isEnabled ? 0 : UIControlStateDisabled) | (self.isSelected ? UIControlStateSelected : 0)]; }
- (void)setTitleColor:(UIColor *)color forState:(UIControlState)state {}

- (void)setTitle:(NSString *)title forState:(UIControlState)state {
  if (!_titles) _titles = [NSMutableDictionary new];
  _titles[@(state)] = [[title copy] autorelease];
}
@end
