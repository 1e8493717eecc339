// Generators for SmallIntegers and Floats.
#include <math.h>

#include "jit/generators/generator.h"
#include "object/number.h"
#include "primitives/float_functions.h"

typedef struct {
  bool (*on_integers)(Builder *builder, const Call *call, Node *left, Node *right);
  bool (*on_floats)(Builder *builder, const Call *call, Node *left, Node *right);
  bool is_exact; // integers must convert without rounding
} MixedOperation;

static Node *emit_not(Builder *builder, Node *condition) {
  return emit_1(builder, NODE_NOT, condition);
}

static bool answer_float(Builder *builder, const Call *call, Node *number) {
  return answer(builder, call, emit_1(builder, NODE_BOX, number));
}

static Node *unbox(Builder *builder, Node *value) {
  require_kind(builder, value, KIND_FLOAT);
  return emit_1(builder, NODE_UNBOX, value);
}

static Node *convert(Builder *builder, Node *integer, bool is_exact) {
  require_kind(builder, integer, KIND_INTEGER);
  if (is_exact) {
    Node *shifted = emit_2(builder, NODE_ADD, integer, emit_integer(builder, EXACT_DOUBLE_LIMIT));
    require_below(builder, shifted, 2 * EXACT_DOUBLE_LIMIT + 1);
  }
  return emit_1(builder, NODE_TO_FLOAT, integer);
}

static Node *emit_checked(Builder *builder, Operation operation, Node *left, Node *right) {
  Node *inputs[] = {left, right};
  if (builder->slow) {
    require(builder,
            emit_not(builder, emit_node(builder, NODE_OVERFLOWS, (Detail){operation}, inputs, 2)),
            EXIT_SLOW_CASE);
    return emit_2(builder, operation, left, right);
  }
  uint32_t first_new = builder->graph->node_count;
  Node *result = emit_node(builder, operation, (Detail){OVERFLOW_EXITS}, inputs, 2);
  if (result->number == first_new)
    result->exit = exit_before(builder, EXIT_SLOW_CASE);
  return result;
}

static bool may_be_integer(const Node *node) {
  return node->type.kinds & KIND_INTEGER;
}

static bool require_integers(Builder *builder, const Call *call) {
  for (size_t i = 0; i < call->count; i++)
    if (!may_be_integer(call->arguments[i]))
      return false;
  for (size_t i = 0; i < call->count; i++)
    require_kind(builder, call->arguments[i], KIND_INTEGER);
  return true;
}

// The kinds of argument to compile for: what is known, else what was seen, else the receiver's.
static unsigned argument_kinds(const Call *call, bool receiver_is_float) {
  unsigned possible = call->arguments[1]->type.kinds & (KIND_INTEGER | KIND_FLOAT);
  unsigned seen = call->site ? call->site->seen : UINT8_MAX;
  unsigned kinds = 0;
  if (seen & (receiver_is_float ? SEEN_FLOAT_AND_INTEGER : SEEN_INTEGERS))
    kinds |= KIND_INTEGER;
  if (seen & (receiver_is_float ? SEEN_FLOATS : SEEN_INTEGER_AND_FLOAT))
    kinds |= KIND_FLOAT;
  if (!kinds && !(seen & SEEN_FAILURE) && !(call->site && call->site->missed))
    kinds = receiver_is_float ? KIND_FLOAT : KIND_INTEGER;
  return kinds & possible ? kinds & possible : possible;
}

static bool generate_mixed(Builder *builder, const Call *call, MixedOperation operation) {
  Node *left = call->arguments[0];
  Node *right = call->arguments[1];
  bool is_float =
      call->site ? type_is(left->type, KIND_FLOAT) : call->target->holder->index == CLASS_FLOAT;
  unsigned kinds = argument_kinds(call, is_float);
  if (!kinds || !(is_float || may_be_integer(left)))
    return false;
  require_kind(builder, left, is_float ? KIND_FLOAT : KIND_INTEGER);
  Node *x = is_float ? unbox(builder, left) : NULL;
  Paths with_integer = {0};
  if (kinds & KIND_FLOAT) {
    if (kinds & KIND_INTEGER)
      branch_off(builder, emit_has_kind(builder, right, KIND_INTEGER), &with_integer, NULL);
    Node *y = unbox(builder, right);
    operation.on_floats(builder, call, x ? x : convert(builder, left, operation.is_exact), y);
    join(builder, &with_integer, 0, NULL);
  }
  require_kind(builder, right, KIND_INTEGER);
  return x ? operation.on_floats(builder, call, x, convert(builder, right, operation.is_exact))
           : operation.on_integers(builder, call, left, right);
}

