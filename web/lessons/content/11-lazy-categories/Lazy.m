#import <Foundation/Foundation.h>

@interface Lazy : NSObject
@end

@implementation Lazy
@end

@implementation Lazy (Extra)
- (void)extra {}
@end
