@interface Item : NSObject
@property (nonatomic) int number;
@end
@implementation Item
- (void)dealloc { NSLog(@"dealloc %d", _number); }
@end

static Item *item(int number) {
  Item *made = [Item new];
  made.number = number;
  return made;
}

int main(void) {
  NSMutableArray *list = [NSMutableArray new];
  NSMutableDictionary *map = [NSMutableDictionary new];
  [list addObject:item(1)];
  [list addObject:item(2)];
  map[@"k"] = item(3);
  [list removeObjectAtIndex:0]; //> dealloc 1
  map[@"k"] = item(4);          //> dealloc 3
  list = nil;                   //> dealloc 2
  map = nil;                    //> dealloc 4

  @autoreleasepool {
    [NSArray arrayWithObject:item(5)];
    NSLog(@"in the pool"); //> in the pool
  }                        //> dealloc 5

  NSHashTable *watchers = [NSHashTable weakObjectsHashTable];
  NSMapTable *owners = [NSMapTable strongToWeakObjectsMapTable];
  Item *kept = item(6);
  @autoreleasepool {
    [watchers addObject:kept];
    [owners setObject:kept forKey:@"k"];
    NSLog(@"%lu %d %d", watchers.allObjects.count, [watchers containsObject:kept], [owners objectForKey:@"k"] == kept); //> 1 1 1
  }
  kept = nil;                                                              //> dealloc 6
  NSLog(@"%lu %@", watchers.allObjects.count, [owners objectForKey:@"k"]); //> 0 (null)

  CFTypeRef bridged = CFBridgingRetain(item(7));
  NSLog(@"%ld", CFGetRetainCount(bridged)); //> 1
  CFBridgingRelease(bridged);               //> dealloc 7
  NSLog(@"end");                            //> end
}
