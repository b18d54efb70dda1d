// NSArray and NSMutableArray, and the concrete classes behind them.
#import "Private.h"

static void raiseBeyond(const char *method, NSString *what, NSUInteger count) {
  _NSRaise(NSRangeException, count ? @"*** %s: %@ beyond bounds [0 .. %lu]" : @"*** %s: %@ beyond bounds for empty array", method, what, count - 1);
}

#define CHECK_INDEX(index, limit, count) if (index >= limit) raiseBeyond(__func__, _NSFormat(@"index %lu", index), count)
#define CHECK_OBJECT(object) if (!object) RAISE_INVALID("object cannot be nil")

static void checkRange(const char *method, NSRange range, NSUInteger count) {
  if (range.location > count || range.length > count - range.location)
    raiseBeyond(method, _NSFormat(@"range %@ extends", NSStringFromRange(range)), count);
}

// Programs swizzle these classes by name, so each has methods of its own.
// `_objects` moves within `_buffer`, so changes at either end take constant time.
#define ARRAY_STORAGE { @public id *_objects, *_buffer; NSUInteger _count, _capacity, _mutations; }
#define ELEMENT_AT(selector) \
  - (id)selector:(NSUInteger)index { \
    CHECK_INDEX(index, _count, _count); \
    return _objects[index]; \
  }
#define ARRAY_METHODS \
  ELEMENT_AT(objectAtIndex) \
  - (NSUInteger)count { return _count; } \
  - (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state objects:(id[])objects count:(NSUInteger)capacity { \
    state->itemsPtr = _objects; \
    state->mutationsPtr = &_mutations; \
    return state->state++ ? 0 : _count; \
  } \
  - (void)dealloc { \
    releaseAll(_objects, _count); \
    free(_buffer); \
    [super dealloc]; \
  }

static void releaseAll(id *objects, NSUInteger count) {
  for (NSUInteger index = 0; index < count; index++) objc_release(objects[index]);
}

@interface __NSArray0 : NSArray ARRAY_STORAGE
@end
@interface __NSSingleObjectArrayI : NSArray ARRAY_STORAGE
@end
@interface __NSArrayI : NSArray ARRAY_STORAGE
@end
@interface __NSArrayM : NSMutableArray ARRAY_STORAGE
@end

@implementation __NSArray0
ARRAY_METHODS IMMORTAL_METHODS COPY_BY_RETAINING
@end

@implementation __NSSingleObjectArrayI
ARRAY_METHODS COPY_BY_RETAINING
@end

@implementation __NSArrayI
ARRAY_METHODS COPY_BY_RETAINING ELEMENT_AT(objectAtIndexedSubscript)
@end

@implementation __NSArrayM
ARRAY_METHODS ELEMENT_AT(objectAtIndexedSubscript)

- (void)addObject:(id)object { [self insertObject:object atIndex:_count]; }

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
  CHECK_OBJECT(object);
  CHECK_INDEX(index, _count + 1, _count);
  BOOL isFirst = _count && !index;
  if (isFirst ? _objects == _buffer : _objects + _count == _buffer + _capacity) {
    NSUInteger spare = _count / 2 + 4;
    id *old = _buffer;
    _buffer = calloc(_capacity = _count + spare, sizeof(id));
    _objects = memcpy(_buffer + (isFirst ? spare / 2 : 0), _objects, _count * sizeof(id));
    free(old);
  }
  if (isFirst)
    _objects--;
  else if (index < _count)
    memmove(_objects + index + 1, _objects + index, (_count - index) * sizeof(id));
  _objects[index] = objc_retain(object);
  _count++;
  _mutations++;
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
  CHECK_OBJECT(object);
  CHECK_INDEX(index, _count, _count);
  id old = _objects[index];
  _objects[index] = objc_retain(object);
  _mutations++;
  objc_release(old);
}

- (void)setObject:(id)object atIndexedSubscript:(NSUInteger)index {
  CHECK_OBJECT(object);
  CHECK_INDEX(index, _count + 1, _count);
  [super setObject:object atIndexedSubscript:index];
}

