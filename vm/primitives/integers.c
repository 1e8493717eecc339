// Integer arithmetic, which overflows into GMP, and arithmetic and comparison that mix in Floats.
#include <math.h>

#include "object/number.h"
#include "primitives/primitive.h"
#include "runtime/vm.h"

typedef void (*LargeOperation)(mpz_ptr result, mpz_srcptr left, mpz_srcptr right);

// The result lies in the VM, whose memory for it is kept unless it has grown large.
static Value take_result(Vm *vm) {
  enum { MOST_KEPT_LIMBS = 8 * KIB };
  Value integer = integer_from_gmp(&vm->heap, vm->large_result);
  if (mpz_size(vm->large_result) > MOST_KEPT_LIMBS)
    mpz_realloc2(vm->large_result, 0);
  return integer;
}

static size_t bit_length(Value integer) {
  return is_small_integer(integer) ? 64 : object_slot_count(integer) * 64;
}

static inline Value on_integers(Vm *vm, const Value *arguments, Value (*small)(Value, Value),
                                LargeOperation large) {
  Value quick = small && are_small_integers(arguments[0], arguments[1])
                    ? small(arguments[0], arguments[1])
                    : NULL;
  if (quick)
    return quick;
  if (!is_integer(arguments[0]) || !is_integer(arguments[1]) ||
      bit_length(arguments[0]) + bit_length(arguments[1]) > LARGE_INTEGER_MAX_BITS)
    return PRIMITIVE_FAILED;
  IntegerView left, right;
  large(vm->large_result, integer_view(&left, arguments[0]), integer_view(&right, arguments[1]));
  return take_result(vm);
}

static double as_double(Value number) {
  if (is_float(number))
    return float_value(number);
  if (is_small_integer(number))
    return (double)small_integer_value(number);
  IntegerView view, one;
  return nearest_double(integer_view(&view, number), integer_view(&one, small_integer(1)));
}

static bool is_number(Value value) {
  return is_integer(value) || is_float(value);
}

static bool mixes_floats(const Value *arguments) {
  return (is_float(arguments[0]) || is_float(arguments[1])) && is_number(arguments[0]) &&
         is_number(arguments[1]);
}

Value primitive_add(Vm *vm, Value *arguments) {
  if (mixes_floats(arguments))
    return float_new(&vm->heap, as_double(arguments[0]) + as_double(arguments[1]));
  return on_integers(vm, arguments, small_add, mpz_add);
}

Value primitive_subtract(Vm *vm, Value *arguments) {
  if (mixes_floats(arguments))
    return float_new(&vm->heap, as_double(arguments[0]) - as_double(arguments[1]));
  return on_integers(vm, arguments, small_subtract, mpz_sub);
}

Value primitive_multiply(Vm *vm, Value *arguments) {
  if (mixes_floats(arguments))
    return float_new(&vm->heap, as_double(arguments[0]) * as_double(arguments[1]));
  return on_integers(vm, arguments, small_multiply, mpz_mul);
}

static Value divide_integers(Vm *vm, const Value *arguments, Value (*small)(Value, Value),
                             LargeOperation large) {
  return arguments[1] == small_integer(0) ? PRIMITIVE_FAILED
                                          : on_integers(vm, arguments, small, large);
}

// Integers must divide evenly.
Value primitive_divide(Vm *vm, Value *arguments) {
  if (mixes_floats(arguments))
    return as_double(arguments[1]) == 0
               ? PRIMITIVE_FAILED
               : float_new(&vm->heap, as_double(arguments[0]) / as_double(arguments[1]));
  if (primitive_modulo(vm, arguments) != small_integer(0))
    return PRIMITIVE_FAILED;
  return divide_integers(vm, arguments, small_divide, mpz_divexact);
}

Value primitive_modulo(Vm *vm, Value *arguments) {
  return divide_integers(vm, arguments, small_modulo, mpz_fdiv_r);
}
Value primitive_floor_divide(Vm *vm, Value *arguments) {
  return divide_integers(vm, arguments, small_floor_divide, mpz_fdiv_q);
}
Value primitive_quotient(Vm *vm, Value *arguments) {
  return divide_integers(vm, arguments, small_quotient, mpz_tdiv_q);
}
Value primitive_bit_and(Vm *vm, Value *arguments) {
  return on_integers(vm, arguments, small_bit_and, mpz_and);
}
Value primitive_bit_or(Vm *vm, Value *arguments) {
  return on_integers(vm, arguments, small_bit_or, mpz_ior);
}
Value primitive_bit_xor(Vm *vm, Value *arguments) {
  return on_integers(vm, arguments, small_bit_xor, mpz_xor);
}
Value primitive_gcd(Vm *vm, Value *arguments) {
  return on_integers(vm, arguments, NULL, mpz_gcd);
}

