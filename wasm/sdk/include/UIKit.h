// A UIKit that draws nothing: the application's life cycle, a view tree, touches and actions.

@class UIView, UIWindow, UIViewController, UINavigationController, UIApplication;

@interface UIColor : NSObject
@property (class, readonly) UIColor *blackColor, *darkGrayColor, *grayColor, *lightGrayColor, *whiteColor, *clearColor;
@property (class, readonly) UIColor *redColor, *greenColor, *blueColor, *cyanColor, *yellowColor, *magentaColor;
@property (class, readonly) UIColor *orangeColor, *purpleColor, *brownColor;
+ (UIColor *)colorWithWhite:(CGFloat)white alpha:(CGFloat)alpha;
+ (UIColor *)colorWithRed:(CGFloat)red green:(CGFloat)green blue:(CGFloat)blue alpha:(CGFloat)alpha;
@end

@interface UIImage : NSObject
+ (UIImage *)imageNamed:(NSString *)name;
@end

@interface UIScreen : NSObject
@property (class, readonly) UIScreen *mainScreen;
@property (readonly) CGRect bounds;
@end

@interface UITouch : NSObject
@property (nonatomic, readonly, strong) UIView *view;
@end

@interface UIEvent : NSObject
@end

@interface UIResponder : NSObject
@property (nonatomic, readonly) UIResponder *nextResponder;
- (void)touchesBegan:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event;
- (void)touchesEnded:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event;
- (void)awakeFromNib;
@end

@interface UIGestureRecognizer : NSObject
@property (nonatomic, readonly) UIView *view;
- (instancetype)initWithTarget:(id)target action:(SEL)action;
- (void)addTarget:(id)target action:(SEL)action;
@end

@interface UITapGestureRecognizer : UIGestureRecognizer
@end

@interface UIView : UIResponder
@property (nonatomic) CGRect frame, bounds;
@property (nonatomic) CGPoint center;
@property (nonatomic) NSInteger tag;
@property (nonatomic) CGFloat alpha;
@property (nonatomic) BOOL clipsToBounds;
@property (nonatomic, getter=isHidden) BOOL hidden;
@property (nonatomic, getter=isUserInteractionEnabled) BOOL userInteractionEnabled;
@property (nonatomic, copy) UIColor *backgroundColor;
@property (nonatomic, readonly) UIView *superview;
@property (nonatomic, readonly, copy) NSArray<__kindof UIView *> *subviews;
- (instancetype)initWithFrame:(CGRect)frame;
- (instancetype)initWithCoder:(NSCoder *)coder;
- (void)addGestureRecognizer:(UIGestureRecognizer *)recognizer;
- (void)addSubview:(UIView *)view;
- (void)removeFromSuperview;
- (__kindof UIView *)viewWithTag:(NSInteger)tag;
@end

@interface UIWindow : UIView
@property (nonatomic, strong) UIViewController *rootViewController;
- (void)makeKeyAndVisible;
@end

@interface UIImageView : UIView
@property (nonatomic, strong) UIImage *image;
- (instancetype)initWithImage:(UIImage *)image;
@end

typedef NS_ENUM(NSInteger, NSTextAlignment) { NSTextAlignmentLeft, NSTextAlignmentCenter, NSTextAlignmentRight };

@interface UILabel : UIView
@property (nonatomic) NSTextAlignment textAlignment;
@property (nonatomic) NSInteger numberOfLines;
@property (nonatomic, copy) NSString *text;
@property (nonatomic, strong) UIColor *textColor;
@end

typedef NS_OPTIONS(NSUInteger, UIControlEvents) {
  UIControlEventTouchDown = 1,
  UIControlEventTouchUpInside = 1 << 6,
  UIControlEventValueChanged = 1 << 12
};
typedef NS_OPTIONS(NSUInteger, UIControlState) {
  UIControlStateNormal = 0,
  UIControlStateHighlighted = 1,
  UIControlStateDisabled = 2,
  UIControlStateSelected = 4
};
typedef NS_ENUM(NSInteger, UIButtonType) { UIButtonTypeCustom, UIButtonTypeSystem, UIButtonTypeRoundedRect = 1 };

