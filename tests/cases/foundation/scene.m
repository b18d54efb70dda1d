@interface ViewController : UIViewController
@end
@implementation ViewController
- (void)viewDidLoad { NSLog(@"never: the delegate chose another"); }
@end

@interface Chosen : UIViewController
@end
@implementation Chosen
- (void)viewDidLoad { NSLog(@"chosen"); } //> chosen
@end

@interface SceneDelegate : UIResponder <UIWindowSceneDelegate>
@property (nonatomic, strong) UIWindow *window;
@end
@implementation SceneDelegate
- (void)scene:(UIScene *)scene willConnectToSession:(UISceneSession *)session options:(UISceneConnectionOptions *)options {
  self.window.rootViewController = [Chosen new];
}
- (void)sceneDidBecomeActive:(UIScene *)scene { NSLog(@"active"); } //> active
@end