typedef enum { ORDER_LESS = 1, ORDER_EQUAL = 2, ORDER_GREATER = 4, ORDER_NONE = 8 } Order;

static Order order_from_sign(int sign) {
  return sign < 0 ? ORDER_LESS : sign > 0 ? ORDER_GREATER : ORDER_EQUAL;
}

// Exact, even for an integer that no double can hold.
static Order order_of(Value left, Value right) {
  IntegerView a, b;
  if ((is_float(left) && isnan(float_value(left))) ||
      (is_float(right) && isnan(float_value(right))))
    return ORDER_NONE;
  if (is_float(left) && is_float(right))
    return order_from_sign((float_value(left) > float_value(right)) -
                           (float_value(left) < float_value(right)));
  if (is_float(left))
    return order_from_sign(-mpz_cmp_d(integer_view(&b, right), float_value(left)));
  if (is_float(right))
    return order_from_sign(mpz_cmp_d(integer_view(&a, left), float_value(right)));
  return order_from_sign(mpz_cmp(integer_view(&a, left), integer_view(&b, right)));
}

static Value compare(const Value *arguments, unsigned accepted) {
  return is_number(arguments[0]) && is_number(arguments[1])
             ? boolean(order_of(arguments[0], arguments[1]) & accepted)
             : PRIMITIVE_FAILED;
}

Value primitive_less(Vm *vm, Value *arguments) {
  return compare(arguments, ORDER_LESS);
}
Value primitive_greater(Vm *vm, Value *arguments) {
  return compare(arguments, ORDER_GREATER);
}
Value primitive_less_equal(Vm *vm, Value *arguments) {
  return compare(arguments, ORDER_LESS | ORDER_EQUAL);
}
Value primitive_greater_equal(Vm *vm, Value *arguments) {
  return compare(arguments, ORDER_GREATER | ORDER_EQUAL);
}
Value primitive_equal(Vm *vm, Value *arguments) {
  return compare(arguments, ORDER_EQUAL);
}
Value primitive_not_equal(Vm *vm, Value *arguments) {
  return compare(arguments, ~(unsigned)ORDER_EQUAL);
}

// Leftwards if `count` is positive.
static Value shift(Vm *vm, Value integer, int64_t count) {
  if (!is_integer(integer))
    return PRIMITIVE_FAILED;
  if (integer == small_integer(0))
    return integer;
  Value quick = !is_small_integer(integer) ? NULL
                : count >= 0               ? small_shift_left(integer, small_integer(count))
                                           : small_shift_right(integer, small_integer(-count));
  if (quick)
    return quick;
  if (count > 0 && bit_length(integer) + (size_t)count > LARGE_INTEGER_MAX_BITS)
    return PRIMITIVE_FAILED;
  IntegerView view;
  (count >= 0 ? mpz_mul_2exp : mpz_fdiv_q_2exp)(vm->large_result, integer_view(&view, integer),
                                                (mp_bitcnt_t)llabs(count));
  return take_result(vm);
}

Value primitive_bit_shift(Vm *vm, Value *arguments) {
  return is_small_integer(arguments[1]) ? shift(vm, arguments[0], small_integer_value(arguments[1]))
                                        : PRIMITIVE_FAILED;
}

Value primitive_shift_left(Vm *vm, Value *arguments) {
  return is_integer_between(arguments[1], 0, SMALL_INTEGER_MAX) ? primitive_bit_shift(vm, arguments)
                                                                : PRIMITIVE_FAILED;
}

Value primitive_shift_right(Vm *vm, Value *arguments) {
  return is_integer_between(arguments[1], 0, SMALL_INTEGER_MAX)
             ? shift(vm, arguments[0], -small_integer_value(arguments[1]))
             : PRIMITIVE_FAILED;
}

