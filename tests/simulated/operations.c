// The low-level IR's arithmetic and tests on every machine, against C, on boundary values.
#include <inttypes.h>
#include <math.h>

#include "trial.h"

// Among them are immediates of each CPU, and numbers that just fail to be.
static const int64_t words[] = {0,      1,         -1,        -255,       0x1001,
                                0xFF00, INT32_MAX, INT32_MIN, 0x12345678, 0x0F0F0F0F0F0F0F0F,
                                31,     INT64_MAX, INT64_MIN};
static const double floats[] = {0.0, -0.0, 1.5, -2.25, 1e-40, 3e38, -INFINITY, NAN};

// A pair of values, and whether the second is a constant.
typedef struct {
  Machine machine;
  LirKind kind;
  int64_t left, right;
  bool is_constant;
} Pair;

static int64_t bits_of(Machine machine, double number) {
  float narrow = (float)number;
  uint64_t bits = 0;
  memcpy(&bits, machine.word_size == sizeof narrow ? (void *)&narrow : &number, machine.word_size);
  return as_word(machine, bits);
}

static double number_of(Machine machine, int64_t bits) {
  float narrow;
  double wide;
  memcpy(&narrow, &bits, sizeof narrow);
  memcpy(&wide, &bits, sizeof wide);
  return machine.word_size == sizeof narrow ? narrow : wide;
}

static int64_t sample(Machine machine, LirKind kind, size_t index) {
  return kind == LIR_FLOAT ? bits_of(machine, floats[index])
                           : as_word(machine, (uint64_t)words[index]);
}

static void each_pair(LirKind kind, void (*check)(Pair pair, int what), int what) {
  size_t count = kind == LIR_FLOAT ? COUNT_OF(floats) : COUNT_OF(words);
  EACH_MACHINE (machine)
    for (size_t i = 0; i < 2 * count * count; i++)
      check((Pair){*machine, kind, sample(*machine, kind, i % count),
                   sample(*machine, kind, i / count % count), i >= count * count},
            what);
}

static void begin(Trial *trial, Pair pair, bool has_states, LirValue *inputs[2]) {
  trial_begin(trial, pair.machine, has_states);
  inputs[0] = trial_input(trial, pair.kind, pair.left);
  if (!pair.is_constant)
    inputs[1] = pair.left == pair.right ? inputs[0] : trial_input(trial, pair.kind, pair.right);
  else if (pair.kind == LIR_FLOAT)
    inputs[1] = lir_float(trial->lir, number_of(pair.machine, pair.right));
  else
    inputs[1] = lir_word(trial->lir, pair.right);
}

static void expect_bits(Pair pair, int what, int64_t actual, int64_t expected) {
  if (actual != expected)
    fail_msg("%s, %u bytes: number %d of %" PRIx64 " and %s %" PRIx64 " is %" PRIx64
             ", not %" PRIx64,
             pair.machine.target->name, pair.machine.word_size, what, pair.left,
             pair.is_constant ? "constant" : "variable", pair.right, actual, expected);
}

static void expect_float(Pair pair, int what, int64_t actual, double expected) {
  if (!isnan(expected) || !isnan(number_of(pair.machine, actual)))
    expect_bits(pair, what, actual, bits_of(pair.machine, expected));
}

static uint64_t without_sign(Machine machine, int64_t word) {
  return machine.word_size == sizeof(uint32_t) ? (uint32_t)word : (uint64_t)word;
}

// Without a limit on the result's size.
static __int128 compute(Pair pair, LirOperation operation) {
  __int128 left = pair.left;
  unsigned __int128 bits = without_sign(pair.machine, pair.left);
  switch (operation) {
  case LIR_ADD:
    return left + pair.right;
  case LIR_SUBTRACT:
    return left - pair.right;
  case LIR_MULTIPLY:
    return left * pair.right;
  case LIR_DIVIDE:
    return left / pair.right;
  case LIR_REMAINDER:
    return left % pair.right;
  case LIR_MULTIPLY_HIGH:
    return left * pair.right >> 8 * pair.machine.word_size;
  case LIR_AND:
    return left & pair.right;
  case LIR_OR:
    return left | pair.right;
  case LIR_XOR:
    return left ^ pair.right;
  case LIR_SHIFT_LEFT:
    return (__int128)(bits << pair.right);
  case LIR_SHIFT_RIGHT:
    return (__int128)(bits >> pair.right);
  case LIR_SHIFT_RIGHT_SIGNED:
    return left >> pair.right;
  default:
    return (__int128)((bits << 8 * pair.machine.word_size | bits) >> pair.right);
  }
}

static bool overflows(Pair pair, LirOperation operation) {
  return compute(pair, operation) != as_word(pair.machine, (uint64_t)compute(pair, operation));
}

