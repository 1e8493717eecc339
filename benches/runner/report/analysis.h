// All figures of a report, worked out once from a run. The formats only lay them out.
#pragma once

#include "store/samples.h"

// One variant's result for one series.
typedef struct {
  const Case *of;
  const Series *series; // NULL if no variant gave a result
  const Track *track;   // NULL likewise
  size_t index;         // among the case's variants; 0 is the baseline
  char *label;
  const char *variant, *baseline;
  const char *problem; // its own, or NULL
  size_t processes;
  double median, first, memory; // medians over the processes; NaN if unknown
  double mean, tail;            // over all iterations after the warm-up
  double warmup;                // iterations, on average
  bool unsteady;
  Interval ratio, first_ratio, memory_ratio;
  Verdict verdict;
} Row;

// A geometric mean. Its bounds are the means of the bounds, which hold together.
typedef struct {
  const char *variant, *baseline;
  Interval ratio; // its count is that of the series in it
  size_t left_out;
} Overall;

typedef enum { EFFECT_MAIN, EFFECT_WITHOUT, EFFECT_WITH, EFFECT_INTERACTION } EffectKind;

// What a feature multiplies the time by: on average, without another feature or with it. An
// interaction is the last of these over the one before.
typedef struct {
  EffectKind kind;
  const char *feature, *other;
  Interval ratio;  // the geometric mean over all series
  json_t *by_name; // the ratio and its bounds for each series
} Effect;

typedef struct {
  const Run *run;
  GPtrArray *rows, *overall, *effects;
} Report;

Report *report_of(const Run *run);

// Empty unless the variants' features form a full matrix.
GPtrArray *effects_of(const Run *run);

// A running mean of intervals, which starts zeroed.
void interval_accumulate(Interval *mean, Interval next);

// "ratio", "low" and "high"; null where there is no bound.
json_t *json_of_interval(Interval interval);
