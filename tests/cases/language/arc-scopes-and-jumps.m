// Every way out of a scope releases its variables, newest first.
#import "Tracer.h"

static Tracer *pick(int which, Tracer *argument) {
    Tracer *outer = T("outer");
    {
        Tracer *inner = T("inner");
        if (which == 0) return inner;
        if (which == 1) goto out;
        if (which == 2) return argument;
    }
    puts("fell through");
out:
    return outer;
}

int main(void) {
    for (int i = 0; i < 4; i++) printf("picked %s\n", pick(i, T("argument")).name);
    int again = 0;
top:;
    Tracer *repeated = T(again ? "second time" : "first time");
    if (!again++) goto top;
    for (Tracer *node = T("head"); node; node = node.next) {
        switch (again) {
        case 2: {
            Tracer *cased = T("cased");
            continue;
        }
        }
    }
    Tracer *array[3] = {T("zero"), T("one")};
    Tracer *dynamic[again];
    dynamic[0] = T("dynamic 0");
    dynamic[1] = T("dynamic 1");
    printf("%zu bytes\n", sizeof dynamic);
    return 0;
}

//> dealloc outer
//> picked inner
//> dealloc inner
//> dealloc argument
//> dealloc inner
//> picked outer
//> dealloc outer
//> dealloc argument
//> dealloc inner
//> dealloc outer
//> picked argument
//> dealloc argument
//> dealloc inner
//> fell through
//> picked outer
//> dealloc outer
//> dealloc argument
//> dealloc first time
//> dealloc cased
//> dealloc head
//> 16 bytes
//> dealloc dynamic 1
//> dealloc dynamic 0
//> dealloc one
//> dealloc zero
//> dealloc second time
