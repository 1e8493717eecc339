// The history: ratios from many runs, in SQLite. A point is a ratio to an anchor, which is the
// commit or the binary that served as its baseline. Times are never compared across runs.
#pragma once

#include "report/analysis.h"
#include "report/document.h"

typedef struct sqlite3 History;

History *history_open(const char *path, bool create);

// In one transaction. False if the history already has the run.
bool history_add(History *history, const Report *report);

// The commit that the campaign was last measured against on this kind of machine, or NULL.
char *history_last_anchor(History *history, const char *campaign, const char *machine);

typedef struct {
  const char *campaign, *machine, *commit, *variant, *case_name;
  const char *anchor; // NULL for any
} Measured;

bool history_has(History *history, const Measured *wanted);

typedef struct {
  const char *commit, *anchor; // interned
  double value;                // the logarithm of the ratio
} HistoryPoint;

// One benchmark on one variant on one kind of machine, in the order of the commits.
typedef struct {
  char *machine, *campaign, *benchmark, *variant;
  char *against;  // a baseline that is built anew with each commit, or ""
  GArray *points; // of HistoryPoint
  GArray *values; // of double: the points as ratios to the first anchor
  GArray *stretches;
  guint guessed_joins; // anchors that no measurement ties to the earlier ones
} Trend;

GPtrArray *history_trends(History *history);

// Fills in the values and stretches of all trends.
void analyze_trends(GPtrArray *trends, const Settings *settings);

Document *trends_document(const GPtrArray *trends, const Settings *settings);
json_t *trends_json(const GPtrArray *trends, const Settings *settings);
