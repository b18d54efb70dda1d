#import <UIKit/UIKit.h>

@interface A : NSObject { int _x; id _w; __weak id _s; id _u; NSNumber *_n; }
@property (nonatomic) float x;
@property (nonatomic, weak) id w;
@property (nonatomic, strong) id s;
@property (nonatomic, assign) id u;
@property (nonatomic) NSString *n;
@property int p, q;
@property (class) int z;
@end

@implementation A
@synthesize p = _v;
@synthesize q = _v;
@synthesize p;
@synthesize nope;
@dynamic nada;
@synthesize z;
@end
