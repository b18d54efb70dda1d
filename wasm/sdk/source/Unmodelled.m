// What exists only to be named, extended and subclassed.
#import "Private.h"

#define ABSTRACT_CODING(type, Name) \
  - (void)encode##Name:(type)value forKey:(NSString *)key { _NSRaiseAbstract(self, _cmd, "NSCoder"); } \
  - (type)decode##Name##ForKey:(NSString *)key { _NSRaiseAbstract(self, _cmd, "NSCoder"); }

@implementation NSCoder
__NS_CODED_VALUES(ABSTRACT_CODING)
- (id)decodeObjectOfClass:(Class)cls forKey:(NSString *)key { return [self decodeObjectForKey:key]; }
@end

@implementation NSObject (NSUnmodelled)
__NS_UNMODELLED_METHODS({ _NSUnsupported(sel_getName(_cmd)); })
@end

@implementation NSURL
@end

@implementation NSBundle
@end
