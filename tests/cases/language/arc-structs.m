// A struct with strong members retains them when copied, and releases them when it dies.
#import "Tracer.h"

typedef struct { int tag; Tracer *first; Tracer *rest[2]; } Bag;
typedef struct { __weak Tracer *target; } Watch;

static Bag fill(const char *name) { return (Bag){1, T(name), {nil, T("rest")}}; }
static void inspect(Bag bag, Watch watch) { printf("%ld, %s\n", bag.first ? count(bag.first) : 0, watch.target ? "watched" : "gone"); }

@interface Owner : NSObject {
@public
    Bag bag;
}
@end
@implementation Owner
@end

int main(void) {
    Bag bag = fill("original");
    Watch watch = {bag.first};
    inspect(bag, watch);
    Bag copy = bag;
    printf("copied %ld\n", count(bag.first));
    bag.rest[1] = nil;
    copy.rest[1] = nil;
    copy = copy;
    bag = copy = (Bag){0};
    inspect(bag, watch);
    Owner *owner = [Owner new];
    owner->bag = fill("in an ivar");
    printf("tag %d\n", fill("temporary").tag);
    owner = nil;
    puts("done");
    return 0;
}

//> 2, watched
//> copied 2
//> dealloc rest
//> dealloc original
//> 0, gone
//> tag 1
//> dealloc temporary
//> dealloc rest
//> dealloc in an ivar
//> dealloc rest
//> done
