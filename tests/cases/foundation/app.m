//@ touch
//@ tap:
//@ save:
//@ gone:
@interface ViewController : UIViewController
@end
@implementation ViewController
- (void)viewDidLoad {
  [super viewDidLoad];
  UIButton *button = [UIButton buttonWithType:UIButtonTypeSystem];
  [button setTitle:@"Go" forState:UIControlStateNormal];
  [button addTarget:self action:@selector(tap:) forControlEvents:UIControlEventTouchUpInside];
  [self.view addSubview:button];
  NSLog(@"viewDidLoad");
}
- (void)viewWillAppear:(BOOL)animated { NSLog(@"viewWillAppear"); }
- (void)viewDidAppear:(BOOL)animated { NSLog(@"viewDidAppear"); }
- (void)touchesBegan:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event {
  NSLog(@"touch %d", touches.anyObject.view == self.view);
  dispatch_async(dispatch_get_main_queue(), ^{ NSLog(@"before the next event"); });
}
- (void)tap:(UIButton *)sender { NSLog(@"tap %@", sender.currentTitle); }
- (IBAction)save:(id)sender { NSLog(@"save from %@", [sender class]); }
- (void)dealloc { NSLog(@"never"); }
@end

@interface AppDelegate : UIResponder <UIApplicationDelegate>
@property (nonatomic, strong) UIWindow *window;
@end
@implementation AppDelegate
- (BOOL)application:(UIApplication *)application didFinishLaunchingWithOptions:(NSDictionary *)options {
  NSLog(@"launched %d", UIApplication.sharedApplication.delegate == self);
  return YES;
}
@end

int main(int argc, char *argv[]) {
  @autoreleasepool {
    return UIApplicationMain(argc, argv, nil, NSStringFromClass([AppDelegate class]));
  }
}
//> launched 1
//> viewDidLoad
//> viewWillAppear
//> viewDidAppear
//> touch 1
//> before the next event
//> tap Go
//> save from UIButton
