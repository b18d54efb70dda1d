#import <UIKit/UIKit.h>

@interface A : NSObject
@property (nonatomic, copy) int a;
@property (nonatomic, weak, strong) id b;
@property (readonly, readwrite) int c;
@property (atomic, nonatomic) int d;
@property (assign, copy) id e;
@property (nonatomic) int d;
@property int f[3];
@property (foo) int g;
@property (nonatomic) NSString h;
@property (strong) __weak id i;
@property (weak, nonnull) id j;
@property (retain) void (^k)(void);
@property (readonly, setter=put:) int l;
@property (nonatomic) id newThing;
@property (nonatomic) id copyright, copyText;
@property (nonatomic, null_resettable) id m;
@property (nonatomic, nullable) int n;
@end

@implementation A
@end
