#import <Foundation/Foundation.h>
#import <objc/runtime.h>

static char keys[12];

static void store(id host, int index, id value) {
    objc_setAssociatedObject(host, &keys[index], value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
}

int main(void) {
    @autoreleasepool {
        NSObject *host = [[NSObject alloc] init];
        store(host, 0, @"a");
        store(host, 1, @"b");
        store(host, 2, @"c");
        for (int i = 3; i < 6; i++) store(host, i, @(i));
        store(host, 1, nil);
        store(host, 1, @"b again");
        NSLog(@"done");
    }
    return 0;
}
