// The facet command.
#include <stdio.h>

#include "facet/facet.h"
#include <stdlib.h>
#include <string.h>

static void write_out(void *context, FacetStream stream, const char *bytes, size_t length) {
  if (stream == FACET_STDERR || length == 0)
    fflush(stdout);
  if (length)
    fwrite(bytes, 1, length, stream == FACET_STDOUT ? stdout : stderr);
}

static void show(void *context, const char *name, uint64_t count) {
  fprintf(stderr, "%s=%llu ", name, (unsigned long long)count);
}

int main(int count, char **arguments) {
  FacetOptions options = {.write = write_out};
  const char *loads[16];
  const char *expression = NULL;
  int load_count = 0, i = 1;
  bool stats = false;
  for (; i < count && arguments[i][0] == '-'; i++) {
    if (!strcmp(arguments[i], "--load"))
      loads[load_count++] = arguments[++i];
    else if (!strcmp(arguments[i], "-e"))
      expression = arguments[++i];
    else if (!strcmp(arguments[i], "--gc-stress"))
      options.gc_stress = true;
    else if (!strcmp(arguments[i], "--stats"))
      stats = true;
  }
  if (i < count)
    loads[load_count++] = arguments[i++];
  options.arguments = (const char *const *)arguments + i;
  options.argument_count = (size_t)(count - i);
  FacetVm *vm = facet_new(&options);
  FacetResult result = FACET_OK;
  for (int j = 0; j < load_count && result == FACET_OK; j++)
    result = facet_load(vm, loads[j]);
  if (expression && result == FACET_OK)
    result = facet_evaluate(vm, "-e", expression, true);
  if (stats)
    facet_each_counter(vm, show, NULL);
  return result == FACET_EXITED ? facet_exit_status(vm) : result != FACET_OK;
}
