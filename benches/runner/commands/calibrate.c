// calibrate: compares a program with itself and with a known slowdown, to see what this machine
// can resolve. The program is facet-bench itself, as `facet-bench spin STEPS`.
#include "build/machine.h"
#include "commands/commands.h"
#include "measure/rounds.h"
#include "report/document.h"
#include "store/samples.h"
#include "support/files.h"

enum { BASE, SAME, SLOWED, ROUNDS = 100, SPIN_MS = 25, TRIAL_STEPS = 2000000 };
static const double slowdown = 1.05;

// Unpredictable branches, and loads from more than the first cache holds, as an interpreter has.
static double spin(guint64 steps) {
  enum { SLOTS = 1 << 15 };
  static volatile guint32 table[SLOTS];
  guint32 state = 1;
  gint64 start = g_get_monotonic_time();
  for (guint64 step = 0; step < steps; step++) {
    state ^= state << 13;
    state ^= state >> 17;
    state ^= state << 5;
    if (table[state % SLOTS] & 1)
      table[(state >> 16) % SLOTS] = state;
    else
      table[state % SLOTS] += state >> 8;
  }
  return (double)(g_get_monotonic_time() - start) / 1000;
}

int command_spin(const Options *options) {
  printf("spin: iterations=1 runtime: %.3fms\n",
         spin(g_ascii_strtoull(strings_at(options->operands, 0), NULL, 10)));
  return STATUS_DONE;
}

static Campaign *calibration_campaign(void) {
  double steps = TRIAL_STEPS * SPIN_MS / fmin(spin(TRIAL_STEPS), spin(TRIAL_STEPS));
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  const char *const names[] = {"base", "same", "5% more work"};
  json_t *variants = json_object();
  for (int index = BASE; index <= SLOWED; index++)
    json_object_set_new(variants, names[index],
                        json_pack("{so s[sI]}", "executable", json_of_text(program), "arguments",
                                  "spin",
                                  (json_int_t)(index == SLOWED ? steps * slowdown : steps)));
  return campaign_of_json("calibration",
                          json_pack("{si si so s{s{ss ss}}}", "min_rounds", ROUNDS, "max_rounds",
                                    ROUNDS, "variants", variants, "benchmarks", "spin", "command",
                                    "{vm}", "measure", "harness"));
}

// The ratio as it stood after so many rounds.
static Interval ratio_after(const Run *run, size_t variant, guint rounds) {
  Case early = *(Case *)run->cases->pdata[0];
  early.rounds = rounds;
  return series_ratio(run, &early, early.series->pdata[0], variant, FIGURE_VALUE,
                      1 - run->settings.confidence);
}

static void add_verdicts(Document *document, const Run *run) {
  const Case *self = run->cases->pdata[0];
  Block *table = document_table(document, "Variant|>Ratio|>Interval|Verdict|>Pairs it took");
  for (size_t variant = SAME; variant <= SLOWED; variant++) {
    guint needed = 1;
    while (needed <= self->rounds &&
           verdict_of(ratio_after(run, variant, needed), self->margin) == INCONCLUSIVE)
      needed++;
    Interval ratio = ratio_after(run, variant, self->rounds);
    table_row(table);
    table_text(table, strings_at(self->variants, variant));
    table_cell(table, format_ratio(ratio.estimate));
    table_cell(table, format_bounds(ratio, format_ratio));
    table_text(table, verdict_name(verdict_of(ratio, self->margin)));
    table_cell(table, g_strdup_printf(needed > self->rounds ? "over %u" : "%u",
                                      MIN(needed, self->rounds)));
  }
  table = document_table(document, ">Pairs|>This machine resolves");
  for (guint rounds = self->rounds, shown = 0;
       shown < 3 && isfinite(ratio_after(run, SAME, rounds).low); rounds /= 3, shown++) {
    Interval ratio = ratio_after(run, SAME, rounds);
    table_row(table);
    table_cell(table, g_strdup_printf("%u", rounds));
    table_cell(table, g_strdup_printf("%.1f%%", 100 * expm1(fmax(-ratio.low, ratio.high))));
  }
}

typedef struct {
  double busy, stolen; // seconds, of all processors
} ProcessorTime;

