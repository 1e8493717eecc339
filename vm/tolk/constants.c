#include "tolk/constants.h"

#include <ctype.h>

enum { MAGNITUDE_BITS = 256, MAX_SHIFT = 1023, MAX_ROUNDING_SHIFT = 256 };

Value tolk_take_integer(Compiler *compiler, mpz_ptr number) {
  mpz_t excess;
  mpz_init(excess);
  mpz_fdiv_q_2exp(excess, number, MAGNITUDE_BITS);
  bool fits = mpz_sgn(excess) == 0 || mpz_cmp_si(excess, -1) == 0;
  Value value = fits ? integer_from_gmp(&compiler->vm->heap, number) : NULL;
  mpz_clears(excess, number, NULL);
  return value;
}

Value tolk_parse_integer(Compiler *compiler, Text text) {
  const char *digits = arena_copy_text(&compiler->arena, text);
  bool is_negative = *digits == '-';
  digits += is_negative;
  bool is_hexadecimal = strncmp(digits, "0x", 2) == 0;
  digits += is_hexadecimal ? 2 : 0;
  if (!*digits ||
      digits[strspn(digits, is_hexadecimal ? "0123456789abcdefABCDEF" : "0123456789")] ||
      strlen(digits + strspn(digits, "0")) > MAGNITUDE_BITS)
    return NULL;
  mpz_t number;
  mpz_init_set_str(number, digits, is_hexadecimal ? 16 : 10);
  if (is_negative)
    mpz_neg(number, number);
  return tolk_take_integer(compiler, number);
}

// The floor of left / right + 1/2.
static void divide_rounded(mpz_ptr result, mpz_srcptr left, mpz_srcptr right) {
  mpz_t doubled;
  mpz_init(doubled);
  mpz_mul_2exp(doubled, left, 1);
  mpz_add(doubled, doubled, right);
  mpz_fdiv_q(result, doubled, right);
  mpz_fdiv_q_2exp(result, result, 1);
  mpz_clear(doubled);
}

// A shift's right operand has become a power of two.
static void (*const arithmetic[])(mpz_ptr, mpz_srcptr, mpz_srcptr) = {
    [TOKEN_BIT_AND] = mpz_and,
    [TOKEN_BIT_OR] = mpz_ior,
    [TOKEN_BIT_XOR] = mpz_xor,
    [TOKEN_SHIFT_LEFT] = mpz_mul,
    [TOKEN_SHIFT_RIGHT] = mpz_fdiv_q,
    [TOKEN_SHIFT_ROUNDED] = divide_rounded,
    [TOKEN_SHIFT_CEILING] = mpz_cdiv_q,
    [TOKEN_PLUS] = mpz_add,
    [TOKEN_MINUS] = mpz_sub,
    [TOKEN_TIMES] = mpz_mul,
    [TOKEN_DIVIDE] = mpz_fdiv_q,
    [TOKEN_MODULO] = mpz_fdiv_r,
    [TOKEN_DIVIDE_ROUNDED] = divide_rounded,
    [TOKEN_DIVIDE_CEILING] = mpz_cdiv_q,
};

static Value compare(TokenKind operation, int order) {
  static const int8_t outcomes[][3] = {
      [TOKEN_EQUAL] = {0, -1, 0},   [TOKEN_NOT_EQUAL] = {-1, 0, -1},
      [TOKEN_LESS] = {-1, 0, 0},    [TOKEN_LESS_EQUAL] = {-1, -1, 0},
      [TOKEN_GREATER] = {0, 0, -1}, [TOKEN_GREATER_EQUAL] = {0, -1, -1},
      [TOKEN_COMPARE] = {-1, 0, 1}};
  return small_integer(outcomes[operation][1 + (order > 0) - (order < 0)]);
}

static Value fold_unary(Compiler *compiler, TokenKind operation, Value operand) {
  if (operation == TOKEN_NOT)
    return tolk_boolean(operand == small_integer(0));
  if (operation == TOKEN_BIT_NOT)
    return tolk_fold(compiler, TOKEN_BIT_XOR, small_integer(-1), operand);
  return tolk_fold(compiler, operation, small_integer(0), operand);
}

Value tolk_fold(Compiler *compiler, TokenKind operation, Value left, Value right) {
  if (!right)
    return fold_unary(compiler, operation, left);
  Value zero = small_integer(0);
  if (is_logical(operation))
    return tolk_boolean(operation == TOKEN_AND ? left != zero && right != zero
                                               : left != zero || right != zero);
  IntegerView views[2];
  mpz_srcptr x = integer_view(&views[0], left);
  mpz_srcptr y = integer_view(&views[1], right);
  if (!arithmetic[operation])
    return compare(operation, mpz_cmp(x, y));
  bool is_shift = operation >= TOKEN_SHIFT_LEFT && operation <= TOKEN_SHIFT_CEILING;
  unsigned most = operation <= TOKEN_SHIFT_RIGHT ? MAX_SHIFT : MAX_ROUNDING_SHIFT;
  if (is_shift ? mpz_sgn(y) < 0 || mpz_cmp_ui(y, most) > 0
               : operation >= TOKEN_DIVIDE && right == zero)
    return NULL;
  mpz_t result;
  mpz_init(result);
  if (is_shift)
    mpz_setbit(result, mpz_get_ui(y));
  arithmetic[operation](result, x, is_shift ? result : y);
  return tolk_take_integer(compiler, result);
}

Value tolk_evaluate(Compiler *compiler, const Node *node) {
  if (node->kind == NODE_LITERAL && node->value != NIL && node->type_arguments.count == 0)
    return node->value;
  if (node->kind != NODE_UNARY && node->kind != NODE_BINARY)
    tolk_fail(compiler, node->position, "this is not a constant expression");
  Value operands[2] = {NULL, NULL};
  for (size_t i = 0; i < node->children.count; i++) {
    operands[i] = tolk_evaluate(compiler, child(node, i));
    if (!is_integer(operands[i]))
      tolk_fail(compiler, node->position, "`%s` needs integers", tolk_spellings[node->operation]);
  }
  Value value = tolk_fold(compiler, node->operation, operands[0], operands[1]);
  if (!value)
    tolk_fail(compiler, node->position, "this overflows, divides by zero or shifts out of range");
  return value;
}
