// Articles declare the runtime's and the compiler's structures themselves, and cast to them.
#import <objc/runtime.h>

struct objc_method { SEL name; const char *types; IMP imp; };
struct BlockDescriptor { size_t reserved, size; };
struct Block { void *isa; int flags, reserved; void *invoke; struct BlockDescriptor *descriptor; int age; };
typedef enum { Red, Green } Colour;

@interface Box : NSObject {
@public
    int _size;
}
@end
@implementation Box
- (void)open {}
@end

int main(void) {
    Method method = class_getInstanceMethod([Box class], @selector(open));
    printf("%s\n", method->types); //> v16@0:8
    int age = 20;
    Colour (^block)(Colour) = ^(Colour given) {
        if (age) return Green;
        return given;
    };
    struct Block *layout = (__bridge struct Block *)block;
    printf("%d %zu %d\n", (*layout).age, layout->descriptor->size, block(Red)); //> 20 36 1
    Box *box = [Box new];
    (*box)._size = 5;
    printf("%d\n", box->_size); //> 5
    return 0;
}
