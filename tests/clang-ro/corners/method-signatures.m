#import <UIKit/UIKit.h>

@interface A : NSObject
- (int)a:(int)x;
- (float)a:(int)x;
- (int)b:(int)x;
- (int)b:(int)x;
- (id)c;
- (NSString *)c;
- (long)d;
- (unsigned long)d;
- (void)e:(int)x, ...;
- (NSString *)f:(NSString *)x;
@property int g;
- (float)g;
- (int)setG:(int)x;
@end

@interface A ()
- (void)b:(int)x;
@end

@implementation A
- (void)a:(char)x {}
- (int)b:(int)x { return 0; }
- (id)c { return 0; }
- (long)d { return 0; }
- (void)e:(int)x {}
- (NSNumber *)f:(NSNumber *)x { return 0; }
@end
