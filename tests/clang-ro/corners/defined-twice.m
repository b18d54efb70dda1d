#import <UIKit/UIKit.h>

@interface A : NSObject
@end

@interface A : NSObject
- (void)foo;
@end

@implementation A
- (void)a {}
- (void)a {}
- (id)retain { return self; }
- (oneway void)release {}
@end

@implementation A
@end
