// The register interpreter. Sends between interpreted methods never recurse in C; only a call
// from compiled code starts another activation of the dispatch loop.
#pragma once

#include "interpreter/frame.h"

// Runs a method or block on a receiver and arguments, above the top of the value stack.
Value interpreter_call(Vm *vm, Code *code, const Value *arguments);

// Pushes a base frame and answers it. Frames that return to it start at `base_callee`.
Value *interpreter_push_base(Vm *vm, void **native_exit);

static inline Value *base_callee(Value *base) {
  return base + BASE_FRAME_SIZE + FRAME_HEADER_SIZE;
}

// Runs from `running.frame` and `running.pc` until a base frame gets its result.
Value interpreter_resume(Vm *vm);
