#import <Foundation/Foundation.h>
#import <objc/runtime.h>

static char kNote;

int main(void) {
    @autoreleasepool {
        NSObject *kept = [[NSObject alloc] init];
        NSObject *cleared = [[NSObject alloc] init];
        objc_setAssociatedObject(kept, &kNote, @"one", OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        objc_setAssociatedObject(cleared, &kNote, @"two", OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        objc_setAssociatedObject(cleared, &kNote, nil, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        NSLog(@"%@", objc_getAssociatedObject(cleared, &kNote));
    }
    return 0;
}
