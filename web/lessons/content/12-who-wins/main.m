#import "Greeter.h"

int main(void) {
    @autoreleasepool {
        Greeter *greeter = [[Greeter alloc] init];
        NSLog(@"%@", [greeter greeting]);
    }
    return 0;
}
