// The public functions of facet/facet.h.
#include "facet/facet.h"
#include "runtime/vm.h"
#include "smalltalk/loader.h"
#include "store/store.h"

FacetVm *facet_new(const FacetOptions *options) {
  return vm_new(options, embedded_kernel);
}

void facet_free(FacetVm *vm) {
  vm_free(vm);
}

FacetResult facet_load(FacetVm *vm, const char *path) {
  return load_path(vm, path);
}

FacetResult facet_evaluate(FacetVm *vm, const char *name, const char *source, bool print) {
  return load_playground(vm, name, text_of(source), print);
}

int facet_exit_status(const FacetVm *vm) {
  return vm->exit_status;
}
