// The ways to measure one process. Each is a row of the table in measure.c.
#pragma once

#include "measure/plan.h"
#include "store/log.h"

typedef struct {
  GPtrArray *readings;
  double peak_bytes; // 0 if a tool's memory would be counted with it
  Failure failure;   // its problem is NULL on success
} Measurement;

// Ends the program if the tool that a benchmark needs is not installed.
void require_measuring_tool(const Benchmark *benchmark);

// `padding` is the length of a variable that shifts the program's stack. `wrapper` is a
// program to run it under, or NULL.
Measurement measure_once(const Campaign *campaign, const Job *job, const Variant *variant,
                         const Layout *layout, size_t padding, const Strings *wrapper);
