#include "runtime/library.h"

#include <dlfcn.h>

#include "runtime/vm.h"

void *libraries_open(Vm *vm, Libraries *libraries, const char *path) {
  // Without a slash, dlopen would search the system's folders instead of the current one.
  Buffer file = {0};
  buffer_printf(&file, "%s%s%c", strchr(path, '/') ? "" : "./", path, '\0');
  void *library = dlopen(file.items, RTLD_NOW);
  free(file.items);
  if (library)
    VECTOR_PUSH(*libraries, library);
  else
    vm_report(vm, "%s: cannot load this library: %s\n", path, dlerror());
  return library;
}

void libraries_close(Libraries *libraries) {
  VECTOR_EACH (library, *libraries)
    dlclose(*library);
  free(libraries->items);
}
