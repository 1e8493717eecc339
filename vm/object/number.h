// Conversions between numbers in C and in the heap, and SmallInteger arithmetic. An integer that
// fits a SmallInteger always is one, and a Float that fits a SmallFloat likewise.
#pragma once

#include <gmp.h>

#include "memory/heap.h"

// GMP aborts when it runs out of memory, so results are bounded before it is called.
#define LARGE_INTEGER_MAX_BITS ((size_t)1 << 30)

static inline bool is_float(Value value) {
  return is_small_float(value) || is_instance(value, CLASS_BOXED_FLOAT);
}

static inline double float_value(Value value) {
  return is_small_float(value) ? small_float_value(value)
                               : double_from_bits(value_bits(object_slots(value)[0]));
}

// What == answers. Compiled code and raw fields drop a Float's box and make another as they please,
// so boxes with the same bits count as one object.
static inline bool are_identical(Value a, Value b) {
  return a == b || (UNLIKELY(is_instance(b, CLASS_BOXED_FLOAT)) &&
                    is_instance(a, CLASS_BOXED_FLOAT) && object_slots(a)[0] == object_slots(b)[0]);
}

static inline Value float_new(Heap *heap, double number) {
  Value small = small_float(number);
  if (LIKELY(small))
    return small;
  Value box = heap_allocate(heap, CLASS_BOXED_FLOAT, FORMAT_32_BIT, 1);
  object_slots(box)[0] = value_from_bits(double_bits(number));
  return box;
}

static inline bool is_large_integer(Value value) {
  return is_instance(value, CLASS_LARGE_POSITIVE) || is_instance(value, CLASS_LARGE_NEGATIVE);
}

static inline bool is_integer(Value value) {
  return is_small_integer(value) || is_large_integer(value);
}

// A read-only GMP view of an integer, valid until the next collection.
typedef struct {
  mpz_t number;
  mp_limb_t limb;
} IntegerView;

// A LargeInteger's bytes are its magnitude, least significant first, which makes them limbs.
static inline mpz_srcptr integer_view(IntegerView *view, Value integer) {
  mp_limb_t *limbs = &view->limb;
  int size;
  if (is_small_integer(integer)) {
    int64_t number = small_integer_value(integer);
    view->limb = (mp_limb_t)llabs(number);
    size = (number > 0) - (number < 0);
  } else {
    limbs = (mp_limb_t *)object_slots(integer);
    size = (int)object_slot_count(integer) * (is_instance(integer, CLASS_LARGE_NEGATIVE) ? -1 : 1);
  }
  *view->number = *(mpz_t)MPZ_ROINIT_N(limbs, size);
  return view->number;
}

// NULL if the heap has no room.
Value integer_from_gmp(Heap *heap, mpz_srcptr number);
Value integer_from_unsigned(Heap *heap, uint64_t number);

// The double nearest to a quotient, with ties to even. The denominator is positive.
double nearest_double(mpz_srcptr numerator, mpz_srcptr denominator);

// Every integer up to this magnitude is a double.
#define EXACT_DOUBLE_LIMIT ((int64_t)1 << 53)

// These take two SmallIntegers, and answer NULL if the result is not one.

static inline Value small_add(Value a, Value b) {
  int64_t sum;
  return __builtin_add_overflow((int64_t)a, (int64_t)b - TAG_INTEGER, &sum) ? NULL : (Value)sum;
}

static inline Value small_subtract(Value a, Value b) {
  int64_t difference;
  return __builtin_sub_overflow((int64_t)a, (int64_t)b - TAG_INTEGER, &difference)
             ? NULL
             : (Value)difference;
}

static inline Value small_multiply(Value a, Value b) {
  int64_t product;
  return __builtin_mul_overflow(small_integer_value(a), (int64_t)b - TAG_INTEGER, &product)
             ? NULL
             : (Value)(product + TAG_INTEGER);
}

static inline Value small_if_it_fits(int64_t number) {
  return fits_small_integer(number) ? small_integer(number) : NULL;
}

static inline Value small_quotient(Value a, Value b) {
  return b == small_integer(0) ? NULL
                               : small_if_it_fits(small_integer_value(a) / small_integer_value(b));
}

static inline Value small_divide(Value a, Value b) {
  return b == small_integer(0) || small_integer_value(a) % small_integer_value(b)
             ? NULL
             : small_quotient(a, b);
}

static inline Value small_floor_divide(Value a, Value b) {
  int64_t dividend = small_integer_value(a);
  int64_t divisor = small_integer_value(b);
  if (divisor == 0)
    return NULL;
  int64_t remainder = dividend % divisor;
  return small_if_it_fits(dividend / divisor - (remainder != 0 && (remainder ^ divisor) < 0));
}

static inline Value small_modulo(Value a, Value b) {
  int64_t divisor = small_integer_value(b);
  if (divisor == 0)
    return NULL;
  int64_t remainder = small_integer_value(a) % divisor;
  return small_integer(remainder != 0 && (remainder ^ divisor) < 0 ? remainder + divisor
                                                                   : remainder);
}

static inline Value small_bit_and(Value a, Value b) {
  return value_from_bits(value_bits(a) & value_bits(b));
}
static inline Value small_bit_or(Value a, Value b) {
  return value_from_bits(value_bits(a) | value_bits(b));
}
static inline Value small_bit_xor(Value a, Value b) {
  return value_from_bits((value_bits(a) ^ value_bits(b)) | TAG_INTEGER);
}

static inline Value small_shift_left(Value a, Value b) {
  uint64_t count = (uint64_t)small_integer_value(b);
  if (count > 63)
    return NULL;
  int64_t untagged = (int64_t)a - TAG_INTEGER;
  int64_t shifted = (int64_t)((uint64_t)untagged << count);
  return shifted >> count == untagged ? (Value)(shifted + TAG_INTEGER) : NULL;
}

static inline Value small_shift_right(Value a, Value b) {
  uint64_t count = (uint64_t)small_integer_value(b);
  return count > 63 ? NULL : small_integer(small_integer_value(a) >> count);
}
