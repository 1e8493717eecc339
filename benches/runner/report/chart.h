// Charts as inline SVG, styled by html.c.
#pragma once

#include "report/document.h"

// As printf, with every argument escaped.
void append_html(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);

typedef struct {
  double x, y;
} Point;

typedef struct {
  char *name; // for the key; NULL to leave it out
  size_t colour;
  bool joined, dotted;
  GArray *points;
} Line;

typedef struct {
  const char *x_label, *y_unit; // a unit of "ratio" shows ratios
  bool logarithmic_x;           // y always is
  const char *x_first, *x_last; // for the ends of the axis, in place of numbers
  GPtrArray *lines;
} Chart;

Line *chart_line(Chart *chart, const char *name, size_t colour, bool joined, bool dotted);
void line_add(Line *line, double x, double y);

// Frees the chart's lines. A chart without points draws nothing.
void chart_draw(Chart *chart, const char *title, GString *out);
