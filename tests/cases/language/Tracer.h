#import <Foundation/Foundation.h>

@interface Tracer : NSObject
@property (nonatomic) const char *name;
@property (nonatomic, strong) Tracer *next;
@end

@implementation Tracer
+ (instancetype)named:(const char *)name {
    Tracer *tracer = [self new];
    tracer.name = name;
    return tracer;
}
- (void)dealloc { printf("dealloc %s\n", _name); }
@end

static Tracer *T(const char *name) { return [Tracer named:name]; }
static long count(__unsafe_unretained id object) { return CFGetRetainCount((__bridge void *)object); }
