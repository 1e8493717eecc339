// facet-bench: builds variants of a program, measures them in turns, and says how they differ.
#include <locale.h>

#include "commands/commands.h"

#define CHOOSING "filter variant set "
enum { MANY = G_MAXINT };

static const struct {
  const char *name, *operands, *summary, *options;
  guint least, most; // operands
  Subcommand *run;
} subcommands[] = {
    {"build", "[CAMPAIGN] [VARIANT...]", "Build a campaign's variants, or this folder's presets",
     "set settings", 0, MANY, command_build},
    {"run", "CAMPAIGN", "Build and measure a campaign, or resume its unfinished run",
     CHOOSING "out format shard base settings", 1, 1, command_run},
    {"compare", "'COMMAND A' 'COMMAND B'...", "Compare commands with the first",
     "out format settings", 2, MANY, command_compare},
    {"report", "DIR", "Print the report of a run", "format", 1, 1, command_report},
    {"calibrate", "", "Find what this machine can resolve, and what disturbs it", "out settings", 0,
     0, command_calibrate},
    {"import", "FILE...", "Make a run of results from hyperfine, Google Benchmark or ReBench",
     "out format settings", 1, MANY, command_import},
    {"merge", "DIR...", "Join the shards of a run", "out format", 1, MANY, command_merge},
    {"profile", "CAMPAIGN VARIANT VARIANT", "List the functions in which two variants differ most",
     "benchmark set", 3, 3, command_profile},
    {"reproduce", "[CAMPAIGN] [VARIANT...]", "Build twice under different conditions, and compare",
     "set", 0, MANY, command_reproduce},
    {"rerun", "DIR", "Rebuild and measure a run again, and say what agrees",
     "out repository set settings", 1, 1, command_rerun},
    {"check", "CAMPAIGN --base REV", "Fail on a confirmed regression since a revision",
     CHOOSING "base accept summary out shard settings", 1, 1, command_check},
    {"bisect", "CAMPAIGN --good REV --bad REV", "Find the commit that brought a regression",
     "benchmark variant set good bad out settings", 1, 1, command_bisect},
    {"history add", "DIR...", "Store runs in the history", "db", 1, MANY, command_history_add},
    {"history show", "", "Show the history's trends and change points", "db format filter settings",
     0, 0, command_history_show},
    {"history backfill", "[CAMPAIGN] FROM..TO", "Measure past commits into the history",
     CHOOSING "db base out settings", 1, 2, command_history_backfill},
    {"spin", "STEPS", "Do a known amount of work, for calibrate", "", 1, 1, command_spin},
};

static void print_usage(FILE *stream) {
  fputs("Usage: facet-bench COMMAND [OPTION...] ...\n\n", stream);
  for (size_t index = 0; index < G_N_ELEMENTS(subcommands); index++)
    fprintf(stream, "  %-17s %s\n", subcommands[index].name, subcommands[index].summary);
  fputs("\n'facet-bench COMMAND --help' lists a command's options.\n\n"
        "Exit status: 0 done; 1 a regression, or builds that differ; 2 wrong usage or bad input;\n"
        "3 a build or a benchmark failed; 4 too noisy to rule out a regression.\n",
        stream);
}

static int run_subcommand(size_t index, char **arguments) {
  g_autofree char *name = g_strconcat("facet-bench ", subcommands[index].name, NULL);
  g_set_prgname(name);
  Options options = parse_options(subcommands[index].operands, subcommands[index].summary,
                                  subcommands[index].options, arguments);
  if (options.operands->len < subcommands[index].least ||
      options.operands->len > subcommands[index].most)
    fail(STATUS_BAD_INPUT, "usage: %s [OPTION...] %s", name, subcommands[index].operands);
  return subcommands[index].run(&options);
}

int main(int count, char **arguments) {
  process_start_keeper();
  // Numbers keep the C locale's form.
  setlocale(LC_CTYPE, "C.UTF-8");
  if (count < 2) {
    print_usage(stderr);
    return STATUS_BAD_INPUT;
  }
  g_autofree char *two_words = g_strjoin(" ", arguments[1], arguments[2], NULL);
  g_autoptr(Strings) names = strings_new();
  for (size_t index = 0; index < G_N_ELEMENTS(subcommands); index++) {
    if (same_text(subcommands[index].name, arguments[1]))
      return run_subcommand(index, arguments + 1);
    if (same_text(subcommands[index].name, two_words))
      return run_subcommand(index, arguments + 2);
    strings_add(names, subcommands[index].name);
  }
  if (same_text(arguments[1], "--version")) {
    puts("facet-bench " FACET_VERSION);
  } else if (same_text(arguments[count - 1], "--help") || same_text(arguments[1], "-h") ||
             same_text(arguments[1], "help")) {
    print_usage(stdout);
  } else {
    const char *asked = same_text(arguments[1], "history") ? two_words : arguments[1];
    fail(STATUS_BAD_INPUT, "unknown command '%s'; %s", asked, suggestion(asked, names));
  }
  return STATUS_DONE;
}
