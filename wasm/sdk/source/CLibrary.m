// stdio.h, stdlib.h and ctype.h, on top of libc_natives.cpp.
#import "Private.h"

static FILE streams[] = {{0}, {1}, {2}};
FILE *__stdinp = &streams[0], *__stdoutp = &streams[1], *__stderrp = &streams[2];

#define RETURN_WITH_ARGUMENTS(call) \
  WITH_ARGUMENTS_AFTER(format); \
  return call

int printf(const char *format, ...) { RETURN_WITH_ARGUMENTS(vprintf(format, arguments)); }
int fprintf(FILE *stream, const char *format, ...) { RETURN_WITH_ARGUMENTS(vprintf(format, arguments)); }
int sprintf(char *buffer, const char *format, ...) { RETURN_WITH_ARGUMENTS(vsprintf(buffer, format, arguments)); }
int snprintf(char *buffer, size_t size, const char *format, ...) { RETURN_WITH_ARGUMENTS(vsnprintf(buffer, size, format, arguments)); }
int asprintf(char **result, const char *format, ...) { RETURN_WITH_ARGUMENTS(vasprintf(result, format, arguments)); }
int vfprintf(FILE *stream, const char *format, va_list arguments) { return vprintf(format, arguments); }
int vsprintf(char *buffer, const char *format, va_list arguments) { return vsnprintf(buffer, SIZE_MAX, format, arguments); }

int vasprintf(char **result, const char *format, va_list arguments) {
  *result = malloc(vsnprintf(NULL, 0, format, arguments) + 1);
  return vsprintf(*result, format, arguments);
}

int fputc(int character, FILE *stream) {
  unsigned char byte = character;
  fwrite(&byte, 1, 1, stream);
  return byte;
}

int puts(const char *string) {
  printf("%s", string);
  return putchar('\n');
}

int putc(int character, FILE *stream) { return fputc(character, stream); }
int putchar(int character) { return fputc(character, stdout); }
int fputs(const char *string, FILE *stream) { return printf("%s", string); }

// Output is never buffered.
int fflush(FILE *stream) { return 0; }
void setbuf(FILE *stream, char *buffer) {}
int setvbuf(FILE *stream, char *buffer, int mode, size_t size) { return 0; }

static void (**exitHandlers)(void);
static NSUInteger exitHandlerCount;

int atexit(void (*function)(void)) {
  exitHandlers = realloc(exitHandlers, (exitHandlerCount + 1) * sizeof function);
  exitHandlers[exitHandlerCount++] = function;
  return 0;
}

void exit(int status) {
  while (exitHandlerCount) exitHandlers[--exitHandlerCount]();
  _exit(status);
}

// The environment is empty.
char *getenv(const char *name) { return NULL; }

int abs(int value) { return value < 0 ? -value : value; }
long labs(long value) { return value < 0 ? -value : value; }
long long llabs(long long value) { return labs(value); }

static int digitValue(char character) {
  if (isdigit(character)) return character - '0';
  return isalpha(character) ? tolower(character) - 'a' + 10 : INT_MAX;
}

static unsigned long parseInteger(const char *string, char **end, int base, BOOL isSigned) {
  const char *next = string;
  while (isspace(*next)) next++;
  BOOL isNegative = *next == '-';
  if (isNegative || *next == '+') next++;
  if ((base == 0 || base == 16) && *next == '0' && tolower(next[1]) == 'x' && isxdigit(next[2])) {
    next += 2;
    base = 16;
  }
  if (base == 0) base = *next == '0' ? 8 : 10;

  unsigned long value = 0, limit = isSigned ? (unsigned long)LONG_MAX + isNegative : ULONG_MAX;
  BOOL overflows = NO;
  for (int digit; (digit = digitValue(*next)) < base; string = ++next) {
    if (value > (limit - digit) / base) overflows = YES;
    value = value * base + digit;
  }
  if (end) *end = (char *)string;
  if (overflows) return limit;
  return isNegative ? -value : value;
}

long strtol(const char *string, char **end, int base) { return parseInteger(string, end, base, YES); }
long long strtoll(const char *string, char **end, int base) { return parseInteger(string, end, base, YES); }
unsigned long strtoul(const char *string, char **end, int base) { return parseInteger(string, end, base, NO); }
unsigned long long strtoull(const char *string, char **end, int base) { return parseInteger(string, end, base, NO); }
float strtof(const char *string, char **end) { return strtod(string, end); }
int atoi(const char *string) { return (int)atol(string); }
long atol(const char *string) { return strtol(string, NULL, 10); }
long long atoll(const char *string) { return atol(string); }
double atof(const char *string) { return strtod(string, NULL); }

static const char spaces[] = " \t\n\v\f\r";

