// The dispatch loop's registers, and how an operation tells the loop what to do next. Operations
// are inlined into the loop, where the struct dissolves into machine registers and each outcome
// into a jump.
#pragma once

#include "interpreter/interpreter.h"
#include "primitives/primitive.h"
#include "runtime/vm.h"

typedef struct {
  Vm *vm;
  Instruction *pc;
  Value *frame;
  // Of a call in progress.
  Value *callee;
  Code *target;
} Machine;

typedef enum {
  NEXT,       // `pc` is the next instruction
  INVOKE,     // run `target` on the receiver and arguments at `callee`
  TRY_FLOATS, // the operands of arithmetic or a comparison are not two SmallIntegers
  SEND_UNARY, // the opcode has no short cut for its operands
  SEND_BINARY,
  SEND_TERNARY,
  POLL, // at ENTER or LOOP
} Outcome;

#define OPERATION ALWAYS_INLINE Outcome

ALWAYS_INLINE Value operand_b(const Machine *machine) {
  return machine->frame[machine->pc->b];
}
ALWAYS_INLINE Value operand_c(const Machine *machine) {
  return machine->frame[machine->pc->c];
}

OPERATION advance(Machine *machine) {
  machine->pc++;
  return NEXT;
}

OPERATION answer(Machine *machine, Value result) {
  machine->frame[machine->pc->a] = result;
  return advance(machine);
}

ALWAYS_INLINE void note(const Machine *machine, unsigned seen) {
  jit_note(machine->pc, seen);
}

ALWAYS_INLINE bool must_poll(const Machine *machine, const Value *frame) {
  return (uintptr_t)frame > atomic_load_explicit(&machine->vm->stack_limit, memory_order_relaxed);
}

ALWAYS_INLINE void publish(const Machine *machine, Value *top) {
  machine->vm->running.frame = machine->frame;
  machine->vm->running.pc = machine->pc;
  machine->vm->running.top = top;
}

ALWAYS_INLINE Value *frame_end(const Machine *machine) {
  return machine->frame + frame_code(machine->frame)->frame_size;
}

// Ends an instruction that may have allocated.
OPERATION answer_new(Machine *machine, Value result) {
  machine->frame[machine->pc->a] = result;
  if (UNLIKELY(machine->vm->heap.collection_due)) {
    publish(machine, frame_end(machine));
    vm_collect_if_due(machine->vm);
  }
  return advance(machine);
}

// Sends a unary message whose result goes to register `a`.
OPERATION trap(Machine *machine, Value receiver, const char *selector) {
  machine->callee = frame_end(machine) + FRAME_HEADER_SIZE;
  machine->callee[0] = receiver;
  machine->target =
      lookup_cached(machine->vm, class_index_of(receiver), symbol_named(machine->vm, selector));
  return INVOKE;
}