@interface UIControl : UIView
@property (nonatomic, getter=isEnabled) BOOL enabled;
@property (nonatomic, getter=isSelected) BOOL selected;
- (void)addTarget:(id)target action:(SEL)action forControlEvents:(UIControlEvents)events;
- (void)sendAction:(SEL)action to:(id)target forEvent:(UIEvent *)event;
- (void)sendActionsForControlEvents:(UIControlEvents)events;
@end

@interface UITextField : UIControl
@property (nonatomic, copy) NSString *text, *placeholder;
@end

@interface UIButton : UIControl
@property (nonatomic, readonly) NSString *currentTitle;
+ (instancetype)buttonWithType:(UIButtonType)type;
- (void)setTitle:(NSString *)title forState:(UIControlState)state;
- (NSString *)titleForState:(UIControlState)state;
- (void)setTitleColor:(UIColor *)color forState:(UIControlState)state;
@end

@interface UIViewController : UIResponder
@property (nonatomic, strong) UIView *view;
@property (nonatomic, copy) NSString *title;
@property (nonatomic, readonly, getter=isViewLoaded) BOOL viewLoaded;
@property (nonatomic, readonly) UINavigationController *navigationController;
- (instancetype)initWithCoder:(NSCoder *)coder;
- (instancetype)initWithNibName:(NSString *)name bundle:(NSBundle *)bundle;
- (void)loadView;
- (void)viewDidLoad;
- (void)viewWillAppear:(BOOL)animated;
- (void)viewWillLayoutSubviews;
- (void)viewDidLayoutSubviews;
- (void)viewDidAppear:(BOOL)animated;
- (void)viewWillDisappear:(BOOL)animated;
- (void)viewDidDisappear:(BOOL)animated;
- (void)didReceiveMemoryWarning;
@end

@interface UINavigationController : UIViewController
@property (nonatomic, readonly) UIViewController *topViewController;
@property (nonatomic, readonly, copy) NSArray<__kindof UIViewController *> *viewControllers;
- (instancetype)initWithRootViewController:(UIViewController *)controller;
- (void)pushViewController:(UIViewController *)controller animated:(BOOL)animated;
- (UIViewController *)popViewControllerAnimated:(BOOL)animated;
@end

typedef NSString *UIApplicationLaunchOptionsKey;

@protocol UIApplicationDelegate <NSObject>
@optional
@property (nonatomic, strong) UIWindow *window;
- (BOOL)application:(UIApplication *)application willFinishLaunchingWithOptions:(NSDictionary *)options;
- (BOOL)application:(UIApplication *)application didFinishLaunchingWithOptions:(NSDictionary *)options;
- (void)applicationDidBecomeActive:(UIApplication *)application;
@end

@interface UIApplication : UIResponder
@property (class, readonly) UIApplication *sharedApplication;
@property (nonatomic, assign) id<UIApplicationDelegate> delegate;
@property (nonatomic, readonly) UIWindow *keyWindow;
- (BOOL)sendAction:(SEL)action to:(id)target from:(id)sender forEvent:(UIEvent *)event;
@end

int UIApplicationMain(int argc, char *argv[], NSString *applicationClass, NSString *delegateClass);
int NSApplicationMain(int argc, const char *argv[]);

// What Xcode's scene template names.
@interface UISceneSession : NSObject
@property (nonatomic, readonly) NSString *role;
@end
@interface UISceneConnectionOptions : NSObject
@end
@interface UISceneConfiguration : NSObject
- (instancetype)initWithName:(NSString *)name sessionRole:(NSString *)role;
@end
@interface UIScene : UIResponder
@end
@interface UIWindowScene : UIScene
@end
@interface UIWindow (UIWindowScene)
- (instancetype)initWithWindowScene:(UIWindowScene *)scene;
@end

@protocol UISceneDelegate <NSObject>
@optional
- (void)scene:(UIScene *)scene willConnectToSession:(UISceneSession *)session options:(UISceneConnectionOptions *)options;
- (void)sceneWillEnterForeground:(UIScene *)scene;
- (void)sceneDidBecomeActive:(UIScene *)scene;
@end

@protocol UIWindowSceneDelegate <UISceneDelegate>
@optional
@property (nonatomic, strong) UIWindow *window;
@end
