#import <Foundation/Foundation.h>
#import <objc/runtime.h>

static char kDelegate;

int main(void) {
    @autoreleasepool {
        NSObject *host = [[NSObject alloc] init];
        NSObject *delegate = [[NSObject alloc] init];
        __weak NSObject *weakDelegate = delegate;
        objc_setAssociatedObject(host, &kDelegate, delegate, OBJC_ASSOCIATION_ASSIGN);

        delegate = nil;
        NSLog(@"weak: %@", weakDelegate);
        NSLog(@"assign: %@", [objc_getAssociatedObject(host, &kDelegate) class]);
    }
    return 0;
}
