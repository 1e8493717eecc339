// history add, show and backfill.
#include "history/history.h"

#include "build/machine.h"
#include "commands/commands.h"
#include "gate/revisions.h"
#include "measure/folder.h"
#include "measure/rounds.h"
#include "report/report.h"
#include "support/files.h"

static History *open_history(const Options *options, bool create) {
  if (create && !options->database)
    make_runs_folder();
  return history_open(options->database ?: RUNS_FOLDER "/history.db", create);
}

int command_history_add(const Options *options) {
  g_autoptr(GPtrArray) runs = g_ptr_array_new();
  EACH (char, folder, options->operands) {
    Run *run = run_load(folder);
    if (!run->finished || !run->paired)
      fail(STATUS_BAD_INPUT, "%s is %s, so it does not belong in a history", folder,
           run->paired ? "unfinished" : "unpaired");
    g_ptr_array_add(runs, run);
  }
  History *history = open_history(options, true);
  EACH (Run, run, runs)
    note(history_add(history, report_of(run)) ? "Added %s" : "The history already has %s",
         run->folder);
  return STATUS_DONE;
}

int command_history_show(const Options *options) {
  static void (*const writers[])(const Document *, GString *) = {write_text, write_markdown,
                                                                 write_html, NULL};
  g_autoptr(Strings) formats = strings_of("text", "markdown", "html", "json", NULL);
  int format = strings_index(formats, options->format ?: "text");
  if (format < 0)
    fail(STATUS_BAD_INPUT, "unknown format '%s'; %s", options->format,
         suggestion(options->format, formats));
  Settings settings = default_settings();
  apply_settings(options, &settings);
  g_autoptr(GPtrArray) trends = g_ptr_array_new();
  GPtrArray *all = history_trends(open_history(options, false));
  EACH (Trend, trend, all) {
    bool wanted = options->selection.filters->len == 0;
    EACH (char, filter, options->selection.filters)
      wanted |= g_pattern_match_simple(filter, trend->benchmark);
    if (wanted)
      g_ptr_array_add(trends, trend);
  }
  analyze_trends(trends, &settings);
  g_autoptr(GString) text = g_string_new(NULL);
  if (writers[format])
    writers[format](trends_document(trends, &settings), text);
  else
    append_json(trends_json(trends, &settings), text);
  print_all(text);
  return STATUS_DONE;
}

typedef struct {
  History *history;
  Revisions revisions;
  const char *machine, *folder;
} Backfill;

// False if the commit does not build.
static bool measure_commit(const Backfill *backfill, const char *commit, const char *anchor) {
  Revisions revisions = backfill->revisions;
  revisions.base = snapshot_of_revision(revisions.repository, anchor);
  revisions.head = snapshot_of_revision(revisions.repository, commit);
  revisions.selection.folder =
      g_strdup_printf("%s/%.12s-on-%.12s", backfill->folder, commit, anchor);
  g_autofree char *title = describe_commit(revisions.repository, commit);
  char *error;
  Plan *plan = plan_revisions(&revisions, 1, NULL, NULL, &error);
  if (!plan) {
    note("%s: skipped; %s", title, error);
    return false;
  }
  history_add(backfill->history, report_of(measure_plan(plan)));
  note("%s: added", title);
  return true;
}

int command_history_backfill(const Options *options) {
  static const double usual_precision = 0.02;
  const Strings *operands = options->operands;
  size_t range = operands->len == 2 && !is_file(strings_at(operands, 1)) &&
                 strstr(strings_at(operands, 1), "..");
  g_auto(GStrv) ends = g_strsplit(strings_at(operands, range), "..", 2);
  if (g_strv_length(ends) != 2 || !*ends[0])
    fail(STATUS_BAD_INPUT, "backfill needs a range such as main~20..main, not '%s'",
         strings_at(operands, range));
  const Campaign *campaign =
      load_campaign(options, operands->len == 2 ? strings_at(operands, !range) : "quick");
  Backfill backfill = {.revisions = revisions_of(campaign, options->variants, &options->selection),
                       .machine = json_text_at(machine_record(), "kind")};
  if (backfill.revisions.settings.precision == 0)
    backfill.revisions.settings.precision = usual_precision;
  const char *repository = backfill.revisions.repository;
  g_autofree char *from = resolve_revision(repository, ends[0]);
  g_autofree char *to = resolve_revision(repository, *ends[1] ? ends[1] : "HEAD");
  g_autoptr(Strings) commits = commits_between(repository, from, to);
  backfill.history = open_history(options, true);
  backfill.folder = options->selection.folder ?: next_run_folder("backfill");

  g_autofree char *previous =
      history_last_anchor(backfill.history, campaign->name, backfill.machine);
  g_autofree char *anchor = resolve_revision(repository, options->base ?: previous ?: from);
  // The new baseline, measured against the old, ties their curves together.
  if (previous && !same_text(previous, anchor) &&
      !history_has(backfill.history, campaign->name, backfill.machine, anchor, previous))
    measure_commit(&backfill, anchor, previous);
  bool any = commits->len == 0;
  EACH (char, commit, commits)
    any |= history_has(backfill.history, campaign->name, backfill.machine, commit, NULL) ||
           measure_commit(&backfill, commit, anchor);
  return any ? STATUS_DONE : STATUS_FAILED;
}
