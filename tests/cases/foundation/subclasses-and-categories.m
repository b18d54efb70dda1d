@interface Echo : NSString
@end
@implementation Echo
- (NSUInteger)length { return 3; }
- (unichar)characterAtIndex:(NSUInteger)index { return 'a' + index; }
@end

@interface Squares : NSArray
@end
@implementation Squares
- (NSUInteger)count { return 3; }
- (id)objectAtIndex:(NSUInteger)index { return @(index * index); }
@end

@interface Unfinished : NSArray
@end
@implementation Unfinished
@end

@interface NSString (Tagging)
@property (nonatomic, copy) NSString *note;
@end
@implementation NSString (Tagging)
- (NSString *)note { return objc_getAssociatedObject(self, _cmd); }
- (void)setNote:(NSString *)note { objc_setAssociatedObject(self, @selector(note), note, OBJC_ASSOCIATION_COPY); }
@end

@implementation NSMutableArray (Safe)
+ (void)load {
  Class cls = NSClassFromString(@"__NSArrayM");
  method_exchangeImplementations(class_getInstanceMethod(cls, @selector(insertObject:atIndex:)), class_getInstanceMethod(cls, @selector(safeInsert:at:)));
}
- (void)safeInsert:(id)object at:(NSUInteger)index {
  if (object) [self safeInsert:object at:index];
}
@end

@implementation NSDictionary (Readable)
- (NSString *)descriptionWithLocale:(id)locale { return self[@"name"]; }
@end

int main(void) {
  @autoreleasepool {
    Echo *echo = [Echo new];
    NSLog(@"%@ %@ %d %@", echo, echo.uppercaseString, [@"abc" isEqual:echo], @{@"abc" : @1}[echo]); //> abc ABC 1 1
    NSLog(@"%@ %d", [[Squares new] componentsJoinedByString:@","], [[Squares new] containsObject:@4]); //> 0,1,4 1
    @try {
      [[Unfinished new] count];
    } @catch (NSException *exception) {
      NSLog(@"%@", exception); //> *** -[NSArray count]: method only defined for abstract class.  Define -[Unfinished count]!
    }

    [NSString stringWithFormat:@"%d", 1].note = @"equal tagged strings are one host";
    NSLog(@"%@ %@", (@1).stringValue.note, @"1".note); //> equal tagged strings are one host (null)

    NSMutableArray *list = [NSMutableArray array];
    id none = nil;
    [list addObject:none];
    [list addObject:@1];
    NSLog(@"%lu %@", list.count, @{@"name" : @"小明"}); //> 1 小明
  }
}
