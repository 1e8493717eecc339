// Bounds on integers that follow from how they are computed, wherever they are used.
#pragma once

#include "jit/ir/graph.h"

typedef struct {
  int64_t low, high;
} Range;

// Of a node whose value is a SmallInteger.
Range range_of(const Node *node);

// For ADD, SUBTRACT and MULTIPLY.
bool can_overflow(Operation operation, Node *const *inputs);
