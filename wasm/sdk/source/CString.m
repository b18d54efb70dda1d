// string.h, on top of libc_natives.cpp.
#import "Private.h"

void bzero(void *to, size_t size) { memset(to, 0, size); }
char *strcpy(char *to, const char *from) { return memcpy(to, from, strlen(from) + 1); }
char *strcat(char *to, const char *from) { return strncat(to, from, SIZE_MAX); }
char *strdup(const char *string) { return strndup(string, SIZE_MAX); }
int strcasecmp(const char *first, const char *second) { return strncasecmp(first, second, SIZE_MAX); }

static char *copyTerminated(char *to, const char *from, size_t limit) {
  size_t length = strnlen(from, limit);
  to[length] = 0;
  return memcpy(to, from, length);
}

char *strndup(const char *string, size_t limit) { return copyTerminated(malloc(strnlen(string, limit) + 1), string, limit); }
char *strncpy(char *to, const char *from, size_t limit) { return memcpy(memset(to, 0, limit), from, strnlen(from, limit)); }

char *strncat(char *to, const char *from, size_t limit) {
  copyTerminated(to + strlen(to), from, limit);
  return to;
}

size_t strlcpy(char *to, const char *from, size_t size) {
  if (size) copyTerminated(to, from, size - 1);
  return strlen(from);
}

size_t strlcat(char *to, const char *from, size_t size) {
  size_t length = strnlen(to, size);
  return length + strlcpy(to + length, from, size - length);
}

int strncasecmp(const char *first, const char *second, size_t limit) {
  for (; limit; limit--, first++, second++) {
    int difference = tolower((unsigned char)*first) - tolower((unsigned char)*second);
    if (difference || !*first) return difference;
  }
  return 0;
}

char *strrchr(const char *string, int character) {
  for (char *next = (char *)string + strlen(string); next >= string; next--)
    if (*next == (char)character) return next;
  return NULL;
}

char *strpbrk(const char *string, const char *set) {
  string += strcspn(string, set);
  return *string ? (char *)string : NULL;
}

char *strsep(char **rest, const char *set) {
  char *token = *rest;
  if (token && (*rest = strpbrk(token, set))) *(*rest)++ = 0;
  return token;
}

char *strtok_r(char *string, const char *set, char **rest) {
  if (string) *rest = string;
  char *token;
  do token = strsep(rest, set);
  while (token && !*token);
  return token;
}

char *strtok(char *string, const char *set) {
  static char *rest;
  return strtok_r(string, set, &rest);
}
