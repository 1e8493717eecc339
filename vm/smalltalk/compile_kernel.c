// The build step that compiles the kernel library into the store that every VM embeds.
#include <stdio.h>

#include "object/binding.h"
#include "runtime/vm.h"
#include "smalltalk/loader.h"
#include "store/store.h"

static void write_error(void *context, FacetStream stream, const char *bytes, size_t length) {
  fwrite(bytes, 1, length, stderr);
}

// The kernel may name only globals that exist.
static bool check_globals(Vm *vm) {
  bool complete = true;
  TABLE_EACH (entry, vm->globals) {
    if (binding_state(entry->value) != BINDING_UNDECLARED)
      continue;
    fprintf(stderr, "the kernel names %.*s, which it does not define\n",
            TEXT_ARGUMENTS(object_text(entry->key)));
    complete = false;
  }
  return complete;
}

static bool save(const char *path, const Buffer *bytes) {
  FILE *file = fopen(path, "wb");
  bool written = file && fwrite(bytes->items, 1, bytes->count, file) == bytes->count;
  if (file && fclose(file) == 0 && written)
    return true;
  perror(path);
  return false;
}

int main(int count, char **arguments) {
  if (count != 3) {
    fprintf(stderr, "usage: %s KERNEL_FOLDER OUTPUT\n", arguments[0]);
    return 2;
  }
  Vm *vm = vm_new(&(FacetOptions){.write = write_error}, NULL);
  if (!vm)
    return 1;
  Buffer store = {0};
  bool done = load_path(vm, arguments[1]) == FACET_OK && check_globals(vm);
  if (done)
    store_write(vm, &store);
  done = done && save(arguments[2], &store);
  free(store.items);
  vm_free(vm);
  return done ? 0 : 1;
}
