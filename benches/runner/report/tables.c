// The report for people, as a document.
#include "report/figures.h"
#include "report/report.h"

static void add_introduction(Document *document, const Run *run) {
  const json_t *shard = json_object_get(run->manifest, "shard");
  document_add(document, BLOCK_HEADING, "%s", json_text_at(run->manifest, "name"));
  if (!run->paired)
    document_add(document, BLOCK_PARAGRAPH,
                 "Unpaired: these samples were imported. They were not measured in turns, so a "
                 "drift of the machine can pass for a difference.");
  if (shard)
    document_add(document, BLOCK_PARAGRAPH, "This is shard %g of %g.",
                 json_number_at(shard, "index"), json_number_at(shard, "count"));
  if (!run->finished)
    document_add(document, BLOCK_PARAGRAPH, "This run is unfinished.");
}

static void add_overall(Document *document, const Report *report) {
  if (report->rows->len <= report->overall->len + 1)
    return;
  Block *table =
      document_table(document, "Variant|Over|>Geometric mean|>Interval|>Benchmarks|Verdict");
  EACH (Overall, overall, report->overall) {
    size_t count = overall->ratio.count;
    table_row(table);
    table_text(table, overall->variant);
    table_text(table, overall->baseline);
    table_cell(table, format_ratio(overall->ratio.estimate));
    table_cell(table, format_bounds(overall->ratio, format_ratio));
    table_cell(table, overall->left_out
                          ? g_strdup_printf("%zu of %zu", count, count + overall->left_out)
                          : g_strdup_printf("%zu", count));
    table_text(table, verdict_name(count ? verdict_of(overall->ratio, report->run->settings.margin)
                                         : FAILED));
  }
}

static char *remark_on(const Row *row) {
  if (row->unsteady)
    return g_strdup("no steady state");
  return row->series && row->index == 0 && !same_text(row->series->unit, "s")
             ? g_strdup(row->series->unit)
             : NULL;
}

static void add_results(Document *document, const Report *report) {
  Block *table = document_table(document, report->run->paired
                                              ? "Benchmark|Variant|>Median|>Mean|>99%|>First|>"
                                                "Memory|>Ratio|>Interval|>Pairs|Verdict|Note"
                                              : "Benchmark|Variant|>Median|>Mean|>99%|>First|>"
                                                "Memory|>Ratio|>Interval|>Samples|Verdict|Note");
  EACH (Row, row, report->rows) {
    const char *unit = row->series ? row->series->unit : "";
    const double values[] = {row->median, row->mean, row->tail, row->first};
    table_row(table);
    table_text(table, row->index == 0 ? row->label : "");
    table_text(table, row->variant);
    for (size_t index = 0; index < G_N_ELEMENTS(values); index++)
      table_cell(table, format_value(values[index], unit));
    table_cell(table, format_bytes(row->memory));
    table_cell(table, format_ratio(row->ratio.estimate));
    table_cell(table, format_bounds(row->ratio, format_ratio));
    table_cell(table, row->ratio.count ? g_strdup_printf("%zu", row->ratio.count) : NULL);
    table_text(table, row->index || row->problem ? verdict_name(row->verdict) : "");
    table_cell(table, remark_on(row));
  }
}

static void add_effects(Document *document, const Report *report) {
  static const char *const conditions[] = {"on average", "without ", "with ", "interaction with "};
  Block *table = document_table(document, "Feature|Effect|>On time|>Interval");
  EACH (Effect, effect, report->effects) {
    table_row(table);
    table_text(table, effect->kind == EFFECT_MAIN ? effect->feature : "");
    table_cell(table, g_strconcat(conditions[effect->kind], effect->other, NULL));
    table_cell(table, format_change(effect->ratio.estimate));
    table_cell(table, format_bounds(effect->ratio, format_change));
  }
}

static void add_metrics(Document *document, const Report *report) {
  Block *table = document_table(document, "Benchmark|Metric|Variant|>Median");
  EACH (Row, row, report->rows) {
    json_auto_t *metrics = track_metrics(row->problem ? NULL : row->track);
    g_autoptr(Strings) names = json_keys(metrics);
    EACH (char, name, names) {
      table_row(table);
      table_text(table, row->label);
      table_text(table, name);
      table_text(table, row->variant);
      table_cell(table, g_strdup_printf("%.6g", json_number_at(metrics, name)));
    }
  }
}

