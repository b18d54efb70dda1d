#import "Person.h"

@interface Person (Age)
@property (nonatomic) long age;
@end

@implementation Person (Age)
@dynamic age;
@end
