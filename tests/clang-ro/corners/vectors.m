#import <UIKit/UIKit.h>

typedef float Float4 __attribute__((ext_vector_type(4)));
typedef float Float3 __attribute__((ext_vector_type(3)));
typedef int Int2 __attribute__((vector_size(8)));
@interface A : NSObject { char _c; Float4 _v; Float3 _w; }
@property Int2 i;
@end

@implementation A
- (void)x:(Float4)a y:(int)b {}
@end