// Reads one field of at most `width` bytes into `out`, unless that is NULL. Gives the bytes that it took.
static size_t scanField(const char *text, size_t width, char conversion, size_t size, void *out) {
  char *field = strndup(text, width), *end = field;
  if (strchr("diuxXo", conversion)) {
    int base = conversion == 'i' ? 0 : conversion == 'o' ? 8 : tolower(conversion) == 'x' ? 16 : 10;
    long value = parseInteger(field, &end, base, strchr("di", conversion) != NULL);
    if (out && end > field) memcpy(out, &value, size);
  } else if (strchr("efgEG", conversion)) {
    double value = strtod(field, &end);
    if (out && end > field && size == sizeof(double)) *(double *)out = value;
    if (out && end > field && size != sizeof(double)) *(float *)out = value;
  } else {
    if (!strchr("sc", conversion)) _NSUnsupported("sscanf");
    end += conversion == 's' ? strcspn(field, spaces) : strlen(field);
    if (out) memcpy(out, field, end - field);
    if (out && conversion == 's') ((char *)out)[end - field] = 0;
  }
  free(field);
  return end - field;
}

int sscanf(const char *text, const char *format, ...) {
  WITH_ARGUMENTS_AFTER(format);
  int count = 0;
  for (; *format; format++) {
    if (isspace(*format)) {
      text += strspn(text, spaces);
    } else if (*format != '%' || *++format == '%') {
      if (*text != *format) break;
      text++;
    } else {
      BOOL isKept = *format != '*';
      size_t width = strtoul(format + !isKept, (char **)&format, 10), size = sizeof(int);
      for (; *format && strchr("hlLqz", *format); format++) size = *format == 'h' ? size / 2 : sizeof(long);
      if (*format != 'c') text += strspn(text, spaces);
      size_t taken = scanField(text, width ?: *format == 'c' ? 1 : SIZE_MAX, *format, size, isKept ? va_arg(arguments, void *) : NULL);
      if (!taken) break;
      text += taken;
      count += isKept;
    }
  }
  return count || *text || !*format ? count : EOF;
}

void _NSMergeSort(char *items, size_t count, size_t size, BOOL (^isAfter)(void *, void *)) {
  if (count < 2) return;
  size_t leftBytes = count / 2 * size;
  char *right = items + leftBytes, *end = items + count * size;
  _NSMergeSort(items, count / 2, size, isAfter);
  _NSMergeSort(right, count - count / 2, size, isAfter);

  char *spare = memcpy(malloc(leftBytes), items, leftBytes);
  for (char *left = spare; left < spare + leftBytes; items += size) {
    char **from = right < end && isAfter(left, right) ? &right : &left;
    memcpy(items, *from, size);
    *from += size;
  }
  free(spare);
}

void qsort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *)) {
  _NSMergeSort(items, count, size, ^BOOL(void *first, void *second) { return compare(first, second) > 0; });
}

void *bsearch(const void *key, const void *items, size_t count, size_t size, int (*compare)(const void *, const void *)) {
  for (; count; count /= 2) {
    char *middle = (char *)items + count / 2 * size;
    int order = compare(key, middle);
    if (order == 0) return middle;
    if (order > 0) {
      items = middle + size;
      count--;
    }
  }
  return NULL;
}

// Park and Miller's generator, as on Darwin.
static uint64_t randomState = 1;
void srand(unsigned seed) { randomState = seed; }
int rand(void) { return (int)(randomState = (randomState ?: 123459876) * 16807 % RAND_MAX); }

// BSD's additive generator: each value is the sum of those 3 and 31 places before it.
enum { longLag = 31, shortLag = 3 };
static uint32_t lagged[longLag];
static NSUInteger drawCount;

void srandom(unsigned seed) {
  uint64_t value = lagged[0] = seed;
  for (int index = 1; index < longLag; index++) lagged[index] = value = (value ?: 123459876) * 16807 % RAND_MAX;
  drawCount = longLag;
  for (int discarded = 0; discarded < 10 * longLag; discarded++) random();
}

long random(void) {
  if (!drawCount) srandom(1);
  NSUInteger index = drawCount++;
  return (lagged[(index + shortLag) % longLag] += lagged[index % longLag]) >> 1;
}

// A run has to be repeatable, so this sequence is fixed too.
uint32_t arc4random(void) {
  static uint64_t state = 1;
  state = state * 6364136223846793005 + 1442695040888963407;
  return state >> 32;
}

uint32_t arc4random_uniform(uint32_t limit) { return limit ? arc4random() % limit : 0; }

int isdigit(int c) { return c >= '0' && c <= '9'; }
int islower(int c) { return c >= 'a' && c <= 'z'; }
int isupper(int c) { return c >= 'A' && c <= 'Z'; }
int isprint(int c) { return c >= ' ' && c <= '~'; }
int isblank(int c) { return c == ' ' || c == '\t'; }
int isspace(int c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
int iscntrl(int c) { return (c >= 0 && c < ' ') || c == 127; }
int isalpha(int c) { return islower(c) || isupper(c); }
int isalnum(int c) { return isalpha(c) || isdigit(c); }
int isgraph(int c) { return isprint(c) && c != ' '; }
int ispunct(int c) { return isgraph(c) && !isalnum(c); }
int isxdigit(int c) { return isalnum(c) && tolower(c) <= 'f'; }
int tolower(int c) { return isupper(c) ? c - 'A' + 'a' : c; }
int toupper(int c) { return islower(c) ? c - 'a' + 'A' : c; }
