#import <Foundation/Foundation.h>
#import <objc/message.h>

typedef struct { int x, y; } Pair;
@class Forward;

@interface Person : NSObject {
    int _guarded;
@private
    int _hidden;
}
@property (readonly) int age;
@property Pair pair;
@property (copy) void (^action)(void);
- (void)retire NS_UNAVAILABLE;
@end
