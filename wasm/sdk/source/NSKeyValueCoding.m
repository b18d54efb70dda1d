#import "Private.h"

// The key's first letter is a capital when a word comes before it. The result is to be freed.
static char *copyName(const char *prefix, NSString *key, const char *suffix) {
  key = _NSConcrete(key);
  size_t length = strlen(prefix);
  char *name = strcpy(malloc(length + _NSStringGetUTF8(key, NULL) + strlen(suffix) + 1), prefix);
  strcpy(name + length + _NSStringGetUTF8(key, name + length), suffix);
  if (length && prefix[length - 1] != '_') name[length] = toupper(name[length]);
  return name;
}

SEL _NSSelectorForKey(const char *prefix, NSString *key, const char *suffix) {
  char *name = copyName(prefix, key, suffix);
  SEL selector = sel_registerName(name);
  free(name);
  return selector;
}

// Pointers, selectors and bit-fields cannot be wrapped.
static BOOL isWrappable(const char *type) { return !strchr("^*:b?v", *_NSSkipQualifiers(type)); }

static Method findMethod(Class cls, NSString *key, const char *const *prefixes, const char *suffix) {
  Method method = NULL;
  for (; *prefixes && !method; prefixes++) method = class_getInstanceMethod(cls, _NSSelectorForKey(*prefixes, key, suffix));
  return method;
}

Method _NSSetterForKey(Class cls, NSString *key) {
  static const char *const prefixes[] = {"set", "_set", "setIs", NULL};
  return findMethod(cls, key, prefixes, ":");
}

static Ivar findIvar(id object, NSString *key) {
  static const char *const prefixes[] = {"_", "_is", "", "is", NULL};
  if (![[object class] accessInstanceVariablesDirectly]) return NULL;
  Ivar ivar = NULL;
  for (const char *const *prefix = prefixes; *prefix && !ivar; prefix++) {
    char *name = copyName(*prefix, key, "");
    ivar = class_getInstanceVariable(object_getClass(object), name);
    free(name);
  }
  return ivar && isWrappable(ivar_getTypeEncoding(ivar)) ? ivar : NULL;
}

static BOOL isObjectType(const char *type) { return *type == '@' || *type == '#'; }

// A type's encoding, from an ivar or a method, as NSValue keeps it: with no field names and no offset.
static const char *plainType(const char *type) {
  type = _NSSkipQualifiers(type);
  char *plain = (char *)[NSMutableData dataWithBytes:type length:strlen(type) + 1].bytes, *next = plain;
  BOOL isQuoted = NO;
  for (const char *end = _NSSkipType(type); type < end; type++) {
    if (*type == '"') isQuoted = !isQuoted;
    if (*type != '"' && !isQuoted) *next++ = *type;
  }
  *next = 0;
  return plain;
}

static id callGetter(id object, Method getter) {
  const char *type = _NSSkipQualifiers(method_getTypeEncoding(getter));
  uint64_t slots[] = {(uint64_t)object, (uint64_t)method_getName(getter)}, value[_NSSizeOfType(type) / 8 + 1];
  _NSSendSlots(slots, 2, type, value);
  if (*type == 'v') return nil;
  return _NSBox(_NSIsAggregate(type) ? plainType(type) : type, value);
}

static void callSetter(id object, Method setter, const char *type, id value) {
  uint64_t bytes[_NSSizeOfType(type) / 8 + 1];
  _NSUnbox(value, type, bytes);
  uint64_t slots[] = {(uint64_t)object, (uint64_t)method_getName(setter), _NSSlotFromBytes(type, bytes)};
  _objc_invoke(objc_msgSend, slots, 3, NULL);
}

static void setIvar(id object, Ivar ivar, NSString *key, id value) {
  const char *type = ivar_getTypeEncoding(ivar);
  BOOL notifies = _NSIsObserved(object) && [[object class] automaticallyNotifiesObserversForKey:key];
  if (notifies) [object willChangeValueForKey:key];
  if (*type == '@')
    object_setIvarWithStrongDefault(object, ivar, value);
  else
    _NSUnbox(value, type, (char *)object + ivar_getOffset(ivar));
  if (notifies) [object didChangeValueForKey:key];
}

