// From their second call on, accessors and .cxx_destruct do their work without a frame. Nothing may tell.
#import "Tracer.h"
#import <objc/runtime.h>

@interface Box : NSObject
@property (nonatomic, strong) id first;
@property (strong) id second;
@end
@implementation Box
@end

@interface Crate : Box
@property (nonatomic, strong) id third;
@property (nonatomic) long size;
@property (nonatomic) int weight;
@end
@implementation Crate
@end

int main(void) {
    for (int round = 0; round < 3; round++) {
        Box *shared = [Box new];
        __weak Box *watched;
        @autoreleasepool {
            Crate *crate = [Crate new];
            crate.size = 1L << 40;
            crate.weight = -round;
            crate.first = T("replaced");
            crate.first = crate.first;
            crate.first = shared;
            crate.second = shared;
            crate.third = [Box new];
            [crate.third setFirst:T("inner")];
            [crate.third setSecond:[Box new]];
            watched = [crate.third second];
            printf("%ld %d %ld\n", crate.size, crate.weight, count(shared));
        }
        printf("%ld %d\n", count(shared), watched == nil);

        Crate *last = [Crate new];
        last.first = T("base");
        last.second = last.third = [Box new];
        last = nil;
    }

    // An accessor reads its ivar's offset each time.
    Crate *crate = [Crate new];
    int32_t *offset = *(int32_t **)class_getInstanceVariable([Crate class], "_weight");
    crate.size = 7;
    *offset = (int32_t)ivar_getOffset(class_getInstanceVariable([Crate class], "_size"));
    printf("%d\n", crate.weight);
}
//> dealloc replaced
//> 1099511627776 0 3
//> dealloc inner
//> 1 1
//> dealloc base
//> dealloc replaced
//> 1099511627776 -1 3
//> dealloc inner
//> 1 1
//> dealloc base
//> dealloc replaced
//> 1099511627776 -2 3
//> dealloc inner
//> 1 1
//> dealloc base
//> 7
