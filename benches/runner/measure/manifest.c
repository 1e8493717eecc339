#include "measure/manifest.h"

#include "build/machine.h"
#include "build/recipe.h"
#include "campaign/template.h"
#include "support/files.h"

// Adds the hash of the file, or those of the folder's files, under names that start with `name`.
static void add_digests(GHashTable *watched, json_t *digests, const char *name, const char *path) {
  g_autoptr(Strings) files = strings_new();
  collect_files(path, files);
  EACH (char, file, files) {
    g_autofree char *key = g_build_filename(name, path_inside(path, file), NULL);
    guint64 version = file_version(file);
    g_autofree char *digest = file_digest(file);
    json_put_text(digests, key, digest);
    if (watched)
      g_hash_table_insert(watched, (char *)g_intern_string(file),
                          g_memdup2(&version, sizeof version));
  }
}

static void add_libraries(Plan *plan, json_t *digests, const char *path, char **environment) {
  g_autoptr(Strings) command = strings_of("ldd", path, NULL);
  g_autoptr(Outcome) outcome = process_run(&(Command){
      .arguments = command, .environment = environment, .folder = plan->campaign->folder});
  g_autoptr(Strings) lines = strings_split(outcome->output, "\n");
  EACH (char, line, lines) {
    // "name => path (address)", or "path (address)"
    char *address = strrchr(line, '(');
    const char *arrow = strstr(line, " => ");
    if (!address || !strchr(line, '/'))
      continue;
    *address = '\0';
    g_autofree char *written = g_strstrip(g_strdup(arrow ? arrow + strlen(" => ") : line));
    g_autofree char *library = path_from(plan->campaign->folder, written);
    g_autofree char *name = g_path_get_basename(library);
    add_digests(plan->watched, digests, name, library);
  }
}

// Variables that are passed through are recorded by their hash, as they may be secret.
static json_t *environment_record(const json_t *variables) {
  json_t *record = json_deep_copy(variables);
  g_autoptr(Strings) names = json_keys(variables);
  EACH (char, name, names) {
    g_autofree char *digest =
        g_compute_checksum_for_string(G_CHECKSUM_SHA256, g_getenv(name) ?: "", -1);
    if (json_is_null(json_object_get(variables, name)))
      json_object_set_new(record, name, json_pack("{ss}", "sha256", digest));
  }
  return record;
}

static json_t *identity_of(Plan *plan, const Product *product) {
  const Variant *variant = product->variant;
  json_t *executables = json_array();
  json_t *artifacts = json_object();
  json_t *libraries = json_object();
  EACH (Layout, layout, product->layouts) {
    json_auto_t *digests = json_object();
    add_digests(plan->watched, digests, "executable", strings_at(layout->outputs, 0));
    json_array_append(executables, json_object_get(digests, "executable"));
  }
  const Layout *layout = product->layouts->pdata[0];
  for (guint index = 1; index < layout->outputs->len; index++) {
    const char *path = strings_at(layout->outputs, index);
    add_digests(plan->watched, artifacts, path_inside(layout->folder, path) ?: path, path);
  }
  g_auto(GStrv) environment =
      job_environment(plan->campaign, plan->jobs->pdata[0], variant, layout);
  add_libraries(plan, libraries, strings_at(layout->outputs, 0), environment);
  json_t *variables = json_copy(variant->values);
  g_autoptr(Strings) inputs = json_keys(plan->campaign->inputs);
  EACH (char, input, inputs)
    json_object_del(variables, input);
  return json_pack("{so so so so so so}", "executable", executables, "libraries", libraries,
                   "artifacts", artifacts, "arguments", json_of_strings(variant->arguments),
                   "environment", environment_record(variant->environment), "variables", variables);
}

static json_t *variant_record(Plan *plan, const Product *product) {
  const Variant *variant = product->variant;
  const Layout *layout = product->layouts->pdata[0];
  g_autofree char *program = g_path_get_basename(strings_at(layout->outputs, 0));
  json_t *record = json_pack("{so so so sO* si}", "program", json_of_text(program), "identity",
                             identity_of(plan, product), "recipe", recipe_record(variant),
                             "configuration", product->configuration, "first_layout", layout->seed);
  if (product->snapshot)
    json_object_set_new(record, "source", snapshot_record(product->snapshot));
  if (variant->revision || variant->snapshot)
    json_object_set_new(record, "pinned", json_true());
  if (variant->features)
    json_object_set_new(record, "features", json_of_strings(variant->features));
  return record;
}

// A path within an input is named after that, so a run means the same wherever the input lies.
static char *portable_name(const Campaign *campaign, const char *path) {
  const char *input;
  json_t *place;
  json_object_foreach (campaign->inputs, input, place) {
    const char *inside = path_inside(json_string_value(place), path);
    if (inside)
      return g_strdup_printf("{%s}/%s", input, inside);
  }
  return g_strdup(path);
}

