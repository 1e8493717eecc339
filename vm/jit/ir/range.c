#include "jit/ir/range.h"

enum { MOST_STEPS = 4 };

static const Range any_integer = {SMALL_INTEGER_MIN, SMALL_INTEGER_MAX};

static Range find_range(const Node *node, int steps);

static int64_t least(int64_t a, int64_t b) {
  return a < b ? a : b;
}

static int64_t greatest(int64_t a, int64_t b) {
  return a > b ? a : b;
}

// It may exceed the SmallIntegers.
static Range combine(Operation operation, Node *const *inputs, int steps) {
  Range x = find_range(resolve(inputs[0]), steps);
  Range y = find_range(resolve(inputs[1]), steps);
  if (operation == NODE_ADD)
    return (Range){x.low + y.low, x.high + y.high};
  if (operation == NODE_SUBTRACT)
    return (Range){x.low - y.high, x.high - y.low};
  int64_t most;
  if (__builtin_mul_overflow(greatest(x.high, -x.low), greatest(y.high, -y.low), &most))
    most = INT64_MAX;
  return (Range){x.low >= 0 && y.low >= 0 ? 0 : -most, most};
}

// A counter never falls below its first value. Loops are known only once the graph is whole.
static Range range_of_phi(const Node *phi, int steps) {
  if (phi->block->loop != phi->block || phi->input_count != 2)
    return any_integer;
  Range first = find_range(resolve(phi->inputs[0]), steps);
  const Node *next = resolve(phi->inputs[1]);
  if (next->operation == NODE_ADD && resolve(next->inputs[0]) == phi &&
      find_range(resolve(next->inputs[1]), steps).low >= 0)
    return (Range){first.low, SMALL_INTEGER_MAX};
  Range later = find_range(next, steps);
  return (Range){least(first.low, later.low), greatest(first.high, later.high)};
}

static Range find_range(const Node *node, int steps) {
  if (is_constant(node) && is_small_integer(node->detail.value))
    return (Range){small_integer_value(node->detail.value),
                   small_integer_value(node->detail.value)};
  if (steps-- == 0)
    return any_integer;
  switch (node->operation) {
  case NODE_ADD:
  case NODE_SUBTRACT:
  case NODE_MULTIPLY: {
    if (node->detail.bits == OVERFLOW_WRAPS)
      return any_integer;
    Range range = combine(node->operation, node->inputs, steps);
    return (Range){greatest(range.low, SMALL_INTEGER_MIN), least(range.high, SMALL_INTEGER_MAX)};
  }
  case NODE_BIT_AND: {
    Range mask = find_range(resolve(node->inputs[1]), steps);
    return mask.low >= 0 ? (Range){0, mask.high} : any_integer;
  }
  case NODE_MODULO:
    return (Range){0, greatest(find_range(resolve(node->inputs[1]), steps).high - 1, 0)};
  case NODE_LENGTH:
    return (Range){0, (int64_t)OBJECT_MAX_SLOTS * WORD_SIZE};
  case NODE_LOAD_BITS:
    return (Range){0, node->detail.field.mask};
  case NODE_LOAD_ELEMENT:
    return node->detail.access.alias == ALIAS_RAW
               ? (Range){0, ((int64_t)1 << (8 << node->detail.access.shift)) - 1}
               : any_integer;
  case NODE_PHI:
    return range_of_phi(node, steps);
  default:
    return any_integer;
  }
}

Range range_of(const Node *node) {
  return find_range(node, MOST_STEPS);
}

bool can_overflow(Operation operation, Node *const *inputs) {
  Range range = combine(operation, inputs, MOST_STEPS);
  return range.low < SMALL_INTEGER_MIN || range.high > SMALL_INTEGER_MAX;
}
