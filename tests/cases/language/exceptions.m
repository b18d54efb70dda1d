// @finally runs on every way out, and the first @catch that fits takes the exception.
#import "Tracer.h"

@interface Special : Tracer
@end
@implementation Special
@end

static int attempt(int mode) {
    int result = 10;
    @try {
        @try {
            if (mode == 0) return result;
            if (mode == 1) @throw [Special named:"special"];
            if (mode == 2) @throw T("plain");
            if (mode == 3) @throw [NSObject new];
        } @catch (Special *special) {
            printf("inner caught %s\n", special.name);
            return result + 1;
        } @catch (Tracer *tracer) {
            puts("rethrowing");
            @throw;
        } @finally {
            int noise[4] = {1, 2, 3, 4};
            result = noise[3];
            puts("inner finally");
        }
    } @catch (Tracer *tracer) {
        printf("outer caught %s\n", tracer.name);
    } @catch (...) {
        puts("outer caught something");
    } @finally {
        puts("outer finally");
    }
    return result;
}

static void deep(int depth, id lock) {
    @synchronized(lock) {
        if (depth == 0) @throw lock;
        deep(depth - 1, lock);
    }
}

int main(void) {
    for (int mode = 0; mode < 5; mode++) printf("result %d\n", attempt(mode));
    for (int i = 0; i < 3; i++) {
        @try {
            if (i == 0) continue;
            if (i == 1) deep(3, [NSObject new]);
            break;
        } @catch (id thrown) {
            puts("unwound");
        } @finally {
            printf("finally %d\n", i);
        }
    }
    return 0;
}

//> inner finally
//> outer finally
//> result 10
//> inner caught special
//> inner finally
//> outer finally
//> result 11
//> rethrowing
//> inner finally
//> outer caught plain
//> outer finally
//> result 4
//> inner finally
//> outer caught something
//> outer finally
//> result 4
//> inner finally
//> outer finally
//> result 4
//> finally 0
//> unwound
//> finally 1
//> finally 2
