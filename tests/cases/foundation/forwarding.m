@interface Worker : NSObject
@property (nonatomic, copy) NSString *name;
@end
@implementation Worker
- (CGRect)grow:(CGRect)rect by:(float)amount times:(char)times {
  rect.size.width += amount * times;
  return rect;
}
- (float)half:(int)number { return number / 2.0f; }
@end

@interface Agent : NSProxy
@property (nonatomic, strong) id target;
@end
@implementation Agent
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector { return [_target methodSignatureForSelector:selector]; }
- (void)forwardInvocation:(NSInvocation *)invocation {
  NSLog(@"%s takes %lu", sel_getName(invocation.selector), invocation.methodSignature.numberOfArguments);
  [invocation invokeWithTarget:_target];
}
@end

@interface Guesser : NSObject
@end
@implementation Guesser
+ (BOOL)resolveInstanceMethod:(SEL)selector {
  NSLog(@"resolve %s", sel_getName(selector));
  return NO;
}
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
  return [super methodSignatureForSelector:selector] ?: [NSMethodSignature signatureWithObjCTypes:"f@:i"];
}
- (void)forwardInvocation:(NSInvocation *)invocation {
  int number;
  [invocation getArgument:&number atIndex:2];
  float answer = number + 0.25f;
  [invocation setReturnValue:&answer];
}
@end

@interface Careless : NSObject
@end
@implementation Careless
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector { return [NSMethodSignature signatureWithObjCTypes:"@@:"]; }
- (void)forwardInvocation:(NSInvocation *)invocation { [invocation invokeWithTarget:@"the signature "]; }
@end

int main(void) {
  @autoreleasepool {
    NSLog(@"%@", objc_msgSend([Careless new], @selector(stringByAppendingString:), @"is too short")); //> the signature is too short

    Agent *agent = [Agent alloc];
    agent.target = [Worker new];
    Worker *worker = (id)agent;
    NSLog(@"%@", NSStringFromCGRect([worker grow:CGRectMake(1, 2, 3, 4) by:1.5f times:-2]));
    //> grow:by:times: takes 5
    //> {{1, 2}, {0, 4}}
    NSLog(@"%d", [worker isKindOfClass:[Worker class]]);
    //> isKindOfClass: takes 3
    //> 1
    NSLog(@"%g", [(Worker *)[Guesser new] half:-3]);
    //> resolve half:
    //> resolve half:
    //> -2.75

    NSMethodSignature *signature = [Worker instanceMethodSignatureForSelector:@selector(setName:)];
    NSLog(@"%s %s %lu", signature.methodReturnType, [signature getArgumentTypeAtIndex:2], signature.methodReturnLength); //> v @ 0
    NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
    invocation.selector = @selector(setName:);
    @autoreleasepool {
      NSString *name = [@"outlives its variable" mutableCopy];
      [invocation setArgument:&name atIndex:2];
      [invocation retainArguments];
    }
    [invocation invokeWithTarget:agent.target];
    NSLog(@"%@", [agent.target name]); //> outlives its variable

    Method method = class_getInstanceMethod([Worker class], @selector(grow:by:times:));
    char *type = method_copyArgumentType(method, 2);
    NSLog(@"%u %s", method_getNumberOfArguments(method), type); //> 5 {CGRect={CGPoint=dd}{CGSize=dd}}
    unsigned count;
    objc_property_attribute_t *attributes = property_copyAttributeList(class_getProperty([Worker class], "name"), &count);
    for (unsigned index = 0; index < count; index++) printf("%s=%s;", attributes[index].name, attributes[index].value);
    puts(""); //> T=@"NSString";C=;N=;V=_name;
  }
}
