// The application's launch, its first view controller, and the scenario's events.
#import "Private.h"

// How long repeating timers keep firing after the launch and after each event.
static const uint64_t settlingTime = 5 * NSEC_PER_SEC;

// What the page can offer next. Read by app.cpp.
struct {
  Class controller;
  NSUInteger handlesTouches;
  NSMutableArray *actions;
} _UIInputs;

static UIApplication *application;
static UIWindow *keyWindow;

@implementation UIWindow {
  UIViewController *_rootViewController, *_shown;
}
RELEASING_DEALLOC(UIWindow)

static void showRoot(UIWindow *window) {
  UIViewController *from = window->_shown, *to = window->_rootViewController;
  if (window != keyWindow || from == to) return;
  window->_shown = [to retain];
  _UITransition(window, [from autorelease], to, NO);
}

- (id)initWithWindowScene:(UIWindowScene *)scene { return [self initWithFrame:UIScreen.mainScreen.bounds]; }
- (UIResponder *)nextResponder { return application; }
- (UIViewController *)rootViewController { return _rootViewController; }

- (void)setRootViewController:(UIViewController *)controller {
  [_rootViewController autorelease];
  _rootViewController = [controller retain];
  showRoot(self);
}

- (void)makeKeyAndVisible {
  if (keyWindow != self) keyWindow = _NSKeepAlive([self retain]);
  showRoot(self);
}
@end

@implementation UIApplication {
  void *_appDelegate;
}

+ (UIApplication *)sharedApplication { return application; }
- (id<UIApplicationDelegate>)delegate { return _appDelegate; }
- (void)setDelegate:(id<UIApplicationDelegate>)delegate { _appDelegate = delegate; }
- (UIWindow *)keyWindow { return keyWindow; }
- (UIResponder *)nextResponder { return _NSIsKindOf(_appDelegate, [UIResponder class]) ? _appDelegate : nil; }

// With no target, the action goes up the responder chain.
- (BOOL)sendAction:(SEL)action to:(id)target from:(id)sender forEvent:(UIEvent *)event {
  for (UIResponder *responder = sender; responder && !target; responder = responder.nextResponder)
    if ([responder respondsToSelector:action]) target = responder;
  [target performSelector:action withObject:sender withObject:event];
  return target != nil;
}
@end

@implementation UITouch
RELEASING_DEALLOC(UITouch)

static void touch(UIView *view) {
  UITouch *finger = [[UITouch new] autorelease];
  finger->_view = [view retain];
  NSSet *touches = [NSSet setWithObject:finger];
  UIEvent *event = [[UIEvent new] autorelease];
  [view touchesBegan:touches withEvent:event];
  [view touchesEnded:touches withEvent:event];
}
@end

@implementation UIEvent
@end
@implementation UIScene
@end
@implementation UIWindowScene
@end
@implementation UISceneConnectionOptions
@end

@implementation UISceneSession
- (NSString *)role { return @"UIWindowSceneSessionRoleApplication"; }
@end

@implementation UISceneConfiguration
- (id)initWithName:(NSString *)name sessionRole:(NSString *)role { return self; }
@end

static UIViewController *topController(void) {
  UIViewController *root = keyWindow.rootViewController;
  return _NSIsKindOf(root, [UINavigationController class]) ? ((UINavigationController *)root).topViewController : root;
}

// Visits the actions of the controls and gesture recognizers that a finger could reach, until `visit` gives YES.
static BOOL findAction(UIView *view, BOOL (^visit)(id sender, UIControlTargetAction *)) {
  if (view.isHidden || !view.isUserInteractionEnabled) return NO;
  if (_NSIsKindOf(view, [UIControl class]) && ((UIControl *)view).isEnabled)
    for (UIControlTargetAction *pair in ((UIControl *)view)->_targetActions)
      if (visit(view, pair)) return YES;
  for (UIGestureRecognizer *recognizer in _UIRecognizers(view))
    for (UIControlTargetAction *pair in recognizer->_targetActions)
      if (visit(recognizer, pair)) return YES;
  for (UIView *child in view.subviews)
    if (findAction(child, visit)) return YES;
  return NO;
}

