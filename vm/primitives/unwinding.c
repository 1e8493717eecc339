// What non-local returns and exceptions need of the stack. Frames are named by their home tokens.
// Unwinding stops at each guard frame, which then answers an Unwinding; Smalltalk code runs the
// cleanup and continues it. See BlockClosure>>ensure:.
#include "primitives/primitive.h"
#include "runtime/vm.h"

enum { UNWINDING_HOME, UNWINDING_VALUE, UNWINDING_SLOT_COUNT };

static bool find_home(Vm *vm, Frame *frame, Value home) {
  while (frame_home(vm, frame) != home)
    if (!frame_next(vm, frame))
      return false;
  return true;
}

// Stops at the home's frame or at a guard, whichever comes first.
static bool find_stop(Vm *vm, Frame *frame, Value home) {
  for (bool more = frame_first(vm, frame); more; more = frame_next(vm, frame))
    if (code_marker(frame->code) == MARKER_GUARD || (home != NIL && frame_home(vm, frame) == home))
      return true;
  return false;
}

Value primitive_return_home(Vm *vm, Value *arguments) {
  Frame frame;
  if (!is_instance(arguments[0], CLASS_HOME) || !find_stop(vm, &frame, arguments[0]))
    return PRIMITIVE_FAILED;
  if (code_marker(frame.code) != MARKER_GUARD)
    return frame_return(vm, &frame, arguments[1]);
  Frame home = frame;
  if (!find_home(vm, &home, arguments[0]))
    return PRIMITIVE_FAILED;
  Value unwinding = heap_new(&vm->heap, CLASS_UNWINDING, FORMAT_FIXED, UNWINDING_SLOT_COUNT);
  object_slots(unwinding)[UNWINDING_HOME] = arguments[0];
  object_slots(unwinding)[UNWINDING_VALUE] = arguments[1];
  return frame_return(vm, &frame, unwinding);
}

// Without a home it passes every guard, and fails once none is left.
Value primitive_continue_unwinding(Vm *vm, Value *arguments) {
  Frame frame;
  Value unwinding = arguments[0];
  if (!is_instance(unwinding, CLASS_UNWINDING) ||
      !find_stop(vm, &frame, object_slots(unwinding)[UNWINDING_HOME]))
    return PRIMITIVE_FAILED;
  return frame_return(vm, &frame,
                      code_marker(frame.code) == MARKER_GUARD
                          ? unwinding
                          : object_slots(unwinding)[UNWINDING_VALUE]);
}

// Up to so many handlers, innermost first, as (home token, exception selector, action) in one
// Array. A running handler hides itself and the handlers inside it.
Value primitive_find_handlers(Vm *vm, Value *arguments) {
  if (!is_small_integer(arguments[1]))
    return PRIMITIVE_FAILED;
  ValueVector found = {0};
  Frame frame;
  int64_t wanted = small_integer_value(arguments[1]);
  for (bool more = frame_first(vm, &frame); more && wanted > 0;
       more = wanted > 0 && frame_next(vm, &frame)) {
    if (code_marker(frame.code) == MARKER_RUNS_HANDLER && frame.code->argument_count > 0) {
      if (!find_home(vm, &frame, frame_register(vm, &frame, 1)))
        break;
    } else if (code_marker(frame.code) == MARKER_HANDLER && frame.code->argument_count == 2 &&
               frame_home(vm, &frame)) {
      VECTOR_PUSH(found, frame_home(vm, &frame));
      VECTOR_PUSH(found, frame_register(vm, &frame, 1));
      VECTOR_PUSH(found, frame_register(vm, &frame, 2));
      wanted--;
    }
  }
  return array_from_vector(vm, &found);
}

// Up to so many frames, innermost first, as (code, instruction index, receiver) in one Array.
// A block's receiver is nil.
Value primitive_backtrace(Vm *vm, Value *arguments) {
  if (!is_small_integer(arguments[1]))
    return PRIMITIVE_FAILED;
  ValueVector found = {0};
  Frame frame;
  int64_t wanted = small_integer_value(arguments[1]);
  for (bool more = frame_first(vm, &frame); more && wanted-- > 0; more = frame_next(vm, &frame)) {
    VECTOR_PUSH(found, code_value(frame.code));
    VECTOR_PUSH(found, small_integer(frame.pc - frame.code->instructions));
    VECTOR_PUSH(found, code_is_block(frame.code) ? NIL : frame_register(vm, &frame, 0));
  }
  return array_from_vector(vm, &found);
}
