// Optimal partitioning: the split with the least squared error plus a penalty for each step.
#include "statistics/changes.h"

#include "statistics/interval.h"

enum { SHORTEST = 2, REACH = 5, FEWEST_FOR_NOISE = 4 };
static const double stray_deviations = 2.5;

// The median step would do for normal noise; the mean of the clipped squares also answers to heavy
// tails.
static double deviation_of(const double *values, size_t count) {
  static const double clip = 5;
  double typical = neighbour_deviation(values, count);
  double squares = 0;
  for (size_t index = 1; index < count; index++)
    squares += pow(fmin(fabs(values[index] - values[index - 1]), clip * typical), 2);
  return fmax(typical, sqrt(squares / 2 / (double)(count - 1)));
}

// Pulls each value to within reach of the median of its neighbours, and a wild one onto it. A busy
// machine disturbs several runs in a row, so up to REACH of them count as strays.
static double *without_strays(const double *values, size_t count, double deviation) {
  double *clean = g_new(double, count);
  for (size_t index = 0; index < count; index++) {
    size_t reach = MAX(1, MIN(REACH, MIN(index, count - 1 - index)));
    size_t first = CLAMP(index, reach, count - 1 - reach) - reach;
    double middle = median_of(values + first, 2 * reach + 1);
    double limit = stray_deviations * deviation;
    bool is_wild = fabs(values[index] - middle) > 2 * limit;
    clean[index] = is_wild ? middle : CLAMP(values[index], middle - limit, middle + limit);
  }
  return clean;
}

// For each length, where the last stretch of the best split of so many values starts.
static size_t *best_starts(const double *values, size_t count, double penalty) {
  size_t *starts = g_new0(size_t, count + 1);
  g_autofree double *sums = g_new0(double, count + 1);
  g_autofree double *costs = g_new0(double, count + 1);
  for (size_t end = 1; end <= count; end++) {
    sums[end] = sums[end - 1] + values[end - 1] - values[0];
    costs[end] = INFINITY;
    for (size_t start = 0; start + SHORTEST <= end; start++) {
      // The sum of the squares is the same for every split, and is left out.
      double sum = sums[end] - sums[start];
      double cost = costs[start] + penalty - sum * sum / (double)(end - start);
      if (cost < costs[end]) {
        costs[end] = cost;
        starts[end] = start;
      }
    }
  }
  return starts;
}

static Stretch stretch_of(const double *values, size_t start, size_t end) {
  return (Stretch){start, end - start, median_of(values + start, end - start)};
}

GArray *find_stretches(const double *values, size_t count, double alpha, double smallest) {
  GArray *stretches = g_array_new(false, false, sizeof(Stretch));
  g_autofree size_t *starts = NULL;
  if (count >= FEWEST_FOR_NOISE) {
    double deviation = fmax(deviation_of(values, count), smallest / 10);
    g_autofree double *clean = without_strays(values, count, deviation);
    // The bound for the largest of `count` normal deviates, widened as Student's t is, since the
    // deviation is itself an estimate.
    double freedom = (double)count / 2;
    double squared = freedom * expm1(2 * log((double)count / alpha) / freedom);
    starts = best_starts(clean, count, squared * deviation * deviation);
  }
  for (size_t end = count; end > 0;) {
    Stretch stretch = stretch_of(values, starts ? starts[end] : 0, end);
    Stretch *next = stretches->len ? &g_array_index(stretches, Stretch, 0) : NULL;
    end = stretch.start;
    if (next && fabs(next->level - stretch.level) < smallest)
      *next = stretch_of(values, stretch.start, next->start + next->count);
    else
      g_array_prepend_val(stretches, stretch);
  }
  return stretches;
}
