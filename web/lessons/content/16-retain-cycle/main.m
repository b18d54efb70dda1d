#import <Foundation/Foundation.h>
#import <objc/runtime.h>

static char kHandler;

@interface Screen : NSObject
@end

@implementation Screen
- (void)refresh {}
- (void)dealloc {
    NSLog(@"Screen deallocated");
}
@end

int main(void) {
    @autoreleasepool {
        Screen *screen = [[Screen alloc] init];
        Screen *target = screen;
        objc_setAssociatedObject(screen, &kHandler, ^{ [target refresh]; },
                                 OBJC_ASSOCIATION_COPY_NONATOMIC);
        NSLog(@"leaving");
    }
    return 0;
}
