// Describes a plan for its run's folder, and opens that folder.
#pragma once

#include "measure/plan.h"

#define CAMPAIGN_FILE "campaign.yaml"
#define RUNS_FOLDER "facet-runs"

// Also notes the files that it hashed in the plan.
json_t *manifest_of_plan(Plan *plan);

// A job's definition, with the hashes of the files that it names. `plan` may be NULL.
json_t *job_workload(Plan *plan, const Campaign *campaign, const Job *job,
                     const GPtrArray *variants);

// Resumes the run in the plan's folder, or starts one. It ends the program rather than mix samples
// of different variants, benchmarks or machines. Takes the manifest.
Run *run_open(const Plan *plan, json_t *manifest);

// It tells git to ignore it.
void make_runs_folder(void);

// A new, empty folder under facet-runs.
char *next_run_folder(const char *name);

// Ends the program if a file that the manifest describes has been changed.
void require_unchanged(const Plan *plan);
