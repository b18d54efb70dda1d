// An initializer owns self: it may give it up, or return another object.
#import "Tracer.h"

@interface Picky : Tracer
@end
@implementation Picky
- (instancetype)initWithMode:(int)mode {
    if (!(self = [super init])) return nil;
    self.name = "picky";
    printf("in init %ld\n", count(self));
    if (mode == 1) return nil;
    if (mode == 2) self = (id)T("substitute");
    return self;
}
- (instancetype)init { return [self initWithMode:0]; }
- (instancetype)same { return self; }
- (Tracer *)newFriend { return T("friend"); }
- (void)dealloc { puts("Picky dealloc"); }
@end

int main(void) {
    for (int mode = 0; mode < 3; mode++) {
        Tracer *made = [[Picky alloc] initWithMode:mode];
        printf("mode %d: %s\n", mode, made ? made.name : "nil");
    }
    Picky *picky = [Picky new];
    printf("%ld\n", count([[picky same] same]));
    [picky newFriend];
    puts("done");
    return 0;
}

//> in init 1
//> mode 0: picky
//> Picky dealloc
//> dealloc picky
//> in init 1
//> Picky dealloc
//> dealloc picky
//> mode 1: nil
//> in init 1
//> Picky dealloc
//> dealloc picky
//> mode 2: substitute
//> dealloc substitute
//> in init 1
//> 3
//> dealloc friend
//> done
//> Picky dealloc
//> dealloc picky
