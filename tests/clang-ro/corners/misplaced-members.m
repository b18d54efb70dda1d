#import <UIKit/UIKit.h>

@interface A : NSObject
@property int a;
@property (readonly) int b;
@property (nonatomic) int c;
@end

@interface B : A
@property (nonatomic) float a;
@property int b;
@end

@implementation A
- (int)a { return 0; }
- (int)c { return _a; }
@property int z;
@end

@implementation B
@end

@interface C : NSObject
@synthesize x;
int variable;
- (void)a:(int)x b:(int)x;
- (void)v:(void)x;
@end

@interface A (Cat)
@property (nonatomic) int a;
@property (nonatomic, weak) id w;
@property (class) int k;
@end

@implementation A (Cat)
- (void)setW:(id)w {}
@end
