// The ways between the interpreter, C and compiled code.
#include "interpreter/interpreter.h"
#include "jit/compiled.h"
#include "jit/stubs.h"
#include "runtime/vm.h"

Value jit_try_to_run(Vm *vm, Code *code, Value *frame, const Instruction *pc) {
  const void *machine_code = code_to_run(vm, code, pc);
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
  if (code->kind > CODE_BLOCK && jit_is_hot_after_call(code))
    code_to_run(vm, code, code->instructions);
  return interpreter_call(vm, code, vm->jit.arguments);
}

Value jit_send_slowly(Vm *vm, Value selector) {
  return jit_call_interpreter(vm,
                              lookup_cached(vm, class_index_of(vm->jit.arguments[0]), selector));
}

Value jit_run_primitive(Vm *vm, PrimitiveFunction function) {
  Value result = function(vm, vm->jit.arguments);
  if (LIKELY(!vm->heap.collection_due))
    return result;
  VECTOR_PUSH(vm->handles, result);
  vm_collect_if_due(vm);
  return vm->handles.items[--vm->handles.count];
}

void jit_collect(Vm *vm) {
  vm_collect(vm, heap_due_collection(&vm->heap));
}

void jit_remember(Vm *vm, Value object) {
  heap_remember(&vm->heap, object);
}

void jit_resume_interpreter(Vm *vm, void **native_entry) {
  jit_return_to(vm, native_entry, PRIMITIVE_RESUMED);
}
