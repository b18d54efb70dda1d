#import <Foundation/Foundation.h>
#import <objc/runtime.h>

static char kColor, kSize;

int main(void) {
    @autoreleasepool {
        NSObject *host = [[NSObject alloc] init];
        objc_setAssociatedObject(host, &kColor, @"red", OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        objc_setAssociatedObject(host, &kSize, @"large", OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        objc_setAssociatedObject(host, &kColor, nil, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        objc_setAssociatedObject(host, &kSize, nil, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        NSLog(@"%@", objc_getAssociatedObject(host, &kColor));
    }
    return 0;
}
