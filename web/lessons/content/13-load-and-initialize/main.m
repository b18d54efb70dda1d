#import <Foundation/Foundation.h>

@interface Animal : NSObject
@end

@interface Dog : Animal
@end

@implementation Dog
+ (void)load { NSLog(@"Dog load"); }
@end

@implementation Animal
+ (void)load { NSLog(@"Animal load"); }
+ (void)initialize { NSLog(@"Animal initialize, for %@", self); }
@end

@implementation Animal (Extra)
+ (void)load { NSLog(@"Extra load"); }
+ (void)initialize { NSLog(@"Extra initialize, for %@", self); }
@end

int main(void) {
    @autoreleasepool {
        NSLog(@"main starts");
        [Dog class];
        NSLog(@"main ends");
    }
    return 0;
}