static void raiseUndefined(id object, SEL selector, NSString *key) {
  NSString *reason = _NSFormat(@"[<%s %p> %s]: this class is not key value coding-compliant for the key %@.",
                               class_getName([object class]), object, sel_getName(selector), key);
  @throw [NSException exceptionWithName:NSUndefinedKeyException reason:reason userInfo:@{@"NSTargetObjectUserInfoKey" : object, @"NSUnknownUserInfoKey" : key}];
}

static void requireKey(id object, SEL selector, NSString *key, const char *verb) {
  if (!key)
    _NSRaise(NSInvalidArgumentException, @"*** -[%s %s]: attempt to %s a value for a nil key", class_getName([object class]), sel_getName(selector), verb);
}

NSString *_NSSplitKeyPath(NSString *path, NSString **rest) {
  NSRange dot = [path rangeOfString:@"."];
  *rest = dot.length ? [path substringFromIndex:dot.location + 1] : nil;
  return dot.length ? [path substringToIndex:dot.location] : path;
}

@implementation NSObject (NSKeyValueCoding)
+ (BOOL)accessInstanceVariablesDirectly { return YES; }

- (id)valueForKey:(NSString *)key {
  static const char *const prefixes[] = {"get", "", "is", "_get", "_", NULL};
  requireKey(self, _cmd, key, "retrieve");
  Class cls = object_getClass(self);
  Method getter = findMethod(cls, key, prefixes, "");
  if (getter && !strchr("^*:", *_NSSkipQualifiers(method_getTypeEncoding(getter)))) return callGetter(self, getter);
  if (class_getInstanceMethod(cls, _NSSelectorForKey("countOf", key, ""))) _NSUnsupported("countOf<Key>");

  Ivar ivar = findIvar(self, key);
  if (!ivar) return [self valueForUndefinedKey:key];
  if (ivar_getOffset(ivar) == 0) return cls;
  const char *type = ivar_getTypeEncoding(ivar);
  return *type == '@' ? object_getIvar(self, ivar) : _NSBox(plainType(type), (char *)self + ivar_getOffset(ivar));
}

- (void)setValue:(id)value forKey:(NSString *)key {
  requireKey(self, _cmd, key, "set");
  Method setter = _NSSetterForKey(object_getClass(self), key);
  char parameter[256] = "";
  method_getArgumentType(setter, 2, parameter, sizeof parameter - 1);
  Ivar ivar = isWrappable(parameter) ? NULL : findIvar(self, key);
  const char *type = _NSSkipQualifiers(ivar ? ivar_getTypeEncoding(ivar) : parameter);

  if (!isWrappable(type))
    [self setValue:value forUndefinedKey:key];
  else if (!value && !isObjectType(type))
    [self setNilValueForKey:key];
  else if (ivar)
    setIvar(self, ivar, key, value);
  else
    callSetter(self, setter, type, value);
}

- (id)valueForKeyPath:(NSString *)path {
  NSString *rest;
  id value = [self valueForKey:_NSSplitKeyPath(path, &rest)];
  return rest ? [value valueForKeyPath:rest] : value;
}

- (void)setValue:(id)value forKeyPath:(NSString *)path {
  NSString *rest, *key = _NSSplitKeyPath(path, &rest);
  if (rest)
    [[self valueForKey:key] setValue:value forKeyPath:rest];
  else
    [self setValue:value forKey:key];
}

- (id)valueForUndefinedKey:(NSString *)key {
  raiseUndefined(self, @selector(valueForUndefinedKey:), key);
  return nil;
}

- (void)setValue:(id)value forUndefinedKey:(NSString *)key { raiseUndefined(self, @selector(setValue:forUndefinedKey:), key); }

