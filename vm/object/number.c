#include "object/number.h"

#include <float.h>
#include <math.h>

Value integer_from_gmp(Heap *heap, mpz_srcptr number) {
  size_t limbs = mpz_size(number);
  mp_limb_t highest = mpz_getlimbn(number, (mp_size_t)limbs - 1);
  bool is_negative = mpz_sgn(number) < 0;
  if (limbs <= 1 && highest <= (mp_limb_t)SMALL_INTEGER_MAX + is_negative)
    return small_integer(is_negative ? -(int64_t)highest : (int64_t)highest);
  unsigned unused_bytes = (unsigned)__builtin_clzll(highest) / 8;
  Value integer = heap_allocate(heap, is_negative ? CLASS_LARGE_NEGATIVE : CLASS_LARGE_POSITIVE,
                                FORMAT_BYTES + unused_bytes, limbs);
  if (integer)
    memcpy(object_slots(integer), mpz_limbs_read(number), limbs * sizeof(mp_limb_t));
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
