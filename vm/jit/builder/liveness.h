// Which registers of some code hold a value that is still needed. Besides those that it reads,
// these are what the frame walker may ask for: the receiver, the home token, and a marked
// method's arguments.
#pragma once

#include "bytecode/code.h"

typedef struct {
  const Code *code;
  size_t words;
  uint64_t *live;      // a set before each instruction
  uint32_t *loop_ends; // for each LOOP, the index of its last JUMP_BACK
} Liveness;

// For debugging, all variables count as needed.
Liveness *liveness_of(Arena *arena, const Code *code, bool for_debugging);

static inline uint32_t instruction_index(const Code *code, const Instruction *pc) {
  return (uint32_t)(pc - code->instructions);
}

static inline const uint64_t *live_before(const Liveness *liveness, const Instruction *pc) {
  return liveness->live + instruction_index(liveness->code, pc) * liveness->words;
}
