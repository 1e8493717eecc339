// Frames, and the one walker over them. An interpreted frame is a window of registers on the
// value stack, above three words: its Code, the instruction that called it, and its caller's
// frame. The last two are tagged like SmallIntegers, so the collector can scan the stack blindly.
#pragma once

#include "interpreter/fiber.h"

static inline Value disguise(const void *address) {
  return value_from_bits((uintptr_t)address + TAG_INTEGER);
}
static inline void *reveal(Value value) {
  return (void *)(value_bits(value) - TAG_INTEGER);
}

static inline Code *frame_code(const Value *frame) {
  return as_code(frame[FRAME_CODE]);
}
static inline Instruction *frame_return_pc(const Value *frame) {
  return reveal(frame[FRAME_RETURN_PC]);
}
static inline Value *frame_caller(const Value *frame) {
  return reveal(frame[FRAME_CALLER]);
}

static inline void frame_link(Value *frame, const Code *code, const Value *caller,
                              const Instruction *return_pc) {
  frame[FRAME_CODE] = code_value(code);
  frame[FRAME_RETURN_PC] = disguise(return_pc);
  frame[FRAME_CALLER] = disguise(caller);
}

// A block's frame starts with its closure, its arguments, and a copy of its captures.
ALWAYS_INLINE void frame_load_captures(const Code *block, Value *frame) {
  Value closure = frame[0]; // any value, if there are no captures
  Value *to = frame + 1 + block->argument_count;
  for (size_t i = 0, count = block->capture_count; i < count; i++)
    to[i] = object_slots(closure)[CLOSURE_CAPTURES + i];
}

// Each call of the interpreter from C starts with a base frame, which is no Smalltalk frame. It
// takes the result, and links to the compiled code that made the call, if any.
enum { BASE_RESULT, BASE_NATIVE_EXIT, BASE_FRAME_SIZE };
extern const Instruction base_instructions[2];

// One activation as the program sees it: interpreted, compiled, or inlined.
typedef struct {
  Code *code;
  const Instruction *pc;
  Value *registers; // NULL unless it is interpreted
  // If compiled: the return address of its call, and which of the frames inlined there it is.
  void **native;
  const struct Safepoint *safepoint;
  const struct RecipeFrame *inlined;
  Value *base; // the last base frame passed: the top of the value stack for a compiled frame
  void **native_entry; // the return address of the last compiled code passed, or NULL
} Frame;

// For C code that compiled code has called, if it may walk the stack.
static inline void frames_start_in_compiled_code(Execution *execution) {
  execution->frame = NULL;
}

// The walk starts at the caller of the running primitive. All answer false past the last frame.
bool frame_first(Vm *vm, Frame *frame);
bool frame_first_of(Vm *vm, const Execution *execution, Frame *frame);
bool frame_next(Vm *vm, Frame *frame);

// In compiled code, only the receiver, the home token and a marked method's arguments are sure
// to be there; other registers may read as nil.
Value frame_register(Vm *vm, const Frame *frame, Register index);

// NULL if no block can return to this frame.
Value frame_home(Vm *vm, const Frame *frame);

// Drops this frame and all above it, and gives its caller the value. Either it does not return,
// or the primitive must answer what it answers.
Value frame_return(Vm *vm, const Frame *frame, Value value);
