// What the gate tells the author of a change.
#include "gate/gate.h"

static const char *outcome_of(const Finding *finding) {
  static const char *const names[] = {"regression", "failed", "too noisy", "failed on the base",
                                      "passed"};
  if (finding->state == GATE_CLEARED && finding->accepted > 0)
    return "accepted";
  return finding->state == GATE_CLEARED && finding->confirmed ? "not confirmed"
                                                              : names[finding->state];
}

static void add_finding(Block *table, const Finding *finding) {
  bool measured = finding->interval.count > 0;
  bool is_time = !finding->series || same_text(finding->series->unit, "s");
  table_row(table);
  table_text(table, finding->label);
  table_text(table, finding->variant);
  table_text(table, finding->figure == FIGURE_MEMORY ? "memory"
                    : is_time                        ? "time"
                                                     : finding->series->unit);
  table_cell(table, format_change(finding->interval.estimate));
  table_cell(table, format_bounds(finding->interval, format_change));
  table_cell(table, measured ? format_change(finding->allowed) : NULL);
  table_cell(table, measured ? g_strdup_printf("%zu", finding->interval.count) : NULL);
  table_text(table, outcome_of(finding));
}

static bool is_notable(const Finding *finding) {
  return finding->state != GATE_CLEARED || finding->confirmed || finding->accepted > 0;
}

static void add_findings(Document *document, const Gate *gate, bool notable) {
  Block *table =
      document_table(document, "Benchmark|Variant|Of|>Change|>Interval|>Allowed|>Pairs|Result");
  for (GateState state = GATE_REGRESSED; state <= GATE_CLEARED; state++)
    EACH (Finding, finding, gate->findings)
      if (finding->state == state && is_notable(finding) == notable)
        add_finding(table, finding);
}

static void add_failures(Document *document, const Gate *gate) {
  EACH (Finding, finding, gate->findings) {
    if (finding->state != GATE_BROKEN && finding->state != GATE_BASE_BROKEN)
      continue;
    size_t side = finding->state == GATE_BROKEN;
    const char *output = finding->of->failures[side].output;
    document_add(document, BLOCK_PARAGRAPH, "%s on %s: %s", finding->label,
                 strings_at(finding->of->variants, side),
                 series_problem(finding->of, finding->series, side));
    if (output && *output)
      document_add(document, BLOCK_OUTPUT, "%s", output);
  }
}

static void add_sensitivity(Document *document, const Gate *gate) {
  const Finding *loosest = NULL;
  EACH (Finding, finding, gate->findings)
    if (finding->figure == FIGURE_VALUE &&
        (finding->state == GATE_CLEARED || finding->state == GATE_OPEN) && finding->accepted == 0 &&
        (!loosest || finding->interval.high > loosest->interval.high))
      loosest = finding;
  if (!loosest)
    return;
  g_autofree char *bound = format_change(fmax(loosest->interval.high, loosest->allowed));
  document_add(document, BLOCK_PARAGRAPH,
               "The smallest slowdown that this run could have seen in every benchmark is %s; %s "
               "on %s sets that limit.",
               isinf(loosest->interval.high) ? "unknown" : bound, loosest->label, loosest->variant);
}

static void add_layout_remark(Document *document, const Run *run) {
  g_autoptr(Strings) single = strings_new();
  const char *name;
  json_t *record;
  json_object_foreach (json_object_get(run->manifest, "variants"), name, record)
    if (json_array_size(json_object_get(json_object_get(record, "identity"), "executable")) == 1 &&
        json_number_at(record, "first_layout") > 0)
      strings_add(single, name);
  g_autofree char *names = strings_join(single, ", ");
  if (single->len)
    document_add(
        document, BLOCK_PARAGRAPH,
        "The builds of %s ignore the layout seed, so code layout can pass for a change there.",
        names);
}

static void add_passes(Document *document, const Gate *gate, bool full) {
  guint count = 0;
  EACH (Finding, finding, gate->findings)
    count += !is_notable(finding);
  if (count)
    document_add(document, BLOCK_PARAGRAPH, "%u of %u comparisons passed at the first stage%s",
                 count, gate->findings->len, full ? ":" : ".");
  if (full)
    add_findings(document, gate, false);
}

Document *gate_summary(const Gate *gate, bool full) {
  static const char *const headings[] = {[STATUS_DONE] = "no regression",
                                         [STATUS_FOUND] = "regression",
                                         [STATUS_FAILED] = "a benchmark failed",
                                         [STATUS_UNDECIDED] = "too noisy to tell"};
  const Revisions *revisions = gate->revisions;
  g_autofree char *base = describe_commit(revisions->repository, revisions->base->commit);
  g_autofree char *head = describe_commit(revisions->repository, revisions->head->commit);
  Document *document = document_new();
  document_add(document, BLOCK_HEADING, "%s: %s", revisions->campaign->name,
               headings[gate_status(gate)]);
  document_add(document, BLOCK_PARAGRAPH, "Compared %s%s with the base, %s.", head,
               *revisions->head->patch ? " and uncommitted changes" : "", base);
  add_findings(document, gate, true);
  add_sensitivity(document, gate);
  if (gate_status(gate) == STATUS_FOUND)
    document_add(document, BLOCK_PARAGRAPH,
                 "If a slowdown is intended, add a line such as 'Accept-Slowdown: NAME 10%%' to a "
                 "commit message.");
  if (gate_status(gate) == STATUS_UNDECIDED)
    document_add(document, BLOCK_PARAGRAPH,
                 "Use a larger --budget or a quieter machine, or widen that benchmark's margin.");
  add_failures(document, gate);
  EACH (char, remark, gate->remarks)
    document_add(document, BLOCK_PARAGRAPH, "%s", remark);
  g_autofree char *unchanged = strings_join(revisions->unchanged, ", ");
  if (*unchanged)
    document_add(document, BLOCK_PARAGRAPH, "The same bytes as the base, and so not measured: %s.",
                 unchanged);
  add_layout_remark(document, gate->screening);
  add_passes(document, gate, full);
  return document;
}
