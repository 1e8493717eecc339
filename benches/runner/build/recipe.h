// Runs a variant's build in folders that the caller chooses.
#pragma once

#include "campaign/campaign.h"

// The variable, and for a preset the CMake define, that carries the layout seed; 0 is the
// project's own link order.
#define LAYOUT_SEED "FACET_LAYOUT_SEED"

typedef struct {
  const char *source;
  const char *build; // of a preset; a command builds in the source
  guint layout;
  bool again;             // only the layout has changed since the last build here
  guint jobs;             // 0 for one on each processor
  const Strings *wrapper; // words to put before each command, or NULL
} Site;

// NULL, or what went wrong, with the tools' output.
char *recipe_run(const Variant *variant, const Site *site);

// The paths of what the variant's build makes, in `folder`: its executable, then its artifacts with
// their patterns expanded. Sets `error` and gives NULL if one is missing.
Strings *recipe_outputs(const Variant *variant, const char *folder, char **error);

// What decides the result of a build, apart from the sources.
json_t *recipe_record(const Variant *variant);

// The compiler, flags and options of a CMake build.
json_t *recipe_configuration(const char *build_folder);
