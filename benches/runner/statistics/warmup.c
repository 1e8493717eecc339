#include "statistics/warmup.h"

#include "statistics/interval.h"
#include "support/support.h"

enum { FEWEST_FOR_NOISE = 4, SPAN = 3 };
static const double smallest_shift = 0.05;
static const double deviations = 3;

// How far from their level times must lie to differ from it.
static double tolerance(const double *times, size_t count) {
  double least = smallest_shift * median_of(times, count);
  return count < FEWEST_FOR_NOISE ? least
                                  : fmax(least, deviations * neighbour_deviation(times, count));
}

size_t warmup_length(const double *times, size_t count) {
  size_t half = count / 2;
  if (half == 0)
    return 0;
  double limit = median_of(times + half, count - half) + tolerance(times + half, count - half);
  // One fast iteration among slow ones does not end the warm-up.
  size_t length = 0;
  while (length < half &&
         (times[length] > limit || median_of(times + length, MIN(SPAN, count - length)) > limit))
    length++;
  return length;
}

bool is_steady(const double *times, size_t count) {
  size_t half = count / 2;
  if (count < FEWEST_FOR_NOISE)
    return true;
  double shift = median_of(times + half, count - half) - median_of(times, half);
  return fabs(shift) <= tolerance(times, count);
}
