// The figures of the HTML report. Each adds a heading and its charts, if it has anything to show.
#pragma once

#include "report/analysis.h"
#include "report/document.h"

void add_ratio_figure(Document *document, const Report *report);
void add_distribution_figures(Document *document, const Report *report);
void add_warmup_figures(Document *document, const Report *report);
void add_scaling_figures(Document *document, const Report *report);
