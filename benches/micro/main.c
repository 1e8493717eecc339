#include <stdio.h>

#include "suite.h"

static void write_errors(void *context, FacetStream stream, const char *bytes, size_t length) {
  if (length)
    fwrite(bytes, 1, length, stderr);
}

Vm *start_vm(void) {
  return checked(facet_new(&(FacetOptions){.write = write_errors}));
}

Value result_of(Vm *vm, const char *source) {
  Value value;
  if (facet_compute(vm, "micro", source, &value) != FACET_OK)
    exit(EXIT_FAILURE);
  return value;
}

int main(int count, char **arguments) {
  register_memory_benchmarks();
  register_execution_benchmarks();
  return micro_main(count, arguments);
}
