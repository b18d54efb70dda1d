// A variable-length array gives its stack back at the end of its scope, and a subscript is checked against its array.
#import <Foundation/Foundation.h>

int main(int argc, char **argv) {
    long sum = 0;
    for (int i = 0; i < 100; i++) {
        int large[argc * 100000];
        large[0] = i;
        if (i % 2) continue;
        sum += large[0];
    }
    int numbers[3] = {1, 2, 3};
    printf("%ld %td\n", sum, &numbers[3] - numbers); //> 2450 3
    for (int i = 2; i >= -1; i -= 3) printf("%d\n", numbers[i]); //> 3
    return 0;
}
//! crashed: bad-index
