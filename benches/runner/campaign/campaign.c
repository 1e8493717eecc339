#include "campaign/campaign.h"

#include <sys/stat.h>

#include "campaign/sections.h"
#include "support/files.h"

enum { LARGEST_FILE_MIB = 1 };

Variant *campaign_variant(const Campaign *campaign, const char *name) {
  EACH (Variant, variant, campaign->variants)
    if (same_text(variant->name, name))
      return variant;
  return NULL;
}

static Strings *variant_names(const Campaign *campaign) {
  Strings *names = strings_new();
  EACH (Variant, variant, campaign->variants)
    strings_add(names, variant->name);
  return names;
}

Variant *campaign_require_variant(const Campaign *campaign, const char *name) {
  Variant *variant = campaign_variant(campaign, name);
  if (!variant)
    fail(STATUS_BAD_INPUT, "%s has no variant '%s'; %s", campaign->name, name,
         suggestion(name, variant_names(campaign)));
  return variant;
}

static GPtrArray *read_settings(Reader *reader, const Node *node, const char *other_keys,
                                Settings *settings) {
  g_autoptr(Strings) keys = strings_split(other_keys, " ");
  for (const Setting *setting = setting_table; setting->key; setting++)
    strings_add(keys, setting->key);
  GPtrArray *entries = yaml_entries(reader, node, keys);
  for (const Setting *setting = setting_table; setting->key; setting++) {
    const Node *value = yaml_member(entries, setting->key);
    g_autofree char *text = yaml_text(reader, value);
    g_autofree char *error = text ? setting_parse(setting, text, settings) : NULL;
    if (error)
      yaml_mistake(reader, value, "%s: %s", setting->key, error);
  }
  return entries;
}

// Inputs are paths that the user must give, from the current folder.
static json_t *read_values(Reader *reader, const GPtrArray *root, const Campaign *campaign) {
  json_t *values = yaml_texts(reader, yaml_member(root, "variables"));
  g_autoptr(GPtrArray) inputs = yaml_entries(reader, yaml_member(root, "inputs"), NULL);
  EACH (Entry, input, inputs) {
    const char *given = json_text_at(campaign->assignments, input->name);
    g_autofree char *path = path_from(NULL, given);
    g_autofree char *meaning = yaml_text(reader, input->value);
    if (!*given)
      yaml_mistake(reader, input->key, "this campaign needs --set %s=PATH: %s", input->name,
                   meaning ?: "a file or folder");
    else if (!g_file_test(path, G_FILE_TEST_EXISTS))
      yaml_mistake(reader, input->key, "--set %s: %s does not exist", input->name, path);
    json_put_text(campaign->inputs, input->name, path);
    json_put_text(values, input->name, path);
  }
  return values;
}

static void check_assignments(Reader *reader, const Campaign *campaign) {
  json_auto_t *known = json_object();
  EACH (Variant, variant, campaign->variants)
    json_object_update(known, variant->values);
  EACH (Benchmark, benchmark, campaign->benchmarks)
    json_object_update(known, json_array_get(benchmark->points, 0));
  g_autoptr(Strings) names = json_keys(campaign->assignments);
  EACH (char, name, names)
    if (!reader->error && !json_object_get(known, name))
      reader->error = g_strdup_printf("--set: %s has no variable or parameter '%s'; %s",
                                      reader->path, name, suggestion(name, json_keys(known)));
}

static void read_variants(Reader *reader, const GPtrArray *root, Campaign *campaign) {
  json_t *values = read_values(reader, root, campaign);
  g_autoptr(GPtrArray) entries = yaml_entries(reader, yaml_member(root, "variants"), NULL);
  EACH (Entry, entry, entries)
    g_ptr_array_add(campaign->variants, read_variant(reader, entry, campaign, values));
  if (entries->len == 0) {
    yaml_mistake(reader, NULL, "a campaign needs 'variants:', with at least one");
    return;
  }
  g_autoptr(Strings) names = variant_names(campaign);
  int baseline = yaml_choice(reader, yaml_member(root, "baseline"), "variant", names);
  g_ptr_array_insert(campaign->variants, 0,
                     g_ptr_array_steal_index(campaign->variants, (guint)baseline));
}

