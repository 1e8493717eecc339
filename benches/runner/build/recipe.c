#include "build/recipe.h"

#include <glob.h>

#include "campaign/template.h"
#include "support/files.h"
#include "support/process.h"

// Frees `words`.
static char *run_step(const Site *site, Strings *words) {
  g_autofree char *shown = strings_quote(words);
  guint jobs = site->jobs ?: g_get_num_processors();
  g_autoptr(Strings) command = strings_of("env", NULL);
  strings_add_format(command, LAYOUT_SEED "=%u", site->layout);
  if (site->jobs || !g_getenv("CMAKE_BUILD_PARALLEL_LEVEL"))
    strings_add_format(command, "CMAKE_BUILD_PARALLEL_LEVEL=%u", jobs);
  if (site->wrapper)
    strings_extend(command, site->wrapper);
  g_ptr_array_extend_and_steal(command, words);
  g_autoptr(Outcome) outcome =
      process_run(&(Command){.arguments = command, .folder = site->source});
  if (!outcome->problem)
    return NULL;
  g_autofree char *excerpt = outcome_excerpt(outcome);
  return g_strdup_printf("%s: %s\n%s", shown, outcome->problem, excerpt);
}

// The entries of the CMake cache whose lines match the pattern.
static json_t *cache_entries(const char *build_folder, const char *pattern) {
  json_t *entries = json_object();
  g_autofree char *path = g_build_filename(build_folder, "CMakeCache.txt", NULL);
  g_autofree char *text = is_file(path) ? read_file(path) : NULL;
  g_autoptr(Strings) lines = strings_split(text, "\n");
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_ANCHORED, 0, NULL);
  EACH (char, line, lines) {
    const char *value = strchr(line, '=');
    g_autofree char *name = g_strndup(line, strcspn(line, ":"));
    if (value && g_regex_match(regex, line, 0, NULL))
      json_put_text(entries, name, value + 1);
  }
  return entries;
}

static void add_defines(Strings *words, const json_t *defines) {
  g_autoptr(Strings) names = json_keys(defines);
  EACH (char, name, names)
    strings_add_format(words, "-D%s=%s", name, json_text_at(defines, name));
}

static char *run_preset(const Variant *variant, const Site *site) {
  Strings *configure = strings_of("cmake", "--preset", variant->preset, "-B", site->build,
                                  "--no-warn-unused-cli", NULL);
  if (!site->again) {
    // A value left in the cache would make this some other variant. A compiler cache would not.
    json_auto_t *launchers = cache_entries(site->build, "CMAKE_\\w+_COMPILER_LAUNCHER:");
    add_defines(configure, launchers);
    strings_add(configure, "--fresh");
    // A copy of the program must load the libraries beside it, not those of the next build here.
    strings_add(configure, "-DCMAKE_BUILD_RPATH_USE_ORIGIN=ON");
  }
  add_defines(configure, variant->defines);
  if (site->layout)
    strings_add_format(configure, "-D" LAYOUT_SEED "=%u", site->layout);
  return run_step(site, configure)
             ?: run_step(site, strings_of("cmake", "--build", site->build, NULL));
}

char *recipe_run(const Variant *variant, const Site *site) {
  if (variant->preset)
    return run_preset(variant, site);
  if (!variant->build)
    return NULL;
  g_autofree char *layout = g_strdup_printf("%u", site->layout);
  g_autofree char *jobs = g_strdup_printf("%u", site->jobs ?: g_get_num_processors());
  json_auto_t *values = json_copy(variant->values);
  json_put_text(values, "layout", layout);
  json_put_text(values, "jobs", jobs);
  g_autofree char *script =
      template_fill_quoted(site->again ? variant->relink : variant->build, values);
  return run_step(site, strings_of("sh", "-ec", script, NULL));
}

static bool add_matches(Strings *paths, const char *folder, const char *pattern) {
  g_autoptr(GString) whole = g_string_new(NULL);
  for (const char *cursor = folder; *cursor && !g_path_is_absolute(pattern); cursor++)
    g_string_append_printf(whole, strchr("*?[\\", *cursor) ? "\\%c" : "%c", *cursor);
  g_string_append_printf(whole, "/%s", pattern + g_path_is_absolute(pattern));
  glob_t matches;
  bool found = glob(whole->str, 0, NULL, &matches) == 0;
  for (size_t index = 0; found && index < matches.gl_pathc; index++)
    g_ptr_array_add(paths, path_from(NULL, matches.gl_pathv[index]));
  globfree(&matches);
  return found;
}

Strings *recipe_outputs(const Variant *variant, const char *folder, char **error) {
  g_autoptr(Strings) paths = strings_new();
  if (variant->executable) {
    bool from_path = !variant->preset && !variant->build && !strchr(variant->executable, '/');
    g_autofree char *on_path = from_path ? g_find_program_in_path(variant->executable) : NULL;
    g_ptr_array_add(paths,
                    on_path ? path_from(NULL, on_path) : path_from(folder, variant->executable));
    if (!is_file(strings_at(paths, 0))) {
      *error = g_strdup_printf("its executable %s does not exist%s", strings_at(paths, 0),
                               from_path ? ", nor is it on the PATH" : "");
      return NULL;
    }
  }
  EACH (char, artifact, variant->artifacts) {
    g_autofree char *pattern = template_fill(artifact, variant->values);
    if (!add_matches(paths, folder, pattern)) {
      *error = g_strdup_printf("nothing in %s matches its artifact %s", folder, pattern);
      return NULL;
    }
  }
  return g_steal_pointer(&paths);
}

json_t *recipe_record(const Variant *variant) {
  static const char *const variables[] = {"CC", "CXX", "CFLAGS", "CXXFLAGS", "CPPFLAGS", "LDFLAGS"};
  json_t *record = json_object();
  if (variant->preset)
    json_put_text(record, "preset", variant->preset);
  if (json_object_size(variant->defines))
    json_object_set(record, "defines", variant->defines);
  const char *const commands[][2] = {{"build", variant->build}, {"relink", variant->relink}};
  for (size_t index = 0; index < G_N_ELEMENTS(commands); index++) {
    g_autofree char *script =
        commands[index][1] ? template_fill_quoted(commands[index][1], variant->values) : NULL;
    if (script)
      json_put_text(record, commands[index][0], script);
  }
  for (size_t index = 0; index < G_N_ELEMENTS(variables) && json_object_size(record); index++)
    if (g_getenv(variables[index]))
      json_put_text(record, variables[index], g_getenv(variables[index]));
  return record;
}

json_t *recipe_configuration(const char *build_folder) {
  json_t *entries = cache_entries(build_folder, "CMAKE_BUILD_TYPE:|(?!CMAKE_|" LAYOUT_SEED
                                                ")\\w+:(BOOL|STRING|UNINITIALIZED)=.");
  g_autofree char *type = g_ascii_strup(json_text_at(entries, "CMAKE_BUILD_TYPE"), -1);
  g_autofree char *quoted = g_regex_escape_string(type, -1);
  g_autofree char *flags =
      g_strdup_printf("CMAKE_(C|CXX|EXE_LINKER)_(COMPILER|FLAGS|FLAGS_%s):\\w+=.", quoted);
  json_object_update_new(entries, cache_entries(build_folder, flags));
  return entries;
}
