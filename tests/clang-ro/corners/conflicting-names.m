#import <UIKit/UIKit.h>

@implementation B : NSObject
@end

@interface C : NSObject
@end

@implementation C : NSString
@end

typedef int D;
@interface D : NSObject
@end

@class E;
typedef int E;
@interface F : D
@end

struct S { int a; };
struct S { int a; };
union S *p;
enum { X, X };
typedef int T; typedef long T;
_Static_assert(sizeof(int) == 3, "no");
