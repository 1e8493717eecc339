#include "runtime/vm.h"

#include <stdarg.h>

#include "object/binding.h"
#include "primitives/regex.h"
#include "runtime/unloading.h"
#include "store/store.h"

#define DEFAULT_MAX_HEAP (4 * GIB)

static void visit_roots(Vm *vm, Visitor *visitor) {
  fibers_visit(vm, visitor);
  VECTOR_EACH (handle, vm->handles)
    visit(visitor, handle);
  hooks_visit(vm, visitor);
  if (!visitor->wants_all)
    return;
  classes_visit(vm, visitor);
  globals_visit(vm, visitor);
  table_visit(&vm->stored_classes, visitor);
  table_visit(&vm->script_variables, visitor);
}

static void visit_method(Value method, Visitor *visitor) {
  code_visit(as_code(method), visitor);
  jit_visit_code(as_code(method), visitor);
}

static void release_method(Vm *vm, Value method) {
  jit_release_code(vm, as_code(method));
  code_release(as_code(method));
}

static void forget_unmarked(Vm *vm) {
  unloading_remove_unreached(vm);
  globals_forget_unmarked(vm);
  memo_forget_unmarked(&vm->memo);
  lookup_forget_unmarked(&vm->lookup);
  symbol_table_forget_unmarked(&vm->symbols);
}

static const HeapClient heap_client = {visit_roots, visit_method, release_method,
                                       unloading_visit_reached, forget_unmarked};

Vm *vm_new(const FacetOptions *options, const uint8_t *store) {
  Vm *vm = allocate_zeroed(1, sizeof(Vm));
  vm->options = *options;
  vm->store = store;
  if (!heap_init(&vm->heap, options->max_heap ? options->max_heap : DEFAULT_MAX_HEAP,
                 options->gc_stress, &heap_client, vm)) {
    vm_report(vm, "cannot reserve address space for the heap; try a smaller limit\n");
    free(vm);
    return NULL;
  }
  while (vm->classes.count < FIRST_ORDINARY_CLASS)
    VECTOR_PUSH(vm->classes, NULL);
  mpz_init(vm->large_result);
  hooks_init(vm);
  if (!jit_init(vm)) {
    vm_free(vm);
    return NULL;
  }
  if (store)
    class_finish_bootstrap(vm);
  method_cache_open(vm);
  if (hooks_start_tools(vm))
    return vm;
  vm_free(vm);
  return NULL;
}

void vm_free(Vm *vm) {
  alarm_free(vm->timer);
  fibers_destroy(vm);
  heap_destroy(&vm->heap);
  jit_destroy(vm);
  hooks_destroy(vm);
  classes_destroy(vm);
  method_cache_destroy(vm);
  memo_forget(&vm->memo, NULL);
  lookup_destroy(&vm->lookup);
  events_destroy(&vm->events);
  natives_destroy(&vm->natives);
  regexes_destroy(vm);
  mpz_clear(vm->large_result);
  free(vm->host_text.items);
  free(vm->globals.entries);
  free(vm->stored_classes.entries);
  free(vm->script_variables.entries);
  free(vm->symbols.symbols);
  free(vm->handles.items);
  free(vm);
}

// A program that ignores OutOfMemory is stopped before the reserved addresses run out.
static void check_heap_limit(Vm *vm) {
  size_t used = heap_tenured_bytes(&vm->heap);
  if (used <= vm->heap.max_bytes)
    return;
  vm_interrupt(vm, INTERRUPT_OUT_OF_MEMORY);
  if (used > vm->heap.max_bytes + YOUNG_SPACE_BYTES && vm->fibers.current) {
    vm_report(vm, "out of memory: the heap is far past its limit of %zu bytes\n",
              vm->heap.max_bytes);
    fiber_return_to_host(vm, FACET_ERROR);
  }
}

void vm_collect(Vm *vm, CollectionKind kind) {
  bool global = kind == COLLECTION_GLOBAL;
  events_emit(&vm->events, vm, EVENT_GC_CYCLE_START, NIL);
  events_emit(&vm->events, vm, global ? EVENT_GLOBAL_GC_START : EVENT_LOCAL_GC_START, NIL);
  if (global && !vm->keeps_classes)
    unloading_choose_candidates(vm);
  heap_collect(&vm->heap, kind);
  unloading_finish(vm);
  fibers_announce_walk(vm);
  events_emit(&vm->events, vm, global ? EVENT_GLOBAL_GC_END : EVENT_LOCAL_GC_END, NIL);
  events_emit(&vm->events, vm, EVENT_GC_CYCLE_END, NIL);
  if (global)
    check_heap_limit(vm);
}

void vm_replace_references(Vm *vm, Replacement *replacements, size_t count) {
  jit_invalidate(vm, NULL);
  heap_replace_references(&vm->heap, replacements, count);
}

void vm_interrupt(Vm *vm, unsigned interrupt) {
  vm->interrupts |= interrupt;
  vm->stack_limit = 0;
  vm->native_limit = UINTPTR_MAX;
}

static void timer_expired(void *vm) {
  vm_interrupt(vm, INTERRUPT_TIMER);
}

bool vm_set_timer(Vm *vm, uint64_t nanoseconds) {
  if (!vm->timer && nanoseconds > 0)
    vm->timer = alarm_new(timer_expired, vm);
  if (vm->timer)
    alarm_set(vm->timer, nanoseconds);
  return vm->timer || nanoseconds == 0;
}

void vm_write(Vm *vm, FacetStream stream, Text text) {
  if (vm->options.write)
    vm->options.write(vm->options.context, stream, text.bytes, text.length);
}

void vm_report(Vm *vm, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  Buffer text = {0};
  buffer_vprintf(&text, format, arguments);
  va_end(arguments);
  vm_write(vm, FACET_STDERR, buffer_text(&text));
  free(text.items);
}

bool vm_is_idle(Vm *vm, const char *function) {
  bool idle = !vm->fibers.current && !hooks_are_delivering(vm);
  if (!idle)
    vm_report(vm, "%s cannot be called from a native method or a callback\n", function);
  return idle;
}

FacetResult vm_run(Vm *vm, Code *method, Value receiver, Value *result) {
  Value ignored;
  return fiber_run_main(vm, method, receiver, result ? result : &ignored);
}

FacetResult vm_send(Vm *vm, Value receiver, const char *selector, Value *result) {
  return vm_run(vm, lookup_cached(vm, class_index_of(receiver), symbol_named(vm, selector)),
                receiver, result);
}
