// cleanup, constructor and destructor call functions that the code never names.
#import "Tracer.h"

static void finish(__strong Tracer **tracer) { printf("cleanup %s\n", (*tracer).name); }
static void runBlock(__strong void (^*block)(void)) { (*block)(); }
#define onExit __attribute__((cleanup(runBlock), unused)) void (^deferred)(void) = ^

__attribute__((constructor)) static void before(void) { puts("constructor"); }
__attribute__((destructor)) static void after(void) { puts("destructor"); }

int main(void) {
    for (int i = 0;; i++) {
        onExit { printf("leaving turn %d\n", i); };
        if (i == 1) break;
    }
    Tracer *tracer __attribute__((cleanup(finish))) = T("tracer");
    __weak Tracer *weak = tracer;
    __typeof(&*weak) strong = weak;
    printf("count %ld\n", count(strong));
    return 0;
}

//> constructor
//> leaving turn 0
//> leaving turn 1
//> count 2
//> cleanup tracer
//> dealloc tracer
//> destructor
