// Arithmetic on tagged integers and raw floats.
#include "jit/ir/range.h"
#include "jit/lowering/lowering.h"

LirValue *lower_tag(const Lowering *lowering, LirValue *number) {
  return lir_scale(lowering->lir, LIR_WORD, (LirAddress){NULL, number, TAG_BITS, TAG_INTEGER});
}

LirValue *lower_untag(const Lowering *lowering, LirValue *integer) {
  return lir_is_constant(integer)
             ? word(lowering, integer->bits >> TAG_BITS)
             : with_constant(lowering, LIR_SHIFT_RIGHT_SIGNED, integer, TAG_BITS);
}

// Eight times the integer.
static LirValue *clear_tag(const Lowering *lowering, LirValue *integer) {
  return lir_is_constant(integer) ? word(lowering, integer->bits - TAG_INTEGER)
                                  : with_constant(lowering, LIR_ADD, integer, -TAG_INTEGER);
}

static LirValue *set_tag(const Lowering *lowering, LirValue *shifted) {
  return with_constant(lowering, LIR_OR, shifted, TAG_INTEGER);
}

void lower_operands(Lowering *lowering, Operation operation, Node *const *inputs,
                    LirValue *operands[2]) {
  bool swap = operation != NODE_SUBTRACT && is_constant(inputs[0]);
  LirValue *left = value_of(lowering, inputs[swap]);
  LirValue *right = value_of(lowering, inputs[!swap]);
  bool multiplies = operation == NODE_MULTIPLY;
  operands[0] = multiplies ? clear_tag(lowering, left) : left;
  operands[1] = (multiplies ? lower_untag : clear_tag)(lowering, right);
}

// One step shorter than clearing the tag and setting it again, but it cannot tell an overflow.
static LirValue *multiply_tagged(const Lowering *lowering, LirValue *integer, int64_t factor) {
  return with_constant(lowering, LIR_ADD, with_constant(lowering, LIR_MULTIPLY, integer, factor),
                       TAG_INTEGER - TAG_INTEGER * factor);
}

static LirValue *lower_arithmetic(Lowering *lowering, const Node *node, LirOperation operation) {
  bool is_checked = node->exit && can_overflow(node->operation, node->inputs);
  if (operation == LIR_MULTIPLY && !is_checked && is_constant(node->inputs[1]))
    return multiply_tagged(lowering, value_of(lowering, node->inputs[0]),
                           small_integer_value(node->inputs[1]->detail.value));
  LirValue *operands[2];
  lower_operands(lowering, node->operation, node->inputs, operands);
  LirValue *result = lir_checked(lowering->lir, operation, operands[0], operands[1],
                                 is_checked ? lower_exit(lowering, node->exit) : NULL);
  return operation == LIR_MULTIPLY ? set_tag(lowering, result) : result;
}

static LirValue *sign_mask(const Lowering *lowering, LirValue *number) {
  return with_constant(lowering, LIR_SHIFT_RIGHT_SIGNED, number, 63);
}

static bool has_reciprocal(const LirValue *divisor) {
  return lir_is_constant(divisor) && divisor->bits > 0 &&
         __builtin_popcountll((uint64_t)divisor->bits >> TAG_BITS) > 1;
}

// The dividend is untagged and not negative. A constant that is no power of two is multiplied by,
// as its reciprocal rounded up to 63 bits, which is exact for dividends below 2^62. If both are
// below 2^30, then 31 bits do, and the product fits a word.
static LirValue *divide(const Lowering *lowering, LirValue *dividend, int64_t most,
                        LirValue *right) {
  if (!has_reciprocal(right))
    return lir_binary(lowering->lir, LIR_DIVIDE, dividend, lower_untag(lowering, right));
  uint64_t divisor = (uint64_t)right->bits >> TAG_BITS;
  int width = 64 - __builtin_clzll(divisor);
  bool are_small = ((uint64_t)most | divisor) >> 30 == 0;
  int shift = width + (are_small ? 30 : 62);
  int64_t reciprocal = (int64_t)(((unsigned __int128)1 << shift) / divisor) + 1;
  LirValue *product =
      with_constant(lowering, are_small ? LIR_MULTIPLY : LIR_MULTIPLY_HIGH, dividend, reciprocal);
  return with_constant(lowering, LIR_SHIFT_RIGHT, product, shift % 64);
}

// Untagged. For a positive divisor, the floor of a / b is ~(~a / b) if a is negative.
static LirValue *floor_divide(const Lowering *lowering, const Node *node, LirValue *left,
                              LirValue *right) {
  LirFunction *lir = lowering->lir;
  LirValue *dividend = lower_untag(lowering, left);
  Range range = range_of(node->inputs[0]);
  if (range.low >= 0)
    return divide(lowering, dividend, range.high, right);
  LirValue *sign = sign_mask(lowering, left);
  dividend = lir_binary(lir, LIR_XOR, dividend, sign);
  return lir_binary(lir, LIR_XOR, divide(lowering, dividend, SMALL_INTEGER_MAX, right), sign);
}

