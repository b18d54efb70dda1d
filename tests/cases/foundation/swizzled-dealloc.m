// Logging makes strings, and their end must not come back to the swizzled method.
@implementation NSObject (Obituary)
+ (void)load {
  method_exchangeImplementations(class_getInstanceMethod(self, sel_registerName("dealloc")), class_getInstanceMethod(self, @selector(loggedDealloc)));
}
- (void)loggedDealloc {
  NSLog(@"%@ (%s) is gone", [self class], NSStringFromClass([self class]).UTF8String);
  [self loggedDealloc];
}
@end

@interface ShortLivedThing : NSObject
@end
@implementation ShortLivedThing
@end

int main(void) {
  [ShortLivedThing new]; //> ShortLivedThing (ShortLivedThing) is gone
  [[NSObject class] cancelPreviousPerformRequestsWithTarget:nil];
}
//! unsupported: reached-unmodelled
