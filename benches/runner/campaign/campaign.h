// A campaign file, read and checked: the variants to compare and the benchmarks to run on them.
// docs/campaigns.md describes the keys.
#pragma once

#include "store/settings.h"

// Ends the name of a variant that is built at the base of a comparison of revisions.
#define BASE_SUFFIX "@base"

// The state of a git repository to build from; see build/source.h.
typedef struct Snapshot Snapshot;

typedef struct {
  char *name;
  char *preset, *build, *relink, *revision, *executable; // each may be NULL
  char *source;                                          // absolute
  json_t *defines, *environment;
  json_t *values; // for placeholders: the campaign's, and over them its own
  Strings *arguments, *artifacts;
  Strings *features;        // NULL if it is not part of a matrix
  const Snapshot *snapshot; // in place of `revision`, or of the working tree
} Variant;

typedef enum {
  MEASURE_WALL,
  MEASURE_HARNESS,
  MEASURE_HYPERFINE,
  MEASURE_GBENCH,
  MEASURE_PERF,
  MEASURE_INSTRUCTIONS,
} MeasureKind;

extern const char *const measure_names[];

typedef struct {
  char *name;
  Strings *command, *files, *events;
  json_t *points; // each combination of its parameters, as an object
  json_t *environment;
  MeasureKind measure;
  char *expect, *expect_pattern, *muted;
  double timeout;
  double margin, warmup; // negative if not given
  bool by_mean;
} Benchmark;

typedef struct {
  char *name, *path;
  char *folder; // where its commands run
  GBytes *text;
  json_t *assignments; // from the command line
  json_t *inputs;      // absolute paths, which a run does not record: it knows them by content
  Settings settings;
  Settings gate_settings; // the same, with the section `gate` over them
  GPtrArray *variants;    // the baseline first
  GPtrArray *benchmarks;
  Strings *gated; // the variants that the gate compares; empty for all that it can
  bool inherit_environment;
} Campaign;

// Paths in the text are relative to `path`, which need not exist. On a mistake it gives NULL and
// sets `error`.
Campaign *campaign_parse(const char *path, GBytes *text, json_t *assignments, char **error);

// The path of a campaign that comes with Facet, given its name; anything else stays as it is.
char *campaign_locate(const char *name);

// Takes a path or a name. Ends the program on a mistake.
Campaign *campaign_load(const char *path, json_t *assignments);

// NULL if there is none.
Variant *campaign_variant(const Campaign *campaign, const char *name);

// Ends the program if there is none.
Variant *campaign_require_variant(const Campaign *campaign, const char *name);

Variant *variant_new(const char *name, const char *source);

// "sort[size=10]".
char *case_name(const Benchmark *benchmark, const json_t *point);
