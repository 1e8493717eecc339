// usage: asml-program NUMBER text|output
// Prints a random program, or what it must print.
#include <stdio.h>

#include "tree.h"

int main(int count, char **words) {
  if (count != 3) {
    fputs("usage: asml-program NUMBER text|output\n", stderr);
    return 2;
  }
  Buffer text = {0};
  Buffer output = {0};
  random_program((unsigned)strtoul(words[1], NULL, 10), &text, &output);
  fputs(strcmp(words[2], "text") == 0 ? text.items : output.items, stdout);
  free(text.items);
  free(output.items);
  return 0;
}
