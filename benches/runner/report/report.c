#include "report/report.h"

#include "support/files.h"

static void format_text(const Report *report, GString *out) {
  write_text(report_document(report, false), out);
}

static void format_markdown(const Report *report, GString *out) {
  write_markdown(report_document(report, false), out);
}

static void format_html(const Report *report, GString *out) {
  write_html(report_document(report, true), out);
}

static const struct {
  const char *name;
  Format *write;
} formats[] = {
    {"text", format_text},       {"markdown", format_markdown},
    {"html", format_html},       {"json", format_json},
    {"csv", format_csv},         {"github-action-benchmark", format_github_action},
    {"bencher", format_bencher},
};

Format *format_named(const char *name) {
  g_autoptr(Strings) names = strings_new();
  for (size_t index = 0; index < G_N_ELEMENTS(formats); index++) {
    if (same_text(formats[index].name, name ?: "text"))
      return formats[index].write;
    strings_add(names, formats[index].name);
  }
  fail(STATUS_BAD_INPUT, "unknown format '%s'; %s", name, suggestion(name, names));
}

static void save(const Report *report, const char *name, Format *format) {
  g_autoptr(GString) text = g_string_new(NULL);
  g_autofree char *path = g_build_filename(report->run->folder, name, NULL);
  format(report, text);
  write_file(path, text->str);
}

void save_reports(const Report *report) {
  save(report, "report.html", format_html);
  save(report, "report.json", format_json);
}

int conclude_run(const Run *run, Format *format) {
  const Report *report = report_of(run);
  g_autoptr(GString) text = g_string_new(NULL);
  format(report, text);
  print_all(text);
  save_reports(report);
  note("\nReport: %s/report.html", run->folder);
  return run_has_failures(run) ? STATUS_FAILED : STATUS_DONE;
}