Value primitive_as_float(Vm *vm, Value *arguments) {
  return is_integer(arguments[0]) ? float_new(&vm->heap, as_double(arguments[0]))
                                  : PRIMITIVE_FAILED;
}

// The Float nearest to the receiver divided by a positive integer.
Value primitive_float_quotient(Vm *vm, Value *arguments) {
  IntegerView left, right;
  if (!is_integer(arguments[0]) || !is_integer(arguments[1]) ||
      mpz_sgn(integer_view(&right, arguments[1])) <= 0)
    return PRIMITIVE_FAILED;
  return float_new(&vm->heap, nearest_double(integer_view(&left, arguments[0]), right.number));
}

Value primitive_integer_power(Vm *vm, Value *arguments) {
  if (!is_integer(arguments[0]) || !is_integer_between(arguments[1], 0, SMALL_INTEGER_MAX))
    return PRIMITIVE_FAILED;
  IntegerView view;
  mpz_srcptr base = integer_view(&view, arguments[0]);
  size_t exponent = (size_t)small_integer_value(arguments[1]);
  if (mpz_cmpabs_ui(base, 1) > 0 && exponent > LARGE_INTEGER_MAX_BITS / mpz_sizeinbase(base, 2))
    return PRIMITIVE_FAILED;
  mpz_pow_ui(vm->large_result, base, exponent);
  return take_result(vm);
}

// Truncated towards zero.
Value primitive_integer_root(Vm *vm, Value *arguments) {
  IntegerView view;
  if (!is_integer(arguments[0]) || !is_integer_between(arguments[1], 1, LARGE_INTEGER_MAX_BITS) ||
      (mpz_sgn(integer_view(&view, arguments[0])) < 0 &&
       small_integer_value(arguments[1]) % 2 == 0))
    return PRIMITIVE_FAILED;
  mpz_root(vm->large_result, view.number, (unsigned long)small_integer_value(arguments[1]));
  return take_result(vm);
}

Value primitive_factorial(Vm *vm, Value *arguments) {
  enum { MOST_BITS_PER_FACTOR = 26 };
  if (!is_integer_between(arguments[0], 0, LARGE_INTEGER_MAX_BITS / MOST_BITS_PER_FACTOR))
    return PRIMITIVE_FAILED;
  mpz_fac_ui(vm->large_result, (unsigned long)small_integer_value(arguments[0]));
  return take_result(vm);
}

// A negative exponent needs an inverse. For a long exponent, GMP makes a table of up to 512 powers.
Value primitive_modular_power(Vm *vm, Value *arguments) {
  enum { MOST_TABLE_ENTRIES = 512 };
  IntegerView base, exponent, modulus;
  if (!is_integer(arguments[0]) || !is_integer(arguments[1]) || !is_integer(arguments[2]) ||
      mpz_sgn(integer_view(&modulus, arguments[2])) <= 0)
    return PRIMITIVE_FAILED;
  if (is_large_integer(arguments[1]) &&
      bit_length(arguments[2]) > LARGE_INTEGER_MAX_BITS / MOST_TABLE_ENTRIES)
    return PRIMITIVE_FAILED;
  integer_view(&base, arguments[0]);
  if (mpz_sgn(integer_view(&exponent, arguments[1])) < 0 &&
      !mpz_invert(vm->large_result, base.number, modulus.number))
    return PRIMITIVE_FAILED;
  mpz_powm(vm->large_result, base.number, exponent.number, modulus.number);
  return take_result(vm);
}

// GMP starts with the Baillie-PSW test, which is certain below 2^64 and has no known exception.
Value primitive_is_prime(Vm *vm, Value *arguments) {
  enum { ONLY_BAILLIE_PSW = 24 };
  IntegerView view;
  if (!is_integer(arguments[0]))
    return PRIMITIVE_FAILED;
  return boolean(mpz_sgn(integer_view(&view, arguments[0])) > 0 &&
                 mpz_probab_prime_p(view.number, ONLY_BAILLIE_PSW));
}

// Of the magnitude.
Value primitive_high_bit(Vm *vm, Value *arguments) {
  IntegerView view;
  if (!is_integer(arguments[0]))
    return PRIMITIVE_FAILED;
  return arguments[0] == small_integer(0)
             ? arguments[0]
             : small_integer((int64_t)mpz_sizeinbase(integer_view(&view, arguments[0]), 2));
}
