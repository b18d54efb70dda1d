// What the collections share: gathering objects, enumerators, and descriptions in the old property-list style.
#import "Private.h"

id *_NSCopyObjects(id collection, NSUInteger count) {
  id *objects = calloc(count, sizeof(id));
  NSUInteger index = 0;
  for (id object in collection) objects[index++] = object;
  return objects;
}

static id initAndFree(id list, id *objects, NSUInteger count) {
  list = [(NSArray *)list initWithObjects:objects count:count];
  free(objects);
  return list;
}

id _NSInitWithCollection(id list, id collection) {
  NSUInteger count = [collection count];
  return initAndFree(list, _NSCopyObjects(collection, count), count);
}

id _NSInitWithArguments(id list, id object, va_list arguments) {
  id *objects = NULL;
  NSUInteger count = 0;
  for (; object; object = va_arg(arguments, id)) {
    objects = realloc(objects, (count + 1) * sizeof(id));
    objects[count++] = object;
  }
  return initAndFree(list, objects, count);
}

NSArray *_NSFreeze(NSMutableArray *array) {
  NSArray *frozen = [NSArray arrayWithArray:array];
  [array release];
  return frozen;
}

NSArray *_NSCollect(id collection) {
  NSMutableArray *objects = [NSMutableArray new];
  for (id object in collection) [objects addObject:object];
  return _NSFreeze(objects);
}

@implementation NSEnumerator
- (id)nextObject { _NSRaiseAbstract(self, _cmd, "NSEnumerator"); }
- (NSArray *)allObjects { return _NSCollect(self); }

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state objects:(id[])objects count:(NSUInteger)capacity {
  state->itemsPtr = objects;
  state->mutationsPtr = state->extra;
  return (objects[0] = [self nextObject]) != nil;
}
@end

@interface __NSArrayEnumerator : NSEnumerator {
@public
  NSArray *_array;
  NSUInteger _index;
  BOOL _isReversed;
}
@end

@implementation __NSArrayEnumerator
RELEASING_DEALLOC(__NSArrayEnumerator)

- (id)nextObject {
  if (_isReversed) return _index ? _array[--_index] : nil;
  return _index < _array.count ? _array[_index++] : nil;
}
@end

NSEnumerator *_NSEnumerate(NSArray *array, BOOL isReversed) {
  __NSArrayEnumerator *enumerator = [__NSArrayEnumerator new];
  enumerator->_array = [array retain];
  enumerator->_isReversed = isReversed;
  enumerator->_index = isReversed ? array.count : 0;
  return [enumerator autorelease];
}

@implementation NSSortDescriptor {
  NSString *_key;
  BOOL _isAscending;
}
RELEASING_DEALLOC(NSSortDescriptor)

+ (id)sortDescriptorWithKey:(NSString *)key ascending:(BOOL)ascending { return [[[self alloc] initWithKey:key ascending:ascending] autorelease]; }

- (id)initWithKey:(NSString *)key ascending:(BOOL)ascending {
  _key = [key copy];
  _isAscending = ascending;
  return self;
}

- (NSComparisonResult)compareObject:(id)first toObject:(id)second {
  if (_key) {
    first = [first valueForKeyPath:_key];
    second = [second valueForKeyPath:_key];
  }
  NSComparisonResult order = first && second ? [(NSString *)first compare:second] : !second - !first;
  return _isAscending ? order : -order;
}
@end

// Anything but a run of ASCII letters and digits is quoted.
static NSString *quoted(NSString *string) {
  NSUInteger length = string.length, plainLength = 0;
  while (plainLength < length && isalnum([string characterAtIndex:plainLength])) plainLength++;
  if (length && plainLength == length) return string;

  static const char special[] = "\a\b\t\n\v\f\"\\", escapes[] = "abtnvf\"\\";
  NSMutableString *text = [NSMutableString stringWithString:@"\""];
  for (NSUInteger index = 0; index < length; index++) {
    unichar character = [string characterAtIndex:index];
    const char *found = character && character < 128 ? strchr(special, character) : NULL;
    [text appendFormat:found ? @"\\%c" : character < 128 ? @"%c" : @"\\U%04x", found ? escapes[found - special] : character];
  }
  [text appendString:@"\""];
  return text;
}

NSString *_NSDescribeElement(id object, NSUInteger level, BOOL quotesDescriptions) {
  if (_NSIsKindOf(object, [NSString class])) return quoted(object);
  if (_NSIsKindOf(object, [NSArray class]) || _NSIsKindOf(object, [NSDictionary class])) return [object descriptionWithLocale:nil indent:level];
  return quotesDescriptions && !_NSIsKindOf(object, [NSData class]) ? quoted([object description]) : [object description];
}

NSString *_NSDescribeRows(id collection, NSUInteger level, const char *opener, const char *separator, const char *closer, NSString * (^row)(id)) {
  int indent = (int)level * 4;
  NSMutableString *text = [NSMutableString stringWithFormat:@"%*s%s", indent, "", opener];
  const char *pending = "";
  for (id object in collection) {
    [text appendFormat:@"%s\n%*s%@", pending, indent + 4, "", row(object)];
    pending = separator;
  }
  [text appendFormat:@"\n%*s%s", indent, "", closer];
  return text;
}
