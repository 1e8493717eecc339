#include "measure/measure.h"

#include <signal.h>

#include "campaign/template.h"
#include "measure/formats.h"
#include "store/samples.h"

#define SIDE_FILE "/dev/fd/" SIDE_DESCRIPTOR

typedef struct {
  const char *tool, *package; // NULL if the program runs by itself
  // Changes the command; may be NULL.
  void (*wrap)(Strings *arguments, const Benchmark *benchmark);
  char *(*read)(const Outcome *outcome, GPtrArray *readings);
} Method;

// Frees `front`.
static void prepend(Strings *arguments, Strings *front) {
  for (guint index = 0; index < front->len; index++)
    g_ptr_array_insert(arguments, (int)index, g_strdup(strings_at(front, index)));
  g_ptr_array_unref(front);
}

static char *read_wall(const Outcome *outcome, GPtrArray *readings) {
  readings_add(readings, "", "s", outcome->seconds);
  return NULL;
}

static char *read_harness(const Outcome *outcome, GPtrArray *readings) {
  g_autofree char *both = g_strconcat(outcome->output, "\n", outcome->errors, NULL);
  return read_rebench_log(both, readings);
}

static void wrap_hyperfine(Strings *arguments, const Benchmark *benchmark) {
  char *command = strings_quote(arguments);
  g_ptr_array_set_size(arguments, 0);
  g_ptr_array_add(arguments, command);
  prepend(arguments, strings_split("hyperfine --shell=none --runs=1 --style=none --output=inherit "
                                   "--command-name=process --export-json=" SIDE_FILE " --",
                                   " "));
}

static char *read_hyperfine_side(const Outcome *outcome, GPtrArray *readings) {
  // Newer versions export after each command and again at the end.
  const char *last = g_strrstr(outcome->side, "{\n  \"results\"");
  return read_hyperfine(last ?: outcome->side, readings);
}

static void wrap_gbench(Strings *arguments, const Benchmark *benchmark) {
  strings_add(arguments, "--benchmark_out=" SIDE_FILE);
  strings_add(arguments, "--benchmark_out_format=json");
}

static char *read_gbench_side(const Outcome *outcome, GPtrArray *readings) {
  return read_gbench(outcome->side, readings);
}

static void wrap_perf(Strings *arguments, const Benchmark *benchmark) {
  g_autofree char *events = strings_join(benchmark->events, ",");
  prepend(arguments,
          strings_of("env", "LC_ALL=C.UTF-8", "perf", "stat", "-x;", "--log-fd=" SIDE_DESCRIPTOR,
                     "-e",
                     *events ? events : "task-clock,cycles,instructions,branch-misses,page-faults",
                     "--", NULL));
}

static char *read_perf(const Outcome *outcome, GPtrArray *readings) {
  // perf exits with 0 after a crash, and only names the signal.
  for (int number = 1; number < SIGRTMIN; number++) {
    g_autofree char *ending = g_strdup_printf(": %s\n", strsignal(number));
    if (g_str_has_suffix(outcome->errors, ending))
      return g_strdup_printf("crashed: %s", strsignal(number));
  }
  static bool said;
  g_autoptr(Strings) missing = strings_new();
  char *problem = read_perf_stat(outcome->side, readings, missing);
  g_autofree char *names = strings_join(missing, ", ");
  if (*names && !said)
    note("perf cannot count %s on this machine; 'measure: instructions' works everywhere.", names);
  said |= missing->len > 0;
  return problem;
}

static void wrap_valgrind(Strings *arguments, const Benchmark *benchmark) {
  prepend(arguments, strings_split("valgrind --tool=cachegrind --cache-sim=no --smc-check=all "
                                   "--trace-children=yes --vgdb=no --cachegrind-out-file=/dev/null "
                                   "--log-fd=" SIDE_DESCRIPTOR " --",
                                   " "));
}

static char *read_valgrind(const Outcome *outcome, GPtrArray *readings) {
  return read_cachegrind(outcome->side, readings);
}

static const Method methods[] = {
    [MEASURE_WALL] = {NULL, NULL, NULL, read_wall},
    [MEASURE_HARNESS] = {NULL, NULL, NULL, read_harness},
    [MEASURE_HYPERFINE] = {"hyperfine", "hyperfine", wrap_hyperfine, read_hyperfine_side},
    [MEASURE_GBENCH] = {NULL, NULL, wrap_gbench, read_gbench_side},
    [MEASURE_PERF] = {"perf", "linux-perf", wrap_perf, read_perf},
    [MEASURE_INSTRUCTIONS] = {"valgrind", "valgrind", wrap_valgrind, read_valgrind},
};

void require_measuring_tool(const Benchmark *benchmark) {
  const Method *method = &methods[benchmark->measure];
  if (method->tool)
    require_program(method->tool, method->package);
}

// The text as whole lines, without the spaces at their ends.
static char *framed_lines(const char *text) {
  GString *result = g_string_new("\n");
  g_autoptr(Strings) lines = strings_split(text, "\n");
  EACH (char, line, lines)
    g_string_append_printf(result, "%s\n", g_strchomp(line));
  return g_string_free(result, false);
}

static char *check_output(const Job *job, const Variant *variant, const Layout *layout,
                          const char *output) {
  const Benchmark *benchmark = job->benchmark;
  if (benchmark->expect) {
    json_auto_t *values = job_values(job, variant, layout);
    g_autofree char *expected = template_fill(benchmark->expect, values);
    g_autofree char *wanted = framed_lines(expected);
    g_autofree char *lines = framed_lines(output);
    if (!strstr(lines, wanted))
      return g_strdup_printf("gave the wrong output: expected '%s'", g_strchomp(expected));
  }
  g_autofree char *valid = benchmark->expect_pattern ? g_utf8_make_valid(output, -1) : NULL;
  if (valid && !g_regex_match_simple(benchmark->expect_pattern, valid, G_REGEX_MULTILINE, 0))
    return g_strdup_printf("gave the wrong output: nothing matches '%s'",
                           benchmark->expect_pattern);
  return NULL;
}

Measurement measure_once(const Campaign *campaign, const Job *job, const Variant *variant,
                         const Layout *layout, size_t padding, const Strings *wrapper) {
  const Benchmark *benchmark = job->benchmark;
  const Method *method = &methods[benchmark->measure];
  g_autoptr(Strings) arguments = job_arguments(job, variant, layout);
  if (method->wrap)
    method->wrap(arguments, benchmark);
  if (wrapper)
    prepend(arguments, g_ptr_array_ref((Strings *)wrapper));
  g_autofree char *filler = g_strnfill(padding, 'x');
  g_auto(GStrv) environment = g_environ_setenv(job_environment(campaign, job, variant, layout),
                                               "FACET_BENCH_PADDING", filler, true);
  g_autoptr(Outcome) outcome =
      process_run(&(Command){arguments, environment, campaign->folder, benchmark->timeout});

  Measurement measurement = {readings_new(), method->tool ? 0 : outcome->peak_bytes, {0}};
  char *problem = g_strdup(outcome->problem) ?: check_output(job, variant, layout, outcome->output);
  problem = problem ?: method->read(outcome, measurement.readings);
  EACH (Reading, reading, measurement.readings)
    problem = problem ?: reading_problem(reading);
  if (problem)
    measurement.failure = (Failure){problem, outcome_excerpt(outcome)};
  return measurement;
}
