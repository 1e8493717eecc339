// From low-level IR to machine code: analyze, allocate registers, assign slots, and emit.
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

typedef struct {
  const uint8_t *bytes;
  size_t size;
  uint32_t frame_bytes;
  VECTOR(CodeStop) stops;
} MachineCode;

// Splits critical edges, numbers the instructions, and finds loops, lifetimes and uses.
void lir_analyze(LirFunction *function);

void lir_allocate_linear(LirFunction *function, const Target *target);

// Spilled values whose lives do not overlap share a slot.
void lir_assign_slots(LirFunction *function);

// The locations are allocated in `kept`, and all else in the function's arena.
MachineCode lir_emit(LirFunction *function, const Target *target, Arena *kept);

// Makes moves as if all at once. It overwrites the array.
void emit_parallel_moves(Assembler *assembler, const Target *target, Move *moves, size_t count);
