// NSMapTable and NSHashTable: tables of references, each of which holds its object as the options say.
#import "Private.h"

@implementation _NSReference {
  id _strong;
  void *_weak;
  NSUInteger _hash;
  BOOL _comparesPointers;
}

+ (id)newWithObject:(id)object options:(NSPointerFunctionsOptions)options {
  enum { memoryMask = 0xff };
  _NSReference *reference = [self alloc];
  reference->_comparesPointers = (options & NSPointerFunctionsObjectPointerPersonality) != 0;
  reference->_hash = reference->_comparesPointers ? (NSUInteger)object : [object hash];
  if ((options & memoryMask) == NSPointerFunctionsWeakMemory)
    objc_storeWeak((id *)&reference->_weak, object);
  else
    reference->_strong = options & NSPointerFunctionsCopyIn ? [object copyWithZone:NULL] : objc_retain(object);
  return reference;
}

// Asking the runtime for the object would put it in the pool, and so delay its end.
- (id)object {
  if (_strong) return _strong;
  id object = objc_loadWeakRetained((id *)&_weak);
  objc_release(object);
  return object;
}

- (NSUInteger)hash { return _hash; }

- (BOOL)isEqual:(_NSReference *)other {
  id object = self.object;
  return object && (object == other.object || (!_comparesPointers && [object isEqual:other.object]));
}

- (void)dealloc {
  objc_storeWeak((id *)&_weak, nil);
  objc_release(_strong);
  [super dealloc];
}
@end

@interface NSMapTable () TABLE_STORAGE
@end

@implementation NSMapTable {
  NSPointerFunctionsOptions _keyOptions, _valueOptions;
}
ENUMERATE_WITH(keyEnumerator)

+ (id)strongToStrongObjectsMapTable { return [self mapTableWithKeyOptions:0 valueOptions:0]; }
+ (id)strongToWeakObjectsMapTable { return [self mapTableWithKeyOptions:0 valueOptions:NSMapTableWeakMemory]; }
+ (id)weakToStrongObjectsMapTable { return [self mapTableWithKeyOptions:NSMapTableWeakMemory valueOptions:0]; }
+ (id)weakToWeakObjectsMapTable { return [self mapTableWithKeyOptions:NSMapTableWeakMemory valueOptions:NSMapTableWeakMemory]; }

+ (id)mapTableWithKeyOptions:(NSPointerFunctionsOptions)keyOptions valueOptions:(NSPointerFunctionsOptions)valueOptions {
  return [[[self alloc] initWithKeyOptions:keyOptions valueOptions:valueOptions capacity:0] autorelease];
}

- (id)initWithKeyOptions:(NSPointerFunctionsOptions)keyOptions valueOptions:(NSPointerFunctionsOptions)valueOptions capacity:(NSUInteger)capacity {
  _keyOptions = keyOptions;
  _valueOptions = valueOptions | NSMapTableObjectPointerPersonality;
  return self;
}

// As on a device, entries whose objects have gone still count.
- (NSUInteger)count { return _table.count; }

static _NSEntry *findEntry(NSMapTable *self, id key) {
  id probe = [_NSReference newWithObject:key options:self->_keyOptions & NSMapTableObjectPointerPersonality];
  _NSEntry *entry = _NSTableFind(&self->_table, probe);
  [probe release];
  return entry;
}

- (id)objectForKey:(id)key {
  _NSEntry *entry = findEntry(self, key);
  return entry ? [(_NSReference *)entry->value object] : nil;
}

- (void)setObject:(id)object forKey:(id)key {
  if (!object || !key) return;
  id keyReference = [_NSReference newWithObject:key options:_keyOptions];
  id valueReference = [_NSReference newWithObject:object options:_valueOptions];
  _NSEntrySetValue(_NSTableAdd(&_table, keyReference, NO), valueReference);
  [keyReference release];
  [valueReference release];
}

- (void)removeObjectForKey:(id)key {
  _NSEntry *entry = findEntry(self, key);
  if (entry) _NSTableRemove(&_table, entry->key);
}

static NSEnumerator *enumerateLiving(_NSTable *table, BOOL wantsKeys) {
  NSMutableArray *objects = [NSMutableArray array];
  for (NSUInteger index = 0; index < table->size; index++) {
    id key = [(_NSReference *)table->entries[index].key object], value = [(_NSReference *)table->entries[index].value object];
    if (key && value) [objects addObject:wantsKeys ? key : value];
  }
  return _NSEnumerate(objects, NO);
}

- (NSEnumerator *)keyEnumerator { return enumerateLiving(&_table, YES); }
- (NSEnumerator *)objectEnumerator { return enumerateLiving(&_table, NO); }
- (void)removeAllObjects { _NSTableClear(&_table); }

- (NSString *)description {
  NSMutableString *text = [NSMutableString stringWithString:@"NSMapTable {\n"];
  for (id key in self) [text appendFormat:@"[%ld] %@ -> %@\n", findEntry(self, key) - _table.entries, key, [self objectForKey:key]];
  return [text stringByAppendingString:@"}\n"];
}

- (void)dealloc {
  _NSTableClear(&_table);
  [super dealloc];
}
@end

@implementation NSHashTable {
  NSMapTable *_map;
}
ENUMERATE_WITH(objectEnumerator)
RELEASING_DEALLOC(NSHashTable)

+ (id)weakObjectsHashTable { return [self hashTableWithOptions:NSHashTableWeakMemory]; }
+ (id)hashTableWithOptions:(NSPointerFunctionsOptions)options { return [[[self alloc] initWithOptions:options capacity:0] autorelease]; }
- (id)init { return [self initWithOptions:0 capacity:0]; }

- (id)initWithOptions:(NSPointerFunctionsOptions)options capacity:(NSUInteger)capacity {
  _map = [[NSMapTable alloc] initWithKeyOptions:options valueOptions:0 capacity:capacity];
  return self;
}

- (NSUInteger)count { return _map.count; }
- (NSEnumerator *)objectEnumerator { return _map.keyEnumerator; }
- (NSArray *)allObjects { return _NSCollect(self); }
- (id)anyObject { return self.objectEnumerator.nextObject; }
- (BOOL)containsObject:(id)object { return [_map objectForKey:object] != nil; }
- (void)addObject:(id)object { [_map setObject:@"" forKey:object]; }
- (void)removeObject:(id)object { [_map removeObjectForKey:object]; }
- (void)removeAllObjects { [_map removeAllObjects]; }

- (NSString *)description {
  NSMutableString *text = [NSMutableString stringWithString:@"NSHashTable {\n"];
  for (id object in self) [text appendFormat:@"[%ld] %@\n", findEntry(_map, object) - _map->_table.entries, object];
  return [text stringByAppendingString:@"}\n"];
}
@end
