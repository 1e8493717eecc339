// Fibers and timers, on which ProcessorScheduler builds. Smalltalk names a fiber by its number.
#include "primitives/primitive.h"
#include "runtime/vm.h"

// The new fiber will send runFiber to the receiver.
Value primitive_new_fiber(Vm *vm, Value *arguments) {
  const Fiber *fiber =
      fiber_new(vm, lookup_cached(vm, class_index_of(arguments[0]), symbol_named(vm, "runFiber")),
                arguments[0]);
  return fiber ? small_integer(fiber->number) : PRIMITIVE_FAILED;
}

// switchTo:ending:
Value primitive_switch_fiber(Vm *vm, Value *arguments) {
  if (!is_integer_between(arguments[1], 0, (int64_t)vm->fibers.all.count - 1))
    return PRIMITIVE_FAILED;
  Fiber *fiber = vm->fibers.all.items[small_integer_value(arguments[1])];
  bool ending = arguments[2] == TRUE_VALUE;
  if (!fiber || fiber == vm->fibers.current || (ending && vm->fibers.current->number == MAIN_FIBER))
    return PRIMITIVE_FAILED;
  fiber_switch(vm, fiber, ending);
  return NIL;
}

// Both take nanoseconds.
Value primitive_set_timer(Vm *vm, Value *arguments) {
  return is_integer_between(arguments[1], 0, SMALL_INTEGER_MAX) &&
                 vm_set_timer(vm, (uint64_t)small_integer_value(arguments[1]))
             ? NIL
             : PRIMITIVE_FAILED;
}

Value primitive_sleep(Vm *vm, Value *arguments) {
  if (!is_integer_between(arguments[1], 0, SMALL_INTEGER_MAX))
    return PRIMITIVE_FAILED;
  vm_write(vm, FACET_STDOUT, (Text){0});
  struct timespec duration = timespec_from_nanoseconds((uint64_t)small_integer_value(arguments[1]));
  nanosleep(&duration, NULL);
  return NIL;
}
