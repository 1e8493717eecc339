// Readers of other tools' results, for measuring and for importing. Each adds to a list of
// Readings, with times in seconds, and gives NULL or what is wrong.
#pragma once

#include "store/log.h"

// Lines such as "Name: iterations=1 runtime: 123us". The time is not divided by the iterations.
char *read_rebench_log(const char *text, GPtrArray *readings);

// A reading for each command, with a value for each run.
char *read_hyperfine(const char *text, GPtrArray *readings);

// A reading for each benchmark, with a value for each repetition.
char *read_gbench(const char *text, GPtrArray *readings);

// The output of `perf stat -x';'`. The first event that was counted gives the value, and the others
// are metrics. Adds those that were not counted to `missing`.
char *read_perf_stat(const char *text, GPtrArray *readings, Strings *missing);

// The sum over all processes in cachegrind's log.
char *read_cachegrind(const char *text, GPtrArray *readings);

// How many seconds one such unit has; 0 if it is not a unit of time.
double seconds_per(const char *unit);
