// Primitives that are one function of libm and never fail on a Float. Compiled code calls the
// same functions, so both tiers give the same bits.
#pragma once

#define TOTAL_FLOAT_FUNCTIONS(X)                                                                   \
  X(sine, sin)                                                                                     \
  X(cosine, cos)                                                                                   \
  X(tangent, tan)                                                                                  \
  X(arc_sine, asin)                                                                                \
  X(arc_cosine, acos) X(arc_tangent, atan) X(logarithm, log) X(exponential, exp) X(magnitude, fabs)
