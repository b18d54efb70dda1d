#define CLASS(object) object_getClassName(object)
typedef struct { char letter; double weight; } Pair;

int main(void) {
  @autoreleasepool {
    int one = 1;
    NSLog(@"%s %s %s", CLASS(@(one)), CLASS(@YES), CLASS(@1.5)); //> __NSCFNumber __NSCFBoolean __NSCFNumber
    NSLog(@"%d %d %d", @(one) == @1, @((1L << 55) - 1) == @((1L << 55) - 1), @(1L << 55) == @(1L << 55)); //> 1 1 0
    NSLog(@"%@ %@ %@ %@ %@ %@", @-7, @1.5f, @0.1, @3.0, @'a', @NO); //> -7 1.5 0.1 3 97 0
    NSLog(@"%@ %@ %@", @(ULONG_MAX), @(LONG_MIN), @(UINT_MAX));     //> 18446744073709551615 -9223372036854775808 4294967295
    NSLog(@"%s %s %s %s %s", (@1).objCType, (@1L).objCType, (@1.0f).objCType, (@1u).objCType, @YES.objCType); //> i q f q c
    NSLog(@"%d %d %g %d", (@2.9).intValue, (@300).charValue, (@7).doubleValue, (@0.5).boolValue); //> 2 44 7 1
    NSLog(@"%d %d %d %d", [@1 isEqual:@1.0], [@1 isEqual:@YES], [@1 isEqual:@"1"], (@1).hash == (@1.0).hash); //> 1 1 0 1
    NSLog(@"%ld %ld %ld", [@1 compare:@2.5], [@(ULONG_MAX) compare:@-1], [@(LONG_MAX) compare:@(LONG_MAX - 1)]); //> -1 1 1
    NSLog(@"%lu %lu", (@1e19).unsignedIntegerValue, (@-1).unsignedLongValue); //> 10000000000000000000 18446744073709551615
    NSLog(@"%@", [[NSNumber alloc] initWithDouble:2.25]); //> 2.25

    NSLog(@"%@", [NSValue valueWithRange:NSMakeRange(1, 2)]); //> NSRange: {1, 2}
    NSLog(@"%@", @(CGRectMake(1, 2.5, 3, 4)));                //> NSRect: {{1, 2.5}, {3, 4}}
    NSLog(@"%g", [NSValue valueWithCGPoint:CGPointMake(1, 2)].CGPointValue.y); //> 2
    Pair in = {'x', 2.5}, out;
    [[NSValue valueWithBytes:&in objCType:@encode(Pair)] getValue:&out];
    NSLog(@"%c %g", out.letter, out.weight); //> x 2.5
    NSObject *object = [NSObject new];
    NSLog(@"%d", [[NSValue valueWithNonretainedObject:object] isEqual:[NSValue valueWithNonretainedObject:object]]); //> 1
    NSLog(@"%@ %d", [NSNull null], [NSNull new] == [NSNull null]); //> <null> 1
    NSLog(@"%@", [NSDate dateWithTimeIntervalSince1970:951827696]); //> 2000-02-29 12:34:56 +0000
  }
}
