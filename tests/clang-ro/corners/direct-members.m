#import <UIKit/UIKit.h>

@interface A : NSObject
- (void)a __attribute__((objc_direct));
- (void)b;
- (void)c __attribute__((objc_direct));
@property (direct) int p;
@end

@protocol P
- (void)z __attribute__((objc_direct));
@property (direct) int q;
@end

@interface B : A
- (void)a;
- (void)b __attribute__((objc_direct));
@end

@implementation A
@dynamic p;
- (void)a {}
- (void)b __attribute__((objc_direct)) {}
@end

@implementation A (X)
- (void)c {}
@end
