// Describes a plan for its run's folder: every file and setting that gives the samples their
// meaning.
#pragma once

#include "measure/plan.h"

// Also notes the files that it hashed in the plan.
json_t *manifest_of_plan(Plan *plan);

// A job's definition, with the hashes of the files that it names. `plan` may be NULL.
json_t *job_workload(Plan *plan, const Campaign *campaign, const Job *job,
                     const GPtrArray *variants);

// Ends the program if a file that the manifest describes has been changed.
void require_unchanged(const Plan *plan);