- (void)removeObjectAtIndex:(NSUInteger)index { [self removeObjectsInRange:NSMakeRange(index, 1)]; }

// The array is whole again before any -dealloc can see it.
- (void)removeObjectsInRange:(NSRange)range {
  checkRange(__func__, range, _count);
  id *first = _objects + range.location;
  id *removed = memcpy(calloc(range.length, sizeof(id)), first, range.length * sizeof(id));
  _count -= range.length;
  _mutations++;
  if (range.location)
    memmove(first, first + range.length, (_count - range.location) * sizeof(id));
  else
    _objects += range.length;
  releaseAll(removed, range.length);
  free(removed);
}
@end

@interface __NSPlaceholderArray : NSMutableArray {
@public
  BOOL _isMutable;
}
@end

@implementation __NSPlaceholderArray
IMMORTAL_METHODS
- (id)init { return [self initWithObjects:NULL count:0]; }

- (id)initWithObjects:(const id[])objects count:(NSUInteger)count {
  if (!count && !_isMutable) { RETURN_SHARED([__NSArray0 alloc]); }
  for (NSUInteger index = 0; index < count; index++)
    if (!objects[index]) RAISE_INVALID("attempt to insert nil object from objects[%lu]", index);
  __NSArrayI *array = class_createInstance(_isMutable ? [__NSArrayM class] : count == 1 ? [__NSSingleObjectArrayI class] : [__NSArrayI class], 0);
  if (count) array->_objects = array->_buffer = calloc(count, sizeof(id));
  array->_capacity = count;
  for (; array->_count < count; array->_count++) array->_objects[array->_count] = objc_retain(objects[array->_count]);
  return (id)array;
}
@end

static NSComparator comparatorForSelector(SEL selector) {
  return [[^(id first, id second) { return ((NSComparisonResult (*)(id, SEL, id))objc_msgSend)(first, selector, second); } copy] autorelease];
}

static NSComparator comparatorForDescriptors(NSArray *descriptors) {
  return [[^(id first, id second) {
    NSComparisonResult order = NSOrderedSame;
    for (NSSortDescriptor *descriptor in descriptors)
      if (!order) order = [descriptor compareObject:first toObject:second];
    return order;
  } copy] autorelease];
}

@implementation NSArray
CLUSTER_ALLOC(NSArray, NSMutableArray, __NSPlaceholderArray)
LIST_CONSTRUCTORS(array)

+ (id)arrayWithObjects:(const id[])objects count:(NSUInteger)count { return [[[self alloc] initWithObjects:objects count:count] autorelease]; }
- (id)initWithObjects:(const id[])objects count:(NSUInteger)count { _NSRaiseAbstract(self, _cmd, "NSArray"); }

- (id)initWithArray:(NSArray *)array copyItems:(BOOL)copies {
  NSMutableArray *items = [NSMutableArray new];
  for (id object in array) {
    id item = copies ? [object copyWithZone:NULL] : [object retain];
    [items addObject:item];
    [item release];
  }
  self = [self initWithArray:items];
  [items release];
  return self;
}

- (id)copyWithZone:(NSZone *)zone { return [[NSArray alloc] initWithArray:self]; }
- (id)mutableCopyWithZone:(NSZone *)zone { return [[NSMutableArray alloc] initWithArray:self]; }

- (NSUInteger)count { _NSRaiseAbstract(self, _cmd, "NSArray"); }
- (id)objectAtIndex:(NSUInteger)index { _NSRaiseAbstract(self, _cmd, "NSArray"); }
- (id)objectAtIndexedSubscript:(NSUInteger)index { return [self objectAtIndex:index]; }
- (id)firstObject { return self.count ? [self objectAtIndex:0] : nil; }
- (id)lastObject { return self.count ? [self objectAtIndex:self.count - 1] : nil; }

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state objects:(id[])objects count:(NSUInteger)capacity {
  if (state->state >= self.count) return 0;
  objects[0] = [self objectAtIndex:state->state++];
  state->itemsPtr = objects;
  state->mutationsPtr = state->extra;
  return 1;
}