static ProcessorTime processor_time(void) {
  enum { USER, NICE, SYSTEM, STEAL = 7 };
  g_autofree char *line = system_value("/proc/stat", "cpu ");
  g_autoptr(Strings) fields = strings_split(line, " ");
  double seconds[STEAL + 1] = {0};
  for (guint index = 0; index < MIN(fields->len, G_N_ELEMENTS(seconds)); index++)
    seconds[index] = g_ascii_strtod(strings_at(fields, index), NULL) / (double)sysconf(_SC_CLK_TCK);
  return (ProcessorTime){seconds[USER] + seconds[NICE] + seconds[SYSTEM], seconds[STEAL]};
}

static void add_fact(Block *table, const char *name, char *finding) {
  table_row(table);
  table_text(table, name);
  table_cell(table, finding);
}

static void add_noise(Block *table, const Track *track) {
  enum { PARTS = 5 };
  static const double outlying = 1.1;
  g_autoptr(GArray) times = numbers_new();
  double median = track_median(track, FIGURE_VALUE);
  guint outliers = 0;
  for (guint index = 0; index < track->samples->len; index++) {
    g_array_append_val(times, g_array_index(track->samples, Sample, index).value);
    outliers += numbers_of(times)[index] > outlying * median;
  }
  double least = INFINITY;
  double most = 0;
  for (guint part = 0, length = MAX(1, times->len / PARTS); (part + 1) * length <= times->len;
       part++) {
    least = fmin(least, median_of(numbers_of(times) + part * length, length));
    most = fmax(most, median_of(numbers_of(times) + part * length, length));
  }
  add_fact(table, "Drift",
           g_strdup_printf("%.1f%% between the fastest and the slowest fifth of the run",
                           100 * (most / least - 1)));
  add_fact(table, "Outliers",
           g_strdup_printf("%u of %u processes took over 10%% more than the median", outliers,
                           times->len));
}

static void add_disturbances(Document *document, const Run *run, ProcessorTime before) {
  ProcessorTime after = processor_time();
  const json_t *machine = json_array_get(json_object_get(run->manifest, "machines"), 0);
  const Series *series = ((Case *)run->cases->pdata[0])->series->pdata[0];
  Block *table = document_table(document, "Disturbance|Found");
  add_noise(table, &series->tracks[BASE]);
  add_fact(table, "Other processes",
           g_strdup_printf("%.2f processors busy",
                           fmax(0, (after.busy - before.busy) / run->seconds - 1)));
  if (json_is_true(json_object_get(machine, "virtual")))
    add_fact(table, "Virtual machine",
             g_strdup_printf("its host took %.1f%% of the time; neighbours share its caches",
                             100 * (after.stolen - before.stolen) / run->seconds));
  const char *governor = json_text_at(machine, "governor");
  if (*governor && !same_text(governor, "performance"))
    add_fact(table, "Frequency scaling",
             g_strdup_printf("the governor is %s; 'performance' is steadier", governor));
  static const char *const switches[][4] = {
      {"/sys/devices/system/cpu/cpufreq/boost", "1", "Boost",
       "the clock rate follows the temperature"},
      {"/sys/devices/system/cpu/intel_pstate/no_turbo", "0", "Turbo",
       "the clock rate follows the temperature"},
      {"/sys/devices/system/cpu/smt/active", "1", "SMT", "two threads share each core"}};
  for (size_t index = 0; index < G_N_ELEMENTS(switches); index++) {
    g_autofree char *value = system_value(switches[index][0], "");
    if (same_text(value, switches[index][1]))
      add_fact(table, switches[index][2], g_strdup(switches[index][3]));
  }
}

int command_calibrate(const Options *options) {
  Campaign *campaign = calibration_campaign();
  apply_settings(options, &campaign->settings);
  Selection selection = {.filters = strings_new(), .folder = unused_folder(options, "calibration")};
  Plan *plan = plan_for_variants(campaign, &selection, campaign->variants);
  ProcessorTime before = processor_time();
  const Run *run = measure_plan(plan);
  if (run_has_failures(run))
    fail(STATUS_FAILED, "the calibration program failed; see 'facet-bench report %s'", run->folder);
  Document *document = document_new();
  document_add(document, BLOCK_HEADING, "Calibration on %s, with a %d ms program",
               json_text_at(machine_record(), "kind"), SPIN_MS);
  add_verdicts(document, run);
  add_disturbances(document, run, before);
  print_document(document, write_text);
  return STATUS_DONE;
}
