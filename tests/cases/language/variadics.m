// Variadic arguments of every kind, forwarded and copied.
#import <Foundation/Foundation.h>

typedef struct { long a, b, c; } Triple;

static void print(const char *kinds, va_list arguments) {
    for (; *kinds; kinds++) switch (*kinds) {
        case 'i': printf("[%d]", va_arg(arguments, int)); break;
        case 'l': printf("[%ld]", va_arg(arguments, long)); break;
        case 'd': printf("[%g]", va_arg(arguments, double)); break;
        case 's': printf("[%s]", va_arg(arguments, char *)); break;
        case 't': printf("[%ld]", va_arg(arguments, Triple).c); break;
        }
    puts(".");
}

static void twice(const char *kinds, ...) {
    va_list first, second;
    va_start(first, kinds);
    va_copy(second, first);
    print(kinds, first);
    print(kinds, second);
    va_end(second);
    va_end(first);
}

#define KIND(x) _Generic((x), int: "int", double: "double", char *: "text", default: "other")

int main(void) {
    twice("idlsti", (char)-3, 1.5f, 1L << 40, "text", (Triple){1, 2, 3}, (unsigned short)65535);
    twice("");
    __auto_type sum = 1 + 2.0;
    printf("%s %s %s %s\n", KIND('a'), KIND(sum), KIND("x"), KIND(1u));
    ^{ puts(__func__); }();
    puts(__PRETTY_FUNCTION__);
    return 0;
}

//> [-3][1.5][1099511627776][text][3][65535].
//> [-3][1.5][1099511627776][text][3][65535].
//> .
//> .
//> int double text other
//> main_block_invoke
//> int main(void)
