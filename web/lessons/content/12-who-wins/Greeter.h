#import <Foundation/Foundation.h>

@interface Greeter : NSObject
- (NSString *)greeting;
@end
