#import "Person.h"

@interface Person () {
    int _visits;
}
@property (nonatomic) int age;
- (void)celebrate;
@end

@implementation Person
- (void)celebrate {
    self.age += 1;
}
@end
