#import <UIKit/UIKit.h>

typedef __attribute__((NSObject)) struct Foo *FooRef;
typedef struct CGColor *MyColorRef;
@interface A : NSObject { va_list _v; }
@property (strong) __attribute__((NSObject)) MyColorRef color;
@property (strong) FooRef foo2;
@property FooRef foo3;
@property const int ci;
@property char *const cp2;
@property (readonly) NSString *const cs2;
@property (getter=same) int a;
@property (getter=same) int b;
@property (weak) IBOutlet UIView *view;
@property (strong) IBOutletCollection(UIView) NSArray *views;
@property (readonly) id w;
@property (readonly) __weak id w2;
@property __unsafe_unretained id w3;
@property __strong id w4;
@property (readonly, strong) void (^blk)(void);
- (oneway void)setA:(in int)x;
@end

@implementation A { __weak id _w; }
- (void)log:(va_list)a {}
@end
