// Compiles the input as a Tolk program, down to bytecode, without running it.
#include "tolk/tolk.h"
#include "scratch.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  write_input("input.tolk", data, size);
  FacetVm *vm = checked(facet_new(&(FacetOptions){.max_heap = 64 * MIB}));
  tolk_compile(vm, &(TolkRequest){.path = "input.tolk", .function = "main", .wants_listing = true});
  facet_free(vm);
  return 0;
}
