#include "store/samples.h"

#include "statistics/warmup.h"

enum { CURVES_KEPT = 5 };

Series *case_series(Case *self, const char *name, const char *unit) {
  Series *series = g_hash_table_lookup(self->series_by_name, name);
  if (series)
    return series;
  series = g_malloc0(sizeof *series + self->variants->len * sizeof(Track));
  series->name = g_strdup(name);
  series->unit = g_strdup(unit);
  for (guint variant = 0; variant < self->variants->len; variant++)
    series->tracks[variant] = (Track){.samples = g_array_new(false, false, sizeof(Sample)),
                                      .steady_times = numbers_new(),
                                      .curves = g_ptr_array_new(),
                                      .metrics = g_hash_table_new(g_str_hash, g_str_equal)};
  g_ptr_array_add(self->series, series);
  g_hash_table_insert(self->series_by_name, series->name, series);
  return series;
}

char *series_label(const Case *self, const Series *series) {
  return self->series->len > 1 ? g_strconcat(self->name, "/", series->name, NULL)
                               : g_strdup(self->name);
}

void track_add(Track *track, const Case *self, const GArray *values, double peak_bytes) {
  const double *times = numbers_of(values);
  size_t warmup = self->warmup < 0 ? warmup_length(times, values->len)
                                   : MIN((size_t)self->warmup, values->len - 1);
  size_t count = values->len - warmup;
  Sample sample = {.value = (self->by_mean ? mean_of : median_of)(times + warmup, count),
                   .first = times[0],
                   .memory = (float)peak_bytes,
                   .round = self->rounds};
  g_array_append_val(track->samples, sample);
  g_array_append_vals(track->steady_times, times + warmup, (guint)count);
  track->warmup_total += (guint)warmup;
  track->unsteady += !is_steady(times + warmup, count);
  if (values->len > 1 && track->curves->len < CURVES_KEPT)
    g_ptr_array_add(track->curves, g_array_copy((GArray *)values));
}

void track_add_metric(Track *track, const char *name, double value) {
  GArray *values = g_hash_table_lookup(track->metrics, name);
  if (!values) {
    values = numbers_new();
    g_hash_table_insert(track->metrics, g_strdup(name), values);
  }
  g_array_append_val(values, value);
}

json_t *track_metrics(const Track *track) {
  json_t *medians = json_object();
  g_autoptr(GList) names =
      track ? g_list_sort(g_hash_table_get_keys(track->metrics), (GCompareFunc)strcmp) : NULL;
  for (const GList *name = names; name; name = name->next) {
    const GArray *values = g_hash_table_lookup(track->metrics, name->data);
    json_put_number(medians, name->data, median_of(numbers_of(values), values->len));
  }
  return medians;
}

static const Sample *sample_at(const Track *track, size_t index) {
  return &g_array_index(track->samples, Sample, index);
}

static double figure_of(const Sample *sample, Figure figure) {
  if (figure == FIGURE_MEMORY)
    return sample->memory;
  return figure == FIGURE_FIRST ? sample->first : sample->value;
}

GArray *track_figures(const Track *track, Figure figure) {
  GArray *figures = numbers_new();
  for (guint index = 0; index < track->samples->len; index++) {
    double value = figure_of(sample_at(track, index), figure);
    if (value > 0)
      g_array_append_val(figures, value);
  }
  sort_numbers(numbers_of(figures), figures->len);
  return figures;
}

double track_median(const Track *track, Figure figure) {
  g_autoptr(GArray) figures = track_figures(track, figure);
  return quantile_of_sorted(numbers_of(figures), figures->len, 0.5);
}

const char *series_problem(const Case *self, const Series *series, size_t variant) {
  if (self->failures[variant].problem)
    return self->failures[variant].problem;
  return series && series->tracks[variant].samples->len == 0 ? "reported no result of this name"
                                                             : NULL;
}

double case_alpha(const Run *run) {
  size_t cases = json_array_size(json_object_get(run->manifest, "cases"));
  return (1 - run->settings.confidence) / (double)MAX(cases, 1);
}

double comparison_alpha(const Run *run, const Case *self) {
  return case_alpha(run) / MAX(1, self->series->len * (self->variants->len - 1));
}

// Advances the cursor; 0 if the track has no sample in the round.
static double figure_in_round(const Track *track, guint *cursor, guint round, Figure figure) {
  while (*cursor < track->samples->len && sample_at(track, *cursor)->round < round)
    ++*cursor;
  bool present = *cursor < track->samples->len && sample_at(track, *cursor)->round == round;
  return present ? figure_of(sample_at(track, *cursor), figure) : 0;
}

Interval series_contrast(const Case *self, const Series *series, const double *weights,
                         Figure figure, double alpha) {
  g_autoptr(GArray) sums = numbers_new();
  g_autofree guint *cursors = g_new0(guint, self->variants->len);
  for (guint round = 0; round < self->rounds; round++) {
    double sum = 0;
    for (guint variant = 0; variant < self->variants->len; variant++)
      if (weights[variant] != 0)
        sum += weights[variant] *
               log(figure_in_round(&series->tracks[variant], &cursors[variant], round, figure));
    if (isfinite(sum))
      g_array_append_val(sums, sum);
  }
  return median_interval(numbers_of(sums), sums->len, alpha);
}

static Interval logarithm_interval(const Track *track, Figure figure, double alpha) {
  g_autoptr(GArray) figures = track_figures(track, figure);
  for (guint index = 0; index < figures->len; index++)
    numbers_of(figures)[index] = log(numbers_of(figures)[index]);
  return median_interval(numbers_of(figures), figures->len, alpha);
}

Interval series_ratio(const Run *run, const Case *self, const Series *series, size_t variant,
                      Figure figure, double alpha) {
  if (!run->paired) {
    Interval below = logarithm_interval(&series->tracks[0], figure, alpha / 2);
    Interval above = logarithm_interval(&series->tracks[variant], figure, alpha / 2);
    return (Interval){above.estimate - below.estimate, above.low - below.high,
                      above.high - below.low, MIN(above.count, below.count)};
  }
  g_autofree double *weights = g_new0(double, self->variants->len);
  weights[0] = -1;
  weights[variant] = 1;
  return series_contrast(self, series, weights, figure, alpha);
}

bool run_has_failures(const Run *run) {
  EACH (Case, self, run->cases) {
    for (guint variant = 0; variant < self->variants->len; variant++) {
      if (self->failures[variant].problem)
        return true;
      EACH (Series, series, self->series)
        if (series_problem(self, series, variant))
          return true;
    }
  }
  return false;
}
