// The campaigns, variants and folders that a command's operands and options name.
#include "commands/commands.h"
#include "measure/folder.h"
#include "support/files.h"

Campaign *load_campaign(const Options *options, const char *path) {
  Campaign *campaign = campaign_load(path, options->assignments);
  apply_settings(options, &campaign->settings);
  apply_settings(options, &campaign->gate_settings);
  return campaign;
}

Campaign *campaign_of_json(const char *name, json_t *root) {
  char *text = json_dumps(root, JSON_INDENT(2));
  json_decref(root);
  g_autofree char *path = g_strconcat(name, ".yaml", NULL);
  char *error;
  Campaign *campaign = campaign_parse(path, g_bytes_new_take(text, strlen(text)), NULL, &error);
  if (!campaign)
    fail(STATUS_BAD_INPUT, "%s", error);
  return campaign;
}

char *unused_folder(const Options *options, const char *name) {
  char *folder = options->selection.folder ?: next_run_folder(name);
  g_autoptr(Strings) entries = folder_entries(folder);
  if (strings_has(entries, MANIFEST_FILE) || strings_has(entries, LOG_FILE))
    fail(STATUS_BAD_INPUT, "%s already holds a run; choose another --out", folder);
  return folder;
}

GPtrArray *chosen_variants(const Options *options, const Campaign *campaign) {
  EACH (char, name, options->variants)
    campaign_require_variant(campaign, name);
  GPtrArray *variants = g_ptr_array_new();
  EACH (Variant, variant, campaign->variants)
    if (variants->len == 0 || options->variants->len == 0 ||
        strings_has(options->variants, variant->name))
      g_ptr_array_add(variants, variant);
  return variants;
}

// Its lines are `  "name"` or `  "name" - description`.
static Strings *build_presets(void) {
  if (!is_file("CMakePresets.json"))
    fail(STATUS_BAD_INPUT, "name a campaign file, or run this in a folder with CMakePresets.json");
  g_autofree char *listing =
      process_require(NULL, strings_of("cmake", "--list-presets=build", NULL));
  g_autoptr(Strings) lines = strings_split(listing, "\n");
  Strings *names = strings_new();
  EACH (char, line, lines) {
    g_auto(GStrv) pieces = g_strsplit(line, "\"", 3);
    if (pieces[1])
      strings_add(names, pieces[1]);
  }
  return names;
}

static GPtrArray *preset_variants(const Strings *wanted) {
  g_autoptr(Strings) presets = build_presets();
  g_autofree char *here = path_from(NULL, ".");
  GPtrArray *variants = g_ptr_array_new();
  EACH (char, name, wanted->len ? wanted : presets) {
    if (!strings_has(presets, name))
      fail(STATUS_BAD_INPUT, "'%s' is neither a campaign nor a preset; %s", name,
           suggestion(name, presets));
    Variant *variant = variant_new(name, here);
    variant->preset = variant->name;
    strings_add(variant->artifacts, "bin");
    g_ptr_array_add(variants, variant);
  }
  return variants;
}

GPtrArray *variants_of_operands(const Options *options, Settings *settings) {
  const Strings *operands = options->operands;
  g_autofree char *path = operands->len ? campaign_locate(strings_at(operands, 0)) : NULL;
  if (!path || !(is_file(path) || g_str_has_suffix(path, ".yaml"))) {
    *settings = default_settings();
    apply_settings(options, settings);
    return preset_variants(operands);
  }
  const Campaign *campaign = load_campaign(options, path);
  *settings = campaign->settings;
  GPtrArray *variants = operands->len == 1 ? campaign->variants : g_ptr_array_new();
  for (guint index = 1; index < operands->len; index++)
    g_ptr_array_add(variants, campaign_require_variant(campaign, strings_at(operands, index)));
  return variants;
}
