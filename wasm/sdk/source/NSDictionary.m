// NSDictionary and NSMutableDictionary, and the concrete classes behind them.
#import "Private.h"

#define DICTIONARY_METHODS \
  TABLE_METHODS \
  - (id)objectForKey:(id)key { \
    _NSEntry *entry = _NSTableFind(&_table, key); \
    return entry ? entry->value : nil; \
  } \
  - (NSEnumerator *)keyEnumerator { return _NSEnumerate(self.allKeys, NO); }

@interface __NSDictionary0 : NSDictionary TABLE_STORAGE
@end
@interface __NSSingleEntryDictionaryI : NSDictionary TABLE_STORAGE
@end
@interface __NSDictionaryI : NSDictionary TABLE_STORAGE
@end
@interface __NSFrozenDictionaryM : NSDictionary TABLE_STORAGE
@end
@interface __NSDictionaryM : NSMutableDictionary TABLE_STORAGE
@end

@implementation __NSDictionary0
DICTIONARY_METHODS IMMORTAL_METHODS COPY_BY_RETAINING
@end

@implementation __NSSingleEntryDictionaryI
DICTIONARY_METHODS COPY_BY_RETAINING
@end

@implementation __NSDictionaryI
DICTIONARY_METHODS COPY_BY_RETAINING
@end

@implementation __NSFrozenDictionaryM
DICTIONARY_METHODS COPY_BY_RETAINING
@end

#define CHECK_KEY(key) if (!key) RAISE_INVALID("key cannot be nil")

@implementation __NSDictionaryM
DICTIONARY_METHODS

- (id)copyWithZone:(NSZone *)zone {
  __NSFrozenDictionaryM *copy = [__NSFrozenDictionaryM alloc];
  _NSTableReserve(&copy->_table, _table.count);
  for (id key in self) _NSEntrySetValue(_NSTableAdd(&copy->_table, key, NO), [self objectForKey:key]);
  return copy;
}

- (void)setObject:(id)object forKey:(id)key {
  CHECK_KEY(key);
  if (!object) RAISE_INVALID("object cannot be nil (key: %@)", key);
  _NSEntrySetValue(_NSTableAdd(&_table, key, YES), object);
}

- (void)setObject:(id)object forKeyedSubscript:(id)key {
  CHECK_KEY(key);
  if (object)
    _NSEntrySetValue(_NSTableAdd(&_table, key, YES), object);
  else
    _NSTableRemove(&_table, key);
}

- (void)removeObjectForKey:(id)key {
  CHECK_KEY(key);
  _NSTableRemove(&_table, key);
}

- (void)removeAllObjects { _NSTableClear(&_table); }
@end

@interface __NSPlaceholderDictionary : NSMutableDictionary {
@public
  BOOL _isMutable;
}
@end

@implementation __NSPlaceholderDictionary
IMMORTAL_METHODS
- (id)init { return [self initWithObjects:NULL forKeys:NULL count:0]; }

- (id)initWithObjects:(const id[])objects forKeys:(const id[])keys count:(NSUInteger)count {
  if (!count && !_isMutable) { RETURN_SHARED([__NSDictionary0 alloc]); }
  for (NSUInteger index = 0; index < count; index++)
    if (!objects[index] || !keys[index]) RAISE_INVALID("attempt to insert nil object from objects[%lu]", index);
  __NSDictionaryI *dictionary = class_createInstance(_isMutable ? [__NSDictionaryM class] : count == 1 ? [__NSSingleEntryDictionaryI class] : [__NSDictionaryI class], 0);
  _NSTableReserve(&dictionary->_table, count);
  for (NSUInteger index = 0; index < count; index++) {
    _NSEntry *entry = _NSTableAdd(&dictionary->_table, keys[index], YES);
    if (!entry->value || _isMutable) _NSEntrySetValue(entry, objects[index]);
  }
  return (id)dictionary;
}
@end

static id initAndRelease(NSDictionary *dictionary, NSArray *objects, NSArray *keys) {
  dictionary = [dictionary initWithObjects:objects forKeys:keys];
  [objects release];
  [keys release];
  return dictionary;
}

static id initWithArguments(NSDictionary *dictionary, id object, va_list arguments) {
  NSMutableArray *objects = [NSMutableArray new], *keys = [NSMutableArray new];
  for (; object; object = va_arg(arguments, id)) {
    id key = va_arg(arguments, id);
    if (!key)
      _NSRaise(NSInvalidArgumentException, @"+[NSDictionary dictionaryWithObjectsAndKeys:]: second object of each pair must be non-nil.  "
                                           @"Or, did you forget to nil-terminate your parameter list?");
    [objects addObject:object];
    [keys addObject:key];
  }
  return initAndRelease(dictionary, objects, keys);
}

static NSMutableArray *createValues(NSDictionary *dictionary) {
  NSMutableArray *values = [NSMutableArray new];
  for (id key in dictionary) [values addObject:[dictionary objectForKey:key]];
  return values;
}

@implementation NSDictionary
CLUSTER_ALLOC(NSDictionary, NSMutableDictionary, __NSPlaceholderDictionary)
ENUMERATE_WITH(keyEnumerator)

+ (id)dictionary { return [[self new] autorelease]; }
+ (id)dictionaryWithObject:(id)object forKey:(id)key { return [self dictionaryWithObjects:&object forKeys:&key count:1]; }
+ (id)dictionaryWithObjects:(NSArray *)objects forKeys:(NSArray *)keys { return [[[self alloc] initWithObjects:objects forKeys:keys] autorelease]; }
+ (id)dictionaryWithDictionary:(NSDictionary *)dictionary { return [[[self alloc] initWithDictionary:dictionary] autorelease]; }

