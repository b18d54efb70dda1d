// The C library.

// assert.h
void __assert_rtn(const char *function, const char *file, int line, const char *condition);
#define assert(condition) ((condition) ? (void)0 : __assert_rtn(__func__, __FILE__, __LINE__, #condition))

// stdio.h. Both streams write to the run's output, and there is no input.
typedef struct __sFILE { int descriptor; } FILE;
extern FILE *__stdinp, *__stdoutp, *__stderrp;
#define stdin __stdinp
#define stdout __stdoutp
#define stderr __stderrp
#define EOF (-1)
#define _IOLBF 1
#define _IONBF 2
int printf(const char *format, ...);
int fprintf(FILE *stream, const char *format, ...);
int sprintf(char *buffer, const char *format, ...);
int snprintf(char *buffer, size_t size, const char *format, ...);
int asprintf(char **result, const char *format, ...);
int vprintf(const char *format, va_list arguments);
int vfprintf(FILE *stream, const char *format, va_list arguments);
int vsprintf(char *buffer, const char *format, va_list arguments);
int vsnprintf(char *buffer, size_t size, const char *format, va_list arguments);
int vasprintf(char **result, const char *format, va_list arguments);
int puts(const char *string);
int fputs(const char *string, FILE *stream);
int putchar(int character);
int putc(int character, FILE *stream);
int fputc(int character, FILE *stream);
size_t fwrite(const void *bytes, size_t size, size_t count, FILE *stream);
int fflush(FILE *stream);
void setbuf(FILE *stream, char *buffer);
int setvbuf(FILE *stream, char *buffer, int mode, size_t size);
int getchar(void);
int scanf(const char *format, ...);
int sscanf(const char *string, const char *format, ...);
FILE *fopen(const char *path, const char *mode);

// stdlib.h, malloc/malloc.h and unistd.h
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 0x7fffffff
void *malloc(size_t size);
void *calloc(size_t count, size_t size);
void *realloc(void *block, size_t size);
void free(void *block);
size_t malloc_size(const void *block);
void abort(void) __attribute__((noreturn));
void exit(int status) __attribute__((noreturn));
void _exit(int status) __attribute__((noreturn));
int atexit(void (*function)(void));
char *getenv(const char *name);
int abs(int value);
long labs(long value);
long long llabs(long long value);
int atoi(const char *string);
long atol(const char *string);
long long atoll(const char *string);
double atof(const char *string);
long strtol(const char *string, char **end, int base);
long long strtoll(const char *string, char **end, int base);
unsigned long strtoul(const char *string, char **end, int base);
unsigned long long strtoull(const char *string, char **end, int base);
double strtod(const char *string, char **end);
float strtof(const char *string, char **end);
void qsort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *));
void *bsearch(const void *key, const void *items, size_t count, size_t size, int (*compare)(const void *, const void *));
int rand(void);
void srand(unsigned seed);
long random(void);
void srandom(unsigned seed);
uint32_t arc4random(void);
uint32_t arc4random_uniform(uint32_t limit);
unsigned sleep(unsigned seconds);
int usleep(useconds_t microseconds);
time_t time(time_t *result);

// string.h
size_t strlen(const char *string);
size_t strnlen(const char *string, size_t limit);
int strcmp(const char *first, const char *second);
int strncmp(const char *first, const char *second, size_t limit);
int strcasecmp(const char *first, const char *second);
int strncasecmp(const char *first, const char *second, size_t limit);
char *strcpy(char *to, const char *from);
char *strncpy(char *to, const char *from, size_t limit);
size_t strlcpy(char *to, const char *from, size_t size);
char *strcat(char *to, const char *from);
char *strncat(char *to, const char *from, size_t limit);
size_t strlcat(char *to, const char *from, size_t size);
char *strdup(const char *string);
char *strndup(const char *string, size_t limit);
char *strchr(const char *string, int character);
char *strrchr(const char *string, int character);
char *strstr(const char *string, const char *part);
size_t strspn(const char *string, const char *set);
size_t strcspn(const char *string, const char *set);
char *strpbrk(const char *string, const char *set);
char *strsep(char **rest, const char *set);
char *strtok(char *string, const char *set);
char *strtok_r(char *string, const char *set, char **rest);
int memcmp(const void *first, const void *second, size_t size);
void *memchr(const void *bytes, int byte, size_t size);
void *memcpy(void *to, const void *from, size_t size);
void *memmove(void *to, const void *from, size_t size);
void *memset(void *to, int byte, size_t size);
void bzero(void *to, size_t size);

// ctype.h
int isalnum(int), isalpha(int), isblank(int), iscntrl(int), isdigit(int), isgraph(int), islower(int), isprint(int);
int ispunct(int), isspace(int), isupper(int), isxdigit(int), tolower(int), toupper(int);

// math.h
double fabs(double), floor(double), ceil(double), round(double), trunc(double), rint(double), sqrt(double);
double cbrt(double), exp(double), exp2(double), log(double), log2(double), log10(double), sin(double), cos(double);
double tan(double), asin(double), acos(double), atan(double), sinh(double), cosh(double), tanh(double);
double pow(double, double), fmod(double, double), atan2(double, double), hypot(double, double);
double fmin(double, double), fmax(double, double), copysign(double, double), modf(double, double *);
float fabsf(float), floorf(float), ceilf(float), roundf(float), truncf(float), sqrtf(float), expf(float), logf(float);
float sinf(float), cosf(float), tanf(float), powf(float, float), fmodf(float, float), atan2f(float, float);
float fminf(float, float), fmaxf(float, float);
long lround(double), lroundf(float);
int isnan(double), isinf(double), isfinite(double), signbit(double);

// Block.h
void *_Block_copy(const void *block);
void _Block_release(const void *block);
#define Block_copy(...) ((__typeof__(__VA_ARGS__))_Block_copy((const void *)(__VA_ARGS__)))
#define Block_release(...) _Block_release((const void *)(__VA_ARGS__))
