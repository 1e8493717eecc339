// What a host calls around fork, or around an outside checkpoint tool. The timer is the one thing
// that neither carries over.
#include "runtime/vm.h"

FacetResult facet_prepare_checkpoint(FacetVm *vm) {
  if (!vm_is_idle(vm, __func__))
    return FACET_ERROR;
  events_emit(&vm->events, vm, EVENT_CHECKPOINT, NIL);
  vm_write(vm, FACET_STDOUT, (Text){0});
  vm->had_timer |= vm->timer != NULL;
  alarm_free(vm->timer);
  vm->timer = NULL;
  return FACET_OK;
}

// The scheduler sets its timer again when it sees one expire.
FacetResult facet_resume(FacetVm *vm) {
  if (!vm_is_idle(vm, __func__))
    return FACET_ERROR;
  if (vm->had_timer)
    vm_interrupt(vm, INTERRUPT_TIMER);
  vm->had_timer = false;
  events_emit(&vm->events, vm, EVENT_RESTORE, NIL);
  return FACET_OK;
}
