// facet-agree runs generated programs in the plain interpreter and in other variants and modes, and
// shrinks each one whose outcome differs. See docs/testing.md.
#include <error.h>
#include <getopt.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <time.h>

#include "trial.h"

#define FOLDER "tests/agreement/"
static const char library[] = FOLDER "library.st";

static const char usage[] =
    "usage: facet-agree [OPTION...] FACET...     from the project's root\n"
    "  --seed N      of the first program (default 1)\n"
    "  --programs N  how many (default 100)\n"
    "  --modes N     other runs of each, taking the commands in turn (default 2)\n"
    "  --seconds N   start no program after so long\n"
    "  --failures N  stop after so many (default 1)\n"
    "  --misuse      generate from misuse.txt, and look only for crashes\n"
    "  --print       only print the programs\n";

// CPU time. A program that the interpreter does not finish is left out.
enum { MISUSE_MILLISECONDS = 150, PLAIN_MILLISECONDS = 500, OTHER_MILLISECONDS = 10000 };

// The exit status of a program that has filled its stack; see grammar.txt.
enum { ENDLESS_STATUS = 3 };

typedef struct {
  uint64_t seed, programs, modes, seconds, failures;
  bool misuse, print;
  char **commands;
  size_t command_count;
} Options;

typedef struct {
  Mode plain, other;
  unsigned milliseconds;
  int status; // of the other run; shrinking keeps it, so as not to drift to another fault
} Failure;

typedef enum { PASSED, LEFT_OUT, FAILED } Verdict;

static bool agree(Outcome plain, Outcome other) {
  return other.status == 0 && text_equals(buffer_text(&plain.output), buffer_text(&other.output));
}

static bool still_fails(const Phrase *program, void *context) {
  const Failure *failure = context;
  Outcome other = trial_run(&failure->other, library, program, failure->milliseconds);
  Outcome plain = {0};
  bool fails = other.status == failure->status;
  if (fails && !WIFSIGNALED(other.status)) {
    plain = trial_run(&failure->plain, library, program, PLAIN_MILLISECONDS);
    fails = plain.status == 0 && !agree(plain, other);
  }
  free(plain.output.items);
  free(other.output.items);
  return fails;
}

static void append_run(const Mode *mode, const Phrase *program, unsigned milliseconds,
                       Buffer *report) {
  enum { MOST_SHOWN = 600 };
  Outcome outcome = trial_run(mode, library, program, milliseconds);
  mode_append(mode, report);
  buffer_printf(report, " --load %s\n", library);
  if (WIFSIGNALED(outcome.status))
    buffer_printf(report, "%s\n", strsignal(WTERMSIG(outcome.status)));
  buffer_printf(report, "%.*s\n", (int)size_min(outcome.output.count, MOST_SHOWN),
                outcome.output.count ? outcome.output.items : "");
  free(outcome.output.items);
}

static bool ran_out_of_time(int status) {
  return WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF;
}

static Verdict report_failure(Arena *arena, Phrase *program, uint64_t seed, Failure failure) {
  printf("==== program %" PRIu64 " fails\n", seed);
  fflush(stdout);
  if (!ran_out_of_time(failure.status))
    program_shrink(arena, program, still_fails, &failure);
  Buffer report = {0};
  phrase_append(program, &report);
  buffer_printf(&report, "\n---- ");
  append_run(&failure.plain, program, failure.milliseconds, &report);
  buffer_printf(&report, "---- ");
  append_run(&failure.other, program, failure.milliseconds, &report);
  fwrite(report.items, 1, report.count, stdout);
  free(report.items);
  return FAILED;
}

