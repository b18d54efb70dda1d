// objc-lens: no-arc
#import <UIKit/UIKit.h>

@interface A : NSObject { __weak id _a; }
@property id b;
@property (weak) id c;
@property (weak) id d;
@property (retain) id newThing;
@property __strong id e;
@property __unsafe_unretained id f;
@property void (^g)(void);
@end

@implementation A
@dynamic d;
@end

struct S { __weak id x; };
__weak id global;
