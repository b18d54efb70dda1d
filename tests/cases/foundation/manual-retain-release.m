// objc-lens: no-arc
@interface Item : NSObject
@end
@implementation Item
- (void)dealloc {
  NSLog(@"dealloc");
  [super dealloc];
}
@end

int main(void) {
  NSAutoreleasePool *pool = [NSAutoreleasePool new];
  Item *item = [[Item new] autorelease];
  NSArray *list = [[NSArray alloc] initWithObjects:item, item, nil];
  NSLog(@"%lu %lu", [item retainCount], [[list copy] retainCount]); //> 3 2
  [list release];
  [list release];
  NSLog(@"%lu %ld", [item retainCount], (long)[@"literal" retainCount]); //> 1 -1
  CFBridgingRelease([item retain]);
  NSLog(@"%lu", [item retainCount]); //> 2
  [pool drain];                      //> dealloc
}
