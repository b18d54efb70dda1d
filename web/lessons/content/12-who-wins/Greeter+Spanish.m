#import "Greeter.h"

@implementation Greeter (Spanish)
- (NSString *)greeting {
    return @"Hola";
}
@end
