// rerun: builds and measures a recorded run again, and says what agrees.
#include "commands/commands.h"
#include "gate/revisions.h"
#include "measure/folder.h"
#include "measure/manifest.h"
#include "measure/rounds.h"
#include "report/report.h"
#include "support/files.h"

typedef struct {
  const Run *old;
  char *repository;         // of the campaign; NULL if it was in none
  const Snapshot *snapshot; // of that repository
  Campaign *campaign;
  GHashTable *products; // by name
} Rerun;

static void load_recorded_campaign(Rerun *rerun, const Options *options) {
  const json_t *record = json_object_get(rerun->old->manifest, "campaign");
  if (!record)
    fail(STATUS_BAD_INPUT, "%s was imported, so there is nothing to run", rerun->old->folder);
  if (json_object_get(record, "source")) {
    g_autofree char *here = path_from(NULL, options->repository ?: ".");
    rerun->repository = repository_of(here);
    if (!rerun->repository)
      fail(STATUS_BAD_INPUT, "%s is not in a git repository; name the campaign's with --repository",
           here);
    rerun->snapshot = snapshot_from_record(rerun->repository, json_object_get(record, "source"),
                                           rerun->old->folder);
  }
  g_autofree char *path = path_from(rerun->repository, json_text_at(record, "path"));
  g_autofree char *copy = g_build_filename(rerun->old->folder, CAMPAIGN_FILE, NULL);
  json_auto_t *assignments = json_deep_copy(options->assignments);
  json_object_update_missing(assignments, json_object_get(record, "set"));
  char *error;
  rerun->campaign = campaign_parse(path, read_bytes(copy), assignments, &error);
  if (!rerun->campaign)
    fail(STATUS_BAD_INPUT, "%s", error);
}

static Product *rebuild(Rerun *rerun, const char *name) {
  const json_t *record = json_object_get(json_object_get(rerun->old->manifest, "variants"), name);
  const json_t *source = json_object_get(record, "source");
  bool is_base = g_str_has_suffix(name, BASE_SUFFIX) && !campaign_variant(rerun->campaign, name);
  g_autofree char *own_name = g_strndup(name, strlen(name) - (is_base ? strlen(BASE_SUFFIX) : 0));
  Variant *variant =
      g_memdup2(campaign_require_variant(rerun->campaign, own_name), sizeof *variant);
  bool is_inside = rerun->repository && path_inside(rerun->repository, variant->source);
  variant->name = g_strdup(name);
  if (source) {
    const char *repository = repository_of(variant->source) ?: is_inside ? rerun->repository : NULL;
    if (!repository)
      fail(STATUS_BAD_INPUT, "variant '%s' was built from a git repository at %s, which is gone",
           name, variant->source);
    variant->snapshot = snapshot_from_record(repository, source, rerun->old->folder);
  } else if (is_inside && !variant->build && !variant->artifacts->len &&
             follows_revision(variant)) {
    variant->snapshot = rerun->snapshot;
  }
  size_t layouts =
      json_array_size(json_object_get(json_object_get(record, "identity"), "executable"));
  return product_require(variant, (guint)layouts, (guint)json_number_at(record, "first_layout"));
}

static Plan *plan_again(Rerun *rerun, const Options *options) {
  Settings settings = rerun->old->settings;
  settings.seed = 0;
  apply_settings(options, &settings);
  Selection selection = {.filters = strings_new(), .folder = unused_folder(options, "rerun")};
  Plan *plan = plan_new(rerun->campaign, &settings, &selection);
  GPtrArray *jobs = plan_cases(rerun->campaign, selection.filters);
  EACH (Case, self, rerun->old->cases) {
    GPtrArray *products = g_ptr_array_new();
    EACH (char, name, self->variants) {
      if (!g_hash_table_contains(rerun->products, name))
        g_hash_table_insert(rerun->products, name, rebuild(rerun, name));
      g_ptr_array_add(products, g_hash_table_lookup(rerun->products, name));
    }
    EACH (Job, job, jobs)
      if (same_text(job->name, self->name))
        plan_add(plan, job, same_text(self->key, self->name) ? NULL : strings_at(self->variants, 1),
                 products);
  }
  return plan;
}

static Strings *workload_differences(const Rerun *rerun, const Plan *plan) {
  Strings *differences = strings_new();
  EACH (Job, job, plan->jobs) {
    const Case *self = g_hash_table_lookup(rerun->old->cases_by_key, job->key);
    g_autoptr(GPtrArray) variants = job_variants(job);
    json_auto_t *workload = job_workload(rerun->campaign, job, variants);
    json_differences(json_object_get(self->record, "workload"), workload, job->name, differences);
  }
  return differences;
}

// Files beside the repository can only be reached from the working tree, so that is tried first.
static void restore_workloads(const Rerun *rerun, const Plan *plan, const char *scratch) {
  g_autoptr(Strings) differences = workload_differences(rerun, plan);
  if (!rerun->snapshot || (differences->len == 0 && is_folder(rerun->campaign->folder)))
    return;
  g_autofree char *checkout = g_build_filename(scratch, "workloads", NULL);
  snapshot_check_out(rerun->snapshot, checkout);
  rerun->campaign->folder = snapshot_path(rerun->snapshot, checkout, rerun->campaign->folder);
  make_folder(rerun->campaign->folder);
}

