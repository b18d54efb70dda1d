#import <Foundation/Foundation.h>
#import <objc/runtime.h>

static char kWritten[] = "title";
static char kRead[] = "title";

int main(void) {
    @autoreleasepool {
        NSObject *host = [[NSObject alloc] init];
        objc_setAssociatedObject(host, kWritten, @"Dune", OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        NSLog(@"same address: %@", objc_getAssociatedObject(host, kWritten));
        NSLog(@"same text: %@", objc_getAssociatedObject(host, kRead));

        objc_setAssociatedObject(host, @selector(title), @"Emma", OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        NSLog(@"selector: %@", objc_getAssociatedObject(host, sel_registerName("title")));
    }
    return 0;
}