static Verdict compare(const Options *options, Arena *arena, Phrase *program, uint64_t seed) {
  Mode plain = mode_plain(options->commands[0]);
  Outcome expected = trial_run(&plain, library, program, PLAIN_MILLISECONDS);
  bool is_endless = WIFEXITED(expected.status) && WEXITSTATUS(expected.status) == ENDLESS_STATUS;
  Verdict verdict = is_endless || ran_out_of_time(expected.status) ? LEFT_OUT : PASSED;
  if (verdict == PASSED && expected.status != 0)
    verdict = report_failure(arena, program, seed,
                             (Failure){plain, plain, OTHER_MILLISECONDS, expected.status});
  uint64_t random = ~seed;
  for (uint64_t i = 0; i < options->modes && verdict == PASSED; i++) {
    Mode mode = mode_random(options->commands[(seed * options->modes + i) % options->command_count],
                            &random);
    Outcome actual = trial_run(&mode, library, program, OTHER_MILLISECONDS);
    if (!agree(expected, actual))
      verdict = report_failure(arena, program, seed,
                               (Failure){plain, mode, OTHER_MILLISECONDS, actual.status});
    free(actual.output.items);
  }
  free(expected.output.items);
  return verdict;
}

static Verdict look_for_crash(const Options *options, Arena *arena, Phrase *program,
                              uint64_t seed) {
  uint64_t random = ~seed;
  const char *facet = options->commands[seed % options->command_count];
  Mode mode = mode_random(facet, &random);
  Outcome outcome = trial_run(&mode, library, program, MISUSE_MILLISECONDS);
  free(outcome.output.items);
  if (!WIFSIGNALED(outcome.status))
    return PASSED;
  Failure failure = {mode_plain(facet), mode, MISUSE_MILLISECONDS, outcome.status};
  return ran_out_of_time(outcome.status) ? LEFT_OUT : report_failure(arena, program, seed, failure);
}

static Verdict print(const Phrase *program) {
  Buffer text = {0};
  phrase_append(program, &text);
  printf("%.*s\n", TEXT_ARGUMENTS(buffer_text(&text)));
  free(text.items);
  return PASSED;
}

static Options parse_options(int count, char **words) {
  static const struct option known[] = {
      {"seed", required_argument, NULL, 0},     {"programs", required_argument, NULL, 1},
      {"modes", required_argument, NULL, 2},    {"seconds", required_argument, NULL, 3},
      {"failures", required_argument, NULL, 4}, {"print", no_argument, NULL, 'p'},
      {"misuse", no_argument, NULL, 'm'},       {0}};
  Options options = {.seed = 1, .programs = 100, .modes = 2, .seconds = UINT64_MAX, .failures = 1};
  uint64_t *numbers[] = {&options.seed, &options.programs, &options.modes, &options.seconds,
                         &options.failures};
  for (int option; (option = getopt_long(count, words, "", known, NULL)) != -1;) {
    char *rest = NULL;
    options.misuse |= option == 'm';
    options.print |= option == 'p';
    if (option < (int)COUNT_OF(numbers))
      *numbers[option] = strtoull(optarg, &rest, 10);
    if (option == '?' || (rest && (*rest || rest == optarg)))
      error(2, 0, "%s", usage);
  }
  options.commands = words + optind;
  options.command_count = (size_t)(count - optind);
  if (options.command_count == 0 && !options.print)
    error(2, 0, "%s", usage);
  return options;
}

int main(int count, char **words) {
  Options options = parse_options(count, words);
  Grammar grammar = {0};
  grammar_read(&grammar, options.misuse ? FOLDER "misuse.txt" : FOLDER "grammar.txt");
  uint64_t counts[FAILED + 1] = {0};
  uint64_t seed = options.seed;
  for (time_t start = time(NULL);
       seed - options.seed < options.programs && counts[FAILED] < options.failures &&
       (uint64_t)(time(NULL) - start) < options.seconds;
       seed++) {
    Arena arena = {0};
    Phrase program = program_generate(&arena, &grammar, seed);
    counts[options.print
               ? print(&program)
               : (options.misuse ? look_for_crash : compare)(&options, &arena, &program, seed)]++;
    arena_free(&arena);
  }
  arena_free(&grammar.arena);
  if (!options.print)
    printf("%" PRIu64 " passed, %" PRIu64 " failed, %" PRIu64 " left out; the next seed is %" PRIu64
           "\n",
           counts[PASSED], counts[FAILED], counts[LEFT_OUT], seed);
  return counts[FAILED] > 0 || counts[PASSED] == 0;
}
