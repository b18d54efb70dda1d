// The address of a variable that holds a class passes for an instance, whose ivars are its neighbours on the stack.
#import <Foundation/Foundation.h>

@interface Person : NSObject
@property (nonatomic, strong) id name;
@end
@implementation Person
- (void)print { printf("my name is %s\n", object_getClassName(self.name)); }
@end

@interface Base : NSObject
@end
@implementation Base
- (void)start {}
@end

@interface Controller : Base
@end
@implementation Controller
- (void)start {
    [super start];
    id cls = [Person class];
    void *object = &cls;
    [(__bridge id)object print];

    id neighbour = [Base new];
    id again = [Person class];
    [(__bridge id)(void *)&again print];
}
@end

int main(void) {
    [[Controller new] start];
    return 0;
}

//> my name is Controller
//> my name is Base
