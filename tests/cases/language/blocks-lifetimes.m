// What a block retains, and for how long, on the stack and on the heap.
#import "Tracer.h"

typedef void (^Action)(void);
static Action global = ^{ puts("global"); };

static void run(Action action) { action(); }

static Action remember(Tracer *captured) {
    __block Tracer *shared = T("shared");
    __block struct { int calls; char text[4]; } state = {0, "abc"};
    return ^{
        run(^{ printf("%s %s %d %s\n", captured.name, shared.name, ++state.calls, state.text); });
        shared = T("replaced");
    };
}

int main(void) {
    Tracer *object = T("object");
    {
        run(^{ printf("on the stack %ld\n", count(object)); });
        printf("until the scope ends %ld\n", count(object));
        Action copied = ^{ printf("on the heap %ld\n", count(object)); };
        copied();
    }
    printf("after %ld\n", count(object));
    for (int i = 0; i < 2; i++) run(i ? ^{ puts(object.name); } : global);

    Action action = remember(T("captured"));
    action();
    action();
    action = nil;

    __weak Tracer *weak = object;
    __block __weak Tracer *boxed = object;
    action = ^{ printf("%d %d\n", weak != nil, boxed != nil); };
    action();
    object = nil;
    action();

    int (^adders[3])(int);
    for (int i = 0; i < 3; i++) adders[i] = ^(int x) { return x + i; };
    double (^(^scale)(float))(char) = ^(float by) { return ^(char x) { return (double)x * by; }; };
    printf("%d %d %g\n", adders[0](10), adders[2](10), scale(1.5f)(4));
    __block int moved = 1;
    int *before = &moved;
    action = ^{ moved++; };
    action();
    printf("%d %d\n", moved, before == &moved);
    return 0;
}

//> on the stack 2
//> until the scope ends 2
//> on the heap 4
//> after 1
//> global
//> object
//> captured shared 1 abc
//> dealloc shared
//> captured replaced 2 abc
//> dealloc replaced
//> dealloc replaced
//> dealloc captured
//> 1 1
//> dealloc object
//> 0 0
//> 10 12 6
//> 2 0
