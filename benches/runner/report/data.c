// The report for programs: JSON, CSV, and the formats of two dashboards.
#include "report/report.h"

void append_json(json_t *root, GString *out) {
  g_autofree char *text = json_dumps(root, JSON_INDENT(2) | JSON_REAL_PRECISION(9));
  g_string_append_printf(out, "%s\n", text);
  json_decref(root);
}

static json_t *comparison_of(const Row *row) {
  json_t *object = json_pack("{so ss ss}", "benchmark", json_of_text(row->label), "baseline",
                             row->baseline, "variant", row->variant);
  json_object_update_new(object, json_of_interval(row->ratio));
  json_put_number(object, "pairs", (double)row->ratio.count);
  json_put_text(object, "verdict", verdict_name(row->verdict));
  json_put_number(object, "margin", row->of->margin);
  if (row->first_ratio.count)
    json_object_set_new(object, "first_iteration", json_of_interval(row->first_ratio));
  if (row->memory_ratio.count)
    json_object_set_new(object, "memory", json_of_interval(row->memory_ratio));
  return object;
}

static json_t *result_of(const Row *row) {
  json_t *object =
      json_pack("{so sO* ss ss so}", "benchmark", json_of_text(row->label), "parameters",
                json_object_get(row->of->record, "parameters"), "variant", row->variant, "measure",
                row->of->measure, "unit", json_of_text(row->series ? row->series->unit : NULL));
  json_put_number(object, "processes", (double)row->processes);
  json_put_number(object, "median", row->median);
  json_put_number(object, "mean", row->mean);
  json_put_number(object, "p99", row->tail);
  json_put_number(object, "first", row->first);
  json_put_number(object, "warmup", row->warmup);
  json_object_set_new(object, "steady",
                      row->processes ? json_boolean(!row->unsteady) : json_null());
  json_put_number(object, "peak_bytes", row->memory);
  json_object_set_new(object, "metrics", track_metrics(row->problem ? NULL : row->track));
  json_put_text(object, "problem", row->problem);
  json_put_text(object, "output", row->of->failures[row->index].output);
  return object;
}

static json_t *overall_of(const Overall *overall) {
  json_t *object = json_pack("{ss ss sI sI}", "baseline", overall->baseline, "variant",
                             overall->variant, "benchmarks", (json_int_t)overall->ratio.count,
                             "left_out", (json_int_t)overall->left_out);
  json_object_update_new(object, json_of_interval(overall->ratio));
  return object;
}

static json_t *effect_of(const Effect *effect) {
  static const char *const kinds[] = {"average", "without", "with", "interaction"};
  json_t *object = json_pack("{ss ss ss?}", "feature", effect->feature, "kind", kinds[effect->kind],
                             "other", effect->other);
  json_object_update_new(object, json_of_interval(effect->ratio));
  json_object_set(object, "benchmarks", effect->by_name);
  return object;
}

void format_json(const Report *report, GString *out) {
  const Run *run = report->run;
  json_t *root = json_pack("{si ss sb sb s[] s[] s[] s[] sO}", "format", 1, "name",
                           json_text_at(run->manifest, "name"), "paired", run->paired, "finished",
                           run->finished, "comparisons", "geometric_means", "effects", "results",
                           "run", run->manifest);
  EACH (Row, row, report->rows) {
    json_array_append_new(json_object_get(root, "results"), result_of(row));
    if (row->index > 0)
      json_array_append_new(json_object_get(root, "comparisons"), comparison_of(row));
  }
  EACH (Overall, overall, report->overall)
    json_array_append_new(json_object_get(root, "geometric_means"), overall_of(overall));
  EACH (Effect, effect, report->effects)
    json_array_append_new(json_object_get(root, "effects"), effect_of(effect));
  append_json(root, out);
}

// A spreadsheet would run text that starts like a formula, even in quotes.
static void append_cell(const json_t *value, GString *out) {
  const char *text = json_string_value(value);
  if (json_is_number(value))
    g_string_append_printf(out, "%.9g", json_number_value(value));
  else if (json_is_boolean(value))
    g_string_append(out, json_is_true(value) ? "true" : "false");
  if (!text)
    return;
  g_autoptr(GString) cell = g_string_new(text);
  if (strspn(text + strspn(text, " "), "=+-@\t\r\n"))
    g_string_prepend_c(cell, '\'');
  g_string_replace(cell, "\"", "\"\"", 0);
  g_string_append_printf(out, strpbrk(text, ",;\"\t\r\n") ? "\"%s\"" : "%s", cell->str);
}

void format_csv(const Report *report, GString *out) {
  static const char header[] =
      "benchmark,baseline,variant,ratio,low,high,pairs,verdict,paired,unit,median,"
      "mean,p99,first,peak_bytes,steady,problem";
  g_autoptr(Strings) columns = strings_split(header, ",");
  g_string_append_printf(out, "%s\n", header);
  EACH (Row, row, report->rows) {
    json_auto_t *cells = result_of(row);
    if (row->index > 0)
      json_object_update_new(cells, comparison_of(row));
    json_object_set_new(cells, "paired", json_boolean(report->run->paired));
    EACH (char, column, columns) {
      append_cell(json_object_get(cells, column), out);
      g_string_append_c(out, ',');
    }
    out->str[out->len - 1] = '\n';
  }
}

static bool is_time(const Row *row) {
  return same_text(row->series->unit, "s");
}

static double nanoseconds_or_count(const Row *row) {
  return is_time(row) ? row->median * 1e9 : row->median;
}

// For its tool "customSmallerIsBetter".
void format_github_action(const Report *report, GString *out) {
  json_t *root = json_array();
  EACH (Row, row, report->rows) {
    if (row->processes == 0)
      continue;
    g_autofree char *name = g_strdup_printf("%s on %s", row->label, row->variant);
    json_array_append_new(root, json_pack("{so so sf}", "name", json_of_text(name), "unit",
                                          json_of_text(is_time(row) ? "ns" : row->series->unit),
                                          "value", nanoseconds_or_count(row)));
    if (row->ratio.count == 0)
      continue;
    g_autofree char *ratio_name = g_strdup_printf("%s over %s", name, row->baseline);
    g_autofree char *range = format_bounds(row->ratio, format_ratio);
    json_array_append_new(root, json_pack("{so ss sf ss ss}", "name", json_of_text(ratio_name),
                                          "unit", "ratio", "value", exp(row->ratio.estimate),
                                          "range", range, "extra", verdict_name(row->verdict)));
  }
  append_json(root, out);
}

// Version 0 of the Bencher Metric Format: benchmark, measure, value.
void format_bencher(const Report *report, GString *out) {
  json_t *root = json_object();
  EACH (Row, row, report->rows) {
    if (row->processes == 0)
      continue;
    json_t *measures = json_pack("{s{sf}}", is_time(row) ? "latency" : row->series->unit, "value",
                                 nanoseconds_or_count(row));
    if (!isnan(row->memory))
      json_object_set_new(measures, "peak-memory", json_pack("{sf}", "value", row->memory));
    if (isfinite(row->ratio.low))
      json_object_set_new(measures, "ratio",
                          json_pack("{sf sf sf}", "value", exp(row->ratio.estimate), "lower_value",
                                    exp(row->ratio.low), "upper_value", exp(row->ratio.high)));
    g_autofree char *name = g_strdup_printf("%s on %s", row->label, row->variant);
    json_object_set_new(root, name, measures);
  }
  append_json(root, out);
}
