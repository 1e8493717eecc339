// build, run and report.
#include "commands/commands.h"
#include "gate/revisions.h"
#include "measure/rounds.h"
#include "report/report.h"

int command_build(const Options *options) {
  Settings settings;
  GPtrArray *variants = variants_of_operands(options, &settings);
  int status = STATUS_DONE;
  EACH (Variant, variant, variants) {
    char *error;
    const Product *product = product_build(variant, (guint)settings.layouts, 1, &error);
    if (!product) {
      note("facet-bench: variant '%s': %s", variant->name, error);
      status = STATUS_FAILED;
      continue;
    }
    EACH (Layout, layout, product->layouts)
      printf("%s: %s\n", variant->name, strings_at(layout->outputs, 0));
  }
  return status;
}

int command_run(const Options *options) {
  Format *format = format_named(options->format);
  const Campaign *campaign = load_campaign(options, strings_at(options->operands, 0));
  if (options->base) {
    Revisions revisions = revisions_of(campaign, options->variants, &options->selection);
    revisions.base = snapshot_of_revision(revisions.repository, options->base);
    return conclude_run(measure_plan(require_plan_revisions(&revisions)), format);
  }
  Plan *plan = plan_for_variants(campaign, &options->selection, chosen_variants(options, campaign));
  return conclude_run(measure_plan(plan), format);
}

int command_report(const Options *options) {
  Format *format = format_named(options->format);
  g_autoptr(GString) text = g_string_new(NULL);
  format(report_of(run_load(strings_at(options->operands, 0))), text);
  print_all(text);
  return STATUS_DONE;
}
