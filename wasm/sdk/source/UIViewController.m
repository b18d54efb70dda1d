// View controllers. A transition takes no time, and ends on the next turn of the run loop.
#import "Private.h"

void _UITransition(UIView *container, UIViewController *from, UIViewController *to, BOOL animated) {
  UIView *view = to.view;
  [from viewWillDisappear:animated];
  [to viewWillAppear:animated];
  [from.view removeFromSuperview];
  [container addSubview:view];
  _NSSchedule(0, NO, ^{
    [to viewWillLayoutSubviews];
    [to viewDidLayoutSubviews];
    [from viewDidDisappear:animated];
    [to viewDidAppear:animated];
  });
}

@implementation UIViewController {
  UIView *_view;
  void *_parent;
}

- (id)init { return [self initWithNibName:nil bundle:nil]; }
- (id)initWithNibName:(NSString *)name bundle:(NSBundle *)bundle { return self; }
- (id)initWithCoder:(NSCoder *)coder { return self; }
- (UINavigationController *)navigationController { return _parent; }
- (BOOL)isViewLoaded { return _view != nil; }
- (UIResponder *)nextResponder { return _view.superview; }
- (void)loadView { self.view = [[[UIView alloc] initWithFrame:UIScreen.mainScreen.bounds] autorelease]; }

- (UIView *)view {
  if (_view) return _view;
  [self loadView];
  [self viewDidLoad];
  return _view;
}

- (void)setView:(UIView *)view {
  UIView *old = _view;
  _UISetController(old, nil);
  _UISetController(_view = [view retain], self);
  [old release];
}

static void setParent(UIViewController *child, UINavigationController *parent) { child->_parent = parent; }

- (void)viewDidLoad {}
- (void)viewWillAppear:(BOOL)animated {}
- (void)viewWillLayoutSubviews {}
- (void)viewDidLayoutSubviews {}
- (void)viewDidAppear:(BOOL)animated {}
- (void)viewWillDisappear:(BOOL)animated {}
- (void)viewDidDisappear:(BOOL)animated {}
- (void)didReceiveMemoryWarning {}

- (void)dealloc {
  _UISetController(_view, nil);
  _NSReleaseIvars(self, [UIViewController class]);
  [super dealloc];
}
@end

@implementation UINavigationController {
  NSMutableArray *_stack;
  UIViewController *_shown;
  BOOL _isOnScreen;
}

- (id)initWithRootViewController:(UIViewController *)controller {
  [self pushViewController:controller animated:NO];
  return self;
}

- (UIViewController *)topViewController { return _stack.lastObject; }
- (NSArray *)viewControllers { return [NSArray arrayWithArray:_stack]; }

static void showTop(UINavigationController *self, BOOL animated) {
  UIViewController *from = self->_shown, *to = self->_isOnScreen ? self.topViewController : nil;
  if (from == to) return;
  self->_shown = [to retain];
  _UITransition(self.view, [from autorelease], to, animated);
}

- (void)viewWillAppear:(BOOL)animated {
  _isOnScreen = YES;
  showTop(self, animated);
}

- (void)viewWillDisappear:(BOOL)animated {
  _isOnScreen = NO;
  showTop(self, animated);
}

- (void)pushViewController:(UIViewController *)controller animated:(BOOL)animated {
  if (!controller) return;
  if (!_stack) _stack = [NSMutableArray new];
  [_stack addObject:controller];
  setParent(controller, self);
  if (_isOnScreen) _NSSchedule(0, NO, ^{ showTop(self, animated); });
}

- (UIViewController *)popViewControllerAnimated:(BOOL)animated {
  if (_stack.count < 2) return nil;
  UIViewController *controller = [[_stack.lastObject retain] autorelease];
  [_stack removeLastObject];
  setParent(controller, nil);
  if (_isOnScreen) _NSSchedule(0, NO, ^{ showTop(self, animated); });
  return controller;
}

- (void)dealloc {
  for (UIViewController *controller in _stack) setParent(controller, nil);
  _NSReleaseIvars(self, [UINavigationController class]);
  [super dealloc];
}
@end
