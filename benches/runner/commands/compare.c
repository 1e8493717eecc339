// compare: makes a campaign of some commands, and runs it.
#include "campaign/template.h"
#include "commands/commands.h"
#include "measure/rounds.h"
#include "report/report.h"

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
