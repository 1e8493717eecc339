// Joins a trend's points into one curve across moves of the baseline, and reports its steps.
#include "history/history.h"
#include "report/chart.h"
#include "statistics/changes.h"

enum { JOINING_POINTS = 5, SHORT_HASH = 10 };

static const HistoryPoint *point_at(const Trend *trend, size_t index) {
  return &g_array_index(trend->points, HistoryPoint, index);
}

static const Stretch *stretch_at(const Trend *trend, size_t index) {
  return &g_array_index(trend->stretches, Stretch, index);
}

// Levels are logarithms of ratios to the first anchor; NaN if unknown. Keys are interned.
static double level_of(GHashTable *levels, const char *key) {
  const double *level = g_hash_table_lookup(levels, key);
  return level ? *level : NAN;
}

static void set_level(GHashTable *levels, const char *key, double level) {
  g_hash_table_insert(levels, (char *)key, g_memdup2(&level, sizeof level));
}

// Its level from measurements: as a commit against a known anchor, or through any commit that was
// measured against both.
static double measured_level(const Trend *trend, GHashTable *anchors, const char *anchor) {
  g_autoptr(GHashTable) commits = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  g_autoptr(GArray) levels = numbers_new();
  for (guint index = 0; index < trend->points->len; index++) {
    const HistoryPoint *point = point_at(trend, index);
    double level = point->value + level_of(anchors, point->anchor);
    if (isnan(level) || !*point->commit || g_str_has_suffix(point->commit, "+"))
      continue;
    set_level(commits, point->commit, level);
    if (point->commit == anchor)
      g_array_append_val(levels, level);
  }
  for (guint index = 0; index < trend->points->len; index++) {
    const HistoryPoint *point = point_at(trend, index);
    GHashTable *known = g_hash_table_contains(anchors, point->commit) ? anchors : commits;
    double level = level_of(known, point->commit) - point->value;
    if (point->anchor == anchor && !isnan(level))
      g_array_append_val(levels, level);
  }
  return levels->len ? median_of(numbers_of(levels), levels->len) : NAN;
}

// For want of a measurement, as if nothing had changed where the anchor first appears.
static double guessed_level(const Trend *trend, guint first) {
  g_autoptr(GArray) after = numbers_new();
  for (guint index = first; index < trend->points->len && after->len < JOINING_POINTS; index++)
    if (point_at(trend, index)->anchor == point_at(trend, first)->anchor)
      g_array_append_val(after, point_at(trend, index)->value);
  guint before = MIN(first, JOINING_POINTS);
  return median_of(numbers_of(trend->values) + first - before, before) -
         median_of(numbers_of(after), after->len);
}

static void join_anchors(Trend *trend) {
  g_autoptr(GHashTable) anchors = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  set_level(anchors, point_at(trend, 0)->anchor, 0);
  trend->values = numbers_new();
  for (guint index = 0; index < trend->points->len; index++) {
    const HistoryPoint *point = point_at(trend, index);
    if (!g_hash_table_contains(anchors, point->anchor)) {
      double level = measured_level(trend, anchors, point->anchor);
      trend->guessed_joins += isnan(level) != 0;
      set_level(anchors, point->anchor, isnan(level) ? guessed_level(trend, index) : level);
    }
    double value = point->value + level_of(anchors, point->anchor);
    g_array_append_val(trend->values, value);
  }
}

void analyze_trends(GPtrArray *trends, const Settings *settings) {
  EACH (Trend, trend, trends) {
    join_anchors(trend);
    trend->stretches =
        find_stretches(numbers_of(trend->values), trend->values->len,
                       (1 - settings->confidence) / trends->len, log1p(settings->margin) / 4);
  }
}

static double step_at(const Trend *trend, size_t index) {
  return stretch_at(trend, index)->level - stretch_at(trend, index - 1)->level;
}

static double drift_of(const Trend *trend) {
  return stretch_at(trend, trend->stretches->len - 1)->level - stretch_at(trend, 0)->level;
}

// Steps within the margin count only where they add up to more.
static bool is_reported(const Trend *trend, size_t index, const Settings *settings) {
  return fmax(fabs(step_at(trend, index)), fabs(drift_of(trend))) > log1p(settings->margin);
}

static char *place_of(const Trend *trend, size_t index) {
  const char *commit = point_at(trend, index)->commit;
  return *commit ? g_strndup(commit, SHORT_HASH) : g_strdup_printf("run %zu", index + 1);
}