// A folder gets one hash.
static void add_workload(GHashTable *watched, json_t *digests, const Campaign *campaign,
                         const char *word) {
  g_autofree char *path = path_from(campaign->folder, word);
  g_autofree char *name = portable_name(campaign, word);
  if (json_object_get(digests, name))
    return;
  json_auto_t *files = json_object();
  add_digests(watched, is_file(path) ? digests : files, name, path);
  g_autofree char *digest = json_digest(files);
  if (!is_file(path))
    json_put_text(digests, name, digest);
}

static void add_workload_files(GHashTable *watched, json_t *digests, const Campaign *campaign,
                               const Job *job, const Variant *variant) {
  g_autoptr(Strings) words = job_arguments(job, variant, NULL);
  EACH (char, word, words) {
    g_autofree char *path = path_from(campaign->folder, word);
    if (is_file(path) && !g_str_has_prefix(path, "/proc/") && !g_str_has_prefix(path, "/dev/"))
      add_workload(watched, digests, campaign, word);
  }
  json_auto_t *values = job_values(job, variant, NULL);
  EACH (char, file, job->benchmark->files) {
    g_autofree char *name = template_fill(file, values);
    g_autofree char *path = path_from(campaign->folder, name);
    if (watched && !g_file_test(path, G_FILE_TEST_EXISTS))
      fail(STATUS_BAD_INPUT, "benchmark '%s': its file %s does not exist", job->name, path);
    add_workload(watched, digests, campaign, name);
  }
}

static json_t *workload_record(GHashTable *watched, const Campaign *campaign, const Job *job,
                               const GPtrArray *variants) {
  const Benchmark *benchmark = job->benchmark;
  json_t *files = json_object();
  EACH (Variant, variant, variants)
    add_workload_files(watched, files, campaign, job, variant);
  return json_pack("{so so so so ss* ss*}", "command", json_of_strings(benchmark->command), "files",
                   files, "environment", environment_record(benchmark->environment), "events",
                   json_of_strings(benchmark->events), "expect", benchmark->expect,
                   "expect_pattern", benchmark->expect_pattern);
}

json_t *job_workload(const Campaign *campaign, const Job *job, const GPtrArray *variants) {
  return workload_record(NULL, campaign, job, variants);
}

static json_t *case_record(const Plan *plan, const Job *job) {
  const Benchmark *benchmark = job->benchmark;
  g_autoptr(GPtrArray) variants = job_variants(job);
  g_autoptr(Strings) names = strings_new();
  EACH (Variant, variant, variants)
    strings_add(names, variant->name);
  json_t *record = json_pack("{ss ss ss sO so ss ss so}", "key", job->key, "name", job->name,
                             "benchmark", benchmark->name, "parameters", job->point, "variants",
                             json_of_strings(names), "measure", measure_names[benchmark->measure],
                             "reduce", benchmark->by_mean ? "mean" : "median", "workload",
                             workload_record(job->watched, plan->campaign, job, variants));
  // Rounded, so that it is the same after the manifest has been written and read.
  double margin = benchmark->margin < 0 ? plan->settings.margin : benchmark->margin;
  json_put_number(record, "margin", round(margin * 1e9) / 1e9);
  if (benchmark->warmup >= 0)
    json_put_number(record, "warmup", fmin(benchmark->warmup, INT_MAX));
  return record;
}

static json_t *campaign_record(const Plan *plan) {
  const Campaign *campaign = plan->campaign;
  g_autofree char *repository = repository_of(campaign->folder);
  json_t *record =
      json_pack("{so sO so}", "path",
                json_of_text(repository ? path_inside(repository, campaign->path) : campaign->path),
                "set", campaign->assignments, "filters", json_of_strings(plan->selection.filters));
  if (repository)
    json_object_set_new(record, "source", snapshot_record(snapshot_of_working_tree(repository)));
  return record;
}

json_t *manifest_of_plan(Plan *plan) {
  json_t *manifest = manifest_new(plan->campaign->name, &plan->settings, true);
  EACH (Product, product, plan->products)
    json_object_set_new(json_object_get(manifest, "variants"), product->variant->name,
                        variant_record(plan, product));
  EACH (Job, job, plan->jobs)
    json_array_append_new(json_object_get(manifest, "cases"), case_record(plan, job));
  if (plan->selection.shard_count)
    json_object_set_new(manifest, "shard",
                        json_pack("{si si}", "index", plan->selection.shard_index, "count",
                                  plan->selection.shard_count));
  json_object_set_new(manifest, "campaign", campaign_record(plan));
  json_object_set_new(manifest, "machines", json_pack("[o]", machine_record()));
  json_object_set(manifest, "toolchain", toolchain_record());
  return manifest;
}

static void require_versions(GHashTable *watched) {
  GHashTableIter files;
  void *path;
  void *version;
  g_hash_table_iter_init(&files, watched);
  while (g_hash_table_iter_next(&files, &path, &version))
    if (file_version(path) != *(guint64 *)version)
      fail(STATUS_FAILED, "%s was changed during the run; the rounds before that are kept",
           (char *)path);
}

void require_unchanged(const Plan *plan, const Job *job) {
  require_versions(plan->watched);
  require_versions(job->watched);
}
