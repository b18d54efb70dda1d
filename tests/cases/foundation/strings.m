#define CLASS(object) object_getClassName(object)
#define MADE(text) [NSString stringWithFormat:@"%s", text]

int main(void) {
  @autoreleasepool {
    NSLog(@"%s %s %s", CLASS(@"a"), CLASS(MADE("a")), CLASS([@"a" mutableCopy])); //> __NSCFConstantString NSTaggedPointerString __NSCFString
    NSLog(@"%s %s", CLASS(MADE("qqqqqqq")), CLASS(MADE("qqqqqqqq")));             //> NSTaggedPointerString __NSCFString
    NSLog(@"%s %s", CLASS(MADE("abcdefghi")), CLASS(MADE("abcdefghij")));         //> NSTaggedPointerString __NSCFString
    NSLog(@"%s %s", CLASS(MADE("aaaaaaaaaaa")), CLASS(MADE("aaaaaaaaaaaa")));     //> NSTaggedPointerString __NSCFString
    NSLog(@"%@ %@ %@", MADE("abc"), MADE("abcdefghi"), MADE("eilotrm.apd"));      //> abc abcdefghi eilotrm.apd
    NSLog(@"%s %s", CLASS(MADE("")), CLASS([NSString stringWithFormat:@"中"]));   //> __NSCFConstantString __NSCFString
    NSLog(@"%s %s", CLASS([NSString alloc]), CLASS([NSMutableString alloc]));     //> NSPlaceholderString NSPlaceholderMutableString

    NSString *heap = MADE("a string on the heap");
    NSMutableString *mutable = [heap mutableCopy];
    NSString *snapshot = [mutable copy];
    [mutable appendString:@"，好"];
    NSLog(@"%d %d %d", [heap copy] == heap, snapshot == mutable, [snapshot isEqual:heap]); //> 1 0 1
    NSLog(@"%@ %lu %s", mutable, mutable.length, mutable.UTF8String); //> a string on the heap，好 22 a string on the heap，好
    [mutable deleteCharactersInRange:NSMakeRange(0, 2)];
    [mutable insertString:@"A " atIndex:0];
    [mutable replaceCharactersInRange:NSMakeRange(2, 6) withString:@"rope"];
    [mutable appendFormat:@" %03d", 7];
    [mutable appendString:mutable];
    NSLog(@"%@", mutable); //> A rope on the heap，好 007A rope on the heap，好 007
    NSLog(@"%lu", [mutable replaceOccurrencesOfString:@"o" withString:@"oo" options:0 range:NSMakeRange(0, 10)]); //> 2

    NSLog(@"%lu %lu", @"😀".length, [@"😀" lengthOfBytesUsingEncoding:NSUTF8StringEncoding]); //> 2 4
    NSLog(@"%lu %lu", @"a".hash, @"abc".hash);                                                //> 1062 516202353
    NSLog(@"%d %d", @"abc".hash == MADE("abc").hash, [NSString stringWithUTF8String:"\xff"] == nil); //> 1 1
    NSLog(@"%@ %@ %@", @"élan Vital".uppercaseString, @"ÉA中".lowercaseString, @"hello wORLD it's userName".capitalizedString); //> ÉLAN VITAL éa中 Hello World It's Username
    NSLog(@"%@ %@", NSStringFromRange([@"banana" rangeOfString:@"an"]), NSStringFromRange([@"banana" rangeOfString:@"AN" options:NSBackwardsSearch | NSCaseInsensitiveSearch])); //> {1, 2} {3, 2}
    NSLog(@"%d %d %d %d", [@"abc" rangeOfString:@"x"].location == NSNotFound, [@"abc" hasPrefix:@""], [@"abc" hasSuffix:@"bc"], [@"abc" containsString:@"b"]); //> 1 0 1 1
    NSLog(@"%ld %ld %ld", [@"a10" compare:@"a9"], [@"a10" compare:@"a9" options:NSNumericSearch], [@"A" caseInsensitiveCompare:@"a"]); //> -1 1 0
    NSLog(@"%@", [[@"a,,b," componentsSeparatedByString:@","] componentsJoinedByString:@"|"]); //> a||b|
    NSLog(@"[%@]", [@" \n hi \t" stringByTrimmingCharactersInSet:NSCharacterSet.whitespaceAndNewlineCharacterSet]); //> [hi]
    NSLog(@"%@ %@", [@"a-b-c" stringByReplacingOccurrencesOfString:@"-" withString:@"+"], [@"ab" stringByPaddingToLength:7 withString:@".:" startingAtIndex:1]); //> a+b+c ab:.:.:
    NSLog(@"%d %d %g %d %d", @" 42x".intValue, @"99999999999".intValue, @"1.5e2x".doubleValue, @"yes".boolValue, @"0".boolValue); //> 42 2147483647 150 1 0
    NSLog(@"%@ %@ %@", @"/a/b.txt/".lastPathComponent, @"/a/b.txt".pathExtension, @"/".lastPathComponent); //> b.txt txt /
    NSLog(@"%@", [@"hi" dataUsingEncoding:NSUTF8StringEncoding]); //> {length = 2, bytes = 0x6869}

    NSLog(@"%2$@ %1$d", 1, @"two");                            //> two 1
    NSLog(@"%@ %s %p %C %%", nil, NULL, NULL, (unichar)0x4e2d); //> (null) (null) 0x0 中 %
    NSLog(@"%@%@%@%@%@%@%@%@%@%@", @0, @1, @2, @3, @4, @5, @6, @7, @8, @9); //> 0123456789
    NSLog(@"one newline only\n");                              //> one newline only
    NSLog(@"%@ %@", [NSObject new], [NSObject class]);         //> <NSObject: 0x_> NSObject
  }
}
