// Takes the input as the method cache of Square.st. Whatever it holds, the program must compute
// what its source says.
#include "facet/values.h"
#include "scratch.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const FacetCacheMode modes[] = {FACET_CACHE_INDEXED, FACET_CACHE_LAZY, FACET_CACHE_EAGER};
  for (size_t i = 0; i < COUNT_OF(modes); i++) {
    write_input("cache", data, size);
    FacetVm *vm = checked(facet_new(&(FacetOptions){
        .method_cache = "cache", .method_cache_mode = modes[i], .max_heap = 64 * MIB}));
    FacetValue value;
    int64_t area;
    if (facet_load(vm, "Square.st") != FACET_OK ||
        facet_compute(vm, "check", "(Square side: 4) area", &value) != FACET_OK ||
        !facet_to_integer(value, &area) || area != 16)
      abort();
    facet_free(vm);
  }
  return 0;
}
