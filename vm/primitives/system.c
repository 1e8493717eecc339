// The VM and its host: globals, collection, clocks, output, arguments and exit.
#include "object/binding.h"
#include "primitives/primitive.h"
#include "runtime/vm.h"

Value primitive_exit(Vm *vm, Value *arguments) {
  if (!is_integer_between(arguments[1], 0, UINT8_MAX))
    return PRIMITIVE_FAILED;
  vm->exit_status = (int)small_integer_value(arguments[1]);
  fiber_return_to_host(vm, FACET_EXITED);
}

// Ends what the host asked for, after an error has been reported.
Value primitive_abandon(Vm *vm, Value *arguments) {
  fiber_return_to_host(vm, FACET_ERROR);
}

static Value collect(Vm *vm, Value *arguments, CollectionKind kind) {
  // A primitive's frame is not linked, so these two hold whatever was there before.
  arguments[FRAME_RETURN_PC] = arguments[FRAME_CALLER] = NIL;
  vm_collect(vm, kind);
  return small_integer(
      (int64_t)(vm->heap.max_bytes - size_min(heap_tenured_bytes(&vm->heap), vm->heap.max_bytes)));
}

// Both answer the bytes left below the limit.
Value primitive_collect_globally(Vm *vm, Value *arguments) {
  return collect(vm, arguments, COLLECTION_GLOBAL);
}
Value primitive_collect_locally(Vm *vm, Value *arguments) {
  return collect(vm, arguments, COLLECTION_LOCAL);
}

// Since the start of 1901.
Value primitive_utc_microseconds(Vm *vm, Value *arguments) {
  const int64_t microseconds_before_1970 = INT64_C(2177452800) * 1000000;
  return small_integer((int64_t)(clock_nanoseconds(CLOCK_REALTIME) / 1000) +
                       microseconds_before_1970);
}

Value primitive_monotonic_nanoseconds(Vm *vm, Value *arguments) {
  return small_integer((int64_t)clock_nanoseconds(CLOCK_MONOTONIC));
}

// Takes a String, and 1 or 2 for the stream. An empty String flushes.
Value primitive_write(Vm *vm, Value *arguments) {
  if (!is_string(arguments[1]) || !is_integer_between(arguments[2], FACET_STDOUT, FACET_STDERR))
    return PRIMITIVE_FAILED;
  Buffer text = {0};
  string_append_utf8(arguments[1], &text);
  vm_write(vm, (FacetStream)small_integer_value(arguments[2]), buffer_text(&text));
  free(text.items);
  return arguments[0];
}

Value primitive_arguments(Vm *vm, Value *arguments) {
  ValueVector strings = {0};
  for (size_t i = 0; i < vm->options.argument_count; i++)
    VECTOR_PUSH(strings, string_from_utf8(&vm->heap, text_of(vm->options.arguments[i])) ?: NIL);
  return array_from_vector(vm, &strings);
}

typedef struct {
  Text name;
  Value count;
} CounterSearch;

static void match_counter(void *context, const char *name, uint64_t count) {
  CounterSearch *search = context;
  if (text_is(search->name, name))
    search->count = small_integer((int64_t)count);
}

// One of the counters of --stats, by name.
Value primitive_counter(Vm *vm, Value *arguments) {
  if (!is_string(arguments[1]))
    return PRIMITIVE_FAILED;
  CounterSearch search = {object_text(arguments[1]), PRIMITIVE_FAILED};
  facet_each_counter(vm, match_counter, &search);
  return search.count;
}

Value primitive_global_binding(Vm *vm, Value *arguments) {
  return is_symbol(arguments[1]) ? global_find(vm, arguments[1]) ?: NIL : PRIMITIVE_FAILED;
}

Value primitive_define_global(Vm *vm, Value *arguments) {
  if (!is_symbol(arguments[1]))
    return PRIMITIVE_FAILED;
  global_define(vm, arguments[1], arguments[2]);
  return arguments[2];
}

Value primitive_remove_global(Vm *vm, Value *arguments) {
  if (!is_symbol(arguments[1]))
    return PRIMITIVE_FAILED;
  global_remove(vm, arguments[1]);
  return arguments[0];
}

Value primitive_binding_name(Vm *vm, Value *arguments) {
  return is_instance(arguments[0], CLASS_BINDING) ? binding_name(arguments[0]) : PRIMITIVE_FAILED;
}

Value primitive_binding_value(Vm *vm, Value *arguments) {
  return is_instance(arguments[0], CLASS_BINDING) ? binding_value(arguments[0]) : PRIMITIVE_FAILED;
}

Value primitive_assign_binding(Vm *vm, Value *arguments) {
  if (!is_instance(arguments[0], CLASS_BINDING))
    return PRIMITIVE_FAILED;
  binding_assign(vm, arguments[0], arguments[1]);
  return arguments[1];
}

// The seconds by which local time is ahead of UTC at a Unix time.
Value primitive_utc_offset(Vm *vm, Value *arguments) {
  if (!is_small_integer(arguments[1]))
    return PRIMITIVE_FAILED;
  time_t moment = small_integer_value(arguments[1]);
  struct tm local;
  return localtime_r(&moment, &local) ? small_integer(local.tm_gmtoff) : PRIMITIVE_FAILED;
}
