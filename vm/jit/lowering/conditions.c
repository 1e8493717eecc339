// Conditions as machine tests, made where a guard or a branch uses them.
#include "jit/lowering/lowering.h"

static LirTest has_tag_bits(const Lowering *lowering, LirValue *value, int bits) {
  return relation(LIR_SHARES_BITS, value, word(lowering, bits));
}

static LirTest is_value(const Lowering *lowering, LirValue *value, Value constant) {
  return relation(LIR_EQUAL, value, word(lowering, (int64_t)value_bits(constant)));
}

static LirTest has_class(const Lowering *lowering, LirValue *object, uint64_t class_index) {
  return in_memory(relation(LIR_EQUAL, object, word(lowering, (int16_t)class_index)), 0,
                   sizeof(ClassIndex));
}

static LirTest test_kind(const Lowering *lowering, LirValue *value, uint64_t kinds) {
  switch (kinds) {
  case KIND_INTEGER:
    return has_tag_bits(lowering, value, TAG_INTEGER);
  case KIND_CHARACTER:
    return has_tag_bits(lowering, value, TAG_CHARACTER);
  case KIND_POINTER:
    return lir_not(has_tag_bits(lowering, value, TAG_MASK));
  case KIND_BOOLEAN: {
    // true lies a power of two above false.
    LirValue *above =
        lir_binary(lowering->lir, LIR_ADD, value, word(lowering, -(intptr_t)FALSE_VALUE));
    return lir_not(has_tag_bits(lowering, above, ~(int)((char *)TRUE_VALUE - (char *)FALSE_VALUE)));
  }
  default:
    return is_value(lowering, value, kinds == KIND_NIL ? NIL : boolean(kinds == KIND_TRUE));
  }
}

// With the constant on the right, where it costs no register.
static LirTest order(LirRelation less, LirRelation greater, LirValue *left, LirValue *right) {
  return lir_is_constant(left) ? relation(greater, right, left) : relation(less, left, right);
}

static LirTest test_overflow(Lowering *lowering, const Node *condition) {
  static const LirRelation relations[] = {[NODE_ADD] = LIR_SUM_OVERFLOWS,
                                          [NODE_SUBTRACT] = LIR_DIFFERENCE_OVERFLOWS,
                                          [NODE_MULTIPLY] = LIR_PRODUCT_OVERFLOWS};
  LirValue *operands[2];
  lower_operands(lowering, (Operation)condition->detail.bits, condition->inputs, operands);
  return relation(relations[condition->detail.bits], operands[0], operands[1]);
}

static LirTest test_pair(Lowering *lowering, const Node *condition, LirValue *left) {
  LirValue *right = value_of(lowering, condition->inputs[1]);
  switch (condition->operation) {
  case NODE_LESS:
  case NODE_FLOAT_LESS:
    return order(LIR_LESS, LIR_GREATER, left, right);
  case NODE_FLOAT_LESS_EQUAL:
    return relation(LIR_LESS_EQUAL, left, right);
  case NODE_SAME_BITS:
    left = lir_unary(lowering->lir, LIR_MOVE, LIR_WORD, left);
    return relation(LIR_EQUAL, left, lir_unary(lowering->lir, LIR_MOVE, LIR_WORD, right));
  case NODE_IN_BOUNDS:
    left = lir_is_constant(left)
               ? word(lowering, (int64_t)((uint64_t)left->bits - (1 << TAG_BITS)))
               : lir_binary(lowering->lir, LIR_ADD, left, word(lowering, -(1 << TAG_BITS)));
    return order(LIR_BELOW, LIR_ABOVE, left, right);
  case NODE_BELOW:
    return order(LIR_BELOW, LIR_ABOVE, left, right);
  default:
    return order(LIR_EQUAL, LIR_EQUAL, left, right);
  }
}

