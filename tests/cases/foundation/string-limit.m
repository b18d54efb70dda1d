int main(void) {
  NSMutableString *text = [@"double" mutableCopy];
  for (;;) [text appendString:text];
}
//! limit: sdk-string-limit
