// The effects in a full matrix of features. Each is a weighted sum of the variants' logarithms
// within a round, so it is as well paired as a plain ratio.
#include "report/analysis.h"

enum { MOST_FEATURES = 8, NO_CELL = -1 };

typedef struct {
  const Run *run;
  const Strings *variants;
  Strings *features;
  int *cells; // for each variant, a bit for each of its features
} Matrix;

static bool find_matrix(Matrix *matrix) {
  const json_t *records = json_object_get(matrix->run->manifest, "variants");
  bool taken[1 << MOST_FEATURES] = {false};
  guint filled = 0;
  for (guint index = 0; index < matrix->variants->len; index++) {
    const json_t *record = json_object_get(records, strings_at(matrix->variants, index));
    g_autoptr(Strings) features = json_strings_at(record, "features");
    int cell = 0;
    EACH (char, feature, features) {
      if (!strings_has(matrix->features, feature))
        strings_add(matrix->features, feature);
      if (matrix->features->len > MOST_FEATURES)
        return false;
      cell |= 1 << strings_index(matrix->features, feature);
    }
    bool counts = json_object_get(record, "features") && !taken[cell];
    matrix->cells[index] = counts ? cell : NO_CELL;
    taken[cell] |= counts;
    filled += counts;
  }
  return matrix->features->len > 0 && filled == 1U << matrix->features->len;
}

static double weight_of(const Matrix *matrix, int cell, EffectKind kind, guint feature,
                        guint other) {
  double share = (cell >> feature & 1 ? 2.0 : -2.0) / (1 << matrix->features->len);
  bool has_other = cell >> other & 1;
  switch (kind) {
  case EFFECT_WITHOUT:
    return has_other ? 0 : 2 * share;
  case EFFECT_WITH:
    return has_other ? 2 * share : 0;
  case EFFECT_INTERACTION:
    return has_other ? 2 * share : -2 * share;
  default:
    return share;
  }
}

static void add_effect(GPtrArray *effects, const Matrix *matrix, EffectKind kind, guint feature,
                       guint other) {
  g_autofree double *weights = g_new0(double, matrix->variants->len);
  for (guint index = 0; index < matrix->variants->len; index++)
    if (matrix->cells[index] != NO_CELL)
      weights[index] = weight_of(matrix, matrix->cells[index], kind, feature, other);
  Effect effect = {.kind = kind,
                   .feature = strings_at(matrix->features, feature),
                   .other = kind == EFFECT_MAIN ? NULL : strings_at(matrix->features, other),
                   .by_name = json_object()};
  EACH (Case, self, matrix->run->cases) {
    EACH (Series, series, self->series) {
      bool whole = true;
      for (guint index = 0; index < self->variants->len; index++)
        whole &= matrix->cells[index] == NO_CELL || !series_problem(self, series, index);
      if (!whole)
        continue;
      Interval interval = series_contrast(self, series, weights, FIGURE_VALUE,
                                          case_alpha(matrix->run) / self->series->len);
      g_autofree char *label = series_label(self, series);
      json_object_set_new(effect.by_name, label, json_of_interval(interval));
      interval_accumulate(&effect.ratio, interval);
    }
  }
  if (effect.ratio.count)
    g_ptr_array_add(effects, g_memdup2(&effect, sizeof effect));
}

GPtrArray *effects_of(const Run *run) {
  GPtrArray *effects = g_ptr_array_new();
  guint variant_count = (guint)json_object_size(json_object_get(run->manifest, "variants"));
  EACH (Case, self, run->cases)
    if (self->variants->len != variant_count)
      return effects;
  if (!run->paired || run->cases->len == 0)
    return effects;
  g_autofree int *cells = g_new(int, variant_count);
  Matrix matrix = {run, ((Case *)run->cases->pdata[0])->variants, strings_new(), cells};
  if (!find_matrix(&matrix))
    return effects;
  for (guint feature = 0; feature < matrix.features->len; feature++) {
    add_effect(effects, &matrix, EFFECT_MAIN, feature, feature);
    for (guint other = 0; other < matrix.features->len; other++) {
      if (other == feature)
        continue;
      add_effect(effects, &matrix, EFFECT_WITHOUT, feature, other);
      add_effect(effects, &matrix, EFFECT_WITH, feature, other);
      if (other < feature)
        add_effect(effects, &matrix, EFFECT_INTERACTION, feature, other);
    }
  }
  return effects;
}