#define RETURN_INDEX_WHERE(condition) \
  NSUInteger index = 0; \
  for (id element in self) { \
    if (condition) return index; \
    index++; \
  } \
  return NSNotFound

- (BOOL)containsObject:(id)object { return [self indexOfObject:object] != NSNotFound; }
- (NSUInteger)indexOfObject:(id)object { RETURN_INDEX_WHERE(element == object || [object isEqual:element]); }
- (NSUInteger)indexOfObjectIdenticalTo:(id)object { RETURN_INDEX_WHERE(element == object); }

- (NSUInteger)indexOfObjectPassingTest:(BOOL (^)(id, NSUInteger, BOOL *))test {
  BOOL stop = NO;
  RETURN_INDEX_WHERE(!stop && test(element, index, &stop));
}

- (NSUInteger)hash { return self.count; }
- (BOOL)isEqual:(id)other { return _NSIsKindOf(other, [NSArray class]) && [self isEqualToArray:other]; }

- (BOOL)isEqualToArray:(NSArray *)array {
  if (!array || self.count != array.count) return NO;
  NSUInteger index = 0;
  for (id object in self) {
    id other = [array objectAtIndex:index++];
    if (object != other && ![object isEqual:other]) return NO;
  }
  return YES;
}

- (NSArray *)arrayByAddingObject:(id)object {
  CHECK_OBJECT(object);
  NSMutableArray *result = [self mutableCopy];
  [result addObject:object];
  return _NSFreeze(result);
}

- (NSArray *)arrayByAddingObjectsFromArray:(NSArray *)array {
  NSMutableArray *result = [self mutableCopy];
  [result addObjectsFromArray:array];
  return _NSFreeze(result);
}

- (NSArray *)subarrayWithRange:(NSRange)range {
  checkRange(__func__, range, self.count);
  NSMutableArray *result = [NSMutableArray new];
  for (NSUInteger index = 0; index < range.length; index++) [result addObject:[self objectAtIndex:range.location + index]];
  return _NSFreeze(result);
}

- (NSArray *)sortedArrayUsingSelector:(SEL)selector { return [self sortedArrayUsingComparator:comparatorForSelector(selector)]; }
- (NSArray *)sortedArrayUsingDescriptors:(NSArray *)descriptors { return [self sortedArrayUsingComparator:comparatorForDescriptors(descriptors)]; }

- (NSArray *)sortedArrayUsingComparator:(NSComparator)comparator {
  NSUInteger count = self.count;
  id *objects = _NSCopyObjects(self, count);
  _NSMergeSort((char *)objects, count, sizeof(id), ^BOOL(void *first, void *second) { return comparator(*(id *)first, *(id *)second) > 0; });
  NSArray *sorted = [NSArray arrayWithObjects:objects count:count];
  free(objects);
  return sorted;
}

- (NSString *)componentsJoinedByString:(NSString *)separator {
  NSMutableString *text = [NSMutableString string];
  NSString *pending = @"";
  for (id object in self) {
    [text appendString:pending];
    [text appendString:[object description]];
    pending = separator ?: @"";
  }
  return [[text copy] autorelease];
}

- (NSEnumerator *)objectEnumerator { return _NSEnumerate(self, NO); }
- (NSEnumerator *)reverseObjectEnumerator { return _NSEnumerate(self, YES); }
- (void)enumerateObjectsUsingBlock:(void (^)(id, NSUInteger, BOOL *))block { [self enumerateObjectsWithOptions:0 usingBlock:block]; }

// The block may change the array, and each call has a pool of its own.
- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)options usingBlock:(void (^)(id, NSUInteger, BOOL *))block {
  BOOL stop = NO, isReversed = (options & NSEnumerationReverse) != 0;
  for (NSUInteger index = isReversed ? self.count - 1 : 0; !stop && index < self.count; index += isReversed ? -1 : 1) {
    @autoreleasepool {
      block([self objectAtIndex:index], index, &stop);
    }
  }
}

