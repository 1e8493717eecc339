// The regression gate. It screens every pair, then measures the suspects again with fresh pairs
// and fresh link orders. Only that second stage can raise an alarm, and so only it has to share out
// the chance of a false one.
#pragma once

#include "gate/revisions.h"
#include "report/document.h"
#include "store/samples.h"

typedef enum { GATE_REGRESSED, GATE_BROKEN, GATE_OPEN, GATE_BASE_BROKEN, GATE_CLEARED } GateState;

// The time or the memory of one series on one variant.
typedef struct {
  const Case *of;
  const Series *series; // NULL if the case has no result
  char *label;
  const char *variant;
  Figure figure;
  double accepted;        // a fraction
  double allowed, detect; // logarithms: an alarm is above the first, and a pass below the second
  Interval interval;      // from the last stage that measured it
  bool confirmed;         // that stage was the second
  GateState state;
} Finding;

typedef struct {
  const Revisions *revisions;
  json_t *accepted; // from a benchmark's name to a fraction; "NAME memory" for its memory
  Run *screening;
  GPtrArray *findings;
  Strings *remarks;
} Gate;

// Leaves out muted benchmarks. The context is the base's campaign, or NULL; a variant that it lacks
// is left out too.
PairFilter is_gated;

// `wanted` may be NULL. The selection must name a folder.
void gate_run(Gate *gate, PairFilter *wanted, const void *context);

// The exit status.
int gate_status(const Gate *gate);

// Where an interval stands. While there is time for more rounds, `hopeful` also asks a pass to have
// its estimate nearer to `allowed` than to `detect`.
GateState gate_state(Interval interval, double allowed, double detect, bool hopeful);

// `full` also lists what passed.
Document *gate_summary(const Gate *gate, bool full);

// Remarks on the benchmarks and variants that are new, edited, removed or muted since the base.
void list_changes(const Revisions *revisions, Strings *remarks);
