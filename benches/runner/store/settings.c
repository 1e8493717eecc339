#include "store/settings.h"

#define AT(member) offsetof(Settings, member)

const Setting setting_table[] = {
    {"margin", "Differences up to this are equivalent (2%)", QUANTITY_PERCENT, AT(margin), 0.02, 0,
     10},
    {"confidence", "That all intervals of the campaign hold (95%)", QUANTITY_PERCENT,
     AT(confidence), 0.95, 0.5, 0.999999},
    {"precision", "Go on until intervals are within this of the ratio", QUANTITY_PERCENT,
     AT(precision), 0, 0, 10},
    {"budget", "Start no round after so much measuring (10m)", QUANTITY_DURATION, AT(budget), 600,
     0, 1e7},
    {"min_rounds", "Rounds of each benchmark, at least (1)", QUANTITY_COUNT, AT(min_rounds), 1, 1,
     1e7},
    {"max_rounds", "Rounds of each benchmark, at most (500)", QUANTITY_COUNT, AT(max_rounds), 500,
     1, 1e7},
    {"layouts", "Link orders to build of each variant (1; 8 against a base)", QUANTITY_COUNT,
     AT(layouts), 0, 0, 1000},
    {"seed", "For the order of the rounds (random)", QUANTITY_COUNT, AT(seed), 0, 0, G_MAXUINT32},
    {"detect", "The slowdown that a check must rule out (2.5 margins)", QUANTITY_PERCENT,
     AT(detect), 0, 0, 100},
    {"memory_margin", "The growth in peak memory that a check allows (5%)", QUANTITY_PERCENT,
     AT(memory_margin), 0.05, 0, 100},
    {0},
};

static double *member_of(const Settings *settings, const Setting *setting) {
  return (double *)((char *)settings + setting->offset);
}

Settings default_settings(void) {
  Settings settings = {0};
  for (const Setting *setting = setting_table; setting->key; setting++)
    *member_of(&settings, setting) = setting->initial;
  return settings;
}

char *parse_quantity(Quantity quantity, const char *text, double *value) {
  static const struct {
    Quantity quantity;
    const char *unit;
    double scale;
  } units[] = {{QUANTITY_PERCENT, "%", 0.01},  {QUANTITY_DURATION, "ms", 0.001},
               {QUANTITY_DURATION, "s", 1},    {QUANTITY_DURATION, "m", 60},
               {QUANTITY_DURATION, "min", 60}, {QUANTITY_DURATION, "h", 3600},
               {QUANTITY_COUNT, "", 1}};
  static const char *const expected[] = {
      "a percentage such as 2%", "a duration such as 500ms, 60s, 5m or 1h", "a whole number"};
  char *unit;
  double number = g_ascii_strtod(text, &unit);
  bool valid = g_ascii_isdigit(text[*text == '.']) && isfinite(number) &&
               (quantity != QUANTITY_COUNT || number == trunc(number));
  for (size_t index = 0; valid && index < G_N_ELEMENTS(units); index++) {
    if (units[index].quantity == quantity && same_text(units[index].unit, unit + (*unit == ' '))) {
      *value = number * units[index].scale;
      return NULL;
    }
  }
  return g_strdup_printf("'%s' is not %s", text, expected[quantity]);
}

static bool within_limits(const Setting *setting, double value) {
  return value >= setting->least && value <= setting->most;
}

char *setting_parse(const Setting *setting, const char *text, Settings *settings) {
  double value;
  char *error = parse_quantity(setting->quantity, text, &value);
  if (error)
    return error;
  double scale = setting->quantity == QUANTITY_PERCENT ? 100 : 1;
  if (!within_limits(setting, value))
    return g_strdup_printf("'%s' is not between %.10g and %.10g", text, setting->least * scale,
                           setting->most * scale);
  *member_of(settings, setting) = value;
  return NULL;
}

json_t *settings_to_json(const Settings *settings) {
  json_t *object = json_object();
  for (const Setting *setting = setting_table; setting->key; setting++)
    json_put_number(object, setting->key, *member_of(settings, setting));
  return object;
}

bool settings_from_json(const json_t *object, Settings *settings) {
  for (const Setting *setting = setting_table; setting->key; setting++) {
    json_t *value = json_object_get(object, setting->key);
    if (!json_is_number(value) || !within_limits(setting, json_number_value(value)))
      return false;
    *member_of(settings, setting) = json_number_value(value);
  }
  return true;
}

double settings_detect(const Settings *settings, double margin) {
  static const double margins = 2.5;
  return settings->detect > margin ? settings->detect : margins * margin;
}
