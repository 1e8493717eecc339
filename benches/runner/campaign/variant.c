#include "campaign/sections.h"
#include "campaign/template.h"
#include "support/files.h"

Variant *variant_new(const char *name, const char *source) {
  Variant variant = {.name = g_strdup(name),
                     .source = g_strdup(source),
                     .defines = json_object(),
                     .environment = json_object(),
                     .values = json_object(),
                     .arguments = strings_new(),
                     .artifacts = strings_new()};
  return g_memdup2(&variant, sizeof variant);
}

void check_placeholders(Reader *reader, const Node *node, const char *text, const json_t *values,
                        const Variant *variant) {
  g_autofree char *name = text && !reader->error ? template_unknown(text, values) : NULL;
  if (name)
    yaml_mistake(reader, node, "{%s} has no value in variant '%s'; %s (write {{%s}} for the text)",
                 name, variant->name, suggestion(name, json_keys(values)), name);
}

static char *filled_text(Reader *reader, const Node *node, const Variant *variant) {
  g_autofree char *text = yaml_text(reader, node);
  check_placeholders(reader, node, text, variant->values, variant);
  return text ? template_fill(text, variant->values) : NULL;
}

static char *build_command(Reader *reader, const Node *node, const Variant *variant) {
  json_auto_t *values = json_copy(variant->values);
  json_put_text(values, "layout", "");
  json_put_text(values, "jobs", "");
  char *text = yaml_text(reader, node);
  check_placeholders(reader, node, text, values, variant);
  return text;
}

// The nearest folder at or above the campaign's that has presets, or NULL.
static char *project_above(const char *folder) {
  g_autofree char *presets = g_build_filename(folder, "CMakePresets.json", NULL);
  g_autofree char *parent = g_path_get_dirname(folder);
  if (is_file(presets))
    return g_strdup(folder);
  return same_text(parent, folder) ? NULL : project_above(parent);
}

// An installed campaign has no sources, and uses the variants that were installed with it.
static void locate_preset(Reader *reader, const Node *node, Variant *variant) {
  g_autofree char *shared = path_beside_program("../share/facet");
  char *project = path_inside(shared, variant->source) ? NULL : project_above(variant->source);
  if (project) {
    variant->source = project;
    return;
  }
  g_autofree char *name = g_strconcat("facet-", variant->preset, NULL);
  variant->executable = path_beside_program(name);
  if (!is_file(variant->executable) || variant->revision || json_object_size(variant->defines))
    yaml_mistake(
        reader, node,
        "there is no CMakePresets.json above this campaign; name its folder with 'source:'");
  variant->preset = NULL;
}

static void check_recipe(Reader *reader, const Entry *entry, const Variant *variant) {
  const char *mistake = NULL;
  if (variant->preset && variant->build)
    mistake = "has both 'preset' and 'build'; keep one";
  else if (!variant->preset && json_object_size(variant->defines))
    mistake = "has 'defines' but no 'preset'";
  else if (variant->relink && !variant->build)
    mistake = "has 'relink' but no 'build'";
  else if (!variant->preset && !variant->executable)
    mistake = "needs a 'preset', or an 'executable'";
  else if (!*variant->name)
    mistake = "needs a name";
  if (mistake)
    yaml_mistake(reader, entry->key, "variant '%s' %s", variant->name, mistake);
}

Variant *read_variant(Reader *reader, const Entry *entry, const Campaign *campaign,
                      json_t *values) {
  g_autoptr(Strings) keys =
      strings_of("preset", "defines", "rev", "source", "build", "relink", "executable", "artifacts",
                 "arguments", "environment", "variables", "features", NULL);
  g_autoptr(GPtrArray) members = yaml_entries(reader, entry->value, keys);
  Variant *variant = variant_new(entry->name, campaign->folder);
  json_object_update(variant->values, values);
  json_object_update_new(variant->values, yaml_texts(reader, yaml_member(members, "variables")));
  json_object_update_existing(variant->values, campaign->assignments);
  json_object_update(variant->values, campaign->inputs);

  variant->preset = filled_text(reader, yaml_member(members, "preset"), variant);
  variant->revision = filled_text(reader, yaml_member(members, "rev"), variant);
  variant->executable = filled_text(reader, yaml_member(members, "executable"), variant);
  variant->build = build_command(reader, yaml_member(members, "build"), variant);
  variant->relink = build_command(reader, yaml_member(members, "relink"), variant);
  variant->artifacts = yaml_list(reader, yaml_member(members, "artifacts"));
  variant->arguments = yaml_words(reader, yaml_member(members, "arguments"));
  variant->environment = yaml_texts(reader, yaml_member(members, "environment"));
  if (yaml_member(members, "features"))
    variant->features = yaml_list(reader, yaml_member(members, "features"));
  g_autoptr(GPtrArray) defines = yaml_entries(reader, yaml_member(members, "defines"), NULL);
  EACH (Entry, define, defines) {
    g_autofree char *value = filled_text(reader, define->value, variant);
    json_put_text(variant->defines, define->name, value ?: "");
  }
  check_recipe(reader, entry, variant);
  if (variant->preset && !variant->executable)
    variant->executable = g_strdup("bin/facet");

  g_autofree char *source = filled_text(reader, yaml_member(members, "source"), variant);
  if (source)
    variant->source = path_from(campaign->folder, source);
  else if (variant->preset)
    locate_preset(reader, yaml_member(members, "preset"), variant);
  return variant;
}
