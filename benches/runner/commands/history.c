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

static bool has_ratios(const Report *report) {
  EACH (Overall, overall, report->overall)
    if (overall->ratio.count > 0)
      return true;
  return false;
}

int command_history_add(const Options *options) {
  g_autoptr(GPtrArray) reports = g_ptr_array_new();
  EACH (char, folder, options->operands) {
    const Run *run = run_load(folder);
    if (!run->finished || !run->paired)
      fail(STATUS_BAD_INPUT, "%s is %s, so it does not belong in a history", folder,
           run->paired ? "unfinished" : "unpaired");
    g_ptr_array_add(reports, report_of(run));
  }
  History *history = open_history(options, true);
  EACH (Report, report, reports) {
    if (!has_ratios(report))
      note("Nothing to add: %s has no ratio, which takes a variant and a baseline that both run",
           report->run->folder);
    else
      note(history_add(history, report) ? "Added %s" : "The history already has %s",
           report->run->folder);
  }
  return STATUS_DONE;
}

// As in a campaign, a benchmark's name stands for all of its cases and series.
static bool filter_matches(const char *filter, const Trend *trend) {
  for (const char *end = trend->benchmark;; end++) {
    end += strcspn(end, "[/");
    g_autofree char *name = g_strndup(trend->benchmark, (size_t)(end - trend->benchmark));
    if (g_pattern_match_simple(filter, name))
      return true;
    if (!*end)
      return false;
  }
}

static GPtrArray *chosen_trends(GPtrArray *all, const Strings *filters) {
  GPtrArray *trends = g_ptr_array_new();
  g_autoptr(Strings) names = strings_new();
  EACH (Trend, trend, all) {
    bool wanted = filters->len == 0;
    EACH (char, filter, filters)
      wanted |= filter_matches(filter, trend);
    if (wanted)
      g_ptr_array_add(trends, trend);
    else if (!strings_has(names, trend->benchmark))
      strings_add(names, trend->benchmark);
  }
  if (filters->len && trends->len == 0)
    fail(STATUS_BAD_INPUT, "no benchmark in the history matches '%s'; %s", strings_at(filters, 0),
         suggestion(strings_at(filters, 0), names));
  return trends;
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
  g_autoptr(GPtrArray) trends =
      chosen_trends(history_trends(open_history(options, false)), options->selection.filters);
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
  const char *folder;
  Measured wanted; // a case is left out if the history has such a point
} Backfill;

static bool is_missing(const Job *job, const Variant *variant, const void *context) {
  const Backfill *backfill = context;
  Measured wanted = backfill->wanted;
  wanted.variant = variant->name;
  wanted.case_name = job->name;
  return !history_has(backfill->history, &wanted);
}

static guint count_missing(const Backfill *backfill) {
  guint count = 0;
  EACH (Variant, variant, backfill->revisions.variants)
    EACH (Job, job, backfill->revisions.jobs)
      count += is_missing(job, variant, backfill);
  return count;
}

// Measures what the history lacks of the commit. False if it then still has nothing of it.
static bool measure_commit(Backfill *backfill, const char *commit, const char *anchor) {
  backfill->wanted.commit = commit;
  guint missing = count_missing(backfill);
  if (missing == 0)
    return true;
  Revisions revisions = backfill->revisions;
  bool has_some = missing < revisions.variants->len * revisions.jobs->len;
  revisions.base = snapshot_of_revision(revisions.repository, anchor);
  revisions.head = snapshot_of_revision(revisions.repository, commit);
  revisions.selection.folder = g_strdup_printf("%s/%.12s-on-%.12s%s", backfill->folder, commit,
                                               anchor, has_some ? "-rest" : "");
  g_autofree char *title = describe_commit(revisions.repository, commit);
  char *error;
  Plan *plan = plan_revisions(&revisions, 1, is_missing, backfill, &error);
  const Report *report = plan ? report_of(measure_plan(plan)) : NULL;
  if (!report || !has_ratios(report)) {
    note("%s: skipped; %s", title, plan ? "no benchmark gave a ratio" : error);
    return has_some;
  }
  history_add(backfill->history, report);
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
  Backfill backfill = {
      .revisions = revisions_of(campaign, options->variants, &options->selection),
      .wanted = {.campaign = campaign->name, .machine = json_text_at(machine_record(), "kind")}};
  if (backfill.revisions.settings.precision == 0)
    backfill.revisions.settings.precision = usual_precision;
  const char *repository = backfill.revisions.repository;
  g_autofree char *from = resolve_revision(repository, ends[0]);
  g_autofree char *to = resolve_revision(repository, *ends[1] ? ends[1] : "HEAD");
  g_autoptr(Strings) commits = commits_between(repository, from, to);
  backfill.history = open_history(options, true);
  backfill.folder = options->selection.folder ?: next_run_folder("backfill");

  g_autofree char *previous =
      history_last_anchor(backfill.history, campaign->name, backfill.wanted.machine);
  g_autofree char *anchor = resolve_revision(repository, options->base ?: previous ?: from);
  // The new baseline, measured against the old, ties their curves together.
  backfill.wanted.anchor = previous;
  if (previous && !same_text(previous, anchor))
    measure_commit(&backfill, anchor, previous);
  backfill.wanted.anchor = NULL;
  bool any = commits->len == 0;
  EACH (char, commit, commits)
    any |= measure_commit(&backfill, commit, anchor);
  return any ? STATUS_DONE : STATUS_FAILED;
}
