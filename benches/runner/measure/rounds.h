// Measures a plan in rounds. A round runs each variant of one case once, in a random order. The
// cases take turns, so that a disturbance touches a few rounds of each rather than all of one.
#pragma once

#include "measure/plan.h"

// Whether a case needs no more rounds.
typedef bool Settled(const Run *run, const Case *self, const void *context);

// Opens the plan's run, goes on until each case is settled or a limit is reached, and finishes it.
Run *measure_until(Plan *plan, Settled *settled, const void *context);

// Until every comparison has a verdict, and the precision that the settings ask for.
Run *measure_plan(Plan *plan);