static void require_positive(Builder *builder, Node *divisor) {
  require(builder, emit_2(builder, NODE_LESS, emit_integer(builder, 0), divisor), EXIT_SLOW_CASE);
}

static bool compute_integers(Builder *builder, const Call *call, Node *left, Node *right) {
  switch (call->target->primitive) {
  case PRIMITIVE_add:
    return answer(builder, call, emit_checked(builder, NODE_ADD, left, right));
  case PRIMITIVE_subtract:
    return answer(builder, call, emit_checked(builder, NODE_SUBTRACT, left, right));
  case PRIMITIVE_multiply:
    return answer(builder, call, emit_checked(builder, NODE_MULTIPLY, left, right));
  default:
    require_positive(builder, right);
    require(builder,
            emit_2(builder, NODE_IDENTICAL, emit_2(builder, NODE_MODULO, left, right),
                   emit_integer(builder, 0)),
            EXIT_SLOW_CASE);
    return answer(builder, call, emit_2(builder, NODE_FLOOR_DIVIDE, left, right));
  }
}

static bool compute_floats(Builder *builder, const Call *call, Node *left, Node *right) {
  static const Operation operations[] = {[PRIMITIVE_add] = NODE_FLOAT_ADD,
                                         [PRIMITIVE_subtract] = NODE_FLOAT_SUBTRACT,
                                         [PRIMITIVE_multiply] = NODE_FLOAT_MULTIPLY,
                                         [PRIMITIVE_divide] = NODE_FLOAT_DIVIDE};
  if (call->target->primitive == PRIMITIVE_divide) {
    Node *is_zero = emit_2(builder, NODE_FLOAT_EQUAL, right, graph_float(builder->graph, 0));
    require(builder, emit_not(builder, is_zero), EXIT_SLOW_CASE);
  }
  return answer_float(builder, call,
                      emit_2(builder, operations[call->target->primitive], left, right));
}

bool generate_arithmetic(Builder *builder, const Call *call) {
  return generate_mixed(builder, call, (MixedOperation){compute_integers, compute_floats, false});
}

typedef struct {
  Operation operation;
  bool swapped, negated;
} Comparison;

static bool compare(Builder *builder, const Call *call, Comparison how, Node *left, Node *right) {
  Node *holds =
      emit_2(builder, how.operation, how.swapped ? right : left, how.swapped ? left : right);
  return answer(builder, call, how.negated ? emit_not(builder, holds) : holds);
}

static bool compare_integers(Builder *builder, const Call *call, Node *left, Node *right) {
  static const Comparison comparisons[] = {[PRIMITIVE_less] = {NODE_LESS, false, false},
                                           [PRIMITIVE_greater] = {NODE_LESS, true, false},
                                           [PRIMITIVE_less_equal] = {NODE_LESS, true, true},
                                           [PRIMITIVE_greater_equal] = {NODE_LESS, false, true},
                                           [PRIMITIVE_equal] = {NODE_IDENTICAL, false, false},
                                           [PRIMITIVE_not_equal] = {NODE_IDENTICAL, false, true}};
  return compare(builder, call, comparisons[call->target->primitive], left, right);
}

static bool compare_floats(Builder *builder, const Call *call, Node *left, Node *right) {
  static const Comparison comparisons[] = {
      [PRIMITIVE_less] = {NODE_FLOAT_LESS, false, false},
      [PRIMITIVE_greater] = {NODE_FLOAT_LESS, true, false},
      [PRIMITIVE_less_equal] = {NODE_FLOAT_LESS_EQUAL, false, false},
      [PRIMITIVE_greater_equal] = {NODE_FLOAT_LESS_EQUAL, true, false},
      [PRIMITIVE_equal] = {NODE_FLOAT_EQUAL, false, false},
      [PRIMITIVE_not_equal] = {NODE_FLOAT_EQUAL, false, true}};
  return compare(builder, call, comparisons[call->target->primitive], left, right);
}

