#import <UIKit/UIKit.h>

@interface A : NSObject {
    id *_a;
    NSString _b;
    struct Nope _c;
    int _d : 40;
    float _e : 2;
    int _f : 0;
    int _g[-1];
    void _h;
    Foo *_i;
    Bar _j;
    __weak int _k;
    __autoreleasing id _l;
    int _m[];
    int _n;
    id<Missing> _o;
    NSArray<int> *_p;
    NSArray<id, id> *_q;
}
- (NSString)foo:(NSString)x;
@end
