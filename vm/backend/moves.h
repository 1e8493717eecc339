// Parallel moves as a sequence, in time proportional to their number. A move waits until all
// others have read its destination. What is then left is cycles, which a scratch register breaks.
#pragma once

#include "backend/target.h"

// One serves all the moves of an allocated function.
typedef struct {
  Assembler *assembler;
  const Target *target;
  struct MovePlace *places; // all zero between calls
} Mover;

Mover mover_new(const LirFunction *function, const Target *target, Assembler *assembler);

// Makes moves as if all at once. No two have the same destination.
void emit_parallel_moves(const Mover *mover, Moves moves);
