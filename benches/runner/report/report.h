// The report formats. Adding one takes a function and a row of the table in report.c.
#pragma once

#include "report/analysis.h"
#include "report/document.h"

typedef void Format(const Report *report, GString *out);

Format format_json, format_csv, format_github_action, format_bencher;

// Takes the value.
void append_json(json_t *root, GString *out);

// Ends the program if there is no such format.
Format *format_named(const char *name);

// `full` adds what a terminal has no room for: figures, the machine and the binaries.
Document *report_document(const Report *report, bool full);

// Writes report.html and report.json into the run's folder.
void save_reports(const Report *report);

// Saves the reports, prints one, and gives the exit status.
int conclude_run(const Run *run, Format *format);
