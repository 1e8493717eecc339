// The JIT's part of the VM's state, from start to end.
#include "jit/compiled.h"
#include "jit/offsets.h"
#include "jit/stubs.h"
#include "runtime/vm.h"

_Static_assert(VM_GLOBAL_CACHE == offsetof(Vm, jit.global_cache) &&
                   VM_ARGUMENTS == offsetof(Vm, jit.arguments) &&
                   VM_REGISTERS == offsetof(Vm, jit.registers) &&
                   VM_FLOAT_REGISTERS == offsetof(Vm, jit.registers[FIRST_FLOAT_REGISTER]) &&
                   VM_NATIVE_EXIT == offsetof(Vm, running.native_exit) &&
                   CODE_ENTRY == offsetof(Code, entry) &&
                   1 << CACHE_ENTRY_SHIFT == sizeof(GlobalCacheEntry) &&
                   CACHE_INDEX_MASK == GLOBAL_CACHE_SIZE - 1 &&
                   CACHE_ENTRY_CLASS == offsetof(GlobalCacheEntry, class_index) &&
                   CACHE_ENTRY_TARGET == offsetof(GlobalCacheEntry, target),
               "jit/offsets.h is out of date");

bool jit_init(Vm *vm) {
  JitState *state = &vm->jit;
  state->collect = jit_stub_collect;
  state->remember = jit_stub_remember;
  state->exit = jit_stub_exit;
  state->primitive = jit_stub_primitive;
  state->event = jit_stub_event;
  state->send = jit_stub_send;
  state->global_cache = vm->lookup.global_cache;
  state->private = allocate_zeroed(1, sizeof(Jit));
  start_counting_heat(vm);
  listen_for_housekeeping(vm);
  return passes_parse(vm, vm->options.jit_passes_off, &state->private->passes_off);
}

void jit_destroy(Vm *vm) {
  Jit *jit = vm->jit.private;
  VECTOR_EACH (compiled, jit->all)
    release_compiled(*compiled);
  free(jit->all.items);
  free((void *)jit->safepoints);
  code_space_destroy(&jit->space);
  free(jit);
}

JitCounters jit_counters(const Vm *vm) {
  return vm->jit.private->counters;
}
