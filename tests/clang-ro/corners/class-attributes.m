#import <UIKit/UIKit.h>

@interface A : NSObject
@property int a;
@end

__attribute__((objc_direct_members))
@implementation A
- (void)hidden {}
- (NSString *)description { return 0; }
@end

__attribute__((objc_requires_property_definitions))
@interface C : NSObject
@property int c;
@end

@implementation C
@end

@interface D : NSObject <NSCopying, NSCopying>
@end

@interface D () <NSCoding, NSSecureCoding, NSCoding>
@end

@implementation D
@end

@interface E<T> : NSArray<T> <NSCopying>
@property T t;
@end

@interface E<U> (X)
@property U u;
@end

@implementation E
@synthesize description;
@end

__attribute__((objc_nonlazy_class))
@implementation E (X)
@dynamic u;
@end

@interface F : NSObject <NSObject>
@property (nonatomic, copy) NSString *description;
@property (nonatomic) NSUInteger hash;
@end

@implementation F
@end
