#import <UIKit/UIKit.h>

@protocol P
@property (nonatomic, readonly) id a;
@property (nonatomic, copy) id b;
@property (nonatomic) int c;
- (void)m;
+ (void)k;
- (oneway void)o:(in int *)x;
@optional
- (int)n;
@end

@protocol Q
@property (nonatomic) id a;
@property (nonatomic, strong) id b;
@property (nonatomic) float c;
@end

@interface A : NSObject <P, Q>
@end

@implementation A
@synthesize a, b, c;
- (float)n { return 0; }
- (void)o:(int *)x {}
@end

@interface NSString (P) <P>
@end

@implementation NSString (P)
@end
