#import <UIKit/UIKit.h>

@interface A
@end

@implementation A
@end

@interface B : B
@end

@class C;
@interface D : C
@end

@interface E : Nope
@end

@interface F : NSObject <Nope>
@end

@protocol P;
@interface G : NSObject <P>
@end

@protocol Q <P>
@end

@protocol Q
@end

@protocol P <Q>
@end
