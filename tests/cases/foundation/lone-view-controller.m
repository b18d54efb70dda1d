@interface BaseController : UIViewController
@end
@implementation BaseController
- (void)viewDidLoad { NSLog(@"%@ loaded", [self class]); } //> HomeController loaded
@end

@interface HomeController : BaseController
@end
@implementation HomeController
@end
