// build, run, compare and report.
#include "campaign/template.h"
#include "commands/commands.h"
#include "gate/revisions.h"
#include "measure/rounds.h"
#include "report/report.h"

int command_build(const Options *options) {
  Settings settings = default_settings();
  apply_settings(options, &settings);
  GPtrArray *variants = variants_of_operands(options);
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

static bool needs_shell(const char *command) {
  return shell_syntax_in(command, "|&;<>$`*?~(\n") ||
         g_regex_match_simple("^\\s*(\\w+=|(cd|exit|exec|for|while|if|ulimit|export)\\b(?![-./]))",
                              command, G_REGEX_RAW, 0);
}

static json_t *variant_of_command(const char *command, bool in_shell) {
  g_auto(GStrv) words = NULL;
  if (!g_shell_parse_argv(command, NULL, &words, NULL))
    fail(STATUS_BAD_INPUT, "this command is empty, or has a quote that is not closed: %s", command);
  const char *const shell[] = {"sh", "-c", command, NULL};
  const char *const *vector = in_shell ? shell : (const char *const *)words;
  g_autoptr(Strings) escaped = strings_new();
  for (; *vector; vector++)
    g_ptr_array_add(escaped, template_escape(*vector));
  json_t *arguments = json_of_strings(escaped);
  json_t *variant =
      json_pack("{sO so}", "executable", json_array_get(arguments, 0), "arguments", arguments);
  json_array_remove(arguments, 0);
  return variant;
}

static Campaign *campaign_of_commands(const Strings *commands) {
  // If one command needs a shell, all get one, so that all pay for it.
  bool in_shell = false;
  EACH (char, command, commands)
    in_shell |= needs_shell(command);
  json_t *variants = json_object();
  EACH (char, command, commands) {
    if (!g_utf8_validate(command, -1, NULL))
      fail(STATUS_BAD_INPUT, "this command is not UTF-8: %s", command);
    enum { LONGEST_NAME = 100 };
    g_autofree char *label = shortened(command, LONGEST_NAME);
    g_autofree char *unique =
        json_object_get(variants, label)
            ? g_strdup_printf("%s #%zu", label, json_object_size(variants) + 1)
            : g_strdup(label);
    json_object_set_new(variants, unique, variant_of_command(command, in_shell));
  }
  return campaign_of_json("compare",
                          json_pack("{sb so s{s{ss}}}", "inherit_environment", true, "variants",
                                    variants, "benchmarks", "command", "command", "{vm}"));
}

int command_compare(const Options *options) {
  Format *format = format_named(options->format);
  Campaign *campaign = campaign_of_commands(options->operands);
  apply_settings(options, &campaign->settings);
  return conclude_run(
      measure_plan(plan_for_variants(campaign, &options->selection, campaign->variants)), format);
}

int command_report(const Options *options) {
  Format *format = format_named(options->format);
  g_autoptr(GString) text = g_string_new(NULL);
  format(report_of(run_load(strings_at(options->operands, 0))), text);
  print_all(text);
  return STATUS_DONE;
}
