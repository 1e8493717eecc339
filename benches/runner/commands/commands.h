// The subcommands, and the options that they share. main.c has the table of them.
#pragma once

#include "measure/plan.h"

typedef struct {
  Strings *operands;
  Selection selection;
  Strings *variants, *accepted;
  json_t *assignments, *overrides;
  char *format, *base, *good, *bad, *benchmark, *database, *summary, *repository;
} Options;

// `accepted` lists the long options, separated by spaces; "settings" stands for those of
// store/settings.h.
Options parse_options(const char *synopsis, const char *summary, const char *accepted,
                      char **arguments);

void apply_settings(const Options *options, Settings *settings);

// The campaign at this path, with the options' assignments and settings.
Campaign *load_campaign(const Options *options, const char *path);

// The baseline and the variants of --variant, or else all.
GPtrArray *chosen_variants(const Options *options, const Campaign *campaign);

// For `[CAMPAIGN] [VARIANT...]`. Without a campaign the variants are this folder's presets, and
// the settings are those of the options alone.
GPtrArray *variants_of_operands(const Options *options, Settings *settings);

// JSON is YAML, so its run keeps a campaign file like any other. Takes the value.
Campaign *campaign_of_json(const char *name, json_t *root);

// The folder of --out, which must hold no run, or else a new one.
char *unused_folder(const Options *options, const char *name);

typedef int Subcommand(const Options *options);

Subcommand command_build, command_run, command_compare, command_report, command_calibrate,
    command_spin, command_import, command_merge, command_profile, command_reproduce, command_rerun,
    command_check, command_bisect, command_history_add, command_history_show,
    command_history_backfill;
