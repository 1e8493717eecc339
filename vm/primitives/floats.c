// Functions of one Float, and conversions. Arithmetic is shared with integers.c.
#include <math.h>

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
  if (!is_integer(arguments[1]) || !mpz_fits_ulong_p(integer_view(&view, arguments[1])))
    return PRIMITIVE_FAILED;
  return float_new(&vm->heap, double_from_bits(mpz_get_ui(view.number)));
}

Value primitive_single_float_bits(Vm *vm, Value *arguments) {
  if (!is_float(arguments[0]))
    return PRIMITIVE_FAILED;
  float single = (float)float_value(arguments[0]);
  uint32_t bits;
  memcpy(&bits, &single, sizeof bits);
  return small_integer(bits);
}

// Equal to the hash of an equal SmallInteger. It fails for other whole numbers.
Value primitive_float_hash(Vm *vm, Value *arguments) {
  const uint64_t golden_ratio = UINT64_C(0x9E3779B97F4A7C15);
  if (!is_float(arguments[0]))
    return PRIMITIVE_FAILED;
  double number = float_value(arguments[0]);
  if (isfinite(number) && number == trunc(number))
    return fabs(number) < (double)SMALL_INTEGER_MAX ? small_integer((int64_t)number)
                                                    : PRIMITIVE_FAILED;
  uint64_t bits = double_bits(number);
  return small_integer((int64_t)((bits ^ bits >> 32) * golden_ratio >> 34));
}

Value primitive_angle(Vm *vm, Value *arguments) {
  if (!is_float(arguments[0]) || !is_float(arguments[1]))
    return PRIMITIVE_FAILED;
  return float_new(&vm->heap, atan2(float_value(arguments[0]), float_value(arguments[1])));
}

// The argument names a function of libm that is too rare for a row of its own.
Value primitive_named_function(Vm *vm, Value *arguments) {
  static const struct {
    const char *name;
    double (*function)(double);
  } functions[] = {{"log10", log10}, {"log2", log2},   {"trunc", trunc},
                   {"sinh", sinh},   {"cosh", cosh},   {"tanh", tanh},
                   {"asinh", asinh}, {"acosh", acosh}, {"atanh", atanh}};
  if (!is_float(arguments[0]) || !is_symbol(arguments[1]))
    return PRIMITIVE_FAILED;
  for (size_t i = 0; i < COUNT_OF(functions); i++)
    if (text_is(object_text(arguments[1]), functions[i].name))
      return float_new(&vm->heap, functions[i].function(float_value(arguments[0])));
  return PRIMITIVE_FAILED;
}