static void check_on_words(Pair pair, int operation) {
  if (operation >= LIR_SHIFT_LEFT)
    pair.right &= 8 * pair.machine.word_size - 1;
  if ((operation == LIR_DIVIDE || operation == LIR_REMAINDER) &&
      (pair.right == 0 || pair.right == -1))
    return;
  Trial trial;
  LirValue *inputs[2];
  begin(&trial, pair, false, inputs);
  int64_t actual =
      trial_run(&trial, lir_binary(trial.lir, (LirOperation)operation, inputs[0], inputs[1]));
  expect_bits(pair, operation, actual,
              as_word(pair.machine, (uint64_t)compute(pair, (LirOperation)operation)));
}

static void computes_on_words(void **state) {
  for (int operation = LIR_ADD; operation <= LIR_ROTATE_RIGHT; operation++)
    each_pair(LIR_WORD, check_on_words, operation);
}

// A double holds the result of an operation on singles well enough to round it again.
static void check_on_floats(Pair pair, int operation) {
  double left = number_of(pair.machine, pair.left);
  double right = number_of(pair.machine, pair.right);
  const double results[] = {[LIR_ADD] = left + right,
                            [LIR_SUBTRACT] = left - right,
                            [LIR_MULTIPLY] = left * right,
                            [LIR_DIVIDE] = left / right};
  Trial trial;
  LirValue *inputs[2];
  begin(&trial, pair, false, inputs);
  int64_t actual =
      trial_run(&trial, lir_binary(trial.lir, (LirOperation)operation, inputs[0], inputs[1]));
  expect_float(pair, operation, actual, results[operation]);
}

static void computes_on_floats(void **state) {
  for (int operation = LIR_ADD; operation <= LIR_DIVIDE; operation++)
    each_pair(LIR_FLOAT, check_on_floats, operation);
}

// On the pair's second value, which may be a constant.
static int64_t run_unary(Pair pair, LirOperation operation, LirKind kind) {
  Trial trial;
  LirValue *inputs[2];
  begin(&trial, pair, false, inputs);
  return trial_run(&trial, lir_unary(trial.lir, operation, kind, inputs[1]));
}

static void check_unary_on_word(Pair pair, int unused) {
  if (pair.left != 0)
    return;
  bool is_narrow = pair.machine.word_size == sizeof(float);
  expect_bits(pair, LIR_MOVE, run_unary(pair, LIR_MOVE, LIR_WORD), pair.right);
  expect_bits(pair, LIR_MOVE, run_unary(pair, LIR_MOVE, LIR_FLOAT), pair.right);
  expect_bits(pair, LIR_NEGATE, run_unary(pair, LIR_NEGATE, LIR_WORD),
              as_word(pair.machine, -(uint64_t)pair.right));
  expect_float(pair, LIR_TO_FLOAT, run_unary(pair, LIR_TO_FLOAT, LIR_FLOAT),
               is_narrow ? (float)pair.right : (double)pair.right);
}

static void check_unary_on_float(Pair pair, int unused) {
  if (pair.left != 0)
    return;
  double number = number_of(pair.machine, pair.right);
  expect_bits(pair, LIR_MOVE, run_unary(pair, LIR_MOVE, LIR_WORD), pair.right);
  expect_float(pair, LIR_NEGATE, run_unary(pair, LIR_NEGATE, LIR_FLOAT), -number);
  expect_float(pair, LIR_ABSOLUTE, run_unary(pair, LIR_ABSOLUTE, LIR_FLOAT), fabs(number));
  expect_float(pair, LIR_SQUARE_ROOT, run_unary(pair, LIR_SQUARE_ROOT, LIR_FLOAT), sqrt(number));
  if (pair.machine.word_size == sizeof(float) || fabs(number) < INT32_MAX)
    expect_bits(pair, LIR_TRUNCATE, run_unary(pair, LIR_TRUNCATE, LIR_WORD),
                isnan(number) ? 0 : (int64_t)fmax(fmin(number, INT32_MAX), INT32_MIN));
}

static void computes_on_one_value(void **state) {
  each_pair(LIR_WORD, check_unary_on_word, 0);
  each_pair(LIR_FLOAT, check_unary_on_float, 0);
}

