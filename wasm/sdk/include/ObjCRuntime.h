// objc/objc.h, objc/runtime.h, objc/message.h and objc/objc-sync.h. id, Class and SEL are built in.

@class Protocol;
typedef void (*IMP)(void);
#ifdef __x86_64__
typedef signed char BOOL;
#else
typedef bool BOOL;
#endif
#define YES __objc_yes
#define NO __objc_no
#define nil ((void *)0)
#define Nil ((void *)0)

typedef struct objc_method *Method;
typedef struct objc_ivar *Ivar;
typedef struct objc_category *Category;
typedef struct objc_property *objc_property_t;
typedef struct {
  const char *name;
  const char *value;
} objc_property_attribute_t;
struct objc_method_description {
  SEL name;
  char *types;
};
struct objc_super {
  __unsafe_unretained id receiver;
  __unsafe_unretained Class super_class;
};

typedef enum objc_AssociationPolicy : uintptr_t {
  OBJC_ASSOCIATION_ASSIGN = 0,
  OBJC_ASSOCIATION_RETAIN_NONATOMIC = 1,
  OBJC_ASSOCIATION_COPY_NONATOMIC = 3,
  OBJC_ASSOCIATION_RETAIN = 0x301,
  OBJC_ASSOCIATION_COPY = 0x303,
} objc_AssociationPolicy;

id objc_getAssociatedObject(id object, const void *key);
void objc_setAssociatedObject(id object, const void *key, id value, objc_AssociationPolicy policy);
void objc_removeAssociatedObjects(id object);

// Only objc4-779.1 and 781 export this.
typedef void (*objc_hook_setAssociatedObject)(id object, const void *key, id value, objc_AssociationPolicy policy);
void objc_setHook_setAssociatedObject(objc_hook_setAssociatedObject hook, objc_hook_setAssociatedObject *previous);

// These two have their old prototypes, so that code which does not cast them compiles too.
id objc_msgSend(id receiver, SEL selector, ...);
id objc_msgSendSuper(struct objc_super *receiver, SEL selector, ...);
void objc_msgSend_stret(void);
void objc_msgSendSuper_stret(void);
void _objc_msgForward(void);
void _objc_msgForward_stret(void);
void method_invoke(void);

enum { OBJC_SYNC_SUCCESS = 0, OBJC_SYNC_NOT_OWNING_THREAD_ERROR = -1 };
int objc_sync_enter(id object);
int objc_sync_exit(id object);
id objc_loadWeak(id *location);
id objc_storeWeak(id *location, id object);
void objc_enumerationMutation(id collection);

Class objc_getClass(const char *name);
Class objc_lookUpClass(const char *name);
Class objc_getRequiredClass(const char *name);
Class objc_getMetaClass(const char *name);
int objc_getClassList(Class *classes, int capacity);
Class *objc_copyClassList(unsigned int *count);
Protocol *objc_getProtocol(const char *name);
Protocol *__unsafe_unretained *objc_copyProtocolList(unsigned int *count);
Class objc_allocateClassPair(Class superclass, const char *name, size_t extraBytes);
void objc_registerClassPair(Class cls);
void objc_disposeClassPair(Class cls);
id objc_constructInstance(Class cls, void *bytes);
void *objc_destructInstance(id object);

Class object_getClass(id object);
Class object_setClass(id object, Class cls);
const char *object_getClassName(id object);
BOOL object_isClass(id object);
id object_getIvar(id object, Ivar ivar);
void object_setIvar(id object, Ivar ivar, id value);
void object_setIvarWithStrongDefault(id object, Ivar ivar, id value);
Ivar object_getInstanceVariable(id object, const char *name, void **value);
Ivar object_setInstanceVariable(id object, const char *name, void *value);
void *object_getIndexedIvars(id object);
id object_copy(id object, size_t extraBytes) NS_RETURNS_RETAINED;
id object_dispose(id object);

