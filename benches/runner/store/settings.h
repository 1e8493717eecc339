// The numbers that steer a run. One table gives each its key in a campaign, its option on the
// command line, its limits and its member in a run's manifest.
#pragma once

#include "support/support.h"

typedef struct {
  double margin, confidence, precision; // fractions
  double budget;                        // seconds
  double min_rounds, max_rounds, layouts, seed;
  double detect, memory_margin; // for the gate
} Settings;

typedef enum { QUANTITY_PERCENT, QUANTITY_DURATION, QUANTITY_COUNT } Quantity;

typedef struct {
  const char *key, *help;
  Quantity quantity;
  size_t offset;
  double initial, least, most;
} Setting;

// Ends with a NULL key.
extern const Setting setting_table[];

Settings default_settings(void);

// Each gives NULL, or else what is wrong with the text.
char *parse_quantity(Quantity quantity, const char *text, double *value);
char *setting_parse(const Setting *setting, const char *text, Settings *settings);

json_t *settings_to_json(const Settings *settings);
// False if a value is missing or out of its limits.
bool settings_from_json(const json_t *object, Settings *settings);

// The smallest slowdown that the gate must rule out, for a benchmark with this margin.
double settings_detect(const Settings *settings, double margin);
