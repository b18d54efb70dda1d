#import <Foundation/Foundation.h>

int main(void) {
    @autoreleasepool {
        NSLog(@"main starts");
        id lazy = [NSClassFromString(@"Lazy") new];
        NSLog(@"%d", [lazy respondsToSelector:NSSelectorFromString(@"extra")]);
    }
    return 0;
}
