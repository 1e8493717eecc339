// Plans that compare each variant with itself at another revision. Both sides run the workload
// files of the working tree, and each variant's pair is a case of its own.
#pragma once

#include "measure/plan.h"

typedef struct {
  const Campaign *campaign;
  const char *repository;
  GPtrArray *variants, *jobs; // the jobs have no products
  const Snapshot *base, *head;
  const Campaign *base_campaign; // for the base's recipes; may be NULL
  Settings settings;
  Selection selection;
  Strings *unchanged; // if not NULL, collects the presets that build alike, which are left out
} Revisions;

// Takes the variants that are named, or else those of the campaign's gate, or else all that are
// built from the repository. The head is the working tree; the caller sets the base.
Revisions revisions_of(const Campaign *campaign, const Strings *names, const Selection *selection);

// Whether a checkout of another revision would give this variant other files.
bool follows_revision(const Variant *variant);

// The campaign as the base has it, with its files in a checkout; NULL if it has none that loads.
Campaign *campaign_at_base(const Revisions *revisions);

// Whether to measure a job on a variant.
typedef bool PairFilter(const Job *job, const Variant *variant, const void *context);

// `wanted` may be NULL. If a build fails it gives NULL and sets `error`.
Plan *plan_revisions(const Revisions *revisions, guint first_layout, PairFilter *wanted,
                     const void *context, char **error);

// The same, for all pairs; ends the program if a build fails.
Plan *require_plan_revisions(const Revisions *revisions);
