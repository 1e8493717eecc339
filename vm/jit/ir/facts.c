#include "jit/ir/facts.h"

#include "jit/ir/range.h"

static Truth truth_of(bool condition) {
  return condition ? IS_TRUE : IS_FALSE;
}

static Truth decide_type(Type actual, Type wanted) {
  if (type_equals(type_intersection(actual, wanted), actual))
    return IS_TRUE;
  return types_overlap(actual, wanted) ? IS_UNKNOWN : IS_FALSE;
}

static bool is_distinct_object(const Node *node) {
  return is_constant(node) || node->operation == NODE_ALLOCATE;
}

static Truth decide_identical(const Node *left, const Node *right) {
  if (left == right)
    return IS_TRUE;
  bool differ = !types_overlap(left->type, right->type) ||
                (is_distinct_object(left) && is_distinct_object(right));
  return differ ? IS_FALSE : IS_UNKNOWN;
}

static Truth decide_order(Operation operation, const Node *left, const Node *right) {
  Range x = range_of(left);
  Range y = range_of(right);
  int64_t first = operation == NODE_LESS ? SMALL_INTEGER_MIN : operation == NODE_IN_BOUNDS;
  int64_t slack = operation == NODE_IN_BOUNDS;
  if (x.low >= first && x.high < y.low + slack)
    return IS_TRUE;
  return x.high < first || x.low >= y.high + slack ? IS_FALSE : IS_UNKNOWN;
}

Truth decide(const Node *condition) {
  if (condition->type.kinds != KIND_BOOLEAN)
    return truth_of(condition->type.kinds == KIND_TRUE);
  const Node *subject = resolve(condition->inputs[0]);
  switch (condition->operation) {
  case NODE_NOT: {
    Truth truth = decide(subject);
    return truth == IS_UNKNOWN ? IS_UNKNOWN : truth_of(truth == IS_FALSE);
  }
  case NODE_HAS_KIND:
    return decide_type(subject->type, type_of_kinds((unsigned)condition->detail.bits));
  case NODE_HAS_CLASS:
    return decide_type(subject->type, type_of_class((ClassIndex)condition->detail.bits));
  case NODE_IS_BLOCK:
    return is_allocation_of(subject, CLASS_CLOSURE)
               ? truth_of(subject->inputs[CLOSURE_CODE]->detail.code == condition->detail.code)
               : IS_UNKNOWN;
  case NODE_IS_MUTABLE:
    return subject->operation == NODE_ALLOCATE || subject->operation == NODE_NEW_ARRAY ? IS_TRUE
                                                                                       : IS_UNKNOWN;
  case NODE_IS_UNSET:
    return subject->operation == NODE_FLOAT_CONSTANT ? truth_of(subject->detail.value == NIL)
                                                     : IS_UNKNOWN;
  case NODE_IDENTICAL:
    return decide_identical(subject, resolve(condition->inputs[1]));
  case NODE_LESS:
  case NODE_BELOW:
  case NODE_IN_BOUNDS:
    return decide_order(condition->operation, subject, resolve(condition->inputs[1]));
  case NODE_OVERFLOWS:
    return can_overflow((Operation)condition->detail.bits, condition->inputs) ? IS_UNKNOWN
                                                                              : IS_FALSE;
  case NODE_FLOAT_EQUAL: {
    const Node *other = resolve(condition->inputs[1]);
    return subject->operation == NODE_FLOAT_CONSTANT && other->operation == NODE_FLOAT_CONSTANT
               ? truth_of(subject->detail.number == other->detail.number)
               : IS_UNKNOWN;
  }
  default:
    return IS_UNKNOWN;
  }
}

static uint32_t depth_of(const Fact *fact) {
  return fact ? fact->depth : 0;
}

static void narrow(Facts *facts, Node *node, Type type) {
  Type after = type_intersection(node->type, type);
  if (is_constant(node) || type_equals(after, node->type))
    return;
  Fact *fact = ARENA_NEW(facts->arena, Fact, 1);
  *fact = (Fact){facts->current, depth_of(facts->current) + 1, node, node->type, after};
  facts->current = fact;
  node->type = after;
}

void facts_assume(Facts *facts, Node *condition, bool truth) {
  if (is_constant(condition))
    return;
  narrow(facts, condition, type_of_kinds(truth ? KIND_TRUE : KIND_FALSE));
  Node *subject = resolve(condition->inputs[0]);
  unsigned detail = (unsigned)condition->detail.bits;
  if (condition->operation == NODE_NOT) {
    facts_assume(facts, subject, !truth);
  } else if (condition->operation == NODE_HAS_KIND) {
    narrow(facts, subject, type_of_kinds(truth ? detail : ~detail));
  } else if (condition->operation == NODE_HAS_CLASS && truth) {
    narrow(facts, subject, type_of_class((ClassIndex)detail));
  }
}

const Fact *facts_in_common(const Fact *a, const Fact *b) {
  while (a && b && a != b) {
    if (a->depth > b->depth)
      a = a->previous;
    else
      b = b->previous;
  }
  return a == b ? a : NULL;
}

void facts_switch(Facts *facts, const Fact *wanted) {
  const Fact *common = facts_in_common(facts->current, wanted);
  for (const Fact *fact = facts->current; fact && fact != common; fact = fact->previous)
    fact->node->type = fact->before;
  // Newest first, which is right because each fact only narrows.
  for (const Fact *fact = wanted; fact && fact != common; fact = fact->previous)
    fact->node->type = type_intersection(fact->node->type, fact->after);
  facts->current = wanted;
}
