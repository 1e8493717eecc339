// Describes a plan for its run's folder: every file and setting that gives the samples their
// meaning.
#pragma once

#include "measure/plan.h"

// Also notes the files that it hashed in the plan.
json_t *manifest_of_plan(Plan *plan);

// A job's definition, with the hashes of the files that it names.
json_t *job_workload(const Campaign *campaign, const Job *job, const GPtrArray *variants);

// Ends the program if a file of the plan's products, or of the job, is not as the manifest has it.
void require_unchanged(const Plan *plan, const Job *job);
