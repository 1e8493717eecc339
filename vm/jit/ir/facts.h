// What guards and branches have shown on the way to some point. Facts form a tree; those on the
// path to the current one are applied, as narrower types of their nodes.
#pragma once

#include "jit/ir/graph.h"

typedef struct Fact {
  const struct Fact *previous;
  uint32_t depth;
  Node *node;
  Type before, after;
} Fact;

typedef struct {
  Arena *arena;
  const Fact *current; // NULL if none applies
} Facts;

typedef enum { IS_FALSE, IS_TRUE, IS_UNKNOWN } Truth;

// By the present types of the condition and its inputs.
Truth decide(const Node *condition);

void facts_assume(Facts *facts, Node *condition, bool truth);
void facts_switch(Facts *facts, const Fact *wanted);

// What holds after both.
const Fact *facts_in_common(const Fact *a, const Fact *b);