static void add_differences(Document *document, const char *heading, const Strings *differences) {
  g_autofree char *lines = strings_join(differences, "\n");
  if (differences->len) {
    document_add(document, BLOCK_PARAGRAPH, "%s", heading);
    document_add(document, BLOCK_OUTPUT, "%s", lines);
  }
}

static void compare_member(const json_t *old, const json_t *new, const char *member,
                           const char *prefix, Strings *found) {
  json_differences(json_object_get(old, member), json_object_get(new, member), prefix, found);
}

static void compare_builds(Document *document, const json_t *old, const json_t *new) {
  Block *table = document_table(document, "Variant|Hashes");
  g_autoptr(Strings) differences = strings_new();
  g_autoptr(Strings) causes = strings_new();
  const char *name;
  json_t *record;
  json_object_foreach (json_object_get(new, "variants"), name, record) {
    const json_t *before = json_object_get(json_object_get(old, "variants"), name);
    guint known = differences->len;
    compare_member(before, record, "identity", name, differences);
    table_row(table);
    table_text(table, name);
    table_text(table, differences->len == known ? "confirmed" : "differ");
    compare_member(before, record, "recipe", name, causes);
    compare_member(before, record, "configuration", name, causes);
    g_autoptr(Strings) left_out = json_strings_at(json_object_get(before, "source"), "left_out");
    EACH (char, file, left_out)
      if (differences->len > known)
        strings_add_format(causes, "%s: the untracked file %s was not recorded", name, file);
  }
  if (differences->len == 0)
    return;
  compare_member(old, new, "toolchain", "", causes);
  add_differences(document, "What differs:", differences);
  add_differences(document, "How the toolchain or the build differs:", causes);
  if (causes->len == 0)
    document_add(document, BLOCK_PARAGRAPH,
                 "The recorded toolchain is the same. 'facet-bench reproduce' finds what else a "
                 "build depends on.");
}

static const Row *twin_of(const Report *report, const Row *row) {
  EACH (Row, other, report->rows)
    if (same_text(other->label, row->label) && same_text(other->variant, row->variant) &&
        other->index > 0)
      return other;
  return NULL;
}

static const char *agreement_of(const Row *old, const Row *new) {
  if (!new || old->verdict == FAILED || new->verdict == FAILED)
    return "failed";
  if (isinf(old->ratio.low) || isinf(new->ratio.low))
    return "too few pairs";
  bool overlap = fmax(old->ratio.low, new->ratio.low) <= fmin(old->ratio.high, new->ratio.high);
  return overlap || fabs(old->ratio.estimate - new->ratio.estimate) <= log1p(old->of->margin)
             ? "agree"
             : "disagree";
}

static void compare_ratios(Document *document, const Report *old, const Report *new) {
  Block *table =
      document_table(document, "Benchmark|Variant|>Then|>Interval|>Now|>Interval|Ratios");
  guint agreeing = 0;
  EACH (Row, row, old->rows) {
    if (row->index == 0)
      continue;
    const Row *twin = twin_of(new, row);
    table_row(table);
    table_text(table, row->label);
    table_text(table, row->variant);
    table_cell(table, format_ratio(row->ratio.estimate));
    table_cell(table, format_bounds(row->ratio, format_ratio));
    table_cell(table, twin ? format_ratio(twin->ratio.estimate) : NULL);
    table_cell(table, twin ? format_bounds(twin->ratio, format_ratio) : NULL);
    table_text(table, agreement_of(row, twin));
    agreeing += same_text(agreement_of(row, twin), "agree");
  }
  document_add(document, BLOCK_PARAGRAPH,
               "%u of %u ratios agree: their intervals overlap, or they are within the margin.",
               agreeing, table->rows->len - 1);
}

int command_rerun(const Options *options) {
  Rerun rerun = {.old = run_load(strings_at(options->operands, 0)),
                 .products = g_hash_table_new(g_str_hash, g_str_equal)};
  load_recorded_campaign(&rerun, options);
  // A product from the cache would confirm nothing.
  const char *scratch = use_empty_cache();
  Plan *plan = plan_again(&rerun, options);
  restore_workloads(&rerun, plan, scratch);
  const Run *run = measure_plan(plan);
  const Report *report = report_of(run);
  save_reports(report);

  Document *document = document_new();
  document_add(document, BLOCK_HEADING, "%s, run again in %s", rerun.old->folder, run->folder);
  compare_builds(document, rerun.old->manifest, run->manifest);
  add_differences(document,
                  "These workloads could not be restored:", workload_differences(&rerun, plan));
  Strings *machine = strings_new();
  json_differences(json_array_get(json_object_get(rerun.old->manifest, "machines"), 0),
                   json_array_get(json_object_get(run->manifest, "machines"), 0), "", machine);
  add_differences(document, "The machine differs:", machine);
  compare_ratios(document, report_of(rerun.old), report);
  print_document(document, write_text);
  remove_tree(scratch);
  return run_has_failures(run) ? STATUS_FAILED : STATUS_DONE;
}