static void read_gate(Reader *reader, const Node *node, Campaign *campaign) {
  campaign->gate_settings = campaign->settings;
  g_autoptr(GPtrArray) gate = read_settings(reader, node, "variants", &campaign->gate_settings);
  campaign->gated = yaml_list(reader, yaml_member(gate, "variants"));
  EACH (char, name, campaign->gated)
    if (!campaign_variant(campaign, name))
      yaml_mistake(reader, yaml_member(gate, "variants"), "unknown variant '%s'; %s", name,
                   suggestion(name, variant_names(campaign)));
}

Campaign *campaign_parse(const char *path, GBytes *text, json_t *assignments, char **error) {
  Campaign *campaign = g_new0(Campaign, 1);
  campaign->name = path_stem(path);
  campaign->path = path_from(NULL, path);
  campaign->folder = g_path_get_dirname(campaign->path);
  campaign->text = text;
  campaign->assignments = assignments ? json_deep_copy(assignments) : json_object();
  campaign->inputs = json_object();
  campaign->settings = default_settings();
  campaign->variants = g_ptr_array_new();
  campaign->benchmarks = g_ptr_array_new();

  Reader reader;
  const Node *node =
      yaml_open(&reader, path, g_bytes_get_data(text, NULL) ?: "", g_bytes_get_size(text));
  g_autoptr(GPtrArray) root = read_settings(
      &reader, node,
      "baseline variants benchmarks defaults variables inputs gate inherit_environment",
      &campaign->settings);
  campaign->inherit_environment = yaml_flag(&reader, yaml_member(root, "inherit_environment"));
  read_variants(&reader, root, campaign);
  read_gate(&reader, yaml_member(root, "gate"), campaign);
  read_benchmarks(&reader, yaml_member(root, "benchmarks"), yaml_member(root, "defaults"),
                  campaign);
  check_assignments(&reader, campaign);
  yaml_document_delete(&reader.document);
  *error = reader.error;
  return reader.error ? NULL : campaign;
}

// Those of the checkout that this runs in, and those that were installed.
static Strings *campaign_folders(void) {
  g_autofree char *installed = path_beside_program("../share/facet/benches/campaigns");
  return strings_of("benches/campaigns", installed, NULL);
}

char *campaign_locate(const char *name) {
  if (is_file(name) || strchr(name, '/'))
    return g_strdup(name);
  g_autofree char *file = g_strconcat(name, g_str_has_suffix(name, ".yaml") ? "" : ".yaml", NULL);
  g_autoptr(Strings) folders = campaign_folders();
  EACH (char, folder, folders) {
    g_autofree char *path = g_build_filename(folder, file, NULL);
    if (is_file(path))
      return g_steal_pointer(&path);
  }
  return g_strdup(name);
}

static _Noreturn void fail_to_find(const char *name) {
  g_autoptr(Strings) folders = campaign_folders();
  g_autoptr(Strings) names = strings_new();
  EACH (char, folder, folders) {
    g_autoptr(Strings) files = folder_entries(folder);
    EACH (char, file, files)
      if (g_str_has_suffix(file, ".yaml"))
        g_ptr_array_add(names, path_stem(file));
  }
  if (strpbrk(name, "/."))
    fail(STATUS_BAD_INPUT, "%s: there is no such campaign file", name);
  fail(STATUS_BAD_INPUT, "%s: there is no such campaign; %s", name,
       names->len ? suggestion(name, names)
                  : "give its path, or run this at the top of the checkout");
}

Campaign *campaign_load(const char *path, json_t *assignments) {
  g_autofree char *found = campaign_locate(path);
  if (!is_file(found))
    fail_to_find(path);
  struct stat status;
  if (stat(found, &status) == 0 && (double)status.st_size > LARGEST_FILE_MIB * MEBIBYTE)
    fail(STATUS_BAD_INPUT, "%s: a campaign may have at most %d MiB", found, LARGEST_FILE_MIB);
  char *error;
  Campaign *campaign = campaign_parse(found, read_bytes(found), assignments, &error);
  if (!campaign) {
    note("%s", error);
    exit(STATUS_BAD_INPUT);
  }
  return campaign;
}
