// The ways between the interpreter, C and compiled code.
#include "interpreter/interpreter.h"
#include "jit/compiled.h"
#include "jit/stubs.h"
#include "runtime/vm.h"

Value jit_try_to_run(Vm *vm, Code *code, Value *frame, const Instruction *pc) {
  const void *machine_code = code_to_run(vm, code, pc);
  if (hooks_have_waiting_events(&vm->hooks)) {
    hooks_flush(vm); // which may discard the code
    machine_code = machine_code ? code_to_run(vm, code, pc) : NULL;
  }
  if (!machine_code)
    return NULL;
  if (pc != code->instructions)
    vm->jit.arguments[0] = (Value)frame;
  else
    for (size_t i = 0; i <= code->argument_count; i++)
      vm->jit.arguments[i] = frame[i];
  vm->running.top = frame;
  return jit_enter(vm, machine_code, frame);
}

// The interpreter counts only calls that make a frame.
Value jit_call_interpreter(Vm *vm, Code *code) {
  if (FACET_HOOKS && UNLIKELY(vm->jit.private->has_unpatched_frame))
    find_frames(vm);
  if (code->kind > CODE_BLOCK && jit_is_hot_after_call(code))
    code_to_run(vm, code, code->instructions);
  return interpreter_call(vm, code, vm->jit.arguments);
}

Value jit_send_slowly(Vm *vm, Value selector) {
  return jit_call_interpreter(vm,
                              lookup_cached(vm, class_index_of(vm->jit.arguments[0]), selector));
}

// Here the top frame has no recipe, so it cannot deoptimize at once. Classes therefore stay, and if
// a callback discards the code, the frame leaves it at its next call or loop.
void jit_collect(Vm *vm) {
  frames_start_in_compiled_code(&vm->running);
  vm->keeps_classes = true;
  vm_collect(vm, heap_due_collection(&vm->heap));
  vm->keeps_classes = false;
  if (FACET_HOOKS && safepoint_of(vm, vm->running.native_exit)->compiled->is_invalid)
    vm_interrupt(vm, 0);
}

Value jit_run_primitive(Vm *vm, PrimitiveFunction function) {
  Value result = function(vm, vm->jit.arguments);
  if (LIKELY(!vm->heap.collection_due))
    return result;
  VECTOR_PUSH(vm->handles, result);
  jit_collect(vm);
  return vm->handles.items[--vm->handles.count];
}

void jit_remember(Vm *vm, Value object) {
  heap_remember(&vm->heap, object);
}

void jit_resume_interpreter(Vm *vm, void **native_entry) {
  jit_return_to(vm, native_entry, PRIMITIVE_RESUMED);
}
