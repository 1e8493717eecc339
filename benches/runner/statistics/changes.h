// Finds the steps in a noisy series, such as the logarithms of a ratio over commits.
#pragma once

#include "support/support.h"

typedef struct {
  size_t start, count;
  double level; // the median
} Stretch;

// Splits the series into level stretches, and gives an array of Stretch. A flat series is split
// with a chance of about `alpha` at most. Neighbours differ by at least `smallest`. A few stray
// values in a row, or one at the very end, are no step.
GArray *find_stretches(const double *values, size_t count, double alpha, double smallest);
