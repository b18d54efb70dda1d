#import "Person.h"
#import <objc/runtime.h>

int main(void) {
    @autoreleasepool {
        unsigned count;
        Ivar *ivars = class_copyIvarList([Person class], &count);
        for (unsigned i = 0; i < count; i++) {
            NSLog(@"+%td %s", ivar_getOffset(ivars[i]), ivar_getName(ivars[i]));
        }
        free(ivars);
    }
    return 0;
}