bool generate_comparison(Builder *builder, const Call *call) {
  return generate_mixed(builder, call, (MixedOperation){compare_integers, compare_floats, true});
}

static bool answer_operation(Builder *builder, const Call *call, Operation operation) {
  return answer(builder, call, emit_2(builder, operation, call->arguments[0], call->arguments[1]));
}

bool generate_division(Builder *builder, const Call *call) {
  static const Operation operations[] = {[PRIMITIVE_modulo] = NODE_MODULO,
                                         [PRIMITIVE_floor_divide] = NODE_FLOOR_DIVIDE,
                                         [PRIMITIVE_quotient] = NODE_QUOTIENT};
  if (!require_integers(builder, call))
    return false;
  require_positive(builder, call->arguments[1]);
  return answer_operation(builder, call, operations[call->target->primitive]);
}

bool generate_bit_logic(Builder *builder, const Call *call) {
  static const Operation operations[] = {[PRIMITIVE_bit_and] = NODE_BIT_AND,
                                         [PRIMITIVE_bit_or] = NODE_BIT_OR,
                                         [PRIMITIVE_bit_xor] = NODE_BIT_XOR};
  return require_integers(builder, call) &&
         answer_operation(builder, call, operations[call->target->primitive]);
}

static bool shift_left(Builder *builder, const Call *call, Node *count) {
  require_below(builder, count, 60);
  return answer(builder, call,
                emit_checked(builder, NODE_MULTIPLY, call->arguments[0],
                             emit_1(builder, NODE_POWER_OF_TWO, count)));
}

static bool shift_right(Builder *builder, const Call *call, Node *count) {
  require_below(builder, count, 64);
  return answer(builder, call, emit_2(builder, NODE_SHIFT_RIGHT, call->arguments[0], count));
}

bool generate_shift(Builder *builder, const Call *call) {
  Node *count = call->arguments[1];
  if (!require_integers(builder, call))
    return false;
  if (call->target->primitive != PRIMITIVE_bit_shift)
    return (call->target->primitive == PRIMITIVE_shift_left ? shift_left
                                                            : shift_right)(builder, call, count);
  Paths rightward = {0};
  Node *zero = emit_integer(builder, 0);
  branch_off(builder, emit_2(builder, NODE_LESS, count, zero), &rightward, NULL);
  shift_left(builder, call, count);
  join(builder, &rightward, 0, NULL);
  return shift_right(builder, call, emit_2(builder, NODE_SUBTRACT, zero, count));
}

bool generate_as_float(Builder *builder, const Call *call) {
  return may_be_integer(call->arguments[0]) &&
         answer_float(builder, call, convert(builder, call->arguments[0], false));
}

bool generate_truncated(Builder *builder, const Call *call) {
  Node *number = unbox(builder, call->arguments[0]);
  require(builder,
          emit_2(builder, NODE_FLOAT_LESS, emit_1(builder, NODE_ABSOLUTE, number),
                 graph_float(builder->graph, (double)(SMALL_INTEGER_MAX + 1))),
          EXIT_SLOW_CASE);
  return answer(builder, call, emit_1(builder, NODE_TRUNCATE, number));
}

bool generate_float_function(Builder *builder, const Call *call) {
  static double (*const functions[])(double) = {
#define X(name, function) [PRIMITIVE_##name] = (function),
      TOTAL_FLOAT_FUNCTIONS(X)
#undef X
  };
  Node *number = unbox(builder, call->arguments[0]);
  if (call->target->primitive == PRIMITIVE_magnitude)
    return answer_float(builder, call, emit_1(builder, NODE_ABSOLUTE, number));
  if (call->target->primitive != PRIMITIVE_square_root) {
    Detail function = {.function = functions[call->target->primitive]};
    return answer_float(builder, call,
                        emit_node(builder, NODE_FLOAT_FUNCTION, function, &number, 1));
  }
  Node *is_negative = emit_2(builder, NODE_FLOAT_LESS, number, graph_float(builder->graph, 0));
  require(builder, emit_not(builder, is_negative), EXIT_SLOW_CASE);
  return answer_float(builder, call, emit_1(builder, NODE_SQUARE_ROOT, number));
}
