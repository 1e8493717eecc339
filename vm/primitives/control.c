// Primitives that run other code: perform:, block evaluation and doesNotUnderstand:. Each
// rearranges its arguments and forwards to that code, so none leaves a frame.
#include "object/array.h"
#include "primitives/primitive.h"
#include "runtime/vm.h"

static Value forward(Vm *vm, Code *target) {
  vm->forwarded = target;
  return PRIMITIVE_FORWARDED;
}

static bool is_performer(const Code *method) {
  return method->kind == CODE_PRIMITIVE && (method->primitive == PRIMITIVE_perform ||
                                            method->primitive == PRIMITIVE_perform_with_array ||
                                            method->primitive == PRIMITIVE_perform_in_superclass ||
                                            method->primitive == PRIMITIVE_execute_method);
}

// A chain of these primitives makes no frame and passes no poll, and an Array that holds itself can
// make it endless. So it is followed here, where its length shows.
static Value follow_chain(Vm *vm, Code *performer, Value *arguments) {
  enum { LONGEST_CHAIN = 1000 };
  if (vm->performs_in_chain == LONGEST_CHAIN) {
    arguments[0] = NIL;
    return forward(
        vm, lookup_cached(vm, CLASS_UNDEFINED_OBJECT, symbol_named(vm, "signalEndlessPerform")));
  }
  arguments[FRAME_CODE] = code_value(performer);
  vm->performs_in_chain++;
  Value result = performer->function(vm, arguments);
  vm->performs_in_chain--;
  return result == PRIMITIVE_FAILED ? forward(vm, performer) : result;
}

static Value forward_to_any(Vm *vm, Code *target, Value *arguments) {
  return UNLIKELY(is_performer(target)) ? follow_chain(vm, target, arguments) : forward(vm, target);
}

Value forward_with_array(Vm *vm, Code *target, Value *arguments, Value array) {
  if (!is_instance(array, CLASS_ARRAY) || object_slot_count(array) != target->argument_count)
    return PRIMITIVE_FAILED;
  for (size_t i = 0; i < target->argument_count; i++)
    arguments[1 + i] = object_slots(array)[i];
  return forward_to_any(vm, target, arguments);
}

Code *perform_target(Vm *vm, Value receiver, Value selector) {
  return is_symbol(selector) ? lookup_for_perform(vm, class_index_of(receiver), selector) : NULL;
}

Value primitive_perform(Vm *vm, Value *arguments) {
  unsigned count = running_method(arguments)->argument_count;
  Code *target = count > 0 ? perform_target(vm, arguments[0], arguments[1]) : NULL;
  if (!target || target->argument_count + 1U != count)
    return PRIMITIVE_FAILED;
  for (unsigned i = 1; i < count; i++)
    arguments[i] = arguments[i + 1];
  return forward_to_any(vm, target, arguments);
}

Value primitive_perform_with_array(Vm *vm, Value *arguments) {
  Code *target = perform_target(vm, arguments[0], arguments[1]);
  return target ? forward_with_array(vm, target, arguments, arguments[2]) : PRIMITIVE_FAILED;
}

Value primitive_perform_in_superclass(Vm *vm, Value *arguments) {
  const Class *class = class_from_object(vm, arguments[3]);
  if (!is_symbol(arguments[1]) || !class || !class_inherits_from(class_of(vm, arguments[0]), class))
    return PRIMITIVE_FAILED;
  return forward_with_array(vm, lookup_for_perform(vm, class->index, arguments[1]), arguments,
                            arguments[2]);
}

Value primitive_value(Vm *vm, Value *arguments) {
  bool fits =
      is_instance(arguments[0], CLASS_CLOSURE) &&
      closure_code(arguments[0])->argument_count == running_method(arguments)->argument_count;
  return fits ? forward(vm, closure_code(arguments[0])) : PRIMITIVE_FAILED;
}

// Like value, except that the JIT never looks into the block.
Value primitive_opaque_value(Vm *vm, Value *arguments) {
  return primitive_value(vm, arguments);
}

Value primitive_value_with_array(Vm *vm, Value *arguments) {
  return is_instance(arguments[0], CLASS_CLOSURE)
             ? forward_with_array(vm, closure_code(arguments[0]), arguments, arguments[1])
             : PRIMITIVE_FAILED;
}

Value primitive_block_arguments(Vm *vm, Value *arguments) {
  return is_instance(arguments[0], CLASS_CLOSURE)
             ? small_integer(closure_code(arguments[0])->argument_count)
             : PRIMITIVE_FAILED;
}

// The primitive of the method that lookup makes for a missing selector.
Value primitive_not_understood(Vm *vm, Value *arguments) {
  const Code *missing = running_method(arguments);
  Class *class = class_of(vm, arguments[0]);
  Value message =
      heap_new(&vm->heap, CLASS_MESSAGE, FORMAT_FIXED, class_at(vm, CLASS_MESSAGE)->fixed_count);
  Value fields[] = {missing->selector,
                    array_from_values(&vm->heap, arguments + 1, missing->argument_count),
                    class->object};
  memcpy(object_slots(message), fields, sizeof fields);
  arguments[1] = message;
  Value selector = symbol_named(vm, "doesNotUnderstand:");
  Code *handler = lookup_cached(vm, class->index, selector);
  // A root class may lack a handler. Object's uses none of the receiver's slots.
  if (handler->primitive == PRIMITIVE_not_understood)
    handler = lookup_method(vm, class_of(vm, NIL), selector);
  if (!handler || handler->primitive == PRIMITIVE_not_understood) {
    vm_report(vm, "a message is not understood, and doesNotUnderstand: has been removed\n");
    fiber_return_to_host(vm, FACET_ERROR);
  }
  return forward(vm, handler);
}
