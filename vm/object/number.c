#include "object/number.h"

#include <float.h>
#include <math.h>

// A LargeInteger's bytes are its magnitude, least significant first, which makes them limbs.
mpz_srcptr integer_view(IntegerView *view, Value integer) {
  if (is_small_integer(integer)) {
    int64_t number = small_integer_value(integer);
    view->limb = (mp_limb_t)llabs(number);
    return mpz_roinit_n(view->number, &view->limb, number < 0 ? -1 : 1);
  }
  mp_size_t limbs = (mp_size_t)object_slot_count(integer);
  return mpz_roinit_n(view->number, (const mp_limb_t *)object_slots(integer),
                      is_instance(integer, CLASS_LARGE_NEGATIVE) ? -limbs : limbs);
}

Value integer_from_gmp(Heap *heap, mpz_srcptr number) {
  if (mpz_fits_slong_p(number) && fits_small_integer(mpz_get_si(number)))
    return small_integer(mpz_get_si(number));
  ClassIndex class_index = mpz_sgn(number) < 0 ? CLASS_LARGE_NEGATIVE : CLASS_LARGE_POSITIVE;
  Value integer = heap_new(heap, class_index, FORMAT_BYTES, (mpz_sizeinbase(number, 2) + 7) / 8);
  if (integer)
    memcpy(object_slots(integer), mpz_limbs_read(number), mpz_size(number) * sizeof(mp_limb_t));
  return integer;
}

Value integer_from_unsigned(Heap *heap, uint64_t number) {
  if (number <= SMALL_INTEGER_MAX)
    return small_integer((int64_t)number);
  IntegerView view = {.limb = number};
  return integer_from_gmp(heap, mpz_roinit_n(view.number, &view.limb, 1));
}

// GMP's own conversions truncate.
double nearest_double(mpz_srcptr numerator, mpz_srcptr denominator) {
  enum { LEAST_EXPONENT = DBL_MIN_EXP - DBL_MANT_DIG, GUARD_BITS = 2 };
  if (mpz_sgn(numerator) == 0)
    return 0;
  long magnitude = (long)mpz_sizeinbase(numerator, 2) - (long)mpz_sizeinbase(denominator, 2);
  if (magnitude > DBL_MAX_EXP + 1)
    return copysign(INFINITY, mpz_sgn(numerator));
  long exponent = magnitude - DBL_MANT_DIG - GUARD_BITS;
  if (exponent < LEAST_EXPONENT - GUARD_BITS)
    exponent = LEAST_EXPONENT - GUARD_BITS;

  mpz_t quotient, divisor, remainder;
  mpz_inits(quotient, divisor, remainder, NULL);
  mpz_mul_2exp(quotient, numerator, exponent < 0 ? (mp_bitcnt_t)-exponent : 0);
  mpz_mul_2exp(divisor, denominator, exponent > 0 ? (mp_bitcnt_t)exponent : 0);
  mpz_tdiv_qr(quotient, remainder, quotient, divisor);
  uint64_t bits = mpz_get_ui(quotient) | (mpz_sgn(remainder) != 0);
  mpz_clears(quotient, divisor, remainder, NULL);

  int excess = GUARD_BITS + (int)(bits >> (DBL_MANT_DIG + GUARD_BITS));
  uint64_t half = (uint64_t)1 << (excess - 1);
  uint64_t mantissa = (bits + half - 1 + (bits >> excess & 1)) >> excess;
  return copysign(ldexp((double)mantissa, (int)exponent + excess), mpz_sgn(numerator));
}
