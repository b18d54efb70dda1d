// The start and end of a program, and Foundation's functions on names, ranges and bridged objects.
#import "Private.h"

// Read by guest_values.cpp.
struct {
  id *objects;
  NSUInteger count;
} _NSRoots;

id _NSKeepAlive(id object) {
  _NSRoots.objects = realloc(_NSRoots.objects, (_NSRoots.count + 1) * sizeof(id));
  return _NSRoots.objects[_NSRoots.count++] = object;
}

void _NSReleaseIvars(id object, Class cls) {
  unsigned count;
  Ivar *ivars = class_copyIvarList(cls, &count);
  for (unsigned index = 0; index < count; index++)
    if (*ivar_getTypeEncoding(ivars[index]) == '@') objc_release(*(id *)((char *)object + ivar_getOffset(ivars[index])));
  free(ivars);
}

// The machine calls this after +load and the constructors.
int _NSRunProgram(int (*programMain)(int, char **)) {
  static char *arguments[] = {"main", NULL};
  int status = 0;
  if (programMain)
    status = programMain(1, arguments);
  else if (_UIInitialControllerClass())
    UIApplicationMain(1, arguments, nil, objc_lookUpClass("AppDelegate") ? @"AppDelegate" : nil);
  _NSDrainQueues();
  exit(status);
}

NSString *NSStringFromClass(Class cls) { return cls ? _NSStringFromC(class_getName(cls)) : nil; }
NSString *NSStringFromSelector(SEL selector) { return selector ? _NSStringFromC(sel_getName(selector)) : nil; }
NSString *NSStringFromProtocol(Protocol *protocol) { return protocol ? _NSStringFromC(protocol_getName(protocol)) : nil; }

static void *lookUp(NSString *name, void *finder) {
  if (!name) return NULL;
  name = _NSConcrete(name);
  char *bytes = calloc(_NSStringGetUTF8(name, NULL) + 1, 1);
  _NSStringGetUTF8(name, bytes);
  void *found = ((void *(*)(const char *))finder)(bytes);
  free(bytes);
  return found;
}

Class NSClassFromString(NSString *name) { return lookUp(name, objc_lookUpClass); }
SEL NSSelectorFromString(NSString *name) { return lookUp(name, sel_registerName); }
Protocol *NSProtocolFromString(NSString *name) { return lookUp(name, objc_getProtocol); }

NSRange NSMakeRange(NSUInteger location, NSUInteger length) { return (NSRange){location, length}; }
NSUInteger NSMaxRange(NSRange range) { return range.location + range.length; }
BOOL NSLocationInRange(NSUInteger location, NSRange range) { return location >= range.location && location - range.location < range.length; }
BOOL NSEqualRanges(NSRange first, NSRange second) { return first.location == second.location && first.length == second.length; }
NSString *NSStringFromRange(NSRange range) { return _NSFormat(@"{%lu, %lu}", range.location, range.length); }

// CoreFoundation halts on NULL.
static id required(CFTypeRef object) {
  if (!object) abort();
  return (id)object;
}

CFTypeRef CFRetain(CFTypeRef object) { return objc_retain(required(object)); }
void CFRelease(CFTypeRef object) { objc_release(required(object)); }
CFTypeRef CFAutorelease(CFTypeRef object) { return objc_autorelease(required(object)); }
CFIndex CFGetRetainCount(CFTypeRef object) { return MIN([required(object) retainCount], LONG_MAX); }
Boolean CFEqual(CFTypeRef first, CFTypeRef second) { return [required(first) isEqual:required(second)]; }
CFHashCode CFHash(CFTypeRef object) { return [required(object) hash]; }
CFTypeRef CFBridgingRetain(id object) { return objc_retain(object); }
id __CFBridgingRelease(CFTypeRef object, BOOL usesARC) { return usesARC ? (id)object : objc_autorelease((id)object); }
