// bisect: finds the commit that brought a regression, along first parents.
#include "commands/commands.h"
#include "gate/gate.h"
#include "measure/folder.h"
#include "measure/rounds.h"

typedef struct {
  Revisions revisions; // from the good commit
  char *folder;
  const Finding *symptom;
} Search;

static bool shows_symptom(const Job *job, const Variant *variant, const void *context) {
  const Finding *symptom = context;
  return same_text(job->name, symptom->of->name) && same_text(variant->name, symptom->variant);
}

// Gives the largest regression from one commit to another, or NULL.
static const Finding *worst_between(Search *search, const char *from, const char *to,
                                    const char *stage, int *status) {
  Revisions revisions = search->revisions;
  revisions.base = snapshot_of_revision(revisions.repository, from);
  revisions.head = snapshot_of_revision(revisions.repository, to);
  revisions.selection.folder = g_build_filename(search->folder, stage, NULL);
  Gate gate = {.revisions = &revisions, .remarks = strings_new()};
  gate_run(&gate, search->symptom ? shows_symptom : is_gated, search->symptom);
  const Finding *worst = NULL;
  EACH (Finding, finding, gate.findings)
    if (finding->state == GATE_REGRESSED && (!worst || finding->interval.low > worst->interval.low))
      worst = finding;
  *status = gate_status(&gate);
  return worst;
}

static Interval symptom_in(const Run *run, const Finding *symptom) {
  static const double alpha = 0.02;
  const Case *self = run->cases->pdata[0];
  const Series *series = g_hash_table_lookup(self->series_by_name, symptom->series->name);
  return series ? series_ratio(run, self, series, 1, symptom->figure, alpha) : no_interval;
}

// A commit is good if it has less than two thirds of the slowdown, and bad if it has over a third.
static bool is_placed(const Run *run, const Case *self, const void *context) {
  const Finding *symptom = context;
  double size = symptom->interval.estimate;
  Interval interval = symptom_in(run, symptom);
  return interval.estimate > size / 2 ? interval.low > size / 3 : interval.high < 2 * size / 3;
}

// GATE_BROKEN for a commit to skip.
static GateState place_commit(const Search *search, const char *commit) {
  Revisions revisions = search->revisions;
  revisions.head = snapshot_of_revision(revisions.repository, commit);
  revisions.selection.folder = g_build_filename(search->folder, commit, NULL);
  g_autofree char *title = describe_commit(revisions.repository, commit);
  char *error;
  Plan *plan = plan_revisions(&revisions, 1, shows_symptom, search->symptom, &error);
  const Run *run = plan ? measure_until(plan, is_placed, search->symptom) : NULL;
  if (!run || run_has_failures(run)) {
    note("%s: skipped, as it does not %s", title, run ? "run" : "build");
    return GATE_BROKEN;
  }
  double estimate = symptom_in(run, search->symptom).estimate;
  bool is_bad = estimate > search->symptom->interval.estimate / 2;
  g_autofree char *change = format_change(estimate);
  note("%s: %s, %s", title, change, is_bad ? "bad" : "good");
  return is_bad ? GATE_REGRESSED : GATE_CLEARED;
}

// Narrows the commits down to a good one and a bad one with only skipped ones between them.
static void narrow(const Search *search, const Strings *commits, guint *good, guint *bad) {
  g_autofree bool *skipped = g_new0(bool, commits->len);
  for (;;) {
    int middle = (int)(*good + *bad) / 2;
    guint next = *bad;
    for (guint index = *good + 1; index < *bad; index++)
      if (!skipped[index] && (next == *bad || abs((int)index - middle) < abs((int)next - middle)))
        next = index;
    if (next == *bad)
      return;
    GateState state = place_commit(search, strings_at(commits, next));
    if (state == GATE_BROKEN)
      skipped[next] = true;
    else
      *(state == GATE_REGRESSED ? bad : good) = next;
  }
}

static void print_symptom(const Finding *finding, const char *ending) {
  g_autofree char *change = format_change(finding->interval.estimate);
  g_autofree char *bounds = format_bounds(finding->interval, format_change);
  g_autofree char *label = printable(finding->label, false);
  printf("%s on %s takes %s (%s) %s %s\n", label, finding->variant, change, bounds,
         finding->figure == FIGURE_MEMORY ? "memory" : "time", ending);
  fflush(stdout);
}

int command_bisect(const Options *options) {
  if (!options->good || !options->bad)
    fail(STATUS_BAD_INPUT, "bisect needs --good REV and --bad REV");
  const Campaign *campaign = load_campaign(options, strings_at(options->operands, 0));
  Search search = {.revisions = revisions_of(campaign, options->variants, &options->selection)};
  const char *repository = search.revisions.repository;
  search.revisions.base = snapshot_of_revision(repository, options->good);
  g_autofree char *last = resolve_revision(repository, options->bad);
  g_autoptr(Strings) commits = commits_between(repository, search.revisions.base->commit, last);
  if (commits->len == 0)
    fail(STATUS_BAD_INPUT, "--good and --bad are the same commit");
  g_ptr_array_insert(commits, 0, g_strdup(search.revisions.base->commit));
  search.folder = options->selection.folder ?: next_run_folder("bisect");

  int status;
  search.symptom = worst_between(&search, strings_at(commits, 0), last, "ends", &status);
  if (!search.symptom) {
    printf("No regression from %s to %s could be confirmed.\n", options->good, options->bad);
    return status;
  }
  print_symptom(search.symptom, "over the whole range.");
  guint good = 0;
  guint bad = commits->len - 1;
  narrow(&search, commits, &good, &bad);
  const Finding *own = worst_between(&search, strings_at(commits, good), strings_at(commits, bad),
                                     "culprit", &status);
  puts(bad - good == 1 ? "The first bad commit is:"
                       : "The first bad commit is one of these; the last alone could be measured:");
  for (guint index = good + 1; index <= bad; index++) {
    g_autofree char *subject =
        git(repository, "log", "-1", "--format=%H %s", strings_at(commits, index), NULL);
    g_autofree char *shown = printable(subject, false);
    printf("  %s\n", shown);
  }
  if (own)
    print_symptom(own, "at that step.");
  else
    puts("Fresh pairs did not confirm a regression at that step; the slowdown may be spread over "
         "several commits.");
  return own ? STATUS_DONE : STATUS_UNDECIDED;
}
