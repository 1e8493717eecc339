// A C program that holds a Smalltalk VM: it gives the VM a value and a native method, runs some
// code, and reads the result.
#include <stdio.h>
#include <string.h>

#include <facet/native.h>

static void write_output(void *context, FacetStream stream, const char *bytes, size_t length) {
  fwrite(bytes, 1, length, stream == FACET_STDOUT ? stdout : stderr);
}

static FacetValue utf8_size(FacetVm *vm, const FacetValue *arguments) {
  size_t length;
  return facet_to_string(vm, arguments[0], &length) ? facet_integer(vm, (int64_t)length) : NULL;
}

static bool measure(FacetVm *vm, const char *text, int64_t *tail_bytes) {
  FacetValue result;
  return facet_register_native(vm, "String", "utf8Size", utf8_size) == FACET_OK &&
         facet_set_global(vm, "Input", facet_string(vm, text, strlen(text))) == FACET_OK &&
         facet_compute(vm, "example", "Input utf8Size - Input size", &result) == FACET_OK &&
         facet_to_integer(result, tail_bytes);
}

int main(int count, char **arguments) {
  FacetVm *vm = facet_new(&(FacetOptions){.write = write_output});
  int64_t tail_bytes;
  bool measured = vm && measure(vm, count > 1 ? arguments[1] : "naïve café", &tail_bytes);
  if (measured)
    printf("%lld more bytes than characters\n", (long long)tail_bytes);
  facet_free(vm);
  return measured ? 0 : 1;
}
