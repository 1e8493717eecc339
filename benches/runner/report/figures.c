#include "report/figures.h"

#include "report/chart.h"

enum { MOST_POINTS = 100 };

static void add_figures(Document *document, const char *heading, const char *meaning,
                        GString *charts) {
  if (charts->len) {
    document_add(document, BLOCK_HEADING, "%s", heading);
    document_add(document, BLOCK_PARAGRAPH, "%s", meaning);
    document_add(document, BLOCK_FIGURE, "<div class=\"charts\">%s</div>\n", charts->str);
  }
  g_string_free(charts, true);
}

static bool ends_series(const Row *row) {
  return row->index + 1 == row->of->variants->len;
}

void add_distribution_figures(Document *document, const Report *report) {
  GString *out = g_string_new(NULL);
  Chart chart = {.x_label = "percentile of the processes", .x_first = "0", .x_last = "100"};
  EACH (Row, row, report->rows) {
    if (!row->series)
      continue;
    g_autoptr(GArray) values = track_figures(row->track, FIGURE_VALUE);
    Line *line = chart_line(&chart, row->variant, row->index, true, true);
    guint count = MIN(values->len, MOST_POINTS);
    for (guint point = 0; point < count; point++) {
      double fraction = count > 1 ? point / (count - 1.0) : 0.5;
      line_add(line, fraction, quantile_of_sorted(numbers_of(values), values->len, fraction));
    }
    chart.y_unit = row->series->unit;
    if (ends_series(row))
      chart_draw(&chart, row->label, out);
  }
  add_figures(
      document, "Distributions",
      "The processes of each variant, from the fastest to the slowest. A step shows two modes.",
      out);
}

// A long curve keeps all of its start, and ever fewer of its later iterations.
static void add_curve(Line *line, const GArray *curve) {
  for (guint index = 0; index < curve->len; index += 1 + 2 * index / MOST_POINTS)
    line_add(line, index + 1, numbers_of(curve)[index]);
}

void add_warmup_figures(Document *document, const Report *report) {
  GString *out = g_string_new(NULL);
  Chart chart = {.x_label = "iteration"};
  EACH (Row, row, report->rows) {
    if (!row->series)
      continue;
    EACH (GArray, curve, row->track->curves) {
      const char *name = curve == row->track->curves->pdata[0] ? row->variant : NULL;
      add_curve(chart_line(&chart, name, row->index, true, false), curve);
    }
    chart.y_unit = row->series->unit;
    if (ends_series(row))
      chart_draw(&chart, row->label, out);
  }
  add_figures(document, "Warm-up", "The iterations of the first few processes of each variant.",
              out);
}

// The title of the chart that a row belongs to when `swept` is the axis; NULL if it is no number.
static char *sweep_title(const Row *row, const char *swept, double *x) {
  const json_t *parameters = json_object_get(row->of->record, "parameters");
  char *end;
  *x = g_ascii_strtod(json_text_at(parameters, swept), &end);
  if (*end || !(*x > 0) || !isfinite(*x))
    return NULL;
  GString *title = g_string_new(row->of->benchmark);
  g_string_append_printf(title, "%s over %s", row->label + strlen(row->of->name), swept);
  g_autoptr(Strings) names = json_keys(parameters);
  EACH (char, name, names)
    if (!same_text(name, swept))
      g_string_append_printf(title, ", %s=%s", name, json_text_at(parameters, name));
  return g_string_free(title, false);
}

static int by_x(const void *a, const void *b) {
  double difference = ((const Point *)a)->x - ((const Point *)b)->x;
  return (difference > 0) - (difference < 0);
}

static Line *line_for(Chart *chart, const char *variant) {
  for (guint index = 0; chart->lines && index < chart->lines->len; index++)
    if (same_text(((Line *)chart->lines->pdata[index])->name, variant))
      return chart->lines->pdata[index];
  return chart_line(chart, variant, chart->lines ? chart->lines->len : 0, true, true);
}

void add_scaling_figures(Document *document, const Report *report) {
  g_autoptr(GHashTable) charts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr(Strings) titles = strings_new();
  EACH (Row, row, report->rows) {
    g_autoptr(Strings) names = json_keys(json_object_get(row->of->record, "parameters"));
    EACH (char, name, names) {
      double x;
      g_autofree char *title = row->series ? sweep_title(row, name, &x) : NULL;
      if (!title)
        continue;
      if (!g_hash_table_contains(charts, title)) {
        Chart chart = {
            .x_label = g_intern_string(name), .y_unit = row->series->unit, .logarithmic_x = true};
        g_hash_table_insert(charts, g_strdup(title), g_memdup2(&chart, sizeof chart));
        strings_add(titles, title);
      }
      line_add(line_for(g_hash_table_lookup(charts, title), row->variant), x, row->median);
    }
  }
  GString *out = g_string_new(NULL);
  EACH (char, title, titles) {
    Chart *chart = g_hash_table_lookup(charts, title);
    guint longest = 0;
    EACH (Line, line, chart->lines) {
      g_array_sort(line->points, by_x);
      longest = MAX(longest, line->points->len);
    }
    if (longest > 1)
      chart_draw(chart, title, out);
  }
  add_figures(document, "Scaling", "Medians over a parameter. Both axes are logarithmic.", out);
}
