#define CLASS(object) object_getClassName(object)
#define JOINED(array) [array componentsJoinedByString:@" "]

int main(void) {
  @autoreleasepool {
    NSLog(@"%s %s %s", CLASS(@[]), CLASS(@[ @1 ]), CLASS((@[ @1, @2 ])));  //> __NSArray0 __NSSingleObjectArrayI __NSArrayI
    NSLog(@"%s %s", CLASS([NSMutableArray new]), CLASS([NSArray alloc])); //> __NSArrayM __NSPlaceholderArray
    NSLog(@"%s %s %s", CLASS(@{}), CLASS(@{@1 : @1}), CLASS((@{@1 : @1, @2 : @2}))); //> __NSDictionary0 __NSSingleEntryDictionaryI __NSDictionaryI
    NSLog(@"%s %s", CLASS([@{} mutableCopy]), CLASS([[@{@1 : @1} mutableCopy] copy])); //> __NSDictionaryM __NSFrozenDictionaryM

    NSArray *fixed = [NSArray arrayWithObjects:@3, @1, @2, nil];
    NSMutableArray *list = [fixed mutableCopy];
    NSLog(@"%d %d %d", [fixed copy] == fixed, [list copy] == list, [list isEqual:fixed]); //> 1 0 1
    [list addObject:@1];
    [list insertObject:@9 atIndex:1];
    list[5] = @7;
    [list removeObject:@1];
    [list exchangeObjectAtIndex:0 withObjectAtIndex:3];
    NSLog(@"%@ / %@ %@ %lu", JOINED(list), list.firstObject, list.lastObject, [list indexOfObject:@2]); //> 7 9 2 3 / 7 3 2
    [list sortUsingComparator:^(NSNumber *first, NSNumber *second) { return [second compare:first]; }];
    NSLog(@"%@ / %@", JOINED(list), JOINED([list sortedArrayUsingSelector:@selector(compare:)])); //> 9 7 3 2 / 2 3 7 9
    NSLog(@"%@", JOINED([list subarrayWithRange:NSMakeRange(1, 2)].reverseObjectEnumerator.allObjects)); //> 3 7
    [list enumerateObjectsWithOptions:NSEnumerationReverse usingBlock:^(id number, NSUInteger index, BOOL *stop) {
      printf("%lu=%d ", index, [number intValue]);
      *stop = index == 2;
    }];
    puts("stop"); //> 3=2 2=3 stop
    NSArray *byLength = [@[ @"bb", @"c", @"aa", @"d" ] sortedArrayUsingDescriptors:@[ [NSSortDescriptor sortDescriptorWithKey:@"length" ascending:NO] ]];
    NSLog(@"%@", JOINED(byLength)); //> bb aa c d

    NSMutableArray *queue = [NSMutableArray arrayWithObjects:@0, @1, nil];
    for (int index = 2; index < 100; index++) {
      [queue addObject:@(index)];
      [queue removeObjectAtIndex:0];
    }
    [queue insertObject:@97 atIndex:0];
    NSLog(@"%@", JOINED(queue)); //> 97 98 99

    NSMutableString *key = [@"a key that is copied" mutableCopy];
    NSMutableDictionary *map = [NSMutableDictionary dictionaryWithObjectsAndKeys:@1, key, nil];
    [key appendString:@"!"];
    NSLog(@"%@ %@", map[key], map[@"a key that is copied"]); //> (null) 1
    for (int index = 0; index < 2000; index++) map[@(index * 7)] = @(index);
    for (int index = 0; index < 2000; index += 2) map[@(index * 7)] = nil;
    long sum = 0, found = 0;
    for (id number in map.allValues) sum += [number intValue];
    for (int index = 0; index < 2000; index++) found += map[@(index * 7)] != nil;
    NSLog(@"%lu %ld %ld", map.count, sum, found); //> 1001 1000001 1000
    NSLog(@"%@", JOINED((@{@"a" : @1, @"b" : @2, @"c" : @3}).allKeys)); //> a b c
    NSLog(@"%@", JOINED((@{@"name" : @1, @"age" : @2}).allKeys));      //> name age

    NSMutableSet *set = [NSMutableSet setWithObjects:@1, @2, @2, @3, nil];
    [set unionSet:[NSSet setWithObject:@4]];
    [set minusSet:[NSSet setWithArray:@[ @1, @8 ]]];
    NSLog(@"%lu %d %d", set.count, [set containsObject:@2.0], [set isEqual:[NSSet setWithObjects:@4, @3, @2, nil]]); //> 3 1 1
  }
}
