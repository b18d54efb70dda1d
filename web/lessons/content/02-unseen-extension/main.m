#import "Person+Private.h"

int main(void) {
    @autoreleasepool {
        Person *person = [[Person alloc] init];
        person.secret = @"42";
        NSLog(@"%@", person.secret);
    }
    return 0;
}
