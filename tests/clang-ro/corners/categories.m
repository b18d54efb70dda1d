#import <UIKit/UIKit.h>

@interface A : NSObject
@property (nonatomic, readonly) int a;
@end

@interface A (X)
@property (nonatomic) int b;
@property (nonatomic) int a;
- (void)x;
@end

@implementation A
@synthesize b;
@end

@implementation A (X)
@dynamic nope;
- (void)dealloc {}
@end

@implementation A (Y)
@dynamic foo;
@end

@implementation Nope (Y)
@end

@implementation NSObject (Z)
- (void)dealloc {}
- (NSString *)description { return 0; }
+ (void)initialize {}
+ (void)load {}
- (id)init { return self; }
- (BOOL)isEqual:(id)x { return 0; }
- (id)valueForKey:(NSString *)k { return 0; }
@end

@implementation NSString (Z)
- (void)dealloc {}
- (BOOL)isEqualToString:(NSString *)x { return 0; }
- (NSUInteger)length { return 0; }
@end
