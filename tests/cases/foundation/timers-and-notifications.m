@interface Listener : NSObject
@property (nonatomic) int ticks;
@end
@implementation Listener
- (void)hear:(NSNotification *)notification { NSLog(@"%@ %@", notification.name, notification.userInfo[@"n"]); }
- (void)tick:(NSTimer *)timer {
  NSLog(@"tick %d", ++_ticks);
  if (_ticks == 2) [timer invalidate];
}
- (void)dealloc { NSLog(@"dealloc"); }
@end

int main(void) {
  NSNotificationCenter *center = NSNotificationCenter.defaultCenter;
  Listener *listener = [Listener new];
  [center addObserver:listener selector:@selector(hear:) name:@"news" object:nil];
  id token = [center addObserverForName:nil object:nil queue:nil usingBlock:^(NSNotification *notification) { NSLog(@"block"); }];
  [center postNotificationName:@"news" object:nil userInfo:@{@"n" : @1}];
  //> news 1
  //> block
  [center removeObserver:token];
  [center postNotificationName:@"other" object:nil];

  @autoreleasepool {
    [NSTimer scheduledTimerWithTimeInterval:1 target:listener selector:@selector(tick:) userInfo:nil repeats:YES];
  }
  listener = nil;
  [NSRunLoop.currentRunLoop runUntilDate:[NSDate dateWithTimeIntervalSinceNow:1.5]]; //> tick 1
  NSLog(@"the timer holds its target");                                              //> the timer holds its target
  [NSRunLoop.currentRunLoop runUntilDate:[NSDate dateWithTimeIntervalSinceNow:5]];
  //> tick 2
  //> dealloc
  [center postNotificationName:@"news" object:nil];
}