// An action that nothing on screen has comes from a button that stands in for the storyboard's.
static void sendAction(SEL action) {
  UIEvent *event = [[UIEvent new] autorelease];
  BOOL wasSent = findAction(keyWindow, ^BOOL(id sender, UIControlTargetAction *pair) {
    if (pair->_action != action) return NO;
    if (_NSIsKindOf(sender, [UIControl class]))
      [sender sendAction:action to:pair->_target.object forEvent:event];
    else
      [pair->_target.object performSelector:action withObject:sender];
    return YES;
  });
  if (!wasSent && class_respondsToSelector(object_getClass(topController()), action))
    [[UIButton buttonWithType:UIButtonTypeSystem] sendAction:action to:topController() forEvent:event];
}

static BOOL overrides(id responder, SEL selector) {
  return responder && class_getMethodImplementation(object_getClass(responder), selector) != class_getMethodImplementation([UIResponder class], selector);
}

static void settle(void) {
  _NSRunLoop(DISPATCH_TIME_FOREVER, _NSNow + settlingTime);
  UIViewController *controller = topController();
  _UIInputs.controller = [controller class];
  _UIInputs.handlesTouches = NO;
  [_UIInputs.actions removeAllObjects];
  @autoreleasepool {
    for (UIResponder *responder = controller.view; responder; responder = responder.nextResponder)
      _UIInputs.handlesTouches |= overrides(responder, @selector(touchesBegan:withEvent:)) || overrides(responder, @selector(touchesEnded:withEvent:));
    findAction(keyWindow, ^BOOL(id sender, UIControlTargetAction *pair) {
      [_UIInputs.actions addObject:NSStringFromSelector(pair->_action)];
      return NO;
    });
  }
}

static id tell(id delegate, SEL selector, id first, id second, id third) {
  return [delegate respondsToSelector:selector] ? ((id (*)(id, SEL, id, id, id))objc_msgSend)(delegate, selector, first, second, third) : nil;
}

// As a storyboard does, this gives the delegate a window before the launch. The program may replace it, or its root.
static UIWindow *giveWindow(id delegate) {
  UIWindow *window = [[[UIWindow alloc] initWithFrame:UIScreen.mainScreen.bounds] autorelease];
  tell(delegate, @selector(setWindow:), window, nil, nil);
  return window;
}

static void show(UIWindow *window) {
  if (!window.rootViewController) {
    UIViewController *controller = [[[_UIInitialControllerClass() alloc] initWithCoder:[[NSCoder new] autorelease]] autorelease];
    [controller awakeFromNib];
    window.rootViewController = controller;
  }
  [window makeKeyAndVisible];
}

static void launch(id delegate) {
  Class sceneDelegateClass = objc_lookUpClass("SceneDelegate");
  UIWindow *window = sceneDelegateClass ? nil : giveWindow(delegate);
  tell(delegate, @selector(application:willFinishLaunchingWithOptions:), application, nil, nil);
  tell(delegate, @selector(application:didFinishLaunchingWithOptions:), application, nil, nil);
  id sceneDelegate = _NSKeepAlive([sceneDelegateClass new]);
  if (sceneDelegate) window = giveWindow(sceneDelegate);
  id scene = _NSKeepAlive([UIWindowScene new]);
  tell(sceneDelegate, @selector(scene:willConnectToSession:options:), scene, _NSKeepAlive([UISceneSession new]), [[UISceneConnectionOptions new] autorelease]);
  show(keyWindow ?: tell(sceneDelegate ?: delegate, @selector(window), nil, nil, nil) ?: window);
  tell(sceneDelegate, @selector(sceneWillEnterForeground:), scene, nil, nil);
  tell(sceneDelegate, @selector(sceneDidBecomeActive:), scene, nil, nil);
  if (!sceneDelegate) tell(delegate, @selector(applicationDidBecomeActive:), application, nil, nil);
}

// It never returns: the program ends after the last event, with everything still alive.
int UIApplicationMain(int argc, char *argv[], NSString *applicationClass, NSString *delegateClass) {
  _UIInputs.actions = _NSKeepAlive([NSMutableArray new]);
  @autoreleasepool {
    application = _NSKeepAlive([NSClassFromString(applicationClass) ?: [UIApplication class] new]);
    launch(application.delegate = _NSKeepAlive([NSClassFromString(delegateClass) new]));
  }
  settle();
  char *event;
  for (NSUInteger index = 0; (event = _UICopyEvent(index)); index++) {
    @autoreleasepool {
      if (strcmp(event, "touch"))
        sendAction(sel_registerName(event));
      else
        touch(topController().view);
    }
    free(event);
    settle();
  }
  _exit(0);
}
