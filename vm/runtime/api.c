// The public functions that make a VM and run code in it.
#include "facet/values.h"
#include "object/binding.h"
#include "runtime/vm.h"
#include "smalltalk/loader.h"
#include "store/store.h"

FacetVm *facet_new(const FacetOptions *options) {
  return vm_new(options, embedded_kernel);
}

FacetResult facet_finish(FacetVm *vm) {
  if (!vm_is_idle(vm, __func__))
    return FACET_ERROR;
  if (!vm->finished) {
    vm->finished = true;
    method_cache_save(vm);
    fibers_destroy(vm);
    events_emit(&vm->events, vm, EVENT_VM_END, NIL);
  }
  return vm->lost_output ? FACET_ERROR : FACET_OK;
}

// The host sees every event before it gets the result.
static FacetResult back_to_host(Vm *vm, FacetResult result) {
  hooks_flush(vm);
  return result;
}

void facet_free(FacetVm *vm) {
  if (!vm || !vm_is_idle(vm, __func__))
    return;
  facet_finish(vm);
  vm_free(vm);
}

FacetResult facet_load(FacetVm *vm, const char *path) {
  if (!vm_is_idle(vm, __func__))
    return FACET_ERROR;
  return back_to_host(vm, vm->method_cache ? method_cache_load(vm, path) : load_path(vm, path));
}

FacetResult facet_compute(FacetVm *vm, const char *name, const char *source, FacetValue *value) {
  return vm_is_idle(vm, __func__)
             ? back_to_host(vm, load_playground(vm, name, text_of(source), value))
             : FACET_ERROR;
}

static FacetResult print_line(Vm *vm, Value value) {
  FacetResult result = vm_send(vm, value, "printString", &value);
  if (result != FACET_OK)
    return result;
  Buffer line = {0};
  if (is_string(value))
    string_append_utf8(value, &line);
  VECTOR_PUSH(line, '\n');
  vm_write(vm, FACET_STDOUT, buffer_text(&line));
  free(line.items);
  return FACET_OK;
}

FacetResult facet_evaluate(FacetVm *vm, const char *name, const char *source, bool print) {
  Value value;
  FacetResult result =
      vm_is_idle(vm, __func__) ? load_playground(vm, name, text_of(source), &value) : FACET_ERROR;
  return back_to_host(vm, result == FACET_OK && print ? print_line(vm, value) : result);
}

FacetResult facet_set_global(FacetVm *vm, const char *name, FacetValue value) {
  if (!value || !vm_is_idle(vm, __func__))
    return FACET_ERROR;
  global_define(vm, symbol_named(vm, name), value);
  return FACET_OK;
}

int facet_exit_status(const FacetVm *vm) {
  return vm->exit_status;
}
