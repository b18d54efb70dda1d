#import "Greeter.h"

@implementation Greeter (French)
- (NSString *)greeting {
    return @"Bonjour";
}
@end
