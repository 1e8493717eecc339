// From low-level IR to machine code. A client builds a function, and calls `lir_analyze`, an
// allocator and `lir_emit`, in that order. Each adds what it finds to the function itself.
#pragma once

#include "backend/target.h"

// A slot of the frame, counted in words from the stack pointer, or the complement of a register.
typedef int32_t Location;

static inline bool location_is_register(Location location) {
  return location < 0;
}

// A return address at which the client can look into the frame.
typedef struct {
  uint32_t offset, reference_count;
  const void *tag;
  const Location *values; // those of the state, in order
  const Location *references;
} CodeStop;

// From this offset on, the code comes from instructions with this `source`.
typedef struct {
  uint32_t offset, source;
} SourceMark;

typedef struct {
  const uint8_t *bytes;
  size_t size;
  size_t instruction_bytes; // before the padding and the constants
  uint32_t frame_bytes;
  VECTOR(CodeStop) stops;
  Relocations relocations;
  VECTOR(SourceMark) marks;
} MachineCode;

// Splits critical edges, numbers the instructions, and finds loops, lifetimes and uses.
void lir_analyze(LirFunction *function);

// The allocators. Each gives every operand a register or a slot, and adds moves.
void lir_allocate_basic(LirFunction *function, const Target *target);
void lir_allocate_linear(LirFunction *function, const Target *target);

// Shows registers and moves too, once they are allocated.
void lir_append_listing(const LirFunction *function, const Target *target, Buffer *buffer);

// The locations are allocated in `kept`, and all else in the function's arena.
MachineCode lir_emit(LirFunction *function, const Target *target, Arena *kept);

// The rest is for the allocators and the emitter.

// From a position in a block to the value's next use, which may be in a loop's next iteration.
// Each loop that is left on the way adds LOOP_EXIT_DISTANCE.
enum { LOOP_EXIT_DISTANCE = 1 << 20 };
#define NO_USE UINT32_MAX
uint32_t lir_distance_to_use(const LirValue *value, const LirBlock *block, uint32_t position);

// Sets the registers of the function's parameters, and of the inputs of calls and returns.
void lir_place_fixed_operands(LirFunction *function, const Target *target);

static inline bool has_fixed_inputs(const LirInstruction *instruction) {
  return instruction->operation == LIR_CALL || instruction->operation == LIR_TAIL_CALL ||
         instruction->operation == LIR_RETURN;
}

// Takes the inputs of such an instruction from their values' `current` places.
void lir_move_fixed_inputs(const LirFunction *function, LirInstruction *instruction);

static inline MachineRegister result_register(const Target *target, const LirValue *value) {
  return value->kind == LIR_FLOAT ? target->float_result : target->result;
}

static inline RegisterSet registers_for(const Target *target, const LirValue *value) {
  return target->allocatable & (value->kind == LIR_FLOAT ? ~GENERAL_REGISTERS : GENERAL_REGISTERS);
}

static inline Operand here(LirValue *value) {
  return (Operand){value, value->current};
}

static inline void add_move(const LirFunction *function, Moves *moves, Operand to, Operand from) {
  if (to.machine == NO_REGISTER || to.machine != from.machine)
    ARENA_PUSH(function->arena, *moves, (Move){to, from});
}

// Spilled values whose lives do not overlap share a slot.
void lir_assign_slots(LirFunction *function);

// Decides what the frame holds, and which blocks run inside it.
FrameLayout lir_plan_frame(LirFunction *function, const Target *target);
