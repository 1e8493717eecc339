// profile: records two variants with perf, and lists the functions whose cost differs most.
#include "commands/commands.h"
#include "measure/measure.h"
#include "report/document.h"
#include "store/samples.h"
#include "support/files.h"

enum { SIDES = 2, ROUNDS = 3, SHOWN = 20 };

typedef struct {
  char *name;
  double seconds[SIDES];
} Function;

typedef struct {
  const Campaign *campaign;
  Job job;
  char *data; // perf's file
  GHashTable *by_name;
  GPtrArray *functions;
  double totals[SIDES];
} Profile;

static Function *function_named(Profile *profile, const char *name) {
  Function *function = g_hash_table_lookup(profile->by_name, name);
  if (!function) {
    function = g_memdup2(&(Function){.name = g_strdup(name)}, sizeof *function);
    g_hash_table_insert(profile->by_name, function->name, function);
    g_ptr_array_add(profile->functions, function);
  }
  return function;
}

// Lines of three fields between tabs: the period, "process:command" and "[.] function".
static Strings *read_samples(const Profile *profile) {
  g_autofree char *text =
      process_require(NULL, strings_of("perf", "report", "--stdio", "--quiet", "--no-children",
                                       "--field-separator=\t", "--fields=period,pid,sym",
                                       "--sort=pid,sym", "--input", profile->data, NULL));
  return strings_split(text, "\n");
}

// Shares the time of one process out among its functions. `seconds` is 0 for its processor time.
static void add_samples(Profile *profile, int side, double seconds) {
  enum { PERIOD, PROCESS, SYMBOL, FIELD_COUNT };
  g_autoptr(Strings) lines = read_samples(profile);
  double nanoseconds = 0;
  EACH (char, line, lines)
    nanoseconds += g_ascii_strtod(line, NULL);
  EACH (char, line, lines) {
    g_auto(GStrv) fields = g_strsplit(line, "\t", FIELD_COUNT);
    if (g_strv_length(fields) != FIELD_COUNT || !strstr(fields[SYMBOL], "] "))
      continue;
    const char *symbol = g_strstrip(strstr(fields[SYMBOL], "] ") + 1);
    double cost = g_ascii_strtod(fields[PERIOD], NULL) *
                  (seconds > 0 ? seconds / nanoseconds : 1e-9) / ROUNDS;
    function_named(profile, g_str_has_prefix(symbol, "0x") ? "(code without a name)" : symbol)
        ->seconds[side] += cost;
    profile->totals[side] += cost;
    g_autofree char *map =
        g_strdup_printf("/tmp/perf-%d.map", (int)g_ascii_strtoll(fields[PROCESS], NULL, 10));
    remove(map);
  }
}

static void record(Profile *profile, const Product *product, int side) {
  g_autoptr(Strings) wrapper = strings_of("env", "FACET_PERF_MAP=1", "perf", "record", "--quiet",
                                          "--no-buildid", "--no-buildid-cache", "--event=cpu-clock",
                                          "--freq=4000", "--output", profile->data, "--", NULL);
  Measurement measurement = measure_once(profile->campaign, &profile->job, product->variant,
                                         product->layouts->pdata[0], 0, wrapper);
  if (measurement.failure.problem)
    fail(STATUS_FAILED, "%s on %s, under perf record: %s\n%s", profile->job.name,
         product->variant->name, measurement.failure.problem, measurement.failure.output);
  // A harness may run for a fixed time, so what it reports is the cost, not how long it ran.
  double reported = 0;
  EACH (Reading, reading, measurement.readings)
    reported += median_of(numbers_of(reading->values), reading->values->len);
  add_samples(profile, side, profile->job.benchmark->measure == MEASURE_WALL ? 0 : reported);
  g_ptr_array_unref(measurement.readings);
}

static double difference_of(const Function *function) {
  return function->seconds[1] - function->seconds[0];
}

static int by_difference(const void *a, const void *b) {
  double left = fabs(difference_of(*(Function *const *)a));
  double right = fabs(difference_of(*(Function *const *)b));
  return (left < right) - (left > right);
}

static void add_function(Block *table, const Function *function, double baseline_total) {
  table_row(table);
  table_cell(table, g_strdup_printf("%+.1f%%", 100 * difference_of(function) / baseline_total));
  for (int side = 0; side < SIDES; side++)
    table_cell(table, function->seconds[side] > 0 ? format_value(function->seconds[side], "s")
                                                  : g_strdup("-"));
  table_text(table, function->name);
}

static void print_profile(Profile *profile, const char *first, const char *second) {
  Document *document = document_new();
  document_add(document, BLOCK_HEADING, "%s: A is %s, and B is %s", profile->job.name, first,
               second);
  Block *table = document_table(document, ">B less A|>A|>B|Function");
  g_ptr_array_sort(profile->functions, by_difference);
  for (guint index = 0; index < MIN(SHOWN, profile->functions->len); index++)
    add_function(table, profile->functions->pdata[index], profile->totals[0]);
  add_function(table, &(Function){"(all)", {profile->totals[0], profile->totals[1]}},
               profile->totals[0]);
  document_add(
      document, BLOCK_PARAGRAPH,
      "Differences are shares of all of A's time. Times are %s, averaged over %d processes.",
      profile->job.benchmark->measure == MEASURE_WALL ? "processor time"
                                                      : "shares of what the benchmark reports",
      ROUNDS);
  print_document(document, write_text);
}

int command_profile(const Options *options) {
  const Campaign *campaign = load_campaign(options, strings_at(options->operands, 0));
  GPtrArray *jobs = plan_cases(campaign, options->selection.filters);
  if (jobs->len > 1)
    fail(STATUS_BAD_INPUT, "choose one benchmark, as in --benchmark '%s'",
         ((Job *)jobs->pdata[0])->name);
  require_program("perf", "linux-perf");
  const Product *products[SIDES];
  for (int side = 0; side < SIDES; side++)
    products[side] = product_require(
        campaign_require_variant(campaign, strings_at(options->operands, 1U + (guint)side)), 1, 0);

  const char *scratch = use_empty_cache();
  Profile profile = {campaign,
                     *(Job *)jobs->pdata[0],
                     g_build_filename(scratch, "perf.data", NULL),
                     g_hash_table_new(g_str_hash, g_str_equal),
                     g_ptr_array_new(),
                     {0}};
  Benchmark benchmark = *profile.job.benchmark;
  if (benchmark.measure != MEASURE_HARNESS && benchmark.measure != MEASURE_GBENCH)
    benchmark.measure = MEASURE_WALL;
  profile.job.benchmark = &benchmark;
  for (int turn = 0; turn < ROUNDS * SIDES; turn++)
    record(&profile, products[turn % SIDES], turn % SIDES);
  remove_tree(scratch);
  if (profile.totals[0] == 0 || profile.totals[1] == 0)
    fail(STATUS_FAILED, "perf recorded no samples; give the benchmark more work");
  print_profile(&profile, products[0]->variant->name, products[1]->variant->name);
  return STATUS_DONE;
}
