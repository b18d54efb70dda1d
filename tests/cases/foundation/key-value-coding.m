@interface Pet : NSObject
@property (nonatomic, copy) NSString *name;
@property (nonatomic) float weight;
@end
@implementation Pet
@end

@interface Owner : NSObject {
  int _age;
  BOOL isRich;
  NSString *secret;
  CGPoint _home;
}
@property (nonatomic, strong) Pet *pet;
@property (nonatomic) CGSize size;
@end
@implementation Owner
- (id)getTitle { return @"from getTitle"; }
- (id)title { return @"from title"; }
- (void)_setMood:(id)mood { NSLog(@"_setMood: %@", mood); }
- (void)setValue:(id)value forUndefinedKey:(NSString *)key { NSLog(@"undefined %@", key); }
- (void)setNilValueForKey:(NSString *)key { NSLog(@"nil for %@", key); }
@end

int main(void) {
  @autoreleasepool {
    Owner *owner = [Owner new];
    [owner setValuesForKeysWithDictionary:@{@"age" : @"41", @"rich" : @YES, @"pet" : [Pet new], @"home" : @(CGPointMake(1, 2)), @"size" : @(CGSizeMake(3, 4))}];
    [owner setValue:[@"kept alive by the ivar" mutableCopy] forKey:@"secret"];
    [owner setValue:@2.5 forKeyPath:@"pet.weight"];
    NSLog(@"%@ %@ %@", [owner valueForKey:@"age"], [owner valueForKey:@"rich"], [owner valueForKey:@"secret"]); //> 41 1 kept alive by the ivar
    NSLog(@"%@ %@", [owner valueForKey:@"home"], [owner valueForKey:@"size"]);    //> NSPoint: {1, 2} NSSize: {3, 4}
    NSLog(@"%@ %@", [owner valueForKeyPath:@"pet.weight"], [owner valueForKey:@"title"]); //> 2.5 from getTitle
    [owner setValue:@"calm" forKey:@"mood"]; //> _setMood: calm
    [owner setValue:@1 forKey:@"missing"];   //> undefined missing
    [owner setValue:nil forKey:@"age"];      //> nil for age

    NSArray *pets = @[ owner.pet, [Pet new] ];
    [pets[1] setValue:@"Rex" forKey:@"name"];
    NSLog(@"%@", [[pets valueForKey:@"name"] componentsJoinedByString:@" "]); //> <null> Rex
    NSLog(@"%@ %@ %@", [pets valueForKeyPath:@"@sum.weight"], [pets valueForKeyPath:@"@count"], [@[ @1, @9, @4 ] valueForKeyPath:@"@max.self"]); //> 2.5 2 9
    NSLog(@"%@", [@{@"a" : @{@"b" : @7}} valueForKeyPath:@"a.b"]); //> 7
  }
}
