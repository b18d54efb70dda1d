int main(void) {
  NSLog(@"before"); //> before
  dispatch_sync(dispatch_get_main_queue(), ^{ NSLog(@"never"); });
}
//! crashed: sdk-deadlock
