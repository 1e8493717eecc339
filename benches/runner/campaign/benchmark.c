#include "campaign/sections.h"

enum { MOST_CASES = 10000, DEFAULT_TIMEOUT_SECONDS = 600 };

const char *const measure_names[] = {"wall", "harness",      "hyperfine", "gbench",
                                     "perf", "instructions", NULL};

char *case_name(const Benchmark *benchmark, const json_t *point) {
  g_autoptr(Strings) names = json_keys(point);
  g_autoptr(Strings) pairs = strings_new();
  EACH (char, name, names)
    strings_add_format(pairs, "%s=%s", name, json_text_at(point, name));
  g_autofree char *list = strings_join(pairs, ",");
  return *list ? g_strdup_printf("%s[%s]", benchmark->name, list) : g_strdup(benchmark->name);
}

static json_t *read_points(Reader *reader, const Node *node, const json_t *assignments) {
  json_t *points = json_pack("[{}]");
  g_autoptr(GPtrArray) parameters = yaml_entries(reader, node, NULL);
  EACH (Entry, parameter, parameters) {
    const char *assigned = json_text_at(assignments, parameter->name);
    g_autoptr(Strings) values =
        *assigned ? strings_of(assigned, NULL) : yaml_list(reader, parameter->value);
    if (values->len == 0 || json_array_size(points) * values->len > MOST_CASES) {
      yaml_mistake(reader, parameter->key, "parameters need from 1 to %d combinations of values",
                   MOST_CASES);
      break;
    }
    json_auto_t *shorter = points;
    points = json_array();
    for (size_t index = 0; index < json_array_size(shorter); index++) {
      EACH (char, value, values) {
        json_t *point = json_copy(json_array_get(shorter, index));
        json_put_text(point, parameter->name, value);
        json_array_append_new(points, point);
      }
    }
  }
  return points;
}

static void check_environment(Reader *reader, const Node *node, const json_t *environment,
                              const json_t *values, const Variant *variant) {
  g_autoptr(Strings) names = json_keys(environment);
  EACH (char, name, names) {
    if (!*name || strchr(name, '='))
      yaml_mistake(reader, node, "'%s' cannot be the name of an environment variable", name);
    check_placeholders(reader, node, json_text_at(environment, name), values, variant);
  }
}

static void check_against(Reader *reader, const GPtrArray *members, const Benchmark *benchmark,
                          const Variant *variant) {
  json_auto_t *values = json_pack("{ss ss ss}", "vm", "", "folder", "", "variant", "");
  json_object_update(values, variant->values);
  json_object_update(values, json_array_get(benchmark->points, 0));
  json_put_text(values, "benchmark", "");
  const Node *command = yaml_member(members, "command");
  EACH (char, word, benchmark->command)
    check_placeholders(reader, command, word, values, variant);
  EACH (char, word, variant->arguments)
    check_placeholders(reader, command, word, values, variant);
  EACH (char, file, benchmark->files)
    check_placeholders(reader, yaml_member(members, "files"), file, values, variant);
  check_placeholders(reader, yaml_member(members, "expect"), benchmark->expect, values, variant);
  check_environment(reader, command, variant->environment, values, variant);
  check_environment(reader, yaml_member(members, "environment"), benchmark->environment, values,
                    variant);
}

static void read_expectations(Reader *reader, const GPtrArray *members, Benchmark *benchmark) {
  const Node *pattern = yaml_member(members, "expect_pattern");
  benchmark->expect = yaml_text(reader, yaml_member(members, "expect"));
  benchmark->expect_pattern = yaml_text(reader, pattern);
  g_autoptr(GError) error = NULL;
  g_autoptr(GRegex) regex = pattern ? g_regex_new(benchmark->expect_pattern, 0, 0, &error) : NULL;
  if (pattern && !regex)
    yaml_mistake(reader, pattern, "%s", error->message);
}

static Benchmark *read_benchmark(Reader *reader, const Entry *entry, const GPtrArray *members,
                                 const Campaign *campaign) {
  g_autoptr(Strings) measures = strings_new();
  for (const char *const *name = measure_names; *name; name++)
    strings_add(measures, *name);
  g_autoptr(Strings) reductions = strings_of("median", "mean", NULL);
  Benchmark *benchmark = g_new0(Benchmark, 1);
  benchmark->name = g_strdup(entry->name);
  benchmark->command = yaml_words(reader, yaml_member(members, "command"));
  benchmark->points =
      read_points(reader, yaml_member(members, "parameters"), campaign->assignments);
  benchmark->measure =
      (MeasureKind)yaml_choice(reader, yaml_member(members, "measure"), "measure", measures);
  benchmark->by_mean = yaml_choice(reader, yaml_member(members, "reduce"), "reduction", reductions);
  benchmark->files = yaml_list(reader, yaml_member(members, "files"));
  benchmark->events = yaml_list(reader, yaml_member(members, "events"));
  benchmark->environment = yaml_texts(reader, yaml_member(members, "environment"));
  benchmark->muted = yaml_text(reader, yaml_member(members, "muted"));
  if (benchmark->muted &&
      g_regex_match_simple("^(false|no|off)$", benchmark->muted, G_REGEX_CASELESS, 0))
    benchmark->muted = NULL;
  benchmark->timeout = yaml_quantity(reader, yaml_member(members, "timeout"), QUANTITY_DURATION,
                                     DEFAULT_TIMEOUT_SECONDS);
  benchmark->margin = yaml_quantity(reader, yaml_member(members, "margin"), QUANTITY_PERCENT, -1);
  benchmark->warmup = yaml_quantity(reader, yaml_member(members, "warmup"), QUANTITY_COUNT, -1);
  read_expectations(reader, members, benchmark);
  if (benchmark->command->len == 0)
    yaml_mistake(reader, entry->key, "benchmark '%s' needs a 'command', such as \"{vm} FILE\"",
                 entry->name);
  EACH (Variant, variant, campaign->variants)
    check_against(reader, members, benchmark, variant);
  return benchmark;
}

void read_benchmarks(Reader *reader, const Node *section, const Node *defaults,
                     Campaign *campaign) {
  g_autoptr(Strings) keys =
      strings_of("command", "parameters", "measure", "timeout", "expect", "expect_pattern", "files",
                 "environment", "events", "warmup", "reduce", "margin", "muted", NULL);
  g_autoptr(GPtrArray) entries = yaml_entries(reader, section, NULL);
  g_autoptr(GHashTable) cases = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  EACH (Entry, entry, entries) {
    g_autoptr(GPtrArray) members = yaml_entries(reader, entry->value, keys);
    g_ptr_array_extend_and_steal(members, yaml_entries(reader, defaults, keys));
    Benchmark *benchmark = read_benchmark(reader, entry, members, campaign);
    g_ptr_array_add(campaign->benchmarks, benchmark);
    for (size_t index = 0; index < json_array_size(benchmark->points); index++)
      if (!g_hash_table_add(cases, case_name(benchmark, json_array_get(benchmark->points, index))))
        yaml_mistake(reader, entry->key, "'%s' has the same parameter value twice", entry->name);
    if (g_hash_table_size(cases) > MOST_CASES)
      yaml_mistake(reader, entry->key, "a campaign may have at most %d cases", MOST_CASES);
    if (reader->error)
      return;
  }
}
