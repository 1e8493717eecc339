#include "report/chart.h"

enum {
  WIDTH = 360,
  HEIGHT = 190,
  LEFT = 56,
  RIGHT = 10,
  TOP = 8,
  BOTTOM = 22,
  COLOURS = 8,
  TICKS = 4
};

void append_html(GString *out, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_markup_vprintf_escaped(format, arguments);
  va_end(arguments);
  g_string_append(out, text);
}

static void line_free(void *pointer) {
  Line *line = pointer;
  g_free(line->name);
  g_array_unref(line->points);
  g_free(line);
}

Line *chart_line(Chart *chart, const char *name, size_t colour, bool joined, bool dotted) {
  Line line = {g_strdup(name), colour % COLOURS, joined, dotted,
               g_array_new(false, false, sizeof(Point))};
  if (!chart->lines)
    chart->lines = g_ptr_array_new_with_free_func(line_free);
  g_ptr_array_add(chart->lines, g_memdup2(&line, sizeof line));
  return chart->lines->pdata[chart->lines->len - 1];
}

void line_add(Line *line, double x, double y) {
  Point point = {x, y};
  if (y > 0)
    g_array_append_val(line->points, point);
}

typedef struct {
  double least, most;
  bool logarithmic;
} Axis;

static double fraction_on(const Axis *axis, double value) {
  if (axis->most == axis->least)
    return 0.5;
  return axis->logarithmic ? log(value / axis->least) / log(axis->most / axis->least)
                           : (value - axis->least) / (axis->most - axis->least);
}

static Point place(const Axis *x, const Axis *y, const Line *line, guint index) {
  Point point = g_array_index(line->points, Point, index);
  return (Point){LEFT + fraction_on(x, point.x) * (WIDTH - LEFT - RIGHT),
                 TOP + (1 - fraction_on(y, point.y)) * (HEIGHT - TOP - BOTTOM)};
}

static void draw_axes(const Chart *chart, const Axis *x, const Axis *y, GString *out) {
  for (int tick = 0; tick < TICKS; tick++) {
    double fraction = tick / (TICKS - 1.0);
    double value = y->least * pow(y->most / y->least, fraction);
    double level = TOP + (1 - fraction) * (HEIGHT - TOP - BOTTOM);
    g_autofree char *label = same_text(chart->y_unit, "ratio") ? format_ratio(log(value))
                                                               : format_value(value, chart->y_unit);
    append_html(out,
                "<line class=\"axis\" x1=\"%d\" x2=\"%d\" y1=\"%.0f\" y2=\"%.0f\"/>"
                "<text x=\"%d\" y=\"%.0f\" text-anchor=\"end\">%s</text>",
                LEFT, WIDTH - RIGHT, level, level, LEFT - 5, level + 4, label);
  }
  g_autofree char *first = g_strdup(chart->x_first) ?: g_strdup_printf("%.10g", x->least);
  g_autofree char *last = g_strdup(chart->x_last) ?: g_strdup_printf("%.10g", x->most);
  const char *const labels[][2] = {{"start", first}, {"middle", chart->x_label}, {"end", last}};
  for (int index = 0; index < 3; index++)
    append_html(out, "<text x=\"%d\" y=\"%d\" text-anchor=\"%s\">%s</text>",
                LEFT + index * (WIDTH - LEFT - RIGHT) / 2, HEIGHT - 5, labels[index][0],
                labels[index][1]);
}

static void draw_line(const Line *line, const Axis *x, const Axis *y, GString *out) {
  g_string_append_printf(out, "<g class=\"c%zu\"><polyline points=\"", line->colour);
  for (guint index = 0; line->joined && index < line->points->len; index++) {
    Point point = place(x, y, line, index);
    g_string_append_printf(out, "%.1f,%.1f ", point.x, point.y);
  }
  g_string_append(out, "\"/>");
  for (guint index = 0; line->dotted && index < line->points->len; index++) {
    Point point = place(x, y, line, index);
    g_string_append_printf(out, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"2\"/>", point.x, point.y);
  }
  g_string_append(out, "</g>");
}

void chart_draw(Chart *chart, const char *title, GString *out) {
  static const double headroom = 1.02;
  g_autoptr(GPtrArray) lines = g_steal_pointer(&chart->lines) ?: g_ptr_array_new();
  Axis x = {INFINITY, -INFINITY, chart->logarithmic_x};
  Axis y = {INFINITY, -INFINITY, true};
  EACH (Line, line, lines) {
    for (guint index = 0; index < line->points->len; index++) {
      Point point = g_array_index(line->points, Point, index);
      x = (Axis){fmin(x.least, point.x), fmax(x.most, point.x), x.logarithmic};
      y = (Axis){fmin(y.least, point.y / headroom), fmax(y.most, point.y * headroom), true};
    }
  }
  if (isinf(x.least))
    return;
  append_html(out,
              "<figure><figcaption>%s</figcaption><svg viewBox=\"0 0 %d %d\" role=\"img\" "
              "aria-label=\"%s\">",
              title, WIDTH, HEIGHT, title);
  draw_axes(chart, &x, &y, out);
  EACH (Line, line, lines)
    draw_line(line, &x, &y, out);
  g_string_append(out, "</svg>");
  EACH (Line, line, lines)
    if (line->name && line->points->len)
      append_html(out, "<span class=\"key\"><span class=\"c%zu\">●</span> %s</span> ", line->colour,
                  line->name);
  g_string_append(out, "</figure>\n");
}