// Memory is cheaper to test than a float register.
static LirTest test_unset(Lowering *lowering, Node *number) {
  if (number != lowering->just_loaded)
    return is_value(lowering,
                    lir_unary(lowering->lir, LIR_MOVE, LIR_WORD, value_of(lowering, number)), NIL);
  return in_memory(is_value(lowering, value_of(lowering, number->inputs[0]), NIL),
                   offsetof(Object, slots) + (size_t)number->detail.access.slot * WORD_SIZE,
                   WORD_SIZE);
}

// Any condition but that of being a Float, which takes two tests.
static LirTest test_of(Lowering *lowering, Node *condition) {
  condition = resolve(condition);
  if (is_constant(condition))
    return is_value(lowering, value_of(lowering, condition), TRUE_VALUE);
  if (condition->operation == NODE_NOT)
    return lir_not(test_of(lowering, condition->inputs[0]));
  if (condition->operation == NODE_OVERFLOWS)
    return test_overflow(lowering, condition);
  if (condition->operation == NODE_IS_UNSET)
    return test_unset(lowering, resolve(condition->inputs[0]));
  LirValue *subject = value_of(lowering, condition->inputs[0]);
  LirValue *detail = word(lowering, (int64_t)condition->detail.bits);
  switch (condition->operation) {
  case NODE_HAS_KIND:
    return test_kind(lowering, subject, condition->detail.bits);
  case NODE_HAS_CLASS:
    return has_class(lowering, subject, condition->detail.bits);
  case NODE_IS_BLOCK:
    return in_memory(relation(LIR_EQUAL, subject, detail), offsetof(Object, slots[CLOSURE_CODE]),
                     WORD_SIZE);
  case NODE_IS_MUTABLE:
    return lir_not(has_flag(lowering, subject, HEADER_IMMUTABLE));
  case NODE_FAILED:
    return is_value(lowering, subject, PRIMITIVE_FAILED);
  default:
    return test_pair(lowering, condition, subject);
  }
}

static bool asks_for_float(const Node *condition) {
  if (condition->operation == NODE_NOT)
    return asks_for_float(condition->inputs[0]);
  return condition->operation == NODE_HAS_KIND && condition->detail.bits == KIND_FLOAT;
}

void lower_branch(Lowering *lowering, Node *condition, LirBlock *if_true, LirBlock *if_false) {
  LirFunction *lir = lowering->lir;
  if (!asks_for_float(condition)) {
    lir_branch(lir, test_of(lowering, condition), if_true, if_false);
  } else if (condition->operation == NODE_NOT) {
    lower_branch(lowering, condition->inputs[0], if_false, if_true);
  } else {
    LirValue *value = value_of(lowering, condition->inputs[0]);
    LirBlock *not_small = lir_new_block(lir);
    LirBlock *pointer = lir_new_block(lir);
    not_small->cold = if_false->cold;
    lir_branch(lir, has_tag_bits(lowering, value, TAG_FLOAT), if_true, not_small);
    lir_begin(lir, not_small);
    lir_branch(lir, has_tag_bits(lowering, value, TAG_MASK), if_false, pointer);
    lir_begin(lir, pointer);
    lir_branch(lir, has_class(lowering, value, CLASS_BOXED_FLOAT), if_true, if_false);
  }
}

void lower_guard(Lowering *lowering, Node *guard) {
  LirFunction *lir = lowering->lir;
  if (!asks_for_float(guard->inputs[0])) {
    LirTest test = test_of(lowering, guard->inputs[0]);
    lir_guard(lir, test, lower_exit(lowering, guard->exit));
    return;
  }
  LirBlock *passed = lir_new_block(lir);
  LirBlock *failed = lir_new_cold_block(lir);
  lower_branch(lowering, guard->inputs[0], passed, failed);
  lir_begin(lir, failed);
  lir_exit(lir, lower_exit(lowering, guard->exit));
  lir_begin(lir, passed);
}

LirValue *lower_boolean(Lowering *lowering, Node *condition) {
  return lir_select(lowering->lir, test_of(lowering, condition),
                    word(lowering, (intptr_t)TRUE_VALUE), word(lowering, (intptr_t)FALSE_VALUE));
}