static bool holds(Pair pair, LirRelation relation) {
  double left = number_of(pair.machine, pair.left);
  double right = number_of(pair.machine, pair.right);
  if (pair.kind == LIR_FLOAT && isunordered(left, right))
    return false;
  if (pair.kind == LIR_FLOAT)
    return holds((Pair){pair.machine, LIR_WORD, isgreater(left, right), isless(left, right), false},
                 relation);
  const bool truths[] = {[LIR_EQUAL] = (pair.left == pair.right),
                         [LIR_LESS] = (pair.left < pair.right),
                         [LIR_LESS_EQUAL] = (pair.left <= pair.right),
                         [LIR_GREATER] = (pair.left > pair.right),
                         [LIR_BELOW] = ((uint64_t)pair.left < (uint64_t)pair.right),
                         [LIR_ABOVE] = ((uint64_t)pair.left > (uint64_t)pair.right),
                         [LIR_SHARES_BITS] = pair.left & pair.right,
                         [LIR_SUM_OVERFLOWS] = overflows(pair, LIR_ADD),
                         [LIR_DIFFERENCE_OVERFLOWS] = overflows(pair, LIR_SUBTRACT),
                         [LIR_PRODUCT_OVERFLOWS] = overflows(pair, LIR_MULTIPLY)};
  return truths[relation];
}

static LirValue *choose_by_branching(LirFunction *lir, LirTest test, LirValue *if_true,
                                     LirValue *if_false) {
  LirBlock *sides[] = {lir_new_block(lir), lir_new_block(lir)};
  LirBlock *join = lir_new_block(lir);
  LirValue *result = lir_parameter(lir, join, LIR_WORD);
  lir_branch(lir, test, sides[0], sides[1]);
  for (size_t i = 0; i < 2; i++) {
    lir_begin(lir, sides[i]);
    lir_jump(lir, join, i ? &if_false : &if_true);
  }
  lir_begin(lir, join);
  return result;
}

// Each trial has the next of the ways to use a test.
static void check_relation(Pair pair, int relation) {
  enum { IF_TRUE = 0x7654321, IF_FALSE = -2 };
  static unsigned way;
  way = (way + 1) % 17;
  Trial trial;
  LirValue *inputs[2];
  begin(&trial, pair, false, inputs);
  LirTest test = {(LirRelation)relation, inputs[0], inputs[1], way & 1, 0, 0};
  LirValue *if_true =
      way & 2 ? lir_word(trial.lir, IF_TRUE) : trial_input(&trial, LIR_WORD, IF_TRUE);
  LirValue *if_false =
      way & 4 ? lir_word(trial.lir, IF_FALSE) : trial_input(&trial, LIR_WORD, IF_FALSE);
  LirValue *result =
      (way & 8 ? lir_select : choose_by_branching)(trial.lir, test, if_true, if_false);
  expect_bits(pair, relation, trial_run(&trial, result),
              holds(pair, (LirRelation)relation) != test.negated ? IF_TRUE : IF_FALSE);
}

static void branches_and_selects(void **state) {
  for (int relation = LIR_EQUAL; relation <= LIR_PRODUCT_OVERFLOWS; relation++)
    each_pair(LIR_WORD, check_relation, relation);
  for (int relation = LIR_EQUAL; relation <= LIR_GREATER; relation++)
    each_pair(LIR_FLOAT, check_relation, relation);
}

// At an exit, the stop must lead to the pair's values.
static void check_exit(Pair pair, int operation) {
  Trial trial;
  LirValue *inputs[2];
  begin(&trial, pair, true, inputs);
  LirState state = {inputs, pair.is_constant ? 1 : 2, &trial};
  LirValue *result = inputs[0];
  if (operation == LIR_GUARD)
    lir_guard(trial.lir, (LirTest){LIR_LESS, inputs[0], inputs[1], false, 0, 0}, &state);
  else
    result = lir_checked(trial.lir, (LirOperation)operation, inputs[0], inputs[1], &state);
  bool exits =
      operation == LIR_GUARD ? !holds(pair, LIR_LESS) : overflows(pair, (LirOperation)operation);
  expect_bits(pair, operation, (int64_t)trial_start(&trial, result),
              exits ? CPU_ROUTINE : CPU_RETURNED);
  if (!exits) {
    expect_bits(pair, operation, trial_finish(&trial, LIR_WORD),
                operation == LIR_GUARD ? pair.left
                                       : (int64_t)compute(pair, (LirOperation)operation));
    return;
  }
  for (size_t i = 0; i < state.count; i++)
    expect_bits(pair, operation, trial_read_stop(&trial, i), i ? pair.right : pair.left);
  arena_free(&trial.arena);
}

static void exits_with_the_inputs_intact(void **state) {
  for (int operation = LIR_ADD; operation <= LIR_MULTIPLY; operation++)
    each_pair(LIR_WORD, check_exit, operation);
  each_pair(LIR_WORD, check_exit, LIR_GUARD);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(computes_on_words),
      cmocka_unit_test(computes_on_floats),
      cmocka_unit_test(computes_on_one_value),
      cmocka_unit_test(branches_and_selects),
      cmocka_unit_test(exits_with_the_inputs_intact),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
