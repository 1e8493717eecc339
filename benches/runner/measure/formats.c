#include "measure/formats.h"

double seconds_per(const char *unit) {
  static const struct {
    const char *name;
    double seconds;
  } units[] = {{"s", 1}, {"ms", 1e-3}, {"msec", 1e-3}, {"us", 1e-6}, {"ns", 1e-9}};
  for (size_t index = 0; index < G_N_ELEMENTS(units); index++)
    if (same_text(unit, units[index].name))
      return units[index].seconds;
  return 0;
}

static void add_metric(json_t *metrics, const char *name, const char *unit, double value) {
  double scale = seconds_per(unit);
  g_autofree char *label =
      *unit ? g_strdup_printf("%s (%s)", name, scale > 0 ? "s" : unit) : g_strdup(name);
  if (isfinite(value))
    json_put_number(metrics, label, scale > 0 ? value * scale : value);
}

#define NUMBER "((?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d{1,2})?)"

// The name, the criterion or "", the number and the unit; NULL for another kind of line.
static char **rebench_fields(const char *line) {
  static GRegex *regex;
  if (!regex)
    regex = g_regex_new("^(?|(?:.*: )?(\\S+)(?: ([\\w.]+))?: iterations=\\d+ runtime: " NUMBER
                        "([mun]?s)\\b"
                        "|(\\S+): ([^:=]{1,30}):\\s*" NUMBER "([a-zA-Z]+))",
                        G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  return g_regex_match(regex, line, 0, &match) ? g_match_info_fetch_all(match) : NULL;
}

char *read_rebench_log(const char *text, GPtrArray *readings) {
  enum { NAME = 1, CRITERION, VALUE, UNIT };
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  json_auto_t *pending = json_object();
  for (char *cursor = valid; cursor;) {
    g_auto(GStrv) fields = rebench_fields(g_strstrip(strsep(&cursor, "\n")));
    if (!fields)
      continue;
    double value = g_ascii_strtod(fields[VALUE], NULL);
    bool is_total = !*fields[CRITERION] || same_text(fields[CRITERION], "total");
    if (!is_total || seconds_per(fields[UNIT]) == 0) {
      add_metric(pending, fields[CRITERION], fields[UNIT], value);
      continue;
    }
    Reading *reading = readings_add(readings, fields[NAME], "s", value * seconds_per(fields[UNIT]));
    json_object_update(reading->metrics, pending);
    json_object_clear(pending);
  }
  return readings->len ? NULL
                       : g_strdup("printed no line like 'Name: iterations=1 runtime: 123us'");
}

static json_t *load_json(const char *text, char **error) {
  // Google Benchmark writes NaN and Infinity, which JSON lacks.
  static GRegex *not_finite;
  if (!not_finite)
    not_finite = g_regex_new("\"(?:[^\"\\\\]++|\\\\.)*+\"(*SKIP)(*FAIL)|-?\\b(NaN|Infinity)\\b",
                             G_REGEX_RAW, 0, NULL);
  g_autofree char *strict = g_regex_replace_literal(not_finite, text, -1, 0, "null", 0, NULL);
  json_error_t problem;
  json_t *root = json_loads(strict ?: text, JSON_DECODE_INT_AS_REAL, &problem);
  *error =
      root ? NULL : g_strdup_printf("gave no valid JSON: line %d: %s", problem.line, problem.text);
  return root;
}

char *read_hyperfine(const char *text, GPtrArray *readings) {
  char *error;
  json_auto_t *root = load_json(text, &error);
  size_t index;
  json_t *result;
  json_array_foreach (json_object_get(root, "results"), index, result) {
    g_autofree char *name = g_strdup(json_text_at(result, "command"));
    for (guint earlier = 0; earlier < readings->len; earlier++) {
      if (same_text(((Reading *)readings->pdata[earlier])->name, name)) {
        g_free(name);
        name = g_strdup_printf("%s #%zu", json_text_at(result, "command"), index + 1);
      }
    }
    size_t run;
    json_t *time;
    json_array_foreach (json_object_get(result, "times"), run, time) {
      const json_t *code = json_array_get(json_object_get(result, "exit_codes"), run);
      if (code && (!json_is_number(code) || json_number_value(code) != 0))
        return g_strdup_printf("run %zu of '%s' failed, so its time means nothing", run + 1, name);
      readings_add(readings, name, "s", json_number_value(time));
    }
  }
  return error || readings->len ? error : g_strdup("gave no times");
}

static void add_counters(Reading *reading, json_t *result) {
  static const char *const bookkeeping[] = {"family_index", "per_family_instance_index",
                                            "repetitions",  "repetition_index",
                                            "threads",      "iterations",
                                            "real_time",    NULL};
  const char *name;
  json_t *value;
  json_object_foreach (result, name, value)
    if (json_is_number(value) && !g_strv_contains(bookkeeping, name))
      add_metric(reading->metrics, name,
                 same_text(name, "cpu_time") ? json_text_at(result, "time_unit") : "",
                 json_number_value(value));
}

char *read_gbench(const char *text, GPtrArray *readings) {
  char *error;
  json_auto_t *root = load_json(text, &error);
  size_t index;
  json_t *result;
  json_array_foreach (json_object_get(root, "benchmarks"), index, result) {
    const char *name = json_text_at(result, "name");
    if (json_is_true(json_object_get(result, "error_occurred")))
      return g_strdup_printf("%s reported an error: %s", name,
                             json_text_at(result, "error_message"));
    if (json_is_true(json_object_get(result, "skipped")) ||
        same_text(json_text_at(result, "run_type"), "aggregate"))
      continue;
    double seconds =
        json_number_at(result, "real_time") * seconds_per(json_text_at(result, "time_unit"));
    add_counters(readings_add(readings, name, "s", seconds), result);
  }
  return error || readings->len ? error : g_strdup("gave no benchmark iterations");
}

char *read_perf_stat(const char *text, GPtrArray *readings, Strings *missing) {
  enum { VALUE, UNIT, EVENT, FIELD_COUNT };
  Reading *reading = NULL;
  g_autoptr(Strings) lines = strings_split(text, "\n");
  EACH (char, line, lines) {
    g_auto(GStrv) fields = g_strsplit(line, ";", -1);
    if (g_strv_length(fields) < FIELD_COUNT || !*fields[EVENT])
      continue;
    double value = g_ascii_strtod(fields[VALUE], NULL);
    double scale = seconds_per(fields[UNIT]);
    if (!g_ascii_isdigit(*fields[VALUE]))
      strings_add(missing, fields[EVENT]);
    else if (reading)
      add_metric(reading->metrics, fields[EVENT], fields[UNIT], value);
    else
      reading = readings_add(readings, fields[EVENT], scale > 0 ? "s" : fields[EVENT],
                             scale > 0 ? value * scale : value);
  }
  return reading ? NULL : g_strdup("perf could count none of its events on this machine");
}

char *read_cachegrind(const char *text, GPtrArray *readings) {
  double total = 0;
  g_autoptr(Strings) lines = strings_split(text, "\n");
  EACH (char, line, lines) {
    const char *label = strstr(line, "== I ");
    double count = 0;
    for (const char *digit = label ? strstr(label, "refs:") : NULL; digit && *digit; digit++)
      if (g_ascii_isdigit(*digit))
        count = count * 10 + g_ascii_digit_value(*digit);
    total += count;
  }
  if (total == 0)
    return g_strdup("valgrind reported no instruction count");
  readings_add(readings, "", "instructions", total);
  return NULL;
}
