#include "measure/folder.h"

#include <errno.h>
#include <sys/stat.h>

#include "measure/manifest.h"
#include "support/files.h"

static char *numbered_folder(const char *name, guint number) {
  return g_strdup_printf(RUNS_FOLDER "/%s-%03u", name, number);
}

static guint last_number(const char *name) {
  guint64 last = 0;
  g_autofree char *prefix = g_strconcat(name, "-", NULL);
  g_autoptr(Strings) entries = folder_entries(RUNS_FOLDER);
  EACH (char, entry, entries) {
    guint64 number = 0;
    if (g_str_has_prefix(entry, prefix))
      g_ascii_string_to_unsigned(entry + strlen(prefix), 10, 0, G_MAXINT, &number, NULL);
    last = MAX(last, number);
  }
  return (guint)last;
}

void make_runs_folder(void) {
  if (!is_folder(RUNS_FOLDER)) {
    make_folder(RUNS_FOLDER);
    write_file(RUNS_FOLDER "/.gitignore", "*\n");
  }
}

char *next_run_folder(const char *name) {
  make_runs_folder();
  // Making it claims it, against another facet-bench that starts at the same moment.
  for (guint number = last_number(name) + 1;; number++) {
    g_autofree char *folder = numbered_folder(name, number);
    if (mkdir(folder, ACCESSPERMS) == 0 || errno != EEXIST)
      return g_steal_pointer(&folder);
  }
}

static json_t *place_of(const json_t *manifest) {
  const json_t *machine = json_array_get(json_object_get(manifest, "machines"), 0);
  return json_pack("{ss sO*}", "machine", json_text_at(machine, "kind"), "shard",
                   json_object_get(manifest, "shard"));
}

static Strings *reasons_not_to_resume(const Run *run, const json_t *manifest) {
  Strings *reasons = manifest_conflicts(run->manifest, manifest);
  json_auto_t *before = place_of(run->manifest);
  json_auto_t *after = place_of(manifest);
  json_differences(before, after, "", reasons);
  return reasons;
}

static char *default_folder(const Plan *plan, const json_t *manifest) {
  const Selection *selection = &plan->selection;
  g_autofree char *name =
      selection->shard_count
          ? g_strdup_printf("%s-shard%u", plan->campaign->name, selection->shard_index)
          : g_strdup(plan->campaign->name);
  g_autofree char *latest = numbered_folder(name, last_number(name));
  const Run *run = is_run(latest) ? run_load(latest) : NULL;
  if (run && !run->finished) {
    g_autoptr(Strings) reasons = reasons_not_to_resume(run, manifest);
    if (reasons->len == 0)
      return g_steal_pointer(&latest);
    note("Not resuming %s, since it differs: %s", latest, strings_at(reasons, 0));
  }
  return next_run_folder(name);
}

static Run *resume(const Plan *plan, const char *folder, const json_t *manifest) {
  enum { MOST_REASONS = 10 };
  Run *run = run_load(folder);
  g_autoptr(Strings) reasons = reasons_not_to_resume(run, manifest);
  if (reasons->len > MOST_REASONS)
    g_ptr_array_set_size(reasons, MOST_REASONS);
  if (reasons->len)
    fail(STATUS_BAD_INPUT,
         "%s holds samples of something that has changed since; choose another --out\n  %s", folder,
         strings_join(reasons, "\n  "));
  double seed = run->settings.seed;
  run->settings = plan->settings;
  run->settings.seed = seed;
  run_save_manifest(run);
  note("%s the run in %s", run->finished ? "Reopening" : "Resuming", folder);
  return run_load(folder);
}

static void save_sources(const Plan *plan, const char *folder) {
  g_autofree char *path = g_build_filename(folder, CAMPAIGN_FILE, NULL);
  g_autofree char *log = g_build_filename(folder, LOG_FILE, NULL);
  g_autofree char *kept = is_file(path) ? file_digest(path) : NULL;
  g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, plan->campaign->text);
  if (is_file(log) || (kept && !same_text(kept, digest)))
    fail(STATUS_BAD_INPUT, "%s is not a run, but has a file that a run would replace", folder);
  gsize length;
  const char *text = g_bytes_get_data(plan->campaign->text, &length);
  GError *error = NULL;
  if (!kept && !g_file_set_contents(path, text, (gssize)length, &error))
    fail(STATUS_FAILED, "%s", error->message);
  g_autofree char *repository = repository_of(plan->campaign->folder);
  if (repository)
    snapshot_save_patch(snapshot_of_working_tree(repository), folder);
  EACH (Product, product, plan->products)
    snapshot_save_patch(product->snapshot, folder);
}

Run *run_open(Plan *plan) {
  json_t *manifest = manifest_of_plan(plan);
  g_autofree char *folder =
      plan->selection.folder ? g_strdup(plan->selection.folder) : default_folder(plan, manifest);
  lock_folder(folder);
  if (is_run(folder))
    return resume(plan, folder, manifest);
  save_sources(plan, folder);
  return run_create(folder, manifest);
}
