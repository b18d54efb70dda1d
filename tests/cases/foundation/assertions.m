int main(void) {
  @try {
    NSCAssert(1 > 2, @"%d is not more", 1); //> *** Assertion failure in int main(void), main.m:3
  } @catch (NSException *exception) {
    NSLog(@"%@: %@", exception.name, exception.reason); //> NSInternalInconsistencyException: 1 is not more
  }
  assert(1 > 2);
}
//! crashed: sdk-assertion-failed
