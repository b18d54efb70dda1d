#import "Person.h"
#import <objc/runtime.h>

int main(void) {
    @autoreleasepool {
        Class cls = [Person class];
        NSLog(@"property: %d", class_getProperty(cls, "age") != NULL);
        NSLog(@"getter: %d", [cls instancesRespondToSelector:NSSelectorFromString(@"age")]);
        NSLog(@"ivar added: %d", class_addIvar(cls, "_age", sizeof(long), 3, "q"));
        NSLog(@"size: %zu", class_getInstanceSize(cls));
    }
    return 0;
}
