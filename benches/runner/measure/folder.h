// Chooses, creates or resumes the folder of a run. Samples of different variants, benchmarks or
// machines never meet in one.
#pragma once

#include "measure/plan.h"

#define CAMPAIGN_FILE "campaign.yaml"
#define RUNS_FOLDER "facet-runs"

// Resumes the run in the plan's folder, or starts one. Ends the program if the folder holds
// another.
Run *run_open(Plan *plan);

// It tells git to ignore it.
void make_runs_folder(void);

// A new, empty folder under facet-runs.
char *next_run_folder(const char *name);
