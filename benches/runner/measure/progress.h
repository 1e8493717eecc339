// A progress bar on a terminal, and elsewhere a line now and then. It is drawn only between
// rounds, so it never disturbs a measurement.
#pragma once

#include "store/run.h"

typedef struct {
  gint64 last_shown;
  double fraction; // never falls
} Progress;

void progress_show(Progress *progress, const Run *run, const Case *current, guint open_cases);