- (void)setNilValueForKey:(NSString *)key {
  _NSRaise(NSInvalidArgumentException, @"[<%s %p> setNilValueForKey]: could not set nil as the value for the key %@.", class_getName([self class]), self, key);
}

- (BOOL)validateValue:(inout id *)value forKey:(NSString *)key error:(out NSError **)error {
  SEL validator = _NSSelectorForKey("validate", key, ":error:");
  return !class_getInstanceMethod(object_getClass(self), validator) || ((BOOL (*)(id, SEL, id *, NSError **))objc_msgSend)(self, validator, value, error);
}

- (NSDictionary *)dictionaryWithValuesForKeys:(NSArray *)keys {
  NSMutableArray *values = [NSMutableArray array];
  for (NSString *key in keys) [values addObject:[self valueForKey:key] ?: [NSNull null]];
  return [NSDictionary dictionaryWithObjects:values forKeys:keys];
}

- (void)setValuesForKeysWithDictionary:(NSDictionary *)dictionary {
  for (NSString *key in dictionary) [self setValue:dictionary[key] == [NSNull null] ? nil : dictionary[key] forKey:key];
}
@end

static NSArray *gather(id collection, SEL getter, NSString *key, id placeholder) {
  NSMutableArray *values = [NSMutableArray new];
  for (id object in collection) {
    id value = [object performSelector:getter withObject:key] ?: placeholder;
    if (value) [values addObject:value];
  }
  return _NSFreeze(values);
}

static id applyOperator(id collection, NSString *operation, NSString *path) {
  if ([operation isEqual:@"@count"]) return @([collection count]);
  NSArray *values = gather(collection, @selector(valueForKeyPath:), path, nil);
  if ([operation isEqual:@"@unionOfObjects"]) return values;
  if ([operation isEqual:@"@distinctUnionOfObjects"]) return [NSSet setWithArray:values].allObjects;
  if ([operation isEqual:@"@min"]) return [values sortedArrayUsingSelector:@selector(compare:)].firstObject;
  if ([operation isEqual:@"@max"]) return [values sortedArrayUsingSelector:@selector(compare:)].lastObject;
  double sum = 0;
  for (id value in values) sum += [value doubleValue];
  if ([operation isEqual:@"@sum"]) return @(sum);
  if (![operation isEqual:@"@avg"]) _NSUnsupported(operation.UTF8String);
  return values.count ? @(sum / [collection count]) : nil;
}

// A key applies to each element, unless it starts with @.
#define COLLECTION_CODING(gathered) \
  - (id)valueForKey:(NSString *)key { return [key hasPrefix:@"@"] ? [super valueForKey:[key substringFromIndex:1]] : gathered; } \
  - (id)valueForKeyPath:(NSString *)path { \
    NSString *rest, *key = _NSSplitKeyPath(path, &rest); \
    return rest && [key hasPrefix:@"@"] ? applyOperator(self, key, rest) : [super valueForKeyPath:path]; \
  } \
  - (void)setValue:(id)value forKey:(NSString *)key { \
    for (id object in self) [object setValue:value forKey:key]; \
  }

@implementation NSArray (NSKeyValueCoding)
COLLECTION_CODING(gather(self, @selector(valueForKey:), key, [NSNull null]))
@end

@implementation NSSet (NSKeyValueCoding)
COLLECTION_CODING([NSSet setWithArray:gather(self, @selector(valueForKey:), key, nil)])
@end

@implementation NSDictionary (NSKeyValueCoding)
- (id)valueForKey:(NSString *)key { return [key hasPrefix:@"@"] ? [super valueForKey:[key substringFromIndex:1]] : [self objectForKey:key]; }
@end

@implementation NSMutableDictionary (NSKeyValueCoding)
- (void)setValue:(id)value forKey:(NSString *)key {
  if (value)
    [self setObject:value forKey:key];
  else
    [self removeObjectForKey:key];
}
@end
