#import <Foundation/Foundation.h>

@interface Eager : NSObject
@end

@implementation Eager
@end

@implementation Eager (Extra)
+ (void)load {
    NSLog(@"Eager (Extra) load");
}
- (void)extra {}
@end
