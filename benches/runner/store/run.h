// A run is a folder: a manifest of what was measured, and a log of raw samples. Everything that is
// known of the samples comes from reading that log, even while it is being written, so a later
// report cannot differ from the live one.
#pragma once

#include "statistics/interval.h"
#include "store/settings.h"

enum { RUN_FORMAT = 1 };

// One process, reduced.
typedef struct {
  double value, first;
  float memory; // peak bytes; 0 if unknown
  guint round;
} Sample;

// What one variant gave for one series.
typedef struct {
  GArray *samples;      // of Sample, by round
  GArray *steady_times; // of double: all iterations after the warm-up
  GPtrArray *curves;    // of GArray of double: all iterations of the first few processes
  GHashTable *metrics;  // from name to GArray of double
  guint unsteady, warmup_total;
} Track;

// One process may report several results by name; each name is a series.
typedef struct {
  char *name, *unit;
  Track tracks[]; // as the case's variants
} Series;

typedef struct {
  char *problem, *output;
} Failure;

// A benchmark with its parameters, and the variants that it compares. The first is the baseline.
typedef struct {
  const char *key, *name, *benchmark, *measure;
  const json_t *record; // in the manifest
  size_t index;         // there
  Strings *variants;
  double margin;
  int warmup; // iterations; negative to detect it
  bool by_mean;
  GPtrArray *series;
  GHashTable *series_by_name;
  Failure *failures; // as the variants
  guint rounds;
} Case;

typedef struct {
  char *folder;
  json_t *manifest;
  Settings settings;
  GPtrArray *cases; // those of this shard
  GHashTable *cases_by_key;
  bool paired, finished;
  double seconds; // spent on the rounds
  size_t log_length;
  int log; // open for writing, or -1
} Run;

bool is_run(const char *folder);
Run *run_load(const char *folder);

// The folder must hold no samples. Takes the manifest.
Run *run_create(const char *folder, json_t *manifest);
void run_save_manifest(Run *run);

// A manifest with no variants or cases yet.
json_t *manifest_new(const char *name, const Settings *settings, bool paired);

// Why samples of the two may not be mixed; empty if they may.
Strings *manifest_conflicts(const json_t *old, const json_t *new);

// Whether the case with this index belongs to the manifest's shard.
bool manifest_has_case(const json_t *manifest, size_t index);
