// Designators, elided braces, strings, unions and bit-fields, in statics and in locals alike.
#import <Foundation/Foundation.h>

typedef struct { int x, y; } Pair;
typedef struct {
    char name[6];
    Pair pairs[2];
    union { float real; unsigned bits; };
    unsigned low : 3, : 2;
    long long wide : 40;
    const int *pointer;
} Mixed;

static int numbers[] = {[2] = 7, 8, [5 ... 7] = 9};
static const Pair origin = {3, 4};
static Pair copied = origin;
static int *literal = (int[]){5, 6};
static const char *const words[] = {"one", &"seven"[2]};
#define MIXED {"full!!", 1, 2, 3, .real = 1.0f, 9, -5, numbers + 3}
static Mixed global = MIXED;

static void show(Mixed m) {
    printf("%.6s %d %d %d %d %x %u %lld %d\n", m.name, m.pairs[0].x, m.pairs[0].y, m.pairs[1].x, m.pairs[1].y, m.bits,
           m.low, (long long)m.wide, m.pointer ? *m.pointer : -1);
}

int main(void) {
    Mixed local = MIXED;
    show(global);
    show(local);
    show((Mixed){.pairs[1].y = 6, 2.0f, .pairs[0] = origin, .name = {"ab"}});
    int grid[][2] = {1, 2, {3}, 5};
    char text[] = "abc", padded[5] = "a";
    printf("%zu %d %d %d, %zu %d\n", sizeof grid, grid[1][0], grid[1][1], grid[2][0], sizeof text, padded[4]);
    printf("%zu %d %d %d %s\n", sizeof numbers, numbers[6], copied.y, literal[1], words[1]);
    printf("%zu %zu\n", offsetof(Mixed, pairs[1].y), offsetof(Mixed, bits));
    Pair swapped = origin;
    swapped = (Pair){swapped.y, swapped.x};
    printf("%d %d %d\n", swapped.x, swapped.y, (local.low ? swapped : origin).x);
    printf("%d %d\n", local.low = 14, local.low - 7 < 0);
    return 0;
}

//> full!! 1 2 3 0 3f800000 1 -5 8
//> full!! 1 2 3 0 3f800000 1 -5 8
//> ab 3 4 0 6 40000000 0 0 -1
//> 24 3 0 5, 4 0
//> 32 9 4 6 ven
//> 20 24
//> 4 3 4
//> 6 1