static LirValue *modulo(const Lowering *lowering, const Node *node, LirValue *left,
                        LirValue *right) {
  LirFunction *lir = lowering->lir;
  LirValue *divisor = clear_tag(lowering, right);
  if (has_reciprocal(right))
    return lir_binary(
        lir, LIR_SUBTRACT, left,
        lir_binary(lir, LIR_MULTIPLY, floor_divide(lowering, node, left, right), divisor));
  LirValue *rest = lir_binary(lir, LIR_REMAINDER, clear_tag(lowering, left), divisor);
  LirValue *correction = lir_binary(lir, LIR_AND, sign_mask(lowering, rest), divisor);
  return lir_scale(lir, LIR_WORD, (LirAddress){rest, correction, 0, TAG_INTEGER});
}

static LirValue *lower_pair(Lowering *lowering, const Node *node, LirValue *left) {
  static const LirOperation direct[] = {[NODE_BIT_AND] = LIR_AND,
                                        [NODE_BIT_OR] = LIR_OR,
                                        [NODE_FLOAT_ADD] = LIR_ADD,
                                        [NODE_FLOAT_SUBTRACT] = LIR_SUBTRACT,
                                        [NODE_FLOAT_MULTIPLY] = LIR_MULTIPLY,
                                        [NODE_FLOAT_DIVIDE] = LIR_DIVIDE};
  LirFunction *lir = lowering->lir;
  LirValue *right = value_of(lowering, node->inputs[1]);
  switch (node->operation) {
  case NODE_ADD:
    return lower_arithmetic(lowering, node, LIR_ADD);
  case NODE_SUBTRACT:
    return lower_arithmetic(lowering, node, LIR_SUBTRACT);
  case NODE_MULTIPLY:
    return lower_arithmetic(lowering, node, LIR_MULTIPLY);
  case NODE_QUOTIENT:
    left = clear_tag(lowering, left);
    return lower_tag(lowering, lir_binary(lir, LIR_DIVIDE, left, clear_tag(lowering, right)));
  case NODE_FLOOR_DIVIDE:
    return lower_tag(lowering, floor_divide(lowering, node, left, right));
  case NODE_MODULO:
    return modulo(lowering, node, left, right);
  case NODE_BIT_XOR:
    return lir_binary(lir, LIR_XOR, left, clear_tag(lowering, right));
  case NODE_SHIFT_RIGHT:
    left = lir_binary(lir, LIR_SHIFT_RIGHT_SIGNED, left, lower_untag(lowering, right));
    return set_tag(lowering, with_constant(lowering, LIR_AND, left, ~TAG_MASK));
  default:
    return lir_binary(lir, direct[node->operation], left, right);
  }
}

LirValue *lower_number(Lowering *lowering, Node *node) {
  LirFunction *lir = lowering->lir;
  LirValue *input = value_of(lowering, node->inputs[0]);
  switch (node->operation) {
  case NODE_POWER_OF_TWO:
    return set_tag(lowering, lir_binary(lir, LIR_SHIFT_LEFT, word(lowering, 1 << TAG_BITS),
                                        lower_untag(lowering, input)));
  case NODE_TO_CHARACTER:
    return with_constant(lowering, LIR_ADD, input, TAG_CHARACTER - TAG_INTEGER);
  case NODE_CODE_POINT:
    return with_constant(lowering, LIR_ADD, input, TAG_INTEGER - TAG_CHARACTER);
  case NODE_TO_FLOAT:
    return lir_unary(lir, LIR_TO_FLOAT, LIR_FLOAT, lower_untag(lowering, input));
  case NODE_TRUNCATE:
    return lower_tag(lowering, lir_unary(lir, LIR_TRUNCATE, LIR_WORD, input));
  case NODE_UNBOX:
    return lower_unbox(lowering, input, NULL);
  case NODE_SQUARE_ROOT:
    return lir_unary(lir, LIR_SQUARE_ROOT, LIR_FLOAT, input);
  case NODE_ABSOLUTE:
    return lir_unary(lir, LIR_ABSOLUTE, LIR_FLOAT, input);
  case NODE_FLOAT_FUNCTION: {
    LirValue *inputs[] = {word(lowering, (intptr_t)node->detail.function), input};
    return lir_call(lir, LIR_FLOAT, CALL_TARGET, 0, inputs, COUNT_OF(inputs), NULL);
  }
  default:
    return lower_pair(lowering, node, input);
  }
}
