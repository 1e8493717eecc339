#include "measure/rounds.h"

#include "measure/folder.h"
#include "measure/manifest.h"
#include "measure/measure.h"
#include "measure/progress.h"
#include "store/samples.h"

enum { LARGEST_PADDING = 4096 };

static bool has_verdicts(const Run *run, const Case *self, const void *context) {
  double alpha = comparison_alpha(run, self);
  double precision = run->settings.precision > 0 ? log1p(run->settings.precision) : INFINITY;
  if (self->variants->len == 1)
    return self->rounds >= fewest_values(alpha);
  EACH (Series, series, self->series) {
    for (guint variant = 1; variant < self->variants->len; variant++) {
      if (series_problem(self, series, 0) || series_problem(self, series, variant))
        continue;
      Interval ratio = series_ratio(run, self, series, variant, FIGURE_VALUE, alpha);
      if (verdict_of(ratio, self->margin) == INCONCLUSIVE || ratio.high - ratio.low > 2 * precision)
        return false;
    }
  }
  return true;
}

// A round's order and padding follow from the seed, so a resumed run makes the same choices.
static GRand *random_for_round(const Run *run, const Case *self) {
  guint32 seeds[] = {(guint32)run->settings.seed, g_str_hash(self->key), self->rounds};
  return g_rand_new_with_seed_array(seeds, G_N_ELEMENTS(seeds));
}

static void measure_variant(const Plan *plan, const Job *job, const Case *self, guint index,
                            size_t padding, GString *text) {
  const Product *product = job->products->pdata[index];
  const Layout *layout = product->layouts->pdata[self->rounds % product->layouts->len];
  const char *name = product->variant->name;
  Measurement measurement =
      measure_once(plan->campaign, job, product->variant, layout, padding, NULL);
  const Failure *failure = &measurement.failure;
  if (failure->problem) {
    log_failure(text, self->key, name, failure);
    note("%s failed on %s: %s", self->name, name, failure->problem);
  } else {
    EACH (Reading, reading, measurement.readings)
      log_sample(text, self->key, name, layout->seed, reading, measurement.peak_bytes);
  }
  g_ptr_array_unref(measurement.readings);
}

static void measure_round(const Plan *plan, Run *run, const Job *job, const Case *self) {
  g_autoptr(GRand) random = random_for_round(run, self);
  g_autofree guint *order = g_new0(guint, job->products->len);
  for (guint index = 0; index < job->products->len; index++) {
    int other = g_rand_int_range(random, 0, (int)index + 1);
    order[index] = order[other];
    order[other] = index;
  }
  g_autoptr(GString) text = g_string_new(NULL);
  gint64 start = g_get_monotonic_time();
  for (guint turn = 0; turn < job->products->len; turn++) {
    // Each process has its own padding: with a shared one, the difference in length between two
    // variants' paths would set their stacks apart by the same amount in every round.
    size_t padding = (size_t)g_rand_int_range(random, 0, LARGEST_PADDING);
    if (!self->failures[order[turn]].problem)
      measure_variant(plan, job, self, order[turn], padding, text);
  }
  log_round_end(text, self->key, (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC);
  require_unchanged(plan, job);
  log_commit(run, text);
}

static bool is_done(const Run *run, const Case *self, Settled *settled, const void *context) {
  enum { LOOKS_PER_DOUBLING = 50 };
  guint working = 0;
  for (guint variant = 0; variant < self->variants->len; variant++)
    working += !self->failures[variant].problem;
  if (self->failures[0].problem || working < MIN(2, self->variants->len) ||
      self->rounds >= run->settings.max_rounds)
    return true;
  // A look sorts the samples, so a long run looks less often.
  bool looks = self->rounds % (self->rounds / LOOKS_PER_DOUBLING + 1) == 0 ||
               self->rounds == run->settings.min_rounds;
  return self->rounds >= run->settings.min_rounds && looks && settled(run, self, context);
}

Run *measure_until(Plan *plan, Settled *settled, const void *context) {
  Run *run = run_open(plan);
  g_autoptr(GPtrArray) open = g_ptr_array_new();
  guint sweep = G_MAXUINT;
  EACH (Job, job, plan->jobs) {
    const Case *self = g_hash_table_lookup(run->cases_by_key, job->key);
    require_measuring_tool(job->benchmark);
    if (self && !is_done(run, self, settled, context)) {
      g_ptr_array_add(open, job);
      sweep = MIN(sweep, self->rounds);
    }
  }
  Progress progress = {0};
  for (; open->len > 0; sweep++) {
    for (guint index = 0; index < open->len;) {
      const Job *job = open->pdata[index];
      const Case *self = g_hash_table_lookup(run->cases_by_key, job->key);
      bool spent = run->seconds >= run->settings.budget && self->rounds >= run->settings.min_rounds;
      if (!spent && self->rounds <= sweep) {
        progress_show(&progress, run, self, open->len);
        measure_round(plan, run, job, self);
      }
      if (spent || is_done(run, self, settled, context))
        g_ptr_array_remove_index(open, index);
      else
        index++;
    }
  }
  show_status(NULL);
  log_finish(run);
  return run;
}

Run *measure_plan(Plan *plan) {
  return measure_until(plan, has_verdicts, NULL);
}
