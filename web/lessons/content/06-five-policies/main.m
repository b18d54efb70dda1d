#import <Foundation/Foundation.h>
#import <objc/runtime.h>

static char kAssign, kRetainNonatomic, kCopyNonatomic, kRetain, kCopy;

int main(void) {
    @autoreleasepool {
        NSObject *host = [[NSObject alloc] init];
        NSMutableString *text = [[NSMutableString alloc] initWithString:@"the original text"];
        objc_setAssociatedObject(host, &kAssign, text, OBJC_ASSOCIATION_ASSIGN);
        objc_setAssociatedObject(host, &kRetainNonatomic, text, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        objc_setAssociatedObject(host, &kCopyNonatomic, text, OBJC_ASSOCIATION_COPY_NONATOMIC);
        objc_setAssociatedObject(host, &kRetain, text, OBJC_ASSOCIATION_RETAIN);
        objc_setAssociatedObject(host, &kCopy, text, OBJC_ASSOCIATION_COPY);

        [text appendString:@", changed"];
        NSLog(@"ASSIGN: %@", objc_getAssociatedObject(host, &kAssign));
        NSLog(@"RETAIN_NONATOMIC: %@", objc_getAssociatedObject(host, &kRetainNonatomic));
        NSLog(@"COPY_NONATOMIC: %@", objc_getAssociatedObject(host, &kCopyNonatomic));
        NSLog(@"RETAIN: %@", objc_getAssociatedObject(host, &kRetain));
        NSLog(@"COPY: %@", objc_getAssociatedObject(host, &kCopy));
        NSLog(@"done");
    }
    return 0;
}
