#include "gate/gate.h"

#include "measure/rounds.h"
#include "report/report.h"

enum { HEAD = 1, CONFIRMING_LAYOUTS = 3 };

// Peak memory moves by this much with where the kernel happens to map the program.
static const double memory_slack_bytes = 0.5 * MEBIBYTE;
static const double confirming_budget = 0.5;

GateState gate_state(Interval interval, double allowed, double detect, bool hopeful) {
  if (interval.low > allowed)
    return GATE_REGRESSED;
  bool leans_worse = hopeful && interval.estimate > (allowed + detect) / 2;
  return interval.high <= detect && !leans_worse ? GATE_CLEARED : GATE_OPEN;
}

static double accepted_for(const Gate *gate, const Finding *finding) {
  const char *const names[] = {finding->label, finding->of->name, finding->of->benchmark};
  for (size_t index = 0; index < G_N_ELEMENTS(names); index++) {
    g_autofree char *key =
        g_strconcat(names[index], finding->figure == FIGURE_MEMORY ? " memory" : "", NULL);
    if (json_object_get(gate->accepted, key))
      return json_number_at(gate->accepted, key);
  }
  return 0;
}

static Finding finding_for(const Gate *gate, const Case *self, const Series *series,
                           Figure figure) {
  const Settings *settings = &gate->revisions->settings;
  Finding finding = {.of = self,
                     .series = series,
                     .label = figure == FIGURE_MEMORY || !series ? g_strdup(self->name)
                                                                 : series_label(self, series),
                     .variant = strings_at(self->variants, HEAD),
                     .figure = figure,
                     .interval = no_interval};
  double margin = self->margin;
  double detect = settings_detect(settings, margin);
  if (figure == FIGURE_MEMORY) {
    margin = fmax(settings->memory_margin,
                  memory_slack_bytes / track_median(&series->tracks[0], figure));
    detect = 2 * margin;
  }
  finding.accepted = accepted_for(gate, &finding);
  finding.allowed = log1p(margin) + log1p(finding.accepted);
  finding.detect = log1p(detect) + log1p(finding.accepted);
  return finding;
}

static void judge(const Run *run, Finding *finding, double alpha, bool hopeful) {
  // A result that only one revision reports is as good as failed on the other.
  if (series_problem(finding->of, finding->series, HEAD)) {
    finding->state = GATE_BROKEN;
  } else if (series_problem(finding->of, finding->series, 0)) {
    finding->state = GATE_BASE_BROKEN;
  } else if (!finding->series) {
    finding->state = GATE_OPEN;
  } else {
    finding->interval =
        series_ratio(run, finding->of, finding->series, HEAD, finding->figure, alpha);
    finding->state = gate_state(finding->interval, finding->allowed, finding->detect, hopeful);
  }
}

static void finding_free(void *finding) {
  g_free(((Finding *)finding)->label);
  g_free(finding);
}

// A pass claims that all benchmarks are within bounds, and is wrong only if the one that is not has
// a wrong interval. So screening needs no correction for their number.
static GPtrArray *screen(const Gate *gate, const Run *run, const Case *self, bool hopeful) {
  GPtrArray *findings = g_ptr_array_new_with_free_func(finding_free);
  const Series *first = self->series->len ? self->series->pdata[0] : NULL;
  bool failed = self->failures[0].problem || self->failures[HEAD].problem;
  bool has_memory = first && !failed && !isnan(track_median(&first->tracks[0], FIGURE_MEMORY));
  guint count = failed || !first ? 1 : self->series->len;
  for (guint index = 0; index < count + has_memory; index++) {
    Finding finding =
        index < count
            ? finding_for(gate, self, failed || !first ? NULL : self->series->pdata[index],
                          FIGURE_VALUE)
            : finding_for(gate, self, first, FIGURE_MEMORY);
    judge(run, &finding, 1 - run->settings.confidence, hopeful);
    g_ptr_array_add(findings, g_memdup2(&finding, sizeof finding));
  }
  return findings;
}

