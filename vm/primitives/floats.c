// Functions of one Float, and conversions. Arithmetic is shared with integers.c.
#include <float.h>
#include <math.h>
#include <stdio.h>

#include "object/number.h"
#include "primitives/float_functions.h"
#include "primitives/primitive.h"
#include "runtime/vm.h"

#define X(name, function)                                                                          \
  Value primitive_##name(Vm *vm, Value *arguments) {                                               \
    return is_float(arguments[0]) ? float_new(&vm->heap, function(float_value(arguments[0])))      \
                                  : PRIMITIVE_FAILED;                                              \
  }
TOTAL_FLOAT_FUNCTIONS(X)
#undef X

Value primitive_square_root(Vm *vm, Value *arguments) {
  return is_float(arguments[0]) && !(float_value(arguments[0]) < 0)
             ? float_new(&vm->heap, sqrt(float_value(arguments[0])))
             : PRIMITIVE_FAILED;
}

Value primitive_float_power(Vm *vm, Value *arguments) {
  if (!is_float(arguments[0]) || !is_float(arguments[1]))
    return PRIMITIVE_FAILED;
  return float_new(&vm->heap, pow(float_value(arguments[0]), float_value(arguments[1])));
}

static bool is_finite_float(Value value) {
  return is_float(value) && isfinite(float_value(value));
}

Value primitive_truncated(Vm *vm, Value *arguments) {
  if (!is_finite_float(arguments[0]))
    return PRIMITIVE_FAILED;
  double number = float_value(arguments[0]);
  if (fabs(number) < (double)EXACT_DOUBLE_LIMIT)
    return small_integer((int64_t)number);
  mpz_t large;
  mpz_init_set_d(large, number);
  Value integer = integer_from_gmp(&vm->heap, large);
  mpz_clear(large);
  return integer;
}

Value primitive_exponent(Vm *vm, Value *arguments) {
  if (!is_finite_float(arguments[0]))
    return PRIMITIVE_FAILED;
  return small_integer(float_value(arguments[0]) == 0 ? -1 : ilogb(float_value(arguments[0])));
}

Value primitive_times_two_power(Vm *vm, Value *arguments) {
  if (!is_float(arguments[0]) || !is_small_integer(arguments[1]))
    return PRIMITIVE_FAILED;
  return float_new(&vm->heap,
                   scalbln(float_value(arguments[0]), small_integer_value(arguments[1])));
}

Value primitive_float_bits(Vm *vm, Value *arguments) {
  return is_float(arguments[0])
             ? integer_from_unsigned(&vm->heap, double_bits(float_value(arguments[0])))
             : PRIMITIVE_FAILED;
}

Value primitive_float_from_bits(Vm *vm, Value *arguments) {
  IntegerView view;
  if (!is_integer(arguments[0]) || !mpz_fits_ulong_p(integer_view(&view, arguments[0])))
    return PRIMITIVE_FAILED;
  return float_new(&vm->heap, double_from_bits(mpz_get_ui(view.number)));
}

enum { FLOAT_TEXT_SIZE = 40 };

// The fewest significant digits that read back as the number. Answers the decimal exponent.
static int shortest_digits(double magnitude, char *digits) {
  char text[FLOAT_TEXT_SIZE];
  for (int count = magnitude < DBL_MIN ? 1 : DBL_DIG; count <= DBL_DECIMAL_DIG; count++) {
    snprintf(text, sizeof text, "%.*e", count - 1, magnitude);
    if (strtod(text, NULL) == magnitude)
      break;
  }
  size_t length = 0;
  const char *c = text;
  for (; *c != 'e'; c++)
    if (*c >= '0' && *c <= '9')
      digits[length++] = *c;
  while (length > 1 && digits[length - 1] == '0')
    length--;
  digits[length] = '\0';
  return (int)strtol(c + 1, NULL, 10);
}

Value primitive_print_float(Vm *vm, Value *arguments) {
  enum { LEAST_PLAIN_EXPONENT = -4, GREATEST_PLAIN_EXPONENT = 15 };
  static const char zeros[] = "0000000000000000";
  if (!is_finite_float(arguments[0]))
    return PRIMITIVE_FAILED;
  double number = float_value(arguments[0]);
  char digits[FLOAT_TEXT_SIZE];
  int exponent = shortest_digits(fabs(number), digits);
  int count = (int)strlen(digits);
  Buffer text = {0};
  if (signbit(number))
    VECTOR_PUSH(text, '-');
  if (exponent < LEAST_PLAIN_EXPONENT || exponent > GREATEST_PLAIN_EXPONENT)
    buffer_printf(&text, "%c.%se%d", digits[0], count > 1 ? digits + 1 : "0", exponent);
  else if (exponent < 0)
    buffer_printf(&text, "0.%.*s%s", -exponent - 1, zeros, digits);
  else if (count > exponent + 1)
    buffer_printf(&text, "%.*s.%s", exponent + 1, digits, digits + exponent + 1);
  else
    buffer_printf(&text, "%s%.*s.0", digits, exponent + 1 - count, zeros);
  return string_from_buffer(vm, &text);
}
