#import <UIKit/UIKit.h>

@interface A : NSObject
- (instancetype)initWithX:(int)x NS_DESIGNATED_INITIALIZER;
- (instancetype)initWithY:(int)x NS_UNAVAILABLE;
- (void)foo NS_REQUIRES_SUPER;
- (void)initThing;
- (NSString *)initString;
- (id)allocThing;
@end

@implementation A
- (instancetype)initWithX:(int)x { return [super init]; }
- (void)foo {}
- (void)initThing {}
- (int)dealloc { return 0; }
@end
