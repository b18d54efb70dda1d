#import <UIKit/UIKit.h>

typedef struct __attribute__((objc_bridge(id))) CGColor *MyColorRef;
typedef __attribute__((NSObject)) struct Foo *FooRef;
typedef int Wide __attribute__((aligned(16)));
typedef long Narrow __attribute__((aligned(2)));
typedef NSObject<NSCopying> Copyable;
typedef NSString Str;
@compatibility_alias Text NSString;
struct Later;
struct Empty {};
@interface A : Copyable {
    char _c;
    Wide _w;
    char _c2;
    Narrow _n;
    FooRef _foo;
    Str *_str;
    Text *_t;
    Copyable *_cp;
    struct Later *_l;
    struct Empty _e;
    va_list _v;
    const id _k;
    NSString *const _q;
    const NSString *_r;
    Protocol *_p;
    SEL *_sels;
    const SEL _cs;
    id<NSObject,NSCopying> _arr[2];
    struct objc_object *_o;
    struct objc_class *_cl;
    volatile int _vol;
    _Atomic(CGPoint) _ap;
    _Atomic(char *) _acp;
    IBOutlet UIView *_v2;
    int _flex[];
}
@property (strong) __attribute__((NSObject)) MyColorRef color;
@property (strong) FooRef foo2;
@property FooRef foo3;
@property const int ci;
@property char *const cp2;
@property (readonly) NSString *const cs2;
- (void)log:(va_list)a;
@end

@implementation A
@dynamic color, foo2, foo3, ci, cp2, cs2;
- (id)copyWithZone:(NSZone *)z { return 0; }
- (void)log:(va_list)a {}
- (in const char *)x:(in const char *)a y:(inout const int **)b z:(char *const)c w:(void (int))f e:(struct Empty)e l:(struct Later *)l { return 0; }
@end

struct Later { int x; };
