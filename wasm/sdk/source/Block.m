// Blocks on the heap. A block or a __block variable's box starts on the stack, and its first copy moves it here.
// Both count their references, in steps of 2, in the low half of their flags.

enum {
  BlockDeallocating = 1,
  BlockReferenceMask = 0xfffe,
  BlockNeedsFree = 1 << 24,
  BlockHasHelpers = 1 << 25,
  BlockIsGlobal = 1 << 28,
};

typedef struct {
  uintptr_t reserved, size;
  void (*copy)(void *to, const void *from);
  void (*dispose)(const void *block);
} BlockDescriptor;

typedef struct {
  Class isa;
  int flags, reserved;
  void *invoke;
  BlockDescriptor *descriptor;
} BlockLiteral;

typedef struct BlockBox {
  void *isa;
  struct BlockBox *forwarding;
  int flags;
  unsigned size;
  void (*keep)(struct BlockBox *to, struct BlockBox *from);
  void (*destroy)(struct BlockBox *box);
} BlockBox;

// A count that fills its bits stays there, and the block is never freed.
static void addReference(int *flags) {
  if ((*flags & BlockReferenceMask) != BlockReferenceMask) *flags += 2;
}

static BOOL dropsLastReference(int *flags) {
  int count = *flags & BlockReferenceMask;
  if (!(*flags & BlockNeedsFree) || count == BlockReferenceMask || count == 0) return NO;
  *flags -= count == 2 ? 2 - BlockDeallocating : 2;
  return count == 2 && (*flags & BlockDeallocating);
}

@interface NSBlock : NSObject <NSCopying>
@end
@interface __NSStackBlock__ : NSBlock
@end
@interface __NSMallocBlock__ : NSBlock
@end
@interface __NSGlobalBlock__ : NSBlock
@end

void *_Block_copy(const void *pointer) {
  BlockLiteral *block = (BlockLiteral *)pointer;
  if (!block || (block->flags & BlockIsGlobal)) return block;
  if (block->flags & BlockNeedsFree) {
    addReference(&block->flags);
    return block;
  }
  BlockLiteral *copy = (BlockLiteral *)class_createInstance([__NSMallocBlock__ class], block->descriptor->size - sizeof(Class));
  memcpy(copy, block, block->descriptor->size);
  copy->isa = [__NSMallocBlock__ class];
  copy->flags |= BlockNeedsFree | 2;
  if (block->flags & BlockHasHelpers) block->descriptor->copy(copy, block);
  return copy;
}

void _Block_release(const void *pointer) {
  BlockLiteral *block = (BlockLiteral *)pointer;
  if (!block || !dropsLastReference(&block->flags)) return;
  if (block->flags & BlockHasHelpers) block->descriptor->dispose(block);
  object_dispose((id)block);
}

BlockBox *_Block_byref_copy(BlockBox *box) {
  if (box->forwarding->flags & BlockNeedsFree) {
    addReference(&box->forwarding->flags);
    return box->forwarding;
  }
  BlockBox *copy = memcpy(malloc(box->size), box, box->size);
  // One reference for the block, and one for the scope that declared the variable.
  copy->flags |= BlockNeedsFree | 4;
  box->forwarding = copy->forwarding = copy;
  if (box->flags & BlockHasHelpers) box->keep(copy, box);
  return copy;
}

void _Block_byref_release(BlockBox *box) {
  box = box->forwarding;
  if (!dropsLastReference(&box->flags)) return;
  if (box->flags & BlockHasHelpers) box->destroy(box);
  free(box);
}

@implementation NSBlock
- (id)copy { return _Block_copy(self); }
- (id)copyWithZone:(NSZone *)zone { return _Block_copy(self); }
- (void)invoke { ((void (^)(void))self)(); }
- (id)retain { return self; }
- (oneway void)release {}
- (NSUInteger)retainCount { return 1; }
- (BOOL)_isDeallocating { return (((BlockLiteral *)self)->flags & BlockDeallocating) != 0; }
- (BOOL)_tryRetain { return ![self _isDeallocating] && [self retain]; }
@end

@implementation __NSStackBlock__
- (id)autorelease { return self; }
@end

@implementation __NSGlobalBlock__
@end

@implementation __NSMallocBlock__
- (id)retain { return _Block_copy(self); }
- (oneway void)release { _Block_release(self); }
@end
