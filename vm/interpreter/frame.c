#include "interpreter/frame.h"

#include "primitives/primitive.h"
#include "runtime/vm.h"

static bool settle_on(Vm *vm, Frame *frame, Value *registers, const Instruction *pc) {
  if (pc == base_instructions) {
    frame->base = registers;
    frame->registers = NULL;
    frame->native = reveal(registers[BASE_NATIVE_EXIT]);
    return frame->native && jit_frame_first(vm, frame);
  }
  frame->registers = registers;
  frame->code = frame_code(registers);
  frame->pc = pc;
  return true;
}

bool frame_first_of(Vm *vm, const Execution *execution, Frame *frame) {
  *frame = (Frame){0};
  if (execution->frame)
    return settle_on(vm, frame, execution->frame, execution->pc);
  frame->base = execution->top;
  frame->native = execution->native_exit;
  return frame->native && jit_frame_first(vm, frame);
}

bool frame_first(Vm *vm, Frame *frame) {
  return frame_first_of(vm, &vm->running, frame);
}

bool frame_next(Vm *vm, Frame *frame) {
  // When the interpreter calls compiled code, it first links a frame for it like any other.
  const Value *link = frame->registers ? frame->registers : jit_frame_next(vm, frame);
  return !link || settle_on(vm, frame, frame_caller(link), frame_return_pc(link));
}

Value frame_register(Vm *vm, const Frame *frame, Register index) {
  return frame->registers ? frame->registers[index] : jit_frame_register(vm, frame, index);
}

Value frame_home(Vm *vm, const Frame *frame) {
  // At ENTER the register is not yet set.
  if (frame->code->home_register == 0 || frame->pc == frame->code->instructions)
    return NULL;
  return frame_register(vm, frame, frame->code->home_register);
}

Value frame_return(Vm *vm, const Frame *frame, Value value) {
  hooks_frames_unwound(vm, frame, value);
  if (!frame->registers) {
    fiber_note_unwinding(vm, frame->base, frame->native);
    jit_return_from(vm, frame, value);
  }
  fiber_note_unwinding(vm, frame->registers,
                       frame->native_entry ? (void *)frame->native_entry
                                           : __builtin_frame_address(0));
  Instruction *call = frame_return_pc(frame->registers);
  vm->running.frame = frame_caller(frame->registers);
  vm->running.frame[call->a] = value;
  vm->running.pc = call + 1;
  if (frame->native_entry)
    jit_resume_interpreter(vm, frame->native_entry);
  return PRIMITIVE_RESUMED;
}