static bool is_screened(const Run *run, const Case *self, const void *gate) {
  g_autoptr(GPtrArray) findings = screen(gate, run, self, true);
  EACH (Finding, finding, findings)
    if (finding->state == GATE_OPEN)
      return false;
  return true;
}

typedef struct {
  GPtrArray *suspects;
  double alpha;
} Trial;

static bool is_suspected(const Job *job, const Variant *variant, const void *context) {
  const Trial *trial = context;
  EACH (Finding, suspect, trial->suspects)
    if (same_text(suspect->of->name, job->name) && same_text(suspect->variant, variant->name))
      return true;
  return false;
}

static Finding retried(const Trial *trial, const Run *run, const Finding *suspect, bool hopeful) {
  Finding finding = *suspect;
  finding.of = g_hash_table_lookup(run->cases_by_key, suspect->of->key);
  finding.series = g_hash_table_lookup(finding.of->series_by_name, suspect->series->name);
  finding.confirmed = true;
  judge(run, &finding, trial->alpha, hopeful);
  return finding;
}

static bool is_tried(const Run *run, const Case *self, const void *context) {
  const Trial *trial = context;
  EACH (Finding, suspect, trial->suspects)
    if (same_text(suspect->of->key, self->key) &&
        retried(trial, run, suspect, true).state == GATE_OPEN)
      return false;
  return true;
}

static Run *measure_stage(const Revisions *revisions, guint first_layout, PairFilter *wanted,
                          const void *filter_context, Settled *settled, const void *context) {
  char *error;
  Plan *plan = plan_revisions(revisions, first_layout, wanted, filter_context, &error);
  if (!plan)
    fail(STATUS_FAILED, "%s", error);
  Run *run = measure_until(plan, settled, context);
  save_reports(report_of(run));
  return run;
}

static void confirm(const Gate *gate, GPtrArray *suspects) {
  Revisions again = *gate->revisions;
  guint shards = MAX(again.selection.shard_count, 1);
  Trial trial = {suspects, (1 - again.settings.confidence) / suspects->len / shards};
  guint layouts = (guint)again.settings.layouts;
  again.settings.layouts = layouts > 1 ? CONFIRMING_LAYOUTS * layouts : 1;
  again.settings.budget *= confirming_budget;
  again.settings.seed = 0;
  again.selection.shard_count = 0;
  again.selection.folder = g_build_filename(again.selection.folder, "confirmation", NULL);
  note("Confirming %u suspect%s with fresh pairs", suspects->len, suspects->len == 1 ? "" : "s");
  const Run *run = measure_stage(&again, layouts + 1, is_suspected, &trial, is_tried, &trial);
  EACH (Finding, suspect, suspects)
    *suspect = retried(&trial, run, suspect, false);
}

bool is_gated(const Job *job, const Variant *variant, const void *context) {
  const Campaign *base = context;
  return !job->benchmark->muted && (!base || campaign_variant(base, variant->name));
}

void gate_run(Gate *gate, PairFilter *wanted, const void *context) {
  gate->screening = measure_stage(gate->revisions, 1, wanted, context, is_screened, gate);
  gate->findings = g_ptr_array_new();
  EACH (Case, self, gate->screening->cases)
    g_ptr_array_extend_and_steal(gate->findings, screen(gate, gate->screening, self, false));
  g_autoptr(GPtrArray) suspects = g_ptr_array_new();
  EACH (Finding, finding, gate->findings)
    if (finding->state == GATE_REGRESSED ||
        (finding->state == GATE_OPEN && finding->interval.estimate > finding->allowed))
      g_ptr_array_add(suspects, finding);
  if (suspects->len)
    confirm(gate, suspects);
}

int gate_status(const Gate *gate) {
  static const int statuses[] = {[GATE_REGRESSED] = STATUS_FOUND,
                                 [GATE_BROKEN] = STATUS_FAILED,
                                 [GATE_OPEN] = STATUS_UNDECIDED,
                                 [GATE_BASE_BROKEN] = STATUS_DONE,
                                 [GATE_CLEARED] = STATUS_DONE};
  GateState worst = GATE_CLEARED;
  EACH (Finding, finding, gate->findings)
    worst = MIN(worst, finding->state);
  return statuses[worst];
}
