// Header access, allocation and collection.
#include "suite.h"

static Value mixed_objects(Vm *vm) {
  return result_of(vm, "(1 to: 1024) collect: [ :each | "
                       "each even ifTrue: [ Array new: each ] ifFalse: [ ByteArray new: each ] ]");
}

static void header_format(MicroState *state) {
  Vm *vm = start_vm();
  const Value *objects = object_slots(mixed_objects(vm));
  while (micro_running(state, BATCH))
    for (size_t index = 0; index < BATCH; index++)
      MICRO_KEEP(object_format(objects[index]));
  facet_free(vm);
}

static void header_length(MicroState *state) {
  Vm *vm = start_vm();
  const Value *objects = object_slots(mixed_objects(vm));
  while (micro_running(state, BATCH))
    for (size_t index = 0; index < BATCH; index++)
      MICRO_KEEP(object_length(objects[index]));
  facet_free(vm);
}

static Value new_array(Vm *vm, size_t length) {
  return heap_new(&vm->heap, CLASS_ARRAY, FORMAT_INDEXABLE, length);
}

// Nothing survives, so the collections that this includes find no work.
static void allocate_array(MicroState *state) {
  Vm *vm = start_vm();
  size_t length = (size_t)micro_argument(state);
  uint64_t before = heap_allocated_bytes(&vm->heap);
  while (micro_running(state, BATCH)) {
    for (size_t index = 0; index < BATCH; index++)
      MICRO_KEEP(new_array(vm, length));
    vm_collect_if_due(vm);
  }
  micro_counter(state, "bytes", (double)(heap_allocated_bytes(&vm->heap) - before));
  facet_free(vm);
}

static void keep_new_list(Vm *vm, int64_t length) {
  Value list = NIL;
  for (int64_t index = 0; index < length; index++) {
    Value link = new_array(vm, 2);
    heap_store(&vm->heap, link, 0, list);
    list = link;
  }
  facet_set_global(vm, "Live", list);
}

static void collect_young(MicroState *state) {
  Vm *vm = start_vm();
  while (micro_running(state, 1)) {
    micro_pause(state);
    keep_new_list(vm, micro_argument(state));
    micro_resume(state);
    vm_collect(vm, COLLECTION_LOCAL);
  }
  facet_free(vm);
}

static void collect_all(MicroState *state) {
  Vm *vm = start_vm();
  keep_new_list(vm, micro_argument(state));
  while (micro_running(state, 1))
    vm_collect(vm, COLLECTION_GLOBAL);
  facet_free(vm);
}

void register_memory_benchmarks(void) {
  micro_register("header/format", header_format);
  micro_register("header/length", header_length);
  micro_range(micro_register("allocate/array", allocate_array), 2, 64, 8);
  micro_range(micro_register("collect/local", collect_young), 1000, 10000, 10);
  micro_range(micro_register("collect/global", collect_all), 1000, 100000, 100);
}
