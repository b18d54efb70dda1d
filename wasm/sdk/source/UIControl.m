// Controls and gesture recognizers: the senders of actions.
#import "Private.h"

@implementation UIControlTargetAction
RELEASING_DEALLOC(UIControlTargetAction)
@end

static void addTargetAction(NSMutableArray **pairs, id target, SEL action, UIControlEvents events) {
  for (UIControlTargetAction *pair in *pairs) {
    if (pair->_action != action || pair->_target.object != target) continue;
    pair->_events |= events;
    return;
  }
  UIControlTargetAction *pair = [UIControlTargetAction alloc];
  pair->_target = NEW_WEAK_REFERENCE(target);
  pair->_action = action;
  pair->_events = events;
  if (!*pairs) *pairs = [NSMutableArray new];
  [*pairs addObject:pair];
  [pair release];
}

@implementation UIGestureRecognizer
RELEASING_DEALLOC(UIGestureRecognizer)

- (id)init { return [self initWithTarget:nil action:NULL]; }
- (UIView *)view { return _host; }

- (id)initWithTarget:(id)target action:(SEL)action {
  [self addTarget:target action:action];
  return self;
}

- (void)addTarget:(id)target action:(SEL)action {
  if (target && action) addTargetAction(&_targetActions, target, action, 0);
}
@end

@implementation UITapGestureRecognizer
@end

@implementation UIControl
RELEASING_DEALLOC(UIControl)

- (id)initWithFrame:(CGRect)frame {
  _enabled = YES;
  return [super initWithFrame:frame];
}

- (void)addTarget:(id)target action:(SEL)action forControlEvents:(UIControlEvents)events { addTargetAction(&_targetActions, target, action, events); }
- (void)sendAction:(SEL)action to:(id)target forEvent:(UIEvent *)event { [UIApplication.sharedApplication sendAction:action to:target from:self forEvent:event]; }

- (void)sendActionsForControlEvents:(UIControlEvents)events {
  for (UIControlTargetAction *pair in [NSArray arrayWithArray:_targetActions])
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

@implementation UITextField
RELEASING_DEALLOC(UITextField)
- (NSString *)text { return _text ?: @""; }
@end
