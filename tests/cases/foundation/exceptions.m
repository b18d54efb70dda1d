static void attempt(void (^block)(void)) {
  @try {
    block();
    NSLog(@"no exception");
  } @catch (NSException *exception) {
    NSLog(@"%@: %@", exception.name, exception.reason);
  }
}

static void lastWords(NSException *exception) { NSLog(@"handler: %@", exception); }

int main(void) {
  @autoreleasepool {
    id none = nil, object = [NSObject new];
    NSMutableArray *list = [@[ @1, @2 ] mutableCopy];
    attempt(^{ (void)@[ @1, @2 ][2]; });            //> NSRangeException: *** -[__NSArrayI objectAtIndexedSubscript:]: index 2 beyond bounds [0 .. 1]
    attempt(^{ (void)@[][0]; });                    //> NSRangeException: *** -[__NSArray0 objectAtIndex:]: index 0 beyond bounds for empty array
    attempt(^{ [list addObject:none]; });           //> NSInvalidArgumentException: *** -[__NSArrayM insertObject:atIndex:]: object cannot be nil
    attempt(^{ [list removeObjectAtIndex:5]; });    //> NSRangeException: *** -[__NSArrayM removeObjectsInRange:]: range {5, 1} extends beyond bounds [0 .. 1]
    attempt(^{ (void)@[ @1, none ]; });             //> NSInvalidArgumentException: *** -[__NSPlaceholderArray initWithObjects:count:]: attempt to insert nil object from objects[1]
    attempt(^{ [[@{} mutableCopy] setObject:none forKey:@"k"]; }); //> NSInvalidArgumentException: *** -[__NSDictionaryM setObject:forKey:]: object cannot be nil (key: k)
    attempt(^{ for (id number in list) [list addObject:number]; }); //> NSGenericException: *** Collection <__NSArrayM: 0x_> was mutated while being enumerated.
    attempt(^{ [(id)[list copy] addObject:@1]; });  //> NSInvalidArgumentException: -[__NSArrayI addObject:]: unrecognized selector sent to instance 0x_
    attempt(^{ [(id)@"text" appendString:@"!"]; }); //> NSInvalidArgumentException: Attempt to mutate immutable object with appendString:
    attempt(^{ [@"text" substringFromIndex:9]; });  //> NSRangeException: *** -[__NSCFConstantString substringFromIndex:]: Index 9 out of bounds; string length 4
    attempt(^{ [@"text" stringByAppendingString:none]; }); //> NSInvalidArgumentException: *** -[__NSCFConstantString stringByAppendingString:]: nil argument
    attempt(^{ [(id)[NSObject class] addObject:@1]; }); //> NSInvalidArgumentException: +[NSObject addObject:]: unrecognized selector sent to class 0x_
    attempt(^{ (void)[object copy]; });             //> NSInvalidArgumentException: -[NSObject copyWithZone:]: unrecognized selector sent to instance 0x_
    attempt(^{ [object valueForKey:@"x"]; });       //> NSUnknownKeyException: [<NSObject 0x_> valueForUndefinedKey:]: this class is not key value coding-compliant for the key x.
    attempt(^{ [NSException raise:@"Mine" format:@"%d %@", 1, @"two"]; }); //> Mine: 1 two

    NSSetUncaughtExceptionHandler(lastWords);
    [[NSException exceptionWithName:@"Last" reason:@"goodbye" userInfo:nil] raise]; //> handler: goodbye
  }
}
//! crashed: sdk-uncaught-exception