static void add_failures(Document *document, const Report *report) {
  EACH (Row, row, report->rows) {
    const Failure *failure = &row->of->failures[row->index];
    bool told = failure->problem && row->series && row->series != row->of->series->pdata[0];
    if (!row->problem || told)
      continue;
    document_add(document, BLOCK_PARAGRAPH, "%s on %s: %s",
                 failure->problem ? row->of->name : row->label, row->variant, row->problem);
    if (failure->problem && *failure->output)
      document_add(document, BLOCK_OUTPUT, "%s", failure->output);
  }
}

static void add_legend(Document *document, const Report *report) {
  const Settings *settings = &report->run->settings;
  bool open = false;
  EACH (Row, row, report->rows)
    open |= row->index > 0 && row->verdict == INCONCLUSIVE;
  document_add(
      document, BLOCK_PARAGRAPH,
      "A ratio is a variant's time over the baseline's. The ratios' intervals hold together with "
      "%g%% confidence, and the margin is %g%%.%s%s",
      100 * settings->confidence, 100 * settings->margin,
      report->effects->len ? " An effect's interval has that confidence by itself." : "",
      open ? " Inconclusive does not mean equal: it takes more rounds to tell." : "");
}

static void add_side_ratios(Document *document, const Report *report) {
  document_add(document, BLOCK_HEADING, "First iteration and memory");
  Block *table = document_table(
      document, "Benchmark|Variant|>Warm-up iterations|>First iteration|>Ratio|>Interval|"
                ">Peak memory|>Ratio|>Interval");
  EACH (Row, row, report->rows) {
    if (isnan(row->first) && isnan(row->memory))
      continue;
    table_row(table);
    table_text(table, row->index == 0 ? row->label : "");
    table_text(table, row->variant);
    table_cell(table, isnan(row->first) ? NULL : g_strdup_printf("%.1f", row->warmup));
    table_cell(table, format_value(row->first, row->series->unit));
    table_cell(table, format_ratio(row->first_ratio.estimate));
    table_cell(table, format_bounds(row->first_ratio, format_ratio));
    table_cell(table, format_bytes(row->memory));
    table_cell(table, format_ratio(row->memory_ratio.estimate));
    table_cell(table, format_bounds(row->memory_ratio, format_ratio));
  }
  if (table->rows->len == 1)
    g_ptr_array_set_size(document, (int)document->len - 2);
}

static void add_provenance(Document *document, const Run *run) {
  document_add(document, BLOCK_HEADING, "Machine and binaries");
  const json_t *tools = json_object_get(json_object_get(run->manifest, "toolchain"), "tools");
  size_t index;
  json_t *record;
  json_array_foreach (json_object_get(run->manifest, "machines"), index, record)
    document_add(document, BLOCK_PARAGRAPH, "%s; %.0f MiB; %s; Linux %s; %s",
                 json_text_at(record, "kind"), json_number_at(record, "memory_mib"),
                 json_text_at(record, "system"), json_text_at(record, "kernel"),
                 json_text_at(tools, "cc"));
  document_add(document, BLOCK_PARAGRAPH, "Started %s with seed %.0f; %.0f s of measuring.",
               json_text_at(run->manifest, "started"), run->settings.seed, run->seconds);
  Block *table = document_table(document, "Variant|Program|Build|Commit|>Layouts|SHA-256");
  const char *name;
  json_object_foreach (json_object_get(run->manifest, "variants"), name, record) {
    const json_t *recipe = json_object_get(record, "recipe");
    const json_t *source = json_object_get(record, "source");
    g_autoptr(Strings) hashes = json_strings_at(json_object_get(record, "identity"), "executable");
    table_row(table);
    table_text(table, name);
    table_text(table, json_text_at(record, "program"));
    table_text(table, json_text_at(recipe, json_object_get(recipe, "preset") ? "preset" : "build"));
    table_cell(table, g_strdup_printf("%.12s%s", json_text_at(source, "commit"),
                                      *json_text_at(source, "patch") ? " with changes" : ""));
    table_cell(table, hashes->len > 1 ? g_strdup_printf("%u", hashes->len) : NULL);
    table_text(table, strings_at(hashes, 0));
  }
}

Document *report_document(const Report *report, bool full) {
  Document *document = document_new();
  add_introduction(document, report->run);
  if (!full)
    add_results(document, report);
  add_overall(document, report);
  add_effects(document, report);
  add_legend(document, report);
  add_failures(document, report);
  if (full) {
    add_ratio_figure(document, report);
    document_add(document, BLOCK_HEADING, "Results");
    add_results(document, report);
    add_metrics(document, report);
    add_side_ratios(document, report);
    add_scaling_figures(document, report);
    add_warmup_figures(document, report);
    add_distribution_figures(document, report);
    add_provenance(document, report->run);
  }
  return document;
}
