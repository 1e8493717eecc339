// import: makes a run of other tools' results. They have no rounds, so the run is unpaired.
#include "commands/commands.h"
#include "measure/formats.h"
#include "report/report.h"
#include "store/samples.h"
#include "support/files.h"

typedef struct {
  json_t *manifest;
  GHashTable *cases; // from a name to its record
  GString *log;
  const char *path, *file_name; // of the file being read
  bool by_file;                 // hyperfine's commands are benchmarks, not variants
} Import;

static void add_process(Import *import, const char *benchmark, const char *variant,
                        const Reading *reading) {
  const char *problem = reading_problem(reading);
  if (problem)
    fail(STATUS_BAD_INPUT, "%s: %s", import->path, problem);
  json_t *record = g_hash_table_lookup(import->cases, benchmark);
  if (!record) {
    record = json_pack("{ss ss ss ss s[]}", "key", benchmark, "name", benchmark, "benchmark",
                       benchmark, "measure", "imported", "variants");
    json_object_set(record, "margin",
                    json_object_get(json_object_get(import->manifest, "settings"), "margin"));
    json_array_append_new(json_object_get(import->manifest, "cases"), record);
    g_hash_table_insert(import->cases, g_strdup(benchmark), record);
  }
  g_autoptr(Strings) variants = json_strings_at(record, "variants");
  if (!strings_has(variants, variant)) {
    json_array_append_new(json_object_get(record, "variants"), json_string(variant));
    json_object_set_new(json_object_get(import->manifest, "variants"), variant,
                        json_pack("{ss}", "program", import->file_name));
  }
  Reading unnamed = *reading;
  unnamed.name = "";
  log_sample(import->log, benchmark, variant, 0, &unnamed, 0);
  log_round_end(import->log, benchmark, 0);
}

static void add_each_value(Import *import, const char *benchmark, const char *variant,
                           const Reading *reading) {
  Reading single = *reading;
  g_autoptr(GArray) values = single.values = numbers_new();
  g_array_set_size(values, 1);
  for (guint index = 0; index < reading->values->len; index++) {
    numbers_of(values)[0] = numbers_of(reading->values)[index];
    add_process(import, benchmark, variant, &single);
  }
}

static GPtrArray *read_with(const Import *import, char *(*read)(const char *, GPtrArray *),
                            const char *text) {
  GPtrArray *readings = readings_new();
  const char *problem = read(text, readings);
  if (problem)
    fail(STATUS_BAD_INPUT, "%s: %s", import->path, problem);
  return readings;
}

static bool is_hyperfine(const char *text) {
  return *text == '{' && strstr(text, "\"results\"") && !strstr(text, "\"benchmarks\"");
}

static void import_json(Import *import, const char *text) {
  bool hyperfine = is_hyperfine(text);
  g_autoptr(GPtrArray) readings = read_with(import, hyperfine ? read_hyperfine : read_gbench, text);
  EACH (Reading, reading, readings) {
    if (hyperfine && !import->by_file)
      add_each_value(import, "command", reading->name, reading);
    else
      add_each_value(import, reading->name, import->file_name, reading);
  }
}

// Any other line between two results, such as a harness's greeting, cannot be told from noise, so
// only "Starting" begins another process.
static void import_log(Import *import, const char *text) {
  g_auto(GStrv) processes = g_strsplit(text, "\nStarting ", -1);
  gsize before = import->log->len;
  for (char **process = processes; *process; process++) {
    g_autoptr(GPtrArray) readings = readings_new();
    g_free(read_rebench_log(*process, readings));
    EACH (Reading, reading, readings)
      add_process(import, reading->name, import->file_name, reading);
  }
  if (import->log->len == before)
    fail(STATUS_BAD_INPUT,
         "%s is not JSON of hyperfine or Google Benchmark, nor a data file or log of ReBench",
         import->path);
}

// The columns of a ReBench data file, up to the last that tells benchmarks apart.
enum {
  INVOCATION,
  ITERATION,
  VALUE,
  UNIT,
  CRITERION,
  BENCHMARK,
  EXECUTOR,
  SUITE,
  EXTRA_ARGUMENTS,
  CORES,
  INPUT_SIZE,
  VARIABLE
};

static char **data_fields(char *line) {
  return g_strsplit(g_strdelimit(line, "\r", '\0'), "\t", -1);
}

static char *data_benchmark(char **fields, bool with_suite) {
  g_autoptr(Strings) parts = strings_of(fields[BENCHMARK], with_suite ? fields[SUITE] : NULL, NULL);
  for (guint column = EXTRA_ARGUMENTS; column <= VARIABLE && column < g_strv_length(fields);
       column++)
    if (*fields[column] && !(column == CORES && same_text(fields[column], "1")))
      strings_add(parts, fields[column]);
  return strings_join(parts, " ");
}

