// The samples of a run in memory, and the intervals that follow from them.
#pragma once

#include "store/run.h"

typedef enum { FIGURE_VALUE, FIGURE_FIRST, FIGURE_MEMORY } Figure;

static inline GArray *numbers_new(void) {
  return g_array_new(false, false, sizeof(double));
}

static inline double *numbers_of(const GArray *numbers) {
  return (double *)(void *)numbers->data;
}

// Finds or adds it.
Series *case_series(Case *self, const char *name, const char *unit);

// The case's name, and the series' if there are several.
char *series_label(const Case *self, const Series *series);

// Reduces the iterations of a process in the current round.
void track_add(Track *track, const Case *self, const GArray *values, double peak_bytes);
void track_add_metric(Track *track, const char *name, double value);

// The median of each metric. The track may be NULL.
json_t *track_metrics(const Track *track);

// The figure of each process that has it, sorted.
GArray *track_figures(const Track *track, Figure figure);
double track_median(const Track *track, Figure figure);

// What is wrong with this variant's result for the series, or NULL.
const char *series_problem(const Case *self, const Series *series, size_t variant);

// The chance of error that falls to one case, and to one comparison in it. The shares of a whole
// campaign, with all its shards, add up to one minus its confidence.
double case_alpha(const Run *run);
double comparison_alpha(const Run *run, const Case *self);

// For the median, over the rounds, of the sum of each variant's logarithm times its weight.
Interval series_contrast(const Case *self, const Series *series, const double *weights,
                         Figure figure, double alpha);

// Of a variant over the baseline.
Interval series_ratio(const Run *run, const Case *self, const Series *series, size_t variant,
                      Figure figure, double alpha);

bool run_has_failures(const Run *run);
