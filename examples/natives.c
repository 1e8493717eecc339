// Native methods in a shared library, which lookup finds by their names:
//
//   facet --native natives.so -e "#(1 2) << 3"
#include <stdlib.h>
#include <unistd.h>

#include <facet/native.h>

FacetNative Facet_Integer_populationCount, Facet_Array__03C_03C, Facet_Array_exchange_with_,
    FacetClass_SmalltalkImage_pageSize;

// Integer>>populationCount, for those that fit 64 bits
FacetValue Facet_Integer_populationCount(FacetVm *vm, const FacetValue *arguments) {
  int64_t number;
  return facet_to_integer(arguments[0], &number)
             ? facet_integer(vm, __builtin_popcountll((uint64_t)number))
             : NULL;
}

// Array>> << answers a copy with one more element
FacetValue Facet_Array__03C_03C(FacetVm *vm, const FacetValue *arguments) {
  size_t count = facet_slot_count(arguments[0]);
  FacetValue *elements = calloc(count + 1, sizeof(FacetValue));
  if (!elements)
    return NULL;
  for (size_t i = 0; i < count; i++)
    elements[i] = facet_slot(vm, arguments[0], i);
  elements[count] = arguments[1];
  FacetValue copy = facet_array(vm, elements, count + 1);
  free(elements);
  return copy;
}

// Array>>exchange:with:
FacetValue Facet_Array_exchange_with_(FacetVm *vm, const FacetValue *arguments) {
  FacetValue array = arguments[0];
  int64_t i, j;
  if (!facet_to_integer(arguments[1], &i) || !facet_to_integer(arguments[2], &j))
    return NULL;
  FacetValue first = facet_slot(vm, array, (size_t)i - 1);
  FacetValue second = facet_slot(vm, array, (size_t)j - 1);
  bool exchanged = first && facet_set_slot(vm, array, (size_t)i - 1, second) &&
                   facet_set_slot(vm, array, (size_t)j - 1, first);
  return exchanged ? array : NULL;
}

// SmalltalkImage class>>pageSize
FacetValue FacetClass_SmalltalkImage_pageSize(FacetVm *vm, const FacetValue *arguments) {
  return facet_integer(vm, sysconf(_SC_PAGESIZE));
}
