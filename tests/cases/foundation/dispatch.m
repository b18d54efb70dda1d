static dispatch_time_t after(double seconds) { return dispatch_time(DISPATCH_TIME_NOW, seconds * NSEC_PER_SEC); }

int main(void) {
  dispatch_queue_t mainQueue = dispatch_get_main_queue(), global = dispatch_get_global_queue(0, 0);
  dispatch_queue_t serial = dispatch_queue_create("serial", DISPATCH_QUEUE_SERIAL);
  static dispatch_once_t once;
  for (int index = 0; index < 2; index++) dispatch_once(&once, ^{ NSLog(@"once"); }); //> once

  dispatch_async(serial, ^{ NSLog(@"queued first, on main: %d", NSThread.isMainThread); }); //> queued first, on main: 0
  dispatch_sync(serial, ^{ NSLog(@"then %s, on main: %d", dispatch_queue_get_label(NULL), NSThread.isMainThread); }); //> then serial, on main: 1

  dispatch_queue_t concurrent = dispatch_queue_create("concurrent", DISPATCH_QUEUE_CONCURRENT);
  dispatch_barrier_async(concurrent, ^{ NSLog(@"barrier"); });        //> barrier
  dispatch_sync(concurrent, ^{
    dispatch_sync(concurrent, ^{ NSLog(@"nested, and no deadlock"); }); //> nested, and no deadlock
  });

  dispatch_semaphore_t semaphore = dispatch_semaphore_create(0);
  dispatch_after(after(2), global, ^{ dispatch_semaphore_signal(semaphore); });
  NSDate *start = [NSDate date];
  NSLog(@"%d", dispatch_semaphore_wait(semaphore, after(1)) != 0); //> 1
  NSLog(@"%ld", dispatch_semaphore_wait(semaphore, DISPATCH_TIME_FOREVER)); //> 0
  NSLog(@"%g", -start.timeIntervalSinceNow); //> 2

  dispatch_after(after(2), mainQueue, ^{ NSLog(@"latest"); });
  dispatch_after(after(1), mainQueue, ^{ NSLog(@"later"); });
  dispatch_group_t group = dispatch_group_create();
  dispatch_group_async(group, global, ^{
    [@"x" performSelector:@selector(neverFires) withObject:nil afterDelay:0];
    dispatch_sync(mainQueue, ^{ NSLog(@"back on %@", NSThread.currentThread); });
  });
  dispatch_group_notify(group, mainQueue, ^{ NSLog(@"group done"); });
  NSLog(@"main returns"); //> main returns
}
//> back on <_NSMainThread: 0x_>{number = 1, name = main}
//> group done
//> later
//> latest
