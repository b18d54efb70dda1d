//@ touch
//@ close:
//@ close:
@interface Screen : UIViewController
@end
@implementation Screen
- (void)viewDidLoad {
  NSLog(@"%@ loaded", self.title);
  UIImageView *picture = [[UIImageView alloc] initWithImage:nil];
  picture.userInteractionEnabled = YES;
  [picture addGestureRecognizer:[[UITapGestureRecognizer alloc] initWithTarget:self action:@selector(close:)]];
  [self.view addSubview:picture];
}
- (void)viewWillAppear:(BOOL)animated { NSLog(@"%@ will appear", self.title); }
- (void)viewDidAppear:(BOOL)animated { NSLog(@"%@ did appear", self.title); }
- (void)viewWillDisappear:(BOOL)animated { NSLog(@"%@ will disappear", self.title); }
- (void)viewDidDisappear:(BOOL)animated { NSLog(@"%@ did disappear", self.title); }
- (void)dealloc { NSLog(@"%@ dealloc", self.title); }

- (void)touchesBegan:(NSSet *)touches withEvent:(UIEvent *)event {
  Screen *detail = [Screen new];
  detail.title = @"detail";
  [self.navigationController pushViewController:detail animated:YES];
  NSLog(@"pushed");
}

- (void)close:(UITapGestureRecognizer *)tap {
  NSLog(@"%@ tapped, popping %@", [tap.view class], [self.navigationController popViewControllerAnimated:YES].title);
}
@end

@interface AppDelegate : UIResponder <UIApplicationDelegate>
@property (nonatomic, strong) UIWindow *window;
@end
@implementation AppDelegate
- (BOOL)application:(UIApplication *)application didFinishLaunchingWithOptions:(NSDictionary *)options {
  Screen *home = [Screen new];
  home.title = @"home";
  self.window = [[UIWindow alloc] initWithFrame:UIScreen.mainScreen.bounds];
  self.window.rootViewController = [[UINavigationController alloc] initWithRootViewController:home];
  [self.window makeKeyAndVisible];
  return YES;
}
@end
//> home loaded
//> home will appear
//> home did appear
//> pushed
//> detail loaded
//> home will disappear
//> detail will appear
//> home did disappear
//> detail did appear
//> UIImageView tapped, popping detail
//> detail will disappear
//> home will appear
//> detail did disappear
//> home did appear
//> detail dealloc
//> UIImageView tapped, popping (null)
