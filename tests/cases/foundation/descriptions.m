int main(void) {
  @autoreleasepool {
    NSLog(@"%@ %@", @[], @{});
    //> (
    //> ) {
    //> }
    NSLog(@"%@", @[ @"word", @"two words", @"", @"user_id", @"中", @"a\"\n", @-1, @1.5, @2, [NSNull null], [NSObject new] ]);
    //> (
    //>     word,
    //>     "two words",
    //>     "",
    //>     "user_id",
    //>     "\U4e2d",
    //>     "a\"\n",
    //>     "-1",
    //>     "1.5",
    //>     2,
    //>     "<null>",
    //>     "<NSObject: 0x_>"
    //> )
    NSLog(@"%@", @{@"zoo" : @[ @1, @{@"k" : @"v"} ], @"age" : @3});
    //> {
    //>     age = 3;
    //>     zoo =     (
    //>         1,
    //>                 {
    //>             k = v;
    //>         }
    //>     );
    //> }
    NSLog(@"%@", [NSSet setWithObject:@"only one"]);
    //> {(
    //>     "only one"
    //> )}
    NSLog(@"%@", [NSError errorWithDomain:@"net" code:4 userInfo:nil]); //> Error Domain=net Code=4 "(null)"
    NSError *error = [NSError errorWithDomain:@"net" code:4 userInfo:@{NSLocalizedDescriptionKey : @"lost"}];
    NSLog(@"%@", error); //> Error Domain=net Code=4 "lost" UserInfo={NSLocalizedDescription=lost}
    NSLog(@"%@", [NSError errorWithDomain:@"net" code:4 userInfo:nil].localizedDescription); //> The operation couldn’t be completed. (net error 4.)
    NSLog(@"%@ / %@", UIColor.orangeColor, UIColor.whiteColor); //> UIExtendedSRGBColorSpace 1 0.5 0 1 / UIExtendedGrayColorSpace 1 1
  }
}
