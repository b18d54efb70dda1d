// for-in over a collection of the user's own, in several batches.
#import "Tracer.h"

@interface Chain : Tracer
@end
@implementation Chain
- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id __unsafe_unretained[])buffer
                                    count:(NSUInteger)room {
    Tracer *node = self.next;
    NSUInteger filled = 0;
    for (unsigned long i = 0; i < state->state; i++) node = node.next;
    for (; node && filled < 2; node = node.next) buffer[filled++] = node;
    state->state += filled;
    state->itemsPtr = buffer;
    state->mutationsPtr = state->extra;
    return filled;
}
@end

static Chain *makeChain(void) {
    Chain *chain = [Chain named:"chain"];
    ((chain.next = T("a")).next = T("b")).next = T("c");
    return chain;
}

int main(void) {
    for (Tracer *each in makeChain()) printf("%s %ld\n", each.name, count(each));
    Chain *chain = makeChain();
    Tracer *found;
    for (found in chain)
        if (found.name[0] == 'b') break;
    printf("found %s\n", found.name);
    for (found in chain) continue;
    printf("then %s\n", found ? found.name : "nil");
    for (__strong Tracer *each in chain)
        for (id other in (Chain *)nil) each = other;
    return 0;
}

//> a 1
//> b 1
//> c 1
//> dealloc chain
//> dealloc a
//> dealloc b
//> dealloc c
//> found b
//> then nil
//> dealloc chain
//> dealloc a
//> dealloc b
//> dealloc c
