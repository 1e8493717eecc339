// Confidence sequences for a median. They assume nothing of the distribution, and hold at every
// sample size at once, so a caller may look after each value and stop whenever it likes.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Of logarithms of ratios. The bounds are infinite while there are too few values, and the
// estimate is NaN if there are none.
typedef struct {
  double estimate, low, high;
  size_t count;
} Interval;

extern const Interval no_interval;

typedef enum { INCONCLUSIVE, EQUIVALENT, FASTER, SLOWER, FAILED } Verdict;

void sort_numbers(double *values, size_t count);
double quantile_of_sorted(const double *values, size_t count, double fraction);

double mean_of(const double *values, size_t count);

// Leaves the values as they are.
double median_of(const double *values, size_t count);

// The standard deviation of normal noise, from the differences between neighbours, which a trend or
// a few jumps hardly change. It takes two values at least.
double neighbour_deviation(const double *values, size_t count);

// The chance that the true median is ever outside is at most `alpha`. Sorts the values.
Interval median_interval(double *values, size_t count, double alpha);

// How many values it takes to have any bounds.
size_t fewest_values(double alpha);

// Faster or slower needs an estimate beyond the margin, and an interval beyond half of it. That
// overlaps `equivalent`, an interval within the margin, so every true ratio gets a verdict in time.
Verdict verdict_of(Interval interval, double margin);
const char *verdict_name(Verdict verdict);
