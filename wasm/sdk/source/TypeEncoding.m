// Type encodings and property attributes, and the parts of objc/runtime.h that take them apart.
#import "Private.h"

const char *_NSSkipQualifiers(const char *type) { return type + strspn(type, "rnNoORVAj"); }

BOOL _NSIsAggregate(const char *type) {
  type = _NSSkipQualifiers(type);
  return *type == '{' || *type == '(';
}

static const char *skipPast(const char *type, char closer) { return (strchr(type + 1, closer) ?: type + strlen(type) - 1) + 1; }
static NSUInteger alignUp(NSUInteger value, NSUInteger alignment) { return (value + alignment - 1) & -alignment; }

static const char *measureRecord(const char *type, NSUInteger *size, NSUInteger *alignment) {
  BOOL isUnion = *type == '(';
  type += strcspn(type, "=})");
  if (*type == '=') type++;
  while (*type && *type != '}' && *type != ')') {
    NSUInteger fieldSize, fieldAlignment;
    type = NSGetSizeAndAlignment(*type == '"' ? skipPast(type, '"') : type, &fieldSize, &fieldAlignment);
    *size = isUnion ? MAX(*size, fieldSize) : alignUp(*size, fieldAlignment) + fieldSize;
    *alignment = MAX(*alignment, fieldAlignment);
  }
  *size = alignUp(*size, *alignment);
  return *type ? type + 1 : type;
}

const char *_NSSkipType(const char *type) {
  type = _NSSkipQualifiers(type);
  if (*type && !strchr("^@{([", *type)) return type + 1;
  if (*type == '^') return _NSSkipType(type + 1);
  if (*type == '@' && type[1] == '?') return type[2] == '<' ? skipPast(type, '>') : type + 2;
  if (*type == '@' && type[1] == '"') return skipPast(type + 1, '"');
  int depth = 0;
  do {
    if (!*type) break;
    if (strchr("{([", *type)) depth++;
    if (strchr("})]", *type++)) depth--;
  } while (depth > 0);
  return type;
}

const char *NSGetSizeAndAlignment(const char *type, NSUInteger *sizeOut, NSUInteger *alignmentOut) {
  static const char codes[] = "vcCBsSiIlLfqQd*@#:^?", sizes[] = {0, 1, 1, 1, 2, 2, 4, 4, 4, 4, 4, 8, 8, 8, 8, 8, 8, 8, 8, 8};
  NSUInteger size = 0, alignment = 1;
  type = _NSSkipQualifiers(type);
  const char *code = *type ? strchr(codes, *type) : NULL;
  if (code) {
    size = sizes[code - codes];
    alignment = size ?: 1;
  } else if (*type == '[') {
    char *element;
    NSUInteger count = strtoul(type + 1, &element, 10);
    NSGetSizeAndAlignment(element, &size, &alignment);
    size *= count;
  } else if (_NSIsAggregate(type)) {
    measureRecord(type, &size, &alignment);
  } else {
    _NSRaise(NSInvalidArgumentException, @"NSGetSizeAndAlignment(): unsupported type encoding spec '%c' at '%s'", *type, type);
  }
  if (sizeOut) *sizeOut = size;
  if (alignmentOut) *alignmentOut = alignment;
  return _NSSkipType(type);
}

NSUInteger _NSSizeOfType(const char *type) {
  NSUInteger size;
  NSGetSizeAndAlignment(type, &size, NULL);
  return size;
}

uint64_t _NSSlotFromBytes(const char *type, void *bytes) {
  uint64_t slot = 0;
  switch (*_NSSkipQualifiers(type)) {
  case 'c': return *(signed char *)bytes;
  case 's': return *(short *)bytes;
  case 'i':
  case 'l': return *(int *)bytes;
  case '[': return *(uint64_t *)bytes;
  case 'f': *(double *)&slot = *(float *)bytes; break;
  default:
    if (_NSIsAggregate(type)) return (uint64_t)bytes;
    memcpy(&slot, bytes, _NSSizeOfType(type));
  }
  return slot;
}

void _NSSlotToBytes(const char *type, uint64_t slot, void *bytes) {
  if (*_NSSkipQualifiers(type) == 'f')
    *(float *)bytes = *(double *)&slot;
  else
    memmove(bytes, _NSIsAggregate(type) ? (void *)slot : &slot, _NSSizeOfArgument(type));
}

// An array is passed as a pointer.
NSUInteger _NSSizeOfArgument(const char *type) { return *_NSSkipQualifiers(type) == '[' ? sizeof(void *) : _NSSizeOfType(type); }

static const char *skipOffset(const char *types) { return types + strspn(types, "+-0123456789"); }

char *_NSCopyNextType(const char **types) {
  if (!*types || !**types) return NULL;
  const char *start = *types, *end = _NSSkipType(start);
  *types = skipOffset(end);
  return strndup(start, end - start);
}

// The return type is number 0.
static char *copyType(Method method, NSUInteger number) {
  const char *types = method_getTypeEncoding(method);
  while (number-- && types && *types) types = skipOffset(_NSSkipType(types));
  return _NSCopyNextType(&types);
}

static void getAndFree(char *type, char *buffer, size_t size) {
  strncpy(buffer, type ?: "", size);
  free(type);
}

char *method_copyReturnType(Method method) { return copyType(method, 0); }
char *method_copyArgumentType(Method method, unsigned index) { return copyType(method, index + 1L); }
void method_getReturnType(Method method, char *buffer, size_t size) { getAndFree(copyType(method, 0), buffer, size); }
void method_getArgumentType(Method method, unsigned index, char *buffer, size_t size) { getAndFree(copyType(method, index + 1L), buffer, size); }

unsigned method_getNumberOfArguments(Method method) {
  unsigned count = 0;
  for (char *type; (type = method_copyArgumentType(method, count)); count++) free(type);
  return count;
}

// The list, an empty entry and the strings share one allocation.
objc_property_attribute_t *property_copyAttributeList(objc_property_t property, unsigned *countOut) {
  const char *rest = property ? property_getAttributes(property) : "";
  size_t length = strlen(rest);
  objc_property_attribute_t *list = length ? calloc(length + 1, sizeof *list + 3) : NULL;
  char *strings = (char *)(list + length + 1);
  unsigned count = 0;
  while (*(rest += strspn(rest, ","))) {
    size_t size = strcspn(rest, ",");
    list[count++] = (objc_property_attribute_t){memcpy(strings, rest, 1), memcpy(strings + 2, rest + 1, size - 1)};
    strings += size + 2;
    rest += size;
  }
  if (countOut) *countOut = count;
  return list;
}

char *property_copyAttributeValue(objc_property_t property, const char *name) {
  unsigned count;
  objc_property_attribute_t *list = property_copyAttributeList(property, &count);
  char *value = NULL;
  for (unsigned index = 0; name && index < count && !value; index++)
    if (!strcmp(list[index].name, name)) value = strdup(list[index].value);
  free(list);
  return value;
}
