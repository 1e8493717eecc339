#include "object/decimal.h"

#include "object/number.h"

typedef unsigned __int128 Wide;

enum { LEAST_POWER = -292, GREATEST_POWER = 324, MANTISSA_BITS = 52, EXPONENT_BIAS = 1075 };

// Fixed-point logarithms that are exact over the range of doubles.
static int floor_log2_of_power_of_ten(int power) {
  return power * 1741647 >> 19;
}
static int floor_log10_of_power_of_two(int power, bool times_three_quarters) {
  return (power * 1262611 - (times_three_quarters ? 524031 : 0)) >> 22;
}

// The leading 128 bits of a power of ten, rounded up. Each is worked out at its first use.
static Wide leading_bits(int power) {
  static _Thread_local Wide known[GREATEST_POWER - LEAST_POWER + 1];
  Wide *bits = &known[power - LEAST_POWER];
  if (*bits)
    return *bits;
  int shift = 127 - floor_log2_of_power_of_ten(power);
  mpz_t top, bottom;
  mpz_inits(top, bottom, NULL);
  mpz_ui_pow_ui(top, 10, power > 0 ? (unsigned)power : 0);
  mpz_ui_pow_ui(bottom, 10, power < 0 ? (unsigned)-power : 0);
  mpz_ptr scaled = shift > 0 ? top : bottom;
  mpz_mul_2exp(scaled, scaled, (mp_bitcnt_t)abs(shift));
  mpz_cdiv_q(top, top, bottom);
  *bits = (Wide)mpz_getlimbn(top, 1) << 64 | mpz_getlimbn(top, 0);
  mpz_clears(top, bottom, NULL);
  return *bits;
}

// The top 64 bits of the product, made odd if it is inexact.
static uint64_t scale(Wide factor, uint64_t number) {
  Wide product = (factor >> 64) * number + ((Wide)(uint64_t)factor * number >> 64);
  return (uint64_t)(product >> 64) | ((uint64_t)product > 1);
}

// All but `exponent` are in quarters of a unit. Decimals from `low` to `high` read back correctly.
static Decimal choose(uint64_t low, uint64_t exact, uint64_t high, int exponent) {
  uint64_t units = exact / 4;
  uint64_t tens = units / 10;
  bool below_fits = low <= tens * 40;
  bool above_fits = (tens + 1) * 40 <= high;
  if (tens > 0 && below_fits != above_fits)
    return (Decimal){tens + above_fits, exponent + 1};
  below_fits = low <= units * 4;
  above_fits = (units + 1) * 4 <= high;
  if (below_fits != above_fits)
    return (Decimal){units + above_fits, exponent};
  return (Decimal){units + (exact % 4 + units % 2 > 2), exponent};
}

Decimal shortest_decimal(double magnitude) {
  if (magnitude == 0)
    return (Decimal){0, 0};
  uint64_t fraction = double_bits(magnitude) & (((uint64_t)1 << MANTISSA_BITS) - 1);
  int biased = (int)(double_bits(magnitude) >> MANTISSA_BITS);
  uint64_t mantissa = fraction | (uint64_t)(biased > 0) << MANTISSA_BITS;
  int binary_exponent = (biased > 0 ? biased : 1) - EXPONENT_BIAS;
  // At a power of two, the double below is only half as far away as the one above.
  bool lopsided = fraction == 0 && biased > 1;
  int exponent = floor_log10_of_power_of_two(binary_exponent, lopsided);
  int shift = binary_exponent + floor_log2_of_power_of_ten(-exponent) + 1;
  Wide factor = leading_bits(-exponent);
  // A tie reads back as the even mantissa.
  uint64_t is_odd = mantissa % 2;
  Decimal decimal = choose(scale(factor, (4 * mantissa - 2 + lopsided) << shift) + is_odd,
                           scale(factor, 4 * mantissa << shift),
                           scale(factor, (4 * mantissa + 2) << shift) - is_odd, exponent);
  while (decimal.digits % 10 == 0)
    decimal = (Decimal){decimal.digits / 10, decimal.exponent + 1};
  return decimal;
}
