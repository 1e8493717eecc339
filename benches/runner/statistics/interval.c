#include "statistics/interval.h"

#include "support/support.h"

const Interval no_interval = {NAN, -INFINITY, INFINITY, 0};

// If m is the median, each value lies above it with chance 1/2. A gambler who stakes on another
// chance has a wealth whose expectation stays 1, and which by Ville's inequality ever reaches 1/a
// with a chance of at most a. The purse is divided among these bets. Most goes on "nearly always
// above", which settles a clear difference soon in spite of an outlier or two: at 5%, in 7, 11 or
// 15 rounds. The others find ever smaller differences.
static const struct {
  double chance, share;
} bets[] = {{1, 0.15},    {0.9, 0.45},  {0.8, 0.2},   {0.7, 0.1},   {0.62, 0.05},
            {0.57, 0.02}, {0.54, 0.01}, {0.52, 0.01}, {0.505, 0.01}};

static double wealth(size_t above, size_t below) {
  double total = 0;
  for (size_t index = 0; index < G_N_ELEMENTS(bets); index++) {
    double gain = (double)above * log(2 * bets[index].chance);
    double loss = below ? (double)below * log(2 * (1 - bets[index].chance)) : 0;
    total += bets[index].share * exp(gain + loss);
  }
  return total;
}

static bool excludes(size_t above, size_t below, double alpha) {
  return wealth(above, below) >= 2 / alpha;
}

size_t fewest_values(double alpha) {
  size_t count = 1;
  while (!excludes(count, 0, alpha))
    count++;
  return count;
}

static int compare_numbers(const void *a, const void *b) {
  double left = *(const double *)a;
  double right = *(const double *)b;
  return (left > right) - (left < right);
}

void sort_numbers(double *values, size_t count) {
  if (count > 1)
    qsort(values, count, sizeof *values, compare_numbers);
}

double quantile_of_sorted(const double *values, size_t count, double fraction) {
  if (count == 0)
    return NAN;
  double position = fraction * (double)(count - 1);
  size_t below = (size_t)position;
  size_t above = MIN(below + 1, count - 1);
  return values[below] + (position - (double)below) * (values[above] - values[below]);
}

double mean_of(const double *values, size_t count) {
  double sum = 0;
  for (size_t index = 0; index < count; index++)
    sum += values[index];
  return sum / (double)count;
}

double median_of(const double *values, size_t count) {
  if (count == 1)
    return values[0];
  g_autofree double *copy = g_memdup2(values, count * sizeof *values);
  sort_numbers(copy, count);
  return quantile_of_sorted(copy, count, 0.5);
}

double neighbour_deviation(const double *values, size_t count) {
  static const double median_step_per_deviation = 0.954;
  g_autofree double *steps = g_new(double, count - 1);
  for (size_t index = 1; index < count; index++)
    steps[index - 1] = fabs(values[index] - values[index - 1]);
  return median_of(steps, count - 1) / median_step_per_deviation;
}

Interval median_interval(double *values, size_t count, double alpha) {
  sort_numbers(values, count);
  Interval interval = {quantile_of_sorted(values, count, 0.5), -INFINITY, INFINITY, count};
  if (!excludes(count, 0, alpha))
    return interval;
  // The most values that may lie beyond each bound.
  size_t outside = 0;
  for (size_t too_many = (count + 1) / 2; too_many - outside > 1;) {
    size_t middle = (outside + too_many) / 2;
    if (excludes(count - middle, middle, alpha))
      outside = middle;
    else
      too_many = middle;
  }
  interval.low = values[outside];
  interval.high = values[count - 1 - outside];
  return interval;
}

Verdict verdict_of(Interval interval, double margin) {
  double edge = log1p(margin);
  if (interval.low >= -edge && interval.high <= edge)
    return EQUIVALENT;
  if (interval.estimate > edge && interval.low > edge / 2)
    return SLOWER;
  if (interval.estimate < -edge && interval.high < -edge / 2)
    return FASTER;
  return INCONCLUSIVE;
}

const char *verdict_name(Verdict verdict) {
  static const char *const names[] = {"inconclusive", "equivalent", "faster", "slower", "failed"};
  return names[verdict];
}
