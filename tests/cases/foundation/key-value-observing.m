@interface Person : NSObject {
@public
  int _visits;
}
@property (nonatomic) int age;
@property (nonatomic) CGPoint place;
@property (nonatomic, copy) NSString *first;
@property (nonatomic, strong) Person *partner;
@end
@implementation Person
- (NSString *)greeting { return [@"Hi " stringByAppendingString:_first ?: @"?"]; }
+ (NSSet *)keyPathsForValuesAffectingGreeting { return [NSSet setWithObject:@"first"]; }
@end

@interface Watcher : NSObject
@end
@implementation Watcher
- (void)observeValueForKeyPath:(NSString *)path ofObject:(id)object change:(NSDictionary *)change context:(void *)context {
  NSLog(@"%s %@: %@ -> %@", (char *)context, path, change[NSKeyValueChangeOldKey], change[NSKeyValueChangeNewKey]);
}
@end

int main(void) {
  @autoreleasepool {
    const NSKeyValueObservingOptions both = NSKeyValueObservingOptionOld | NSKeyValueObservingOptionNew;
    Person *person = [Person new];
    Watcher *watcher = [Watcher new];
    [person addObserver:watcher forKeyPath:@"age" options:both context:"first"];
    Class subclass = object_getClass(person);
    NSLog(@"%@ %@ %@", subclass, [person class], class_getSuperclass(subclass)); //> NSKVONotifying_Person Person Person
    NSLog(@"%@", [person valueForKey:@"isa"]);                                   //> NSKVONotifying_Person
    unsigned count;
    Method *methods = class_copyMethodList(subclass, &count);
    for (unsigned index = 0; index < count; index++) printf("%s,", sel_getName(method_getName(methods[index])));
    free(methods);
    puts(""); //> setAge:,class,dealloc,_isKVOA,

    [person addObserver:watcher forKeyPath:@"age" options:NSKeyValueObservingOptionNew | NSKeyValueObservingOptionInitial context:"second"]; //> second age: (null) -> 0
    person.age = 3;
    //> second age: (null) -> 3
    //> first age: 0 -> 3
    [person didChangeValueForKey:@"age"];
    [person removeObserver:watcher forKeyPath:@"age"];
    [person willChangeValueForKey:@"age"];
    [person didChangeValueForKey:@"age"]; //> first age: 3 -> 3
    [person removeObserver:watcher forKeyPath:@"age"];
    person.age = 4;
    NSLog(@"%@", object_getClass(person)); //> Person

    for (NSString *path in @[ @"visits", @"place", @"greeting", @"partner.age" ]) [person addObserver:watcher forKeyPath:path options:both context:"-"];
    person->_visits = 1;
    [person setValue:@2 forKey:@"visits"]; //> - visits: 1 -> 2
    person.place = CGPointMake(1, 2);      //> - place: NSPoint: {0, 0} -> NSPoint: {1, 2}
    person.first = @"Ann";                 //> - greeting: Hi ? -> Hi Ann
    Person *former = [Person new];
    person.partner = former; //> - partner.age: <null> -> 0
    former.age = 30;         //> - partner.age: 0 -> 30
    person.partner = nil;    //> - partner.age: 30 -> <null>
    former.age = 31;

    @try {
      [person removeObserver:watcher forKeyPath:@"age"];
    } @catch (NSException *exception) {
      NSLog(@"%@", exception); //> Cannot remove an observer <Watcher 0x_> for the key path "age" from <Person 0x_> because it is not registered as an observer.
    }
  }
}
