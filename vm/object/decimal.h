// The shortest decimal that reads back as a double, by Giulietti's Schubfach method. The C library
// can find it only by printing and parsing in turn, which takes ten times as long.
#pragma once

#include "support/support.h"

// digits * 10^exponent, without trailing zeros.
typedef struct {
  uint64_t digits;
  int exponent;
} Decimal;

// The magnitude is finite and not negative.
Decimal shortest_decimal(double magnitude);
