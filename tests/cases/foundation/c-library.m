static int compareInts(const void *first, const void *second) { return *(const int *)first - *(const int *)second; }
static void farewell(void) { puts("atexit"); }

int main(void) {
  char buffer[16] = "ab", *end, *made;
  strncat(strcat(buffer, "cd"), "efgh", 2);
  printf("%s %s %s %s\n", buffer, strchr(buffer, 'c'), strrchr("a.b.c", '.'), strstr(buffer, "de")); //> abcdef cdef .c def
  printf("%zu %s\n", strlcpy(buffer, "0123456789abcdefgh", 4), buffer);                             //> 18 012
  printf("%d %d %d\n", strcmp("a", "c"), strcasecmp("Ab", "aB"), memcmp("ab", "aa", 2));            //> -2 0 1
  char words[] = " one,two  three";
  for (char *word = strtok(words, " ,"); word; word = strtok(NULL, " ,")) printf("[%s]", word);
  puts(""); //> [one][two][three]
  long hex = strtol(" -0x1fz", &end, 0);
  printf("%ld %s %ld %lu %g\n", hex, end, atol("99999999999999999999"), strtoul("777", NULL, 8), atof("2.5e1")); //> -31 z 9223372036854775807 511 25
  printf("%d%d%d%d %c\n", isalpha('a'), isdigit('a'), isspace('\n'), isxdigit('g'), toupper('q'));  //> 1010 Q

  int numbers[] = {5, 3, 9, 1, 7}, wanted = 7;
  qsort(numbers, 5, sizeof(int), compareInts);
  printf("%d %d %ld\n", numbers[0], numbers[4], (int *)bsearch(&wanted, numbers, 5, sizeof(int), compareInts) - numbers); //> 1 9 3
  printf("%d %ld %ld\n", rand(), random(), random()); //> 16807 1804289383 846930886
  double real;
  int scanned = sscanf("x=12, 0x1f skip 2.5 abcdef!", "x=%d,%li %*s %lf %3s%c%d", &wanted, &hex, &real, buffer, words, numbers);
  printf("%d: %d %ld %g %s %c %d\n", scanned, wanted, hex, real, buffer, words[0], sscanf(" ", "%d", &wanted)); //> 5: 12 31 2.5 abc d -1
  asprintf(&made, "%g %g %g %ld", sqrt(2.25), pow(2, 10), fmod(7, 4), lround(2.5));
  fprintf(stderr, "%s\n", made = realloc(made, 100));                        //> 1.5 1024 3 3
  printf("%zu %d %d\n", malloc_size(made), malloc(SIZE_MAX) == NULL, isnan(NAN)); //> 112 1 1
  printf("[%f] [%5.1f] [%+.0e] [%#x] [%.0d] [%05s]\n", NAN, -INFINITY, 1500.0, 0, 0, "a"); //> [nan] [ -inf] [+2e+03] [0] [] [0000a]
  int next = 1;
  printf("%d\n", MAX(next++, MIN(0, 5))); //> 1
  atexit(farewell);
  exit(next - 2); //> atexit
}