// Executors often have a suite each, for the same benchmarks. But if one runs a benchmark in two
// suites, those are different measurements.
static bool suites_are_benchmarks(const char *text) {
  g_autoptr(GHashTable) suites = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_autofree char *copy = g_strdup(text);
  for (char *cursor = copy; cursor;) {
    g_auto(GStrv) fields = data_fields(strsep(&cursor, "\n"));
    if (g_strv_length(fields) <= SUITE)
      continue;
    g_autofree char *benchmark = data_benchmark(fields, false);
    char *key = g_strjoin("\t", benchmark, fields[EXECUTOR], NULL);
    bool differs = !same_text(g_hash_table_lookup(suites, key) ?: fields[SUITE], fields[SUITE]);
    g_hash_table_insert(suites, key, g_strdup(fields[SUITE]));
    if (differs)
      return true;
  }
  return false;
}

// The iterations of a process stand on successive lines, numbered from 1.
static void import_data(Import *import, char *text) {
  g_autoptr(GPtrArray) process = readings_new();
  g_autofree char *executor = NULL;
  bool with_suite = suites_are_benchmarks(text);
  for (size_t line_number = 1; text || process->len; line_number++) {
    char *line = text ? strsep(&text, "\n") : NULL;
    if (line && !g_ascii_isdigit(*line))
      continue;
    g_auto(GStrv) fields = line ? data_fields(line) : NULL;
    if (fields && (g_strv_length(fields) <= SUITE || !g_ascii_isdigit(*fields[VALUE])))
      fail(STATUS_BAD_INPUT, "%s:%zu: this is not a whole line of ReBench data", import->path,
           line_number);
    if (fields && !same_text(fields[CRITERION], "total"))
      continue;
    g_autofree char *benchmark = fields ? data_benchmark(fields, with_suite) : NULL;
    const Reading *open = process->len ? process->pdata[0] : NULL;
    if (open &&
        (!fields || same_text(fields[ITERATION], "1") || !same_text(open->name, benchmark))) {
      g_autofree char *variant =
          import->by_file ? g_strjoin(" ", import->file_name, executor, NULL) : g_strdup(executor);
      add_process(import, open->name, variant, open);
      g_ptr_array_set_size(process, 0);
    }
    if (fields) {
      g_free(executor);
      executor = g_strdup(fields[EXECUTOR]);
      readings_add(process, benchmark, "s",
                   g_ascii_strtod(fields[VALUE], NULL) * seconds_per(fields[UNIT]));
    }
  }
}

static bool is_rebench_data(const char *text) {
  return g_regex_match_simple("^\\d+\t\\d+\t[^\t]+\t\\w+\ttotal\t", text,
                              G_REGEX_RAW | G_REGEX_MULTILINE, 0);
}

static char *read_text(const char *path) {
  g_autofree char *bytes = read_file(path);
  return g_strchug(
      g_utf8_make_valid(bytes + (g_str_has_prefix(bytes, "\uFEFF") ? strlen("\uFEFF") : 0), -1));
}

// Files that time the same command are a before and an after, and so are several data files.
static bool files_are_variants(const Strings *paths) {
  g_autoptr(GHashTable) commands = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  bool repeated = false;
  EACH (char, path, paths) {
    g_autofree char *text = read_text(path);
    g_autoptr(GPtrArray) readings = readings_new();
    if (is_hyperfine(text))
      g_free(read_hyperfine(text, readings));
    else if (is_rebench_data(text))
      readings_add(readings, "", "", 0);
    EACH (Reading, reading, readings)
      repeated |= !g_hash_table_add(commands, g_strdup(reading->name));
  }
  return repeated;
}

static char *name_of_file(const Strings *paths, const char *path) {
  g_autofree char *stem = path_stem(path);
  EACH (char, other, paths) {
    g_autofree char *other_stem = path_stem(other);
    if (other != path && same_text(other, path))
      fail(STATUS_BAD_INPUT, "%s is given twice", path);
    if (other != path && same_text(stem, other_stem))
      return g_utf8_make_valid(path, -1);
  }
  return g_utf8_make_valid(stem, -1);
}

int command_import(const Options *options) {
  Format *format = format_named(options->format);
  Settings settings = default_settings();
  apply_settings(options, &settings);
  Import import = {.manifest = manifest_new("imported", &settings, false),
                   .cases = g_hash_table_new(g_str_hash, g_str_equal),
                   .log = g_string_new(NULL),
                   .by_file = files_are_variants(options->operands)};
  EACH (char, path, options->operands) {
    g_autofree char *text = read_text(path);
    import.path = path;
    import.file_name = name_of_file(options->operands, path);
    if (*text == '{')
      import_json(&import, text);
    else if (is_rebench_data(text))
      import_data(&import, text);
    else
      import_log(&import, text);
  }
  Run *run = run_create(unused_folder(options, "imported"), import.manifest);
  log_commit(run, import.log);
  log_finish(run);
  return conclude_run(run, format);
}
