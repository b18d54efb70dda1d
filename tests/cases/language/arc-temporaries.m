// A temporary dies at the end of its full expression, and only if its branch ran.
#import "Tracer.h"

static int show(Tracer *first, Tracer *second) { return printf("show %s %s\n", first.name, second.name); }

int main(void) {
    show(T("a"), T("b"));
    for (int i = 0; i < 3; i++) printf("%s\n", (i == 1 ? T("middle") : i ? nil : T("first")).name ?: "none");
    if (T("left").next || T("right").name) puts("taken");
    int turns = 0;
    while (turns++ < 2 && T("condition")) puts("turn");
    switch (T("switch").name[0]) {
    case 's': puts("case");
    }
    Tracer *kept = T("unused").next ?: T("fallback");
    Tracer *last = (T("comma"), T("last"));
    Tracer *inner = ({
        Tracer *local = T("local");
        local.next = T("result");
        local.next;
    });
    printf("counts %ld %ld %ld\n", count(kept), count(last), count(inner));
    kept = last = inner;
    printf("count %ld\n", count(inner));
    kept.next = kept.next = T("chained");
    (void)T("discarded");
    return T("returned").name[0] - 'r';
}

//> show a b
//> dealloc b
//> dealloc a
//> first
//> dealloc first
//> middle
//> dealloc middle
//> none
//> dealloc right
//> dealloc left
//> taken
//> dealloc condition
//> turn
//> dealloc condition
//> turn
//> dealloc switch
//> case
//> dealloc unused
//> dealloc comma
//> dealloc local
//> counts 1 1 1
//> dealloc last
//> dealloc fallback
//> count 3
//> dealloc discarded
//> dealloc returned
//> dealloc result
//> dealloc chained
