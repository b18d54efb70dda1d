#import "Person.h"

@interface Person ()
@property (nonatomic, copy) NSString *secret;
@end
