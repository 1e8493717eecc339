// The figure of all ratios with their intervals, on one logarithmic scale.
#include "report/chart.h"
#include "report/figures.h"

static double percent_on(Interval scale, double logarithm) {
  return 100 * CLAMP((logarithm - scale.low) / (scale.high - scale.low), 0, 1);
}

// The logarithms of round ratios, the roundest first, that have room for their labels.
static GArray *ticks_on(Interval scale) {
  static const double ratios[] = {1,    0.1, 10,   0.01, 100, 0.001, 1000, 0.5, 2,    0.2, 5,
                                  0.05, 20,  0.02, 50,   0.8, 1.2,   0.9,  1.1, 0.95, 1.05};
  static const double least_gap_percent = 18;
  GArray *ticks = numbers_new();
  for (size_t index = 0; index < G_N_ELEMENTS(ratios); index++) {
    double tick = log(ratios[index]);
    bool fits = tick >= scale.low && tick <= scale.high;
    for (guint other = 0; other < ticks->len; other++)
      fits &= fabs(percent_on(scale, tick) - percent_on(scale, numbers_of(ticks)[other])) >=
              least_gap_percent;
    if (fits)
      g_array_append_val(ticks, tick);
  }
  return ticks;
}

static void draw_scale(Interval scale, const GArray *ticks, GString *out) {
  g_string_append(out, "<span></span><svg>");
  for (guint index = 0; index < ticks->len; index++)
    append_html(out, "<text x=\"%.2f%%\" y=\"16\" text-anchor=\"middle\">%g</text>",
                percent_on(scale, numbers_of(ticks)[index]), exp(numbers_of(ticks)[index]));
  g_string_append(out, "</svg><span></span>\n");
}

static void draw_ratio(const Row *row, Interval scale, const GArray *ticks, GString *out) {
  double edge = log1p(row->of->margin);
  const char *verdict = verdict_name(row->verdict);
  g_autofree char *ratio = format_ratio(row->ratio.estimate);
  g_autofree char *bounds = format_bounds(row->ratio, format_ratio);
  append_html(out,
              "<span>%s</span><svg class=\"%s\" role=\"img\"><title>%s</title>"
              "<rect x=\"%.2f%%\" width=\"%.2f%%\" height=\"22\"/>",
              row->variant, verdict, bounds, percent_on(scale, -edge),
              percent_on(scale, edge) - percent_on(scale, -edge));
  for (guint index = 0; index < ticks->len; index++) {
    double place = percent_on(scale, numbers_of(ticks)[index]);
    append_html(out, "<line class=\"axis\" x1=\"%.2f%%\" x2=\"%.2f%%\" y2=\"22\"/>", place, place);
  }
  if (row->ratio.count)
    append_html(out,
                "<line x1=\"%.2f%%\" x2=\"%.2f%%\" y1=\"11\" y2=\"11\"/><circle cx=\"%.2f%%\" "
                "cy=\"11\" r=\"4\"/>",
                percent_on(scale, row->ratio.low), percent_on(scale, row->ratio.high),
                percent_on(scale, row->ratio.estimate));
  append_html(out, "</svg><span class=\"%s\">%s %s</span>\n", verdict, ratio, verdict);
}

void add_ratio_figure(Document *document, const Report *report) {
  static const double least_reach = 0.1;
  if (report->overall->len == 0)
    return;
  Interval scale = {.low = -least_reach, .high = least_reach};
  EACH (Row, row, report->rows) {
    scale.low = fmin(scale.low, isinf(row->ratio.low) ? row->ratio.estimate : row->ratio.low);
    scale.high = fmax(scale.high, isinf(row->ratio.high) ? row->ratio.estimate : row->ratio.high);
  }
  g_autoptr(GString) out = g_string_new(NULL);
  g_autoptr(GArray) ticks = ticks_on(scale);
  draw_scale(scale, ticks, out);
  EACH (Row, row, report->rows) {
    if (row->index == 0)
      append_html(out, "<b>%s</b>", row->label);
    else
      draw_ratio(row, scale, ticks, out);
  }
  draw_scale(scale, ticks, out);
  document_add(document, BLOCK_HEADING, "Ratios");
  document_add(document, BLOCK_PARAGRAPH,
               "Each variant over the baseline, with its interval. Left is faster, and the band is "
               "the margin.");
  document_add(document, BLOCK_FIGURE, "<div class=\"forest\">%s</div>\n", out->str);
}
