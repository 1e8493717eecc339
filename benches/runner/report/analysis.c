#include "report/analysis.h"

static const double tail_fraction = 0.99;

void interval_accumulate(Interval *mean, Interval next) {
  double old = (double)mean->count;
  double new = (double)++mean->count;
  mean->estimate = (mean->estimate * old + next.estimate) / new;
  mean->low = (mean->low * old + next.low) / new;
  mean->high = (mean->high * old + next.high) / new;
}

json_t *json_of_interval(Interval interval) {
  return json_pack("{so so so}", "ratio", json_of_number(exp(interval.estimate)), "low",
                   json_of_number(isinf(interval.low) ? NAN : exp(interval.low)), "high",
                   json_of_number(exp(interval.high)));
}

static void summarize(Row *row) {
  const Track *track = row->track;
  g_autoptr(GArray) times = g_array_copy(track->steady_times);
  sort_numbers(numbers_of(times), times->len);
  row->processes = track->samples->len;
  row->median = track_median(track, FIGURE_VALUE);
  row->first = track->curves->len ? track_median(track, FIGURE_FIRST) : NAN;
  row->memory = track_median(track, FIGURE_MEMORY);
  row->mean = mean_of(numbers_of(times), times->len);
  row->tail = quantile_of_sorted(numbers_of(times), times->len, tail_fraction);
  row->warmup = (double)track->warmup_total / (double)row->processes;
  row->unsteady = 2 * (size_t)track->unsteady > row->processes;
}

static void compare(const Run *run, Row *row) {
  const Case *self = row->of;
  double alpha = comparison_alpha(run, self);
  row->ratio = series_ratio(run, self, row->series, row->index, FIGURE_VALUE, alpha);
  if (!isnan(row->first))
    row->first_ratio = series_ratio(run, self, row->series, row->index, FIGURE_FIRST, alpha);
  if (!isnan(row->memory))
    row->memory_ratio = series_ratio(run, self, row->series, row->index, FIGURE_MEMORY, alpha);
  row->verdict = verdict_of(row->ratio, self->margin);
}

static void add_rows(Report *report, const Case *self, const Series *series) {
  for (size_t index = 0; index < self->variants->len; index++) {
    Row row = {.of = self,
               .series = series,
               .track = series ? &series->tracks[index] : NULL,
               .index = index,
               .label = series_label(self, series),
               .variant = strings_at(self->variants, index),
               .baseline = strings_at(self->variants, 0),
               .problem = series_problem(self, series, index)};
    row.median = row.first = row.memory = row.mean = row.tail = row.warmup = NAN;
    row.ratio = row.first_ratio = row.memory_ratio = no_interval;
    if (series && !row.problem)
      summarize(&row);
    if (row.problem || series_problem(self, series, 0))
      row.verdict = FAILED;
    else if (series && index > 0)
      compare(report->run, &row);
    g_ptr_array_add(report->rows, g_memdup2(&row, sizeof row));
  }
}

static Overall *overall_for(Report *report, const Row *row) {
  EACH (Overall, overall, report->overall)
    if (same_text(overall->variant, row->variant) && same_text(overall->baseline, row->baseline))
      return overall;
  Overall *overall =
      g_memdup2(&(Overall){.variant = row->variant, .baseline = row->baseline}, sizeof *overall);
  g_ptr_array_add(report->overall, overall);
  return overall;
}

Report *report_of(const Run *run) {
  Report *report = g_new(Report, 1);
  *report = (Report){run, g_ptr_array_new(), g_ptr_array_new(), effects_of(run)};
  EACH (Case, self, run->cases) {
    if (self->series->len == 0)
      add_rows(report, self, NULL);
    EACH (Series, series, self->series)
      add_rows(report, self, series);
  }
  EACH (Row, row, report->rows) {
    if (row->index > 0 && row->ratio.count > 0)
      interval_accumulate(&overall_for(report, row)->ratio, row->ratio);
    else if (row->index > 0)
      overall_for(report, row)->left_out++;
  }
  EACH (Overall, overall, report->overall)
    if (overall->ratio.count == 0)
      overall->ratio = no_interval;
  return report;
}
