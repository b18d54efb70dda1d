#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@interface Tag : NSObject
@end

@implementation Tag
- (void)dealloc {
    NSLog(@"Tag deallocated");
}
@end

static char kTag;

int main(void) {
    @autoreleasepool {
        NSObject *host = [[NSObject alloc] init];
        objc_setAssociatedObject(host, &kTag, [[Tag alloc] init], OBJC_ASSOCIATION_RETAIN);
        objc_setAssociatedObject(host, &kTag, @"new", OBJC_ASSOCIATION_RETAIN);
        NSString *value = objc_getAssociatedObject(host, &kTag);
        NSLog(@"%@", value);
    }
    return 0;
}
