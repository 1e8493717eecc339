// A variant, built and ready to run. A plain preset is built where `cmake --preset` builds it.
// Anything else is built in a copy under the user's cache folder, so that two ways to build one
// source never meet, and is kept there by a hash of all that went into it.
#pragma once

#include "build/cache.h"
#include "build/source.h"

// One link order of the variant.
typedef struct {
  guint seed;
  char *folder;
  Strings *outputs; // the executable, then the artifacts
} Layout;

typedef struct {
  const Variant *variant;
  const Snapshot *snapshot; // NULL if its source is not in git
  GPtrArray *layouts;
  json_t *configuration;
} Product;

// With a count above 1, the seeds start at `first_seed`. A build that ignores the seed gets one
// layout. On failure it gives NULL and sets `error`.
Product *product_build(const Variant *variant, guint layout_count, guint first_seed, char **error);

// The same, but ends the program on failure.
Product *product_require(const Variant *variant, guint layout_count, guint first_seed);

// Whether their executables and artifacts are the same, byte for byte.
bool products_alike(const Product *one, const Product *other);

// Copies the variant's sources into a folder, and gives the place of `variant->source` there.
char *copy_sources(const Variant *variant, const Snapshot *snapshot, const char *folder);