static char *title_of(const Trend *trend) {
  return g_strdup_printf("%s on %s%s%s", trend->benchmark, trend->variant,
                         *trend->against ? " over " : "", trend->against);
}

static void add_trend_row(Block *table, const Trend *trend, const Settings *settings) {
  g_autoptr(Strings) steps = strings_new();
  for (guint index = 1; index < trend->stretches->len; index++) {
    g_autofree char *size = format_change(step_at(trend, index));
    g_autofree char *place = place_of(trend, stretch_at(trend, index)->start);
    if (is_reported(trend, index, settings))
      strings_add_format(steps, "%s at %s", size, place);
  }
  table_row(table);
  table_cell(table, title_of(trend));
  table_cell(table, g_strdup_printf("%u", trend->points->len));
  table_cell(table, format_ratio(stretch_at(trend, trend->stretches->len - 1)->level));
  table_cell(table, steps->len ? format_change(drift_of(trend)) : NULL);
  table_cell(table, steps->len ? strings_join(steps, ", ") : g_strdup("none"));
  table_text(table, trend->guessed_joins ? "baseline moved unmeasured; joined as if level" : "");
}

static void draw_trend(const Trend *trend, GString *out) {
  g_autofree char *first = place_of(trend, 0);
  g_autofree char *last = place_of(trend, trend->points->len - 1);
  g_autofree char *title = title_of(trend);
  Chart chart = {.x_label = "commit", .y_unit = "ratio", .x_first = first, .x_last = last};
  Line *points = chart_line(&chart, NULL, 0, false, true);
  for (guint index = 0; index < trend->values->len; index++)
    line_add(points, index, exp(numbers_of(trend->values)[index]));
  Line *levels = chart_line(&chart, NULL, 1, true, false);
  for (guint index = 0; index < trend->stretches->len; index++) {
    const Stretch *stretch = stretch_at(trend, index);
    line_add(levels, (double)stretch->start, exp(stretch->level));
    line_add(levels, (double)(stretch->start + stretch->count - 1), exp(stretch->level));
  }
  chart_draw(&chart, title, out);
}

Document *trends_document(const GPtrArray *trends, const Settings *settings) {
  Document *document = document_new();
  document_add(document, BLOCK_HEADING, "History");
  document_add(document, BLOCK_PARAGRAPH,
               "Ratios of time are to the first baseline of each curve; higher is slower.");
  for (guint index = 0; index < trends->len;) {
    const Trend *first = trends->pdata[index];
    document_add(document, BLOCK_HEADING, "%s on %s", first->campaign, first->machine);
    Block *table =
        document_table(document, "Benchmark|>Runs|>Ratio now|>Since the start|Change points|Note");
    g_autoptr(GString) charts = g_string_new(NULL);
    for (; index < trends->len; index++) {
      const Trend *trend = trends->pdata[index];
      if (!same_text(trend->machine, first->machine) ||
          !same_text(trend->campaign, first->campaign))
        break;
      add_trend_row(table, trend, settings);
      draw_trend(trend, charts);
    }
    document_add(document, BLOCK_FIGURE, "<div class=\"charts\">%s</div>\n", charts->str);
  }
  return document;
}

json_t *trends_json(const GPtrArray *trends, const Settings *settings) {
  json_t *list = json_array();
  EACH (Trend, trend, trends) {
    json_t *points = json_array();
    json_t *changes = json_array();
    for (guint index = 0; index < trend->points->len; index++)
      json_array_append_new(points, json_pack("{ss sf}", "commit", point_at(trend, index)->commit,
                                              "ratio", exp(numbers_of(trend->values)[index])));
    for (guint index = 1; index < trend->stretches->len; index++) {
      size_t start = stretch_at(trend, index)->start;
      if (is_reported(trend, index, settings))
        json_array_append_new(changes, json_pack("{sI ss sf}", "index", (json_int_t)start, "commit",
                                                 point_at(trend, start)->commit, "ratio",
                                                 exp(step_at(trend, index))));
    }
    json_array_append_new(
        list, json_pack("{ss ss ss ss ss sf si so so}", "machine", trend->machine, "campaign",
                        trend->campaign, "benchmark", trend->benchmark, "variant", trend->variant,
                        "against", trend->against, "drift", exp(drift_of(trend)), "guessed_joins",
                        trend->guessed_joins, "changes", changes, "points", points));
  }
  return json_pack("{si so}", "format", 1, "trends", list);
}
