#include "gate/revisions.h"

#include "support/files.h"

enum { USUAL_LAYOUTS = 8 };

bool follows_revision(const Variant *variant) {
  if (variant->revision)
    return false;
  if (variant->preset || variant->build || variant->artifacts->len)
    return true;
  g_autofree char *tracked =
      strchr(variant->executable, '/') && !g_path_is_absolute(variant->executable)
          ? git(variant->source, "ls-files", "--error-unmatch", "--", variant->executable, NULL)
          : NULL;
  return tracked != NULL;
}

static char *repository_for(const Variant *variant) {
  return follows_revision(variant) ? repository_of(variant->source) : NULL;
}

// The campaign's own repository, unless all of its variants come from others.
static char *choose_repository(const Campaign *campaign, const Strings *names) {
  g_autofree char *own = repository_of(campaign->folder);
  char *chosen = NULL;
  EACH (Variant, variant, campaign->variants) {
    char *repository =
        names->len == 0 || strings_has(names, variant->name) ? repository_for(variant) : NULL;
    if (repository && (!chosen || same_text(repository, own)))
      chosen = repository;
  }
  if (!chosen)
    fail(STATUS_BAD_INPUT,
         "no variant of %s is built from a git repository, so there are no revisions to compare",
         campaign->name);
  return chosen;
}

static bool runs_variant(const Benchmark *benchmark) {
  g_autofree char *command = strings_join(benchmark->command, " ");
  g_autofree char *environment = json_dumps(benchmark->environment, 0);
  return strstr(command, "{vm}") || strstr(command, "{folder}") || strstr(environment, "{folder}");
}

Revisions revisions_of(const Campaign *campaign, const Strings *names, const Selection *selection) {
  names = names->len ? names : campaign->gated;
  EACH (char, name, names)
    campaign_require_variant(campaign, name);
  Revisions revisions = {.campaign = campaign,
                         .repository = choose_repository(campaign, names),
                         .variants = g_ptr_array_new(),
                         .jobs = plan_cases(campaign, selection->filters),
                         .settings = campaign->gate_settings,
                         .selection = *selection};
  revisions.head = snapshot_of_working_tree(revisions.repository);
  if (revisions.settings.layouts == 0)
    revisions.settings.layouts = USUAL_LAYOUTS;
  EACH (Variant, variant, campaign->variants) {
    g_autofree char *repository = repository_for(variant);
    bool fits = same_text(repository, revisions.repository);
    if (!fits && strings_has(names, variant->name))
      fail(STATUS_BAD_INPUT, "variant '%s' does not follow the revisions of %s", variant->name,
           revisions.repository);
    if (fits && (names->len == 0 || strings_has(names, variant->name)))
      g_ptr_array_add(revisions.variants, variant);
  }
  EACH (Job, job, revisions.jobs)
    if (!runs_variant(job->benchmark))
      fail(STATUS_BAD_INPUT,
           "benchmark '%s' would run the same program for both revisions; "
           "use {vm} or {folder} in its command",
           job->name);
  return revisions;
}

Campaign *campaign_at_base(const Revisions *revisions) {
  if (!path_inside(revisions->repository, revisions->campaign->path))
    return NULL;
  json_auto_t *key = json_of_text(revisions->base->commit);
  g_autofree char *folder = cache_folder("checkout", key);
  int lock = lock_folder(folder);
  snapshot_check_out(revisions->base, folder);
  close(lock);
  g_autofree char *path = snapshot_path(revisions->base, folder, revisions->campaign->path);
  char *error;
  if (!is_file(path))
    return NULL;
  return campaign_parse(path, read_bytes(path), revisions->campaign->assignments, &error);
}

static Variant *variant_at(const Variant *variant, const Snapshot *snapshot) {
  Variant *copy = g_memdup2(variant, sizeof *variant);
  copy->snapshot = snapshot;
  copy->features = NULL;
  return copy;
}

static Variant *base_variant(const Revisions *revisions, const Variant *variant) {
  Variant *base = variant_at(variant, revisions->base);
  const Variant *old =
      revisions->base_campaign ? campaign_variant(revisions->base_campaign, variant->name) : NULL;
  base->name = g_strconcat(variant->name, BASE_SUFFIX, NULL);
  if (old && !old->revision) {
    base->preset = old->preset;
    base->defines = old->defines;
    base->build = old->build;
    base->relink = old->relink;
    base->executable = old->executable;
    base->artifacts = old->artifacts;
  }
  return base;
}

static GPtrArray *build_pair(const Revisions *revisions, const Variant *variant, guint first_layout,
                             char **error) {
  const Variant *sides[] = {base_variant(revisions, variant), variant_at(variant, revisions->head)};
  GPtrArray *pair = g_ptr_array_new();
  for (size_t side = 0; side < G_N_ELEMENTS(sides); side++) {
    Product *product =
        product_build(sides[side], (guint)revisions->settings.layouts, first_layout, error);
    if (!product) {
      *error = g_strdup_printf("variant '%s': %s", sides[side]->name, *error);
      return NULL;
    }
    const Layout *layout = product->layouts->pdata[0];
    if (g_path_is_absolute(variant->executable) && layout->outputs->len == 1)
      fail(STATUS_BAD_INPUT,
           "variant '%s' would run %s for both revisions; give a path relative to its source",
           variant->name, variant->executable);
    g_ptr_array_add(pair, product);
  }
  return pair;
}

Plan *plan_revisions(const Revisions *revisions, guint first_layout, PairFilter *wanted,
                     const void *context, char **error) {
  Plan *plan = plan_new(revisions->campaign, &revisions->settings, &revisions->selection);
  EACH (Variant, variant, revisions->variants) {
    GPtrArray *pair = NULL;
    EACH (Job, job, revisions->jobs) {
      if (wanted && !wanted(job, variant, context))
        continue;
      pair = pair ?: build_pair(revisions, variant, first_layout, error);
      if (!pair)
        return NULL;
      // A build command's program may read any file of its tree, declared or not.
      if (revisions->unchanged && variant->preset &&
          products_alike(pair->pdata[0], pair->pdata[1])) {
        strings_add(revisions->unchanged, variant->name);
        break;
      }
      plan_add(plan, job, variant->name, pair);
    }
  }
  return plan;
}

Plan *require_plan_revisions(const Revisions *revisions) {
  char *error;
  Plan *plan = plan_revisions(revisions, 1, NULL, NULL, &error);
  if (!plan)
    fail(STATUS_FAILED, "%s", error);
  return plan;
}
