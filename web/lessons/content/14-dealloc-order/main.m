#import <Foundation/Foundation.h>
#import <objc/runtime.h>

static char kBadge;

@interface Part : NSObject
@property (nonatomic, copy) NSString *label;
@end

@implementation Part
- (void)dealloc {
    NSLog(@"%@ released", _label);
}
@end

@interface Owner : NSObject
@property (nonatomic) Part *part;
@end

@implementation Owner
- (void)dealloc {
    NSLog(@"dealloc still sees the %@", [objc_getAssociatedObject(self, &kBadge) label]);
}
@end

static Part *makePart(NSString *label) {
    Part *part = [[Part alloc] init];
    part.label = label;
    return part;
}

int main(void) {
    @autoreleasepool {
        Owner *owner = [[Owner alloc] init];
        owner.part = makePart(@"ivar");
        objc_setAssociatedObject(owner, &kBadge, makePart(@"association"),
                                 OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        owner = nil;
        NSLog(@"done");
    }
    return 0;
}