- (void)makeObjectsPerformSelector:(SEL)selector { [self makeObjectsPerformSelector:selector withObject:nil]; }

- (void)makeObjectsPerformSelector:(SEL)selector withObject:(id)argument {
  for (NSUInteger index = 0; index < self.count; index++) [[self objectAtIndex:index] performSelector:selector withObject:argument];
}

- (NSString *)description { return [self descriptionWithLocale:nil indent:0]; }
- (NSString *)descriptionWithLocale:(id)locale { return [self descriptionWithLocale:locale indent:0]; }

- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
  return _NSDescribeRows(self, level, "(", ",", ")", ^(id object) { return _NSDescribeElement(object, level + 1, YES); });
}
@end

@implementation NSMutableArray
+ (id)arrayWithCapacity:(NSUInteger)capacity { return [[[self alloc] initWithCapacity:capacity] autorelease]; }
- (id)initWithCapacity:(NSUInteger)capacity { return [self init]; }

- (id)initWithObjects:(const id[])objects count:(NSUInteger)count {
  self = [self initWithCapacity:count];
  for (NSUInteger index = 0; index < count; index++) [self addObject:objects[index]];
  return self;
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index { _NSRaiseAbstract(self, _cmd, "NSMutableArray"); }
- (void)removeObjectAtIndex:(NSUInteger)index { _NSRaiseAbstract(self, _cmd, "NSMutableArray"); }
- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object { _NSRaiseAbstract(self, _cmd, "NSMutableArray"); }
- (void)addObject:(id)object { [self insertObject:object atIndex:self.count]; }
- (void)removeAllObjects { [self removeObjectsInRange:NSMakeRange(0, self.count)]; }

- (void)addObjectsFromArray:(NSArray *)array {
  for (NSUInteger index = 0, count = array.count; index < count; index++) [self addObject:[array objectAtIndex:index]];
}

- (void)setObject:(id)object atIndexedSubscript:(NSUInteger)index {
  if (index == self.count)
    [self addObject:object];
  else
    [self replaceObjectAtIndex:index withObject:object];
}

- (void)setArray:(NSArray *)array {
  array = [array copy];
  [self removeAllObjects];
  [self addObjectsFromArray:array];
  [array release];
}

- (void)exchangeObjectAtIndex:(NSUInteger)first withObjectAtIndex:(NSUInteger)second {
  id object = [[self objectAtIndex:first] retain];
  [self replaceObjectAtIndex:first withObject:[self objectAtIndex:second]];
  [self replaceObjectAtIndex:second withObject:object];
  [object release];
}

- (void)removeLastObject {
  if (self.count) [self removeObjectAtIndex:self.count - 1];
}

- (void)removeObjectsInRange:(NSRange)range {
  while (range.length--) [self removeObjectAtIndex:range.location + range.length];
}

static void removeMatches(NSMutableArray *array, id object, BOOL acceptsEqual) {
  [object retain];
  for (NSUInteger index = array.count; index--;) {
    id element = [array objectAtIndex:index];
    if (element == object || (acceptsEqual && [object isEqual:element])) [array removeObjectAtIndex:index];
  }
  [object release];
}

- (void)removeObject:(id)object { removeMatches(self, object, YES); }
- (void)removeObjectIdenticalTo:(id)object { removeMatches(self, object, NO); }

- (void)removeObjectsInArray:(NSArray *)array {
  if (array == self) [self removeAllObjects];
  for (id object in array) [self removeObject:object];
}

- (void)sortUsingSelector:(SEL)selector { [self sortUsingComparator:comparatorForSelector(selector)]; }
- (void)sortUsingDescriptors:(NSArray *)descriptors { [self sortUsingComparator:comparatorForDescriptors(descriptors)]; }

- (void)sortUsingComparator:(NSComparator)comparator {
  @autoreleasepool {
    [self setArray:[self sortedArrayUsingComparator:comparator]];
  }
}
@end
