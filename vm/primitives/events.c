// Exceptions are Smalltalk code, which tells the hooks about them through these. The receiver is
// the exception.
#include "primitives/primitive.h"
#include "runtime/vm.h"

static Value announce(Vm *vm, FacetEventKind kind, Value exception) {
  if (hooks_want(&vm->hooks, kind))
    hooks_fire(vm, kind, NULL, exception);
  return exception;
}

Value primitive_announce_throw(Vm *vm, Value *arguments) {
  return announce(vm, FACET_EVENT_EXCEPTION_THROW, arguments[0]);
}

Value primitive_announce_catch(Vm *vm, Value *arguments) {
  return announce(vm, FACET_EVENT_EXCEPTION_CATCH, arguments[0]);
}

Value primitive_announce_crash(Vm *vm, Value *arguments) {
  return announce(vm, FACET_EVENT_PROCESS_CRASH, arguments[0]);
}
