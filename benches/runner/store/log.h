// The log of a run, samples.tsv: lines of tab-separated fields, appended a round at a time. A round
// counts only once its closing line is whole, so a kill or a full disk loses that round at most.
//
//   sample   CASE VARIANT LAYOUT SERIES UNIT PEAK-BYTES VALUE,VALUE,... [METRIC VALUE]...
//   failure  CASE VARIANT PROBLEM OUTPUT
//   round    CASE SECONDS
//   finished
#pragma once

#include "store/run.h"

// What one process reported under one name.
typedef struct {
  char *name, *unit;
  GArray *values;  // of double, one for each iteration
  json_t *metrics; // numbers
} Reading;

GPtrArray *readings_new(void);
// Finds or adds the reading, and appends the value.
Reading *readings_add(GPtrArray *readings, const char *name, const char *unit, double value);

// Why no ratio can be made of it, or NULL.
char *reading_problem(const Reading *reading);

// These append to the text of a round.
void log_sample(GString *round, const char *key, const char *variant, guint layout,
                const Reading *reading, double peak_bytes);
void log_failure(GString *round, const char *key, const char *variant, const Failure *failure);
void log_round_end(GString *round, const char *key, double seconds);

// Writes whole rounds, takes them into the run, and empties the text.
void log_commit(Run *run, GString *rounds);
void log_finish(Run *run);

void log_read(Run *run);
// Its whole rounds, as they stand in the file.
GString *log_rounds(const Run *run);
