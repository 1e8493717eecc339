// Method lookup, perform:, hook dispatch and compilation.
#include "smalltalk/compiler.h"
#include "suite.h"

// Several superclasses lie between this class and the method.
static Class *deep_class(Vm *vm) {
  return class_of(vm, result_of(vm, "OrderedCollection new"));
}

static void lookup_uncached(MicroState *state) {
  Vm *vm = start_vm();
  Class *class = deep_class(vm);
  Value selector = symbol_named(vm, "yourself");
  while (micro_running(state, BATCH))
    for (size_t index = 0; index < BATCH; index++)
      MICRO_KEEP(lookup_method(vm, class, selector));
  facet_free(vm);
}

static void lookup_in_global_cache(MicroState *state) {
  Vm *vm = start_vm();
  ClassIndex class_index = deep_class(vm)->index;
  Value selector = symbol_named(vm, "yourself");
  while (micro_running(state, BATCH))
    for (size_t index = 0; index < BATCH; index++)
      MICRO_KEEP(lookup_cached(vm, class_index, selector));
  facet_free(vm);
}

// The argument is the number of selectors that take turns.
static void perform_lookup(MicroState *state) {
  static const char *const names[] = {"yourself",    "hash", "size",  "isEmpty",
                                      "printString", "copy", "first", "isNil"};
  Vm *vm = start_vm();
  ClassIndex class_index = deep_class(vm)->index;
  Value selectors[BATCH];
  for (size_t index = 0; index < BATCH; index++)
    selectors[index] = symbol_named(vm, names[index % (size_t)micro_argument(state)]);
  while (micro_running(state, BATCH))
    for (size_t index = 0; index < BATCH; index++)
      MICRO_KEEP(lookup_for_perform(vm, class_index, selectors[index]));
  facet_free(vm);
}

static void count_event(FacetVm *vm, const FacetEvent *event, void *count) {
  ++*(uint64_t *)count;
}

// The argument is the number of listeners. A variant without hooks has none, and no check either.
static void hook_dispatch(MicroState *state) {
  Vm *vm = start_vm();
  uint64_t counts[2] = {0};
  for (int64_t index = 0; FACET_HOOKS && index < micro_argument(state); index++)
    facet_hook_register(vm, FACET_EVENT_OBJECT_ALLOCATE, count_event, &counts[index]);
  Value object = result_of(vm, "Object new");
  while (micro_running(state, BATCH)) {
    for (size_t index = 0; index < BATCH; index++) {
      hooks_allocated(vm, &vm->hooks, object);
      MICRO_KEEP(object);
    }
  }
  micro_counter(state, "callbacks", (double)(counts[0] + counts[1]));
  facet_free(vm);
}

static const char hot_loop[] = "(1 to: 20000) inject: 0 into: [ :sum :each | sum + (each \\\\ 7) ]";

static void compile_to_bytecode(MicroState *state) {
  Vm *vm = start_vm();
  Class *class = class_of(vm, NIL);
  while (micro_running(state, 1)) {
    CompileError error;
    Source source = source_new(vm, symbol_named(vm, "micro"), text_of(hot_loop), 1, 1);
    if (!compile_playground(vm, class, source, &error))
      micro_fail(state, "the source does not compile");
    vm_collect_if_due(vm);
  }
  facet_free(vm);
}

// In a new VM, so that a JIT has to compile the loop each time.
static void compile_and_run(MicroState *state) {
  while (micro_running(state, 1)) {
    micro_pause(state);
    Vm *vm = start_vm();
    micro_resume(state);
    MICRO_KEEP(result_of(vm, hot_loop));
    micro_pause(state);
    facet_free(vm);
    micro_resume(state);
  }
}

void register_execution_benchmarks(void) {
  micro_register("lookup/uncached", lookup_uncached);
  micro_register("lookup/cached", lookup_in_global_cache);
  micro_range(micro_register("perform/selectors", perform_lookup), 1, 8, 8);
  micro_range(micro_register("hook/listeners", hook_dispatch), 0, 2, 2);
  micro_register("compile/bytecode", compile_to_bytecode);
  micro_register("compile/hot-loop", compile_and_run);
}
