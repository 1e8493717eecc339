// What a run is going to measure: products, and for each case the job that runs on them.
#pragma once

#include "build/product.h"
#include "store/run.h"
#include "support/process.h"

typedef struct {
  char *key;  // unique in the plan
  char *name; // the benchmark's, with its parameters
  const Benchmark *benchmark;
  const json_t *point;
  GPtrArray *products; // the baseline first
  GHashTable *watched; // as the plan's, for its workload files
} Job;

// Which cases to take, and where their samples go.
typedef struct {
  Strings *filters;               // patterns of case names; empty for all
  guint shard_index, shard_count; // from 1; a count of 0 for no sharding
  char *folder;                   // NULL for the next one under facet-runs
} Selection;

typedef struct {
  const Campaign *campaign;
  Settings settings;
  Selection selection;
  GPtrArray *products, *jobs;
  GHashTable
      *watched; // from the interned path of each hashed file of the products to its version then
} Plan;

Plan *plan_new(const Campaign *campaign, const Settings *settings, const Selection *selection);

// The campaign's cases that pass the filters, without products. Ends the program if there are none.
GPtrArray *plan_cases(const Campaign *campaign, const Strings *filters);

// Adds a copy of the job, to run on these products. `suffix`, or NULL, is added to its key.
void plan_add(Plan *plan, const Job *job, const char *suffix, GPtrArray *products);

// Builds the variants, of which the first is the baseline, and adds every selected case.
Plan *plan_for_variants(const Campaign *campaign, const Selection *selection,
                        const GPtrArray *variants);

GPtrArray *job_variants(const Job *job);

// The values of a job's placeholders. The layout may be NULL.
json_t *job_values(const Job *job, const Variant *variant, const Layout *layout);
Strings *job_arguments(const Job *job, const Variant *variant, const Layout *layout);
char **job_environment(const Campaign *campaign, const Job *job, const Variant *variant,
                       const Layout *layout);