id class_createInstance(Class cls, size_t extraBytes) NS_RETURNS_RETAINED;
const char *class_getName(Class cls);
Class class_getSuperclass(Class cls);
Class class_setSuperclass(Class cls, Class superclass);
BOOL class_isMetaClass(Class cls);
int class_getVersion(Class cls);
void class_setVersion(Class cls, int version);
size_t class_getInstanceSize(Class cls);
const uint8_t *class_getIvarLayout(Class cls);
const uint8_t *class_getWeakIvarLayout(Class cls);
Ivar class_getInstanceVariable(Class cls, const char *name);
Ivar class_getClassVariable(Class cls, const char *name);
Method class_getInstanceMethod(Class cls, SEL selector);
Method class_getClassMethod(Class cls, SEL selector);
IMP class_getMethodImplementation(Class cls, SEL selector);
IMP class_getMethodImplementation_stret(Class cls, SEL selector);
objc_property_t class_getProperty(Class cls, const char *name);
BOOL class_respondsToSelector(Class cls, SEL selector);
BOOL class_conformsToProtocol(Class cls, Protocol *protocol);
Ivar *class_copyIvarList(Class cls, unsigned int *count);
Method *class_copyMethodList(Class cls, unsigned int *count);
objc_property_t *class_copyPropertyList(Class cls, unsigned int *count);
Protocol *__unsafe_unretained *class_copyProtocolList(Class cls, unsigned int *count);
BOOL class_addIvar(Class cls, const char *name, size_t size, uint8_t alignment, const char *types);
BOOL class_addMethod(Class cls, SEL selector, IMP imp, const char *types);
IMP class_replaceMethod(Class cls, SEL selector, IMP imp, const char *types);
BOOL class_addProtocol(Class cls, Protocol *protocol);
BOOL class_addProperty(Class cls, const char *name, const objc_property_attribute_t *attributes, unsigned int count);
void class_replaceProperty(Class cls, const char *name, const objc_property_attribute_t *attributes, unsigned int count);

SEL method_getName(Method method);
const char *method_getTypeEncoding(Method method);
struct objc_method_description *method_getDescription(Method method);
unsigned int method_getNumberOfArguments(Method method);
char *method_copyReturnType(Method method);
char *method_copyArgumentType(Method method, unsigned int index);
void method_getReturnType(Method method, char *buffer, size_t size);
void method_getArgumentType(Method method, unsigned int index, char *buffer, size_t size);
IMP method_getImplementation(Method method);
IMP method_setImplementation(Method method, IMP imp);
void method_exchangeImplementations(Method first, Method second);
IMP imp_implementationWithBlock(id block);
id imp_getBlock(IMP imp);
BOOL imp_removeBlock(IMP imp);

const char *ivar_getName(Ivar ivar);
const char *ivar_getTypeEncoding(Ivar ivar);
ptrdiff_t ivar_getOffset(Ivar ivar);

const char *property_getName(objc_property_t property);
const char *property_getAttributes(objc_property_t property);
char *property_copyAttributeValue(objc_property_t property, const char *name);
objc_property_attribute_t *property_copyAttributeList(objc_property_t property, unsigned int *count);

const char *protocol_getName(Protocol *protocol);
BOOL protocol_isEqual(Protocol *first, Protocol *second);
BOOL protocol_conformsToProtocol(Protocol *protocol, Protocol *other);
struct objc_method_description protocol_getMethodDescription(Protocol *protocol, SEL selector, BOOL isRequired, BOOL isInstance);
struct objc_method_description *protocol_copyMethodDescriptionList(Protocol *protocol, BOOL isRequired, BOOL isInstance, unsigned int *count);
objc_property_t protocol_getProperty(Protocol *protocol, const char *name, BOOL isRequired, BOOL isInstance);
objc_property_t *protocol_copyPropertyList(Protocol *protocol, unsigned int *count);
Protocol *__unsafe_unretained *protocol_copyProtocolList(Protocol *protocol, unsigned int *count);

const char *sel_getName(SEL selector);
SEL sel_registerName(const char *name);
SEL sel_getUid(const char *name);
BOOL sel_isEqual(SEL first, SEL second);

#define _C_ID '@'
#define _C_CLASS '#'
#define _C_SEL ':'
#define _C_CHR 'c'
#define _C_UCHR 'C'
#define _C_SHT 's'
#define _C_USHT 'S'
#define _C_INT 'i'
#define _C_UINT 'I'
#define _C_LNG 'l'
#define _C_ULNG 'L'
#define _C_LNG_LNG 'q'
#define _C_ULNG_LNG 'Q'
#define _C_FLT 'f'
#define _C_DBL 'd'
#define _C_BOOL 'B'
#define _C_VOID 'v'
#define _C_PTR '^'
#define _C_CHARPTR '*'
#define _C_CONST 'r'
#define _C_ARY_B '['
#define _C_UNION_B '('
#define _C_STRUCT_B '{'