+ (id)dictionaryWithObjects:(const id[])objects forKeys:(const id[])keys count:(NSUInteger)count {
  return [[[self alloc] initWithObjects:objects forKeys:keys count:count] autorelease];
}

+ (id)dictionaryWithObjectsAndKeys:(id)first, ... {
  WITH_ARGUMENTS_AFTER(first);
  return [initWithArguments([self alloc], first, arguments) autorelease];
}

- (id)initWithObjectsAndKeys:(id)first, ... {
  WITH_ARGUMENTS_AFTER(first);
  return initWithArguments(self, first, arguments);
}

- (id)initWithObjects:(NSArray *)objects forKeys:(NSArray *)keys {
  NSUInteger count = keys.count;
  if (objects.count != count) RAISE_INVALID("count of objects (%lu) differs from count of keys (%lu)", objects.count, count);
  id *objectList = _NSCopyObjects(objects, count), *keyList = _NSCopyObjects(keys, count);
  self = [self initWithObjects:objectList forKeys:keyList count:count];
  free(objectList);
  free(keyList);
  return self;
}

- (id)initWithDictionary:(NSDictionary *)dictionary {
  return initAndRelease(self, createValues(dictionary), _NSInitWithCollection([NSArray alloc], dictionary));
}

- (id)initWithObjects:(const id[])objects forKeys:(const id[])keys count:(NSUInteger)count { _NSRaiseAbstract(self, _cmd, "NSDictionary"); }
- (id)copyWithZone:(NSZone *)zone { return [[NSDictionary alloc] initWithDictionary:self]; }
- (id)mutableCopyWithZone:(NSZone *)zone { return [[NSMutableDictionary alloc] initWithDictionary:self]; }

- (NSUInteger)count { _NSRaiseAbstract(self, _cmd, "NSDictionary"); }
- (id)objectForKey:(id)key { _NSRaiseAbstract(self, _cmd, "NSDictionary"); }
- (NSEnumerator *)keyEnumerator { _NSRaiseAbstract(self, _cmd, "NSDictionary"); }
- (id)objectForKeyedSubscript:(id)key { return [self objectForKey:key]; }
- (NSArray *)allKeys { return _NSCollect(self); }
- (NSArray *)allValues { return _NSFreeze(createValues(self)); }
- (NSEnumerator *)objectEnumerator { return _NSEnumerate(self.allValues, NO); }

- (NSArray *)allKeysForObject:(id)object {
  NSMutableArray *keys = [NSMutableArray new];
  for (id key in self)
    if ([[self objectForKey:key] isEqual:object]) [keys addObject:key];
  return _NSFreeze(keys);
}

- (void)enumerateKeysAndObjectsUsingBlock:(void (^)(id, id, BOOL *))block {
  NSArray *keys = _NSInitWithCollection([NSArray alloc], self);
  [keys enumerateObjectsUsingBlock:^(id key, NSUInteger index, BOOL *stop) {
    id object = [self objectForKey:key];
    if (object) block(key, object, stop);
  }];
  [keys release];
}

- (NSUInteger)hash { return self.count; }
- (BOOL)isEqual:(id)other { return _NSIsKindOf(other, [NSDictionary class]) && [self isEqualToDictionary:other]; }

- (BOOL)isEqualToDictionary:(NSDictionary *)dictionary {
  for (id key in self)
    if (![[self objectForKey:key] isEqual:[dictionary objectForKey:key]]) return NO;
  return dictionary && self.count == dictionary.count;
}

- (NSString *)description { return [self descriptionWithLocale:nil indent:0]; }
- (NSString *)descriptionWithLocale:(id)locale { return [self descriptionWithLocale:locale indent:0]; }

- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
  BOOL allAreStrings = YES;
  for (id key in self)
    if (!_NSIsKindOf(key, [NSString class])) allAreStrings = NO;
  id keys = allAreStrings ? (id)[self.allKeys sortedArrayUsingSelector:@selector(compare:)] : self;
  return _NSDescribeRows(keys, level, "{", "", "}", ^(id key) {
    return _NSFormat(@"%@ = %@;", _NSDescribeElement(key, level + 1, YES), _NSDescribeElement([self objectForKey:key], level + 1, YES));
  });
}
@end

@implementation NSMutableDictionary
+ (id)dictionaryWithCapacity:(NSUInteger)capacity { return [[[self alloc] initWithCapacity:capacity] autorelease]; }
- (id)initWithCapacity:(NSUInteger)capacity { return [self init]; }

- (id)initWithObjects:(const id[])objects forKeys:(const id[])keys count:(NSUInteger)count {
  self = [self initWithCapacity:count];
  for (NSUInteger index = 0; index < count; index++) [self setObject:objects[index] forKey:keys[index]];
  return self;
}

- (void)setObject:(id)object forKey:(id)key { _NSRaiseAbstract(self, _cmd, "NSMutableDictionary"); }
- (void)removeObjectForKey:(id)key { _NSRaiseAbstract(self, _cmd, "NSMutableDictionary"); }
- (void)removeAllObjects { [self removeObjectsForKeys:self.allKeys]; }

- (void)setObject:(id)object forKeyedSubscript:(id)key {
  if (object)
    [self setObject:object forKey:key];
  else
    [self removeObjectForKey:key];
}

- (void)addEntriesFromDictionary:(NSDictionary *)dictionary {
  if (dictionary == self) return;
  for (id key in dictionary) [self setObject:[dictionary objectForKey:key] forKey:key];
}

- (void)setDictionary:(NSDictionary *)dictionary {
  dictionary = [dictionary copy];
  [self removeAllObjects];
  [self addEntriesFromDictionary:dictionary];
  [dictionary release];
}

- (void)removeObjectsForKeys:(NSArray *)keys {
  for (id key in keys) [self removeObjectForKey:key];
}
@end
