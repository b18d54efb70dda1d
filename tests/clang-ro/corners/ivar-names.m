#import <UIKit/UIKit.h>

@interface A : NSObject { int _x; int y; }
@property int y;
@end

@interface B : A { int _x; }
@end

@implementation A { int _x; }
@end

@implementation B { int y; }
@end
