// NSSet and NSMutableSet, and the concrete classes behind them.
#import "Private.h"

#define SET_METHODS \
  TABLE_METHODS \
  - (id)member:(id)object { \
    _NSEntry *entry = _NSTableFind(&_table, object); \
    return entry ? entry->key : nil; \
  } \
  - (NSEnumerator *)objectEnumerator { return _NSEnumerate(self.allObjects, NO); }

@interface __NSSingleObjectSetI : NSSet TABLE_STORAGE
@end
@interface __NSSetI : NSSet TABLE_STORAGE
@end
@interface __NSSetM : NSMutableSet TABLE_STORAGE
@end

@implementation __NSSingleObjectSetI
SET_METHODS COPY_BY_RETAINING
@end

@implementation __NSSetI
SET_METHODS COPY_BY_RETAINING
@end

@implementation __NSSetM
SET_METHODS

- (void)addObject:(id)object {
  if (!object) RAISE_INVALID("object cannot be nil");
  _NSTableAdd(&_table, object, NO);
}

- (void)removeObject:(id)object {
  if (!object) RAISE_INVALID("object cannot be nil");
  _NSTableRemove(&_table, object);
}

- (void)removeAllObjects { _NSTableClear(&_table); }
@end

@interface __NSPlaceholderSet : NSMutableSet {
@public
  BOOL _isMutable;
}
@end

@implementation __NSPlaceholderSet
IMMORTAL_METHODS
- (id)init { return [self initWithObjects:NULL count:0]; }

- (id)initWithObjects:(const id[])objects count:(NSUInteger)count {
  for (NSUInteger index = 0; index < count; index++)
    if (!objects[index]) RAISE_INVALID("attempt to insert nil object from objects[%lu]", index);
  __NSSetI *set = class_createInstance(_isMutable ? [__NSSetM class] : count == 1 ? [__NSSingleObjectSetI class] : [__NSSetI class], 0);
  _NSTableReserve(&set->_table, count);
  for (NSUInteger index = 0; index < count; index++) _NSTableAdd(&set->_table, objects[index], NO);
  return (id)set;
}
@end

static NSUInteger countShared(NSSet *first, NSSet *second) {
  NSUInteger count = 0;
  for (id object in first) count += [second containsObject:object];
  return count;
}

@implementation NSSet
CLUSTER_ALLOC(NSSet, NSMutableSet, __NSPlaceholderSet)
LIST_CONSTRUCTORS(set)
ENUMERATE_WITH(objectEnumerator)

+ (id)setWithSet:(NSSet *)set { return [[[self alloc] initWithSet:set] autorelease]; }
- (id)initWithSet:(NSSet *)set { return _NSInitWithCollection(self, set); }
- (id)initWithObjects:(const id[])objects count:(NSUInteger)count { _NSRaiseAbstract(self, _cmd, "NSSet"); }
- (id)copyWithZone:(NSZone *)zone { return [[NSSet alloc] initWithSet:self]; }
- (id)mutableCopyWithZone:(NSZone *)zone { return [[NSMutableSet alloc] initWithSet:self]; }

- (NSUInteger)count { _NSRaiseAbstract(self, _cmd, "NSSet"); }
- (id)member:(id)object { _NSRaiseAbstract(self, _cmd, "NSSet"); }
- (NSEnumerator *)objectEnumerator { _NSRaiseAbstract(self, _cmd, "NSSet"); }
- (BOOL)containsObject:(id)object { return [self member:object] != nil; }
- (NSArray *)allObjects { return _NSCollect(self); }

- (id)anyObject {
  for (id object in self) return object;
  return nil;
}

- (NSUInteger)hash { return self.count; }
- (BOOL)isEqual:(id)other { return _NSIsKindOf(other, [NSSet class]) && [self isEqualToSet:other]; }
- (BOOL)isEqualToSet:(NSSet *)set { return set && self.count == set.count && [self isSubsetOfSet:set]; }
- (BOOL)isSubsetOfSet:(NSSet *)set { return countShared(self, set) == self.count; }
- (BOOL)intersectsSet:(NSSet *)set { return countShared(self, set) > 0; }
- (NSSet *)setByAddingObject:(id)object { return [NSSet setWithArray:[self.allObjects arrayByAddingObject:object]]; }
- (NSSet *)setByAddingObjectsFromArray:(NSArray *)array { return [NSSet setWithArray:[self.allObjects arrayByAddingObjectsFromArray:array]]; }
- (void)makeObjectsPerformSelector:(SEL)selector { [self.allObjects makeObjectsPerformSelector:selector]; }

- (void)enumerateObjectsUsingBlock:(void (^)(id, BOOL *))block {
  @autoreleasepool {
    [self.allObjects enumerateObjectsUsingBlock:^(id object, NSUInteger index, BOOL *stop) { block(object, stop); }];
  }
}

- (NSString *)description { return _NSDescribeRows(self, 0, "{(", ",", ")}", ^(id object) { return _NSDescribeElement(object, 1, NO); }); }
- (NSString *)descriptionWithLocale:(id)locale { return self.description; }
@end

static void removeWhere(NSMutableSet *set, NSSet *other, BOOL isInOther) {
  @autoreleasepool {
    for (id object in set.allObjects)
      if ([other containsObject:object] == isInOther) [set removeObject:object];
  }
}

@implementation NSMutableSet
+ (id)setWithCapacity:(NSUInteger)capacity { return [[[self alloc] initWithCapacity:capacity] autorelease]; }
- (id)initWithCapacity:(NSUInteger)capacity { return [self init]; }

- (void)addObject:(id)object { _NSRaiseAbstract(self, _cmd, "NSMutableSet"); }
- (void)removeObject:(id)object { _NSRaiseAbstract(self, _cmd, "NSMutableSet"); }
- (void)removeAllObjects { removeWhere(self, nil, NO); }
- (void)minusSet:(NSSet *)set { removeWhere(self, set, YES); }
- (void)intersectSet:(NSSet *)set { removeWhere(self, set, NO); }

- (void)unionSet:(NSSet *)set {
  if (set != self) [self addObjectsFromArray:(id)set];
}

- (void)addObjectsFromArray:(NSArray *)array {
  for (id object in array) [self addObject:object];
}
@end
