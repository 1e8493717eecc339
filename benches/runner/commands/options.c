// Parses the command line.
#include "commands/commands.h"

typedef struct {
  char **filters, **variants, **assignments, **accepted;
  char *shard;
} Lists;

static Strings *strings_from(char **vector) {
  Strings *list = strings_new();
  for (; vector && *vector; vector++)
    strings_add(list, *vector);
  return list;
}

static void read_lists(const Lists *lists, Options *options) {
  Selection *selection = &options->selection;
  selection->filters = strings_from(lists->filters);
  options->variants = strings_from(lists->variants);
  options->accepted = strings_from(lists->accepted);
  options->assignments = json_object();
  for (char **assignment = lists->assignments; assignment && *assignment; assignment++) {
    g_auto(GStrv) sides = g_strsplit(*assignment, "=", 2);
    if (g_strv_length(sides) != 2)
      fail(STATUS_BAD_INPUT, "--set takes NAME=VALUE, not '%s'", *assignment);
    json_put_text(options->assignments, sides[0], sides[1]);
  }
  if (!lists->shard)
    return;
  g_auto(GStrv) numbers = g_strsplit(lists->shard, "/", 2);
  guint64 index;
  guint64 count;
  if (g_strv_length(numbers) != 2 ||
      !g_ascii_string_to_unsigned(numbers[1], 10, 1, G_MAXINT, &count, NULL) ||
      !g_ascii_string_to_unsigned(numbers[0], 10, 1, count, &index, NULL))
    fail(STATUS_BAD_INPUT, "--shard takes I/N, with I from 1 to N, not '%s'", lists->shard);
  selection->shard_index = (guint)index;
  selection->shard_count = (guint)count;
}

// Values are taken as file names, which GLib leaves as they are in any locale.
static void add_option(GOptionContext *context, const char *name, bool repeats, void *place,
                       const char *value, const char *help) {
  GOptionEntry entries[] = {{name, 0, 0,
                             repeats ? G_OPTION_ARG_FILENAME_ARRAY : G_OPTION_ARG_FILENAME, place,
                             help, value},
                            {0}};
  g_option_context_add_main_entries(context, entries, NULL);
}

static void add_options(GOptionContext *context, const Strings *accepted, Options *options,
                        Lists *lists) {
  const struct {
    const char *name;
    bool repeats;
    void *place;
    const char *value, *help;
  } all[] = {
      {"out", false, &options->selection.folder, "DIR",
       "The run's folder (a new one in facet-runs)"},
      {"format", false, &options->format, "FORMAT",
       strings_has(accepted, "db")
           ? "text, markdown, html or json"
           : "text, markdown, html, json, csv, github-action-benchmark or bencher"},
      {"filter", true, &lists->filters, "PATTERN",
       "Only these benchmarks; * and ? match; repeatable"},
      {"variant", true, &lists->variants, "NAME",
       "Only this variant, and the baseline; repeatable"},
      {"set", true, &lists->assignments, "NAME=VALUE",
       "An input, variable or parameter; repeatable"},
      {"shard", false, &lists->shard, "I/N", "Every Nth benchmark, from the Ith"},
      {"base", false, &options->base, "REV", "Compare each variant with itself at this revision"},
      {"good", false, &options->good, "REV", "A revision without the slowdown"},
      {"bad", false, &options->bad, "REV", "A later one with it"},
      {"benchmark", false, &options->benchmark, "NAME", "Only this benchmark"},
      {"accept", true, &lists->accepted, "'NAME 10%'",
       "Allow so much slowdown in a benchmark; repeatable"},
      {"summary", false, &options->summary, "FILE",
       "Also append the Markdown summary to this file"},
      {"db", false, &options->database, "FILE", "The history (facet-runs/history.db)"},
      {"repository", false, &options->repository, "DIR",
       "The campaign's repository (the current one)"},
  };
  for (size_t index = 0; index < G_N_ELEMENTS(all); index++)
    if (strings_has(accepted, all[index].name))
      add_option(context, all[index].name, all[index].repeats, all[index].place, all[index].value,
                 all[index].help);
}

Options parse_options(const char *synopsis, const char *summary, const char *accepted,
                      char **arguments) {
  static const char *const value_names[] = {"PERCENT", "TIME", "N"};
  Options options = {.overrides = json_object()};
  Lists lists = {0};
  char *values[sizeof(Settings) / sizeof(double)] = {0};
  g_autoptr(Strings) names = strings_split(accepted, " ");
  GOptionContext *context = g_option_context_new(synopsis);
  g_option_context_set_summary(context, summary);
  add_options(context, names, &options, &lists);
  for (size_t index = 0; strings_has(names, "settings") && setting_table[index].key; index++) {
    const Setting *setting = &setting_table[index];
    add_option(context, g_strdelimit(g_strdup(setting->key), "_", '-'), false, &values[index],
               value_names[setting->quantity], setting->help);
  }
  char **remaining = NULL;
  add_option(context, G_OPTION_REMAINING, true, &remaining, NULL, NULL);
  GError *error = NULL;
  char **copy = g_strdupv(arguments);
  if (!g_option_context_parse_strv(context, &copy, &error))
    fail(STATUS_BAD_INPUT, "%s; see '%s --help'", error->message, g_get_prgname());
  options.operands = strings_from(remaining);
  read_lists(&lists, &options);
  if (options.benchmark)
    strings_add(options.selection.filters, options.benchmark);
  for (size_t index = 0; setting_table[index].key; index++)
    if (values[index])
      json_put_text(options.overrides, setting_table[index].key, values[index]);
  return options;
}

void apply_settings(const Options *options, Settings *settings) {
  for (const Setting *setting = setting_table; setting->key; setting++) {
    const char *text = json_string_value(json_object_get(options->overrides, setting->key));
    const char *error = text ? setting_parse(setting, text, settings) : NULL;
    if (error)
      fail(STATUS_BAD_INPUT, "--%s: %s", g_strdelimit(g_strdup(setting->key), "_", '-'), error);
  }
}
