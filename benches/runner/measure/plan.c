#include "measure/plan.h"

#include "campaign/template.h"

static GHashTable *watched_new(void) {
  return g_hash_table_new_full(NULL, NULL, NULL, g_free);
}

Plan *plan_new(const Campaign *campaign, const Settings *settings, const Selection *selection) {
  Plan plan = {.campaign = campaign,
               .settings = *settings,
               .selection = *selection,
               .products = g_ptr_array_new(),
               .jobs = g_ptr_array_new(),
               .watched = watched_new()};
  while (plan.settings.seed == 0)
    plan.settings.seed = g_random_int();
  return g_memdup2(&plan, sizeof plan);
}

static bool filter_matches(const char *filter, const Job *job) {
  return g_pattern_match_simple(filter, job->name) ||
         g_pattern_match_simple(filter, job->benchmark->name);
}

GPtrArray *plan_cases(const Campaign *campaign, const Strings *filters) {
  GPtrArray *jobs = g_ptr_array_new();
  g_autoptr(Strings) names = strings_new();
  g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
  EACH (Benchmark, benchmark, campaign->benchmarks) {
    strings_add(names, benchmark->name);
    for (size_t index = 0; index < json_array_size(benchmark->points); index++) {
      Job job = {.benchmark = benchmark, .point = json_array_get(benchmark->points, index)};
      job.key = job.name = case_name(benchmark, job.point);
      bool wanted = filters->len == 0;
      EACH (char, filter, filters) {
        if (filter_matches(filter, &job)) {
          g_hash_table_add(used, filter);
          wanted = true;
        }
      }
      if (wanted)
        g_ptr_array_add(jobs, g_memdup2(&job, sizeof job));
    }
  }
  if (names->len == 0)
    fail(STATUS_BAD_INPUT, "%s needs 'benchmarks:', with at least one", campaign->path);
  EACH (char, filter, filters)
    if (!g_hash_table_contains(used, filter))
      fail(STATUS_BAD_INPUT, "no benchmark matches '%s'; %s", filter, suggestion(filter, names));
  return jobs;
}

void plan_add(Plan *plan, const Job *job, const char *suffix, GPtrArray *products) {
  Job *copy = g_memdup2(job, sizeof *job);
  copy->products = products;
  copy->watched = watched_new();
  if (suffix)
    copy->key = g_strdup_printf("%s (%s)", job->name, suffix);
  g_ptr_array_add(plan->jobs, copy);
  EACH (Product, product, products)
    if (!g_ptr_array_find(plan->products, product, NULL))
      g_ptr_array_add(plan->products, product);
}

Plan *plan_for_variants(const Campaign *campaign, const Selection *selection,
                        const GPtrArray *variants) {
  Plan *plan = plan_new(campaign, &campaign->settings, selection);
  g_autoptr(GPtrArray) jobs = plan_cases(campaign, selection->filters);
  GPtrArray *products = g_ptr_array_new();
  EACH (Variant, variant, variants)
    g_ptr_array_add(products, product_require(variant, (guint)plan->settings.layouts, 1));
  EACH (Job, job, jobs)
    plan_add(plan, job, NULL, products);
  return plan;
}

GPtrArray *job_variants(const Job *job) {
  GPtrArray *variants = g_ptr_array_new();
  EACH (Product, product, job->products)
    g_ptr_array_add(variants, (void *)product->variant);
  return variants;
}

json_t *job_values(const Job *job, const Variant *variant, const Layout *layout) {
  json_t *values = json_object();
  json_put_text(values, "benchmark", job->benchmark->name);
  json_put_text(values, "variant", variant->name);
  if (layout) {
    json_put_text(values, "folder", layout->folder);
    json_put_text(values, "vm", strings_at(layout->outputs, 0));
  }
  json_object_update(values, variant->values);
  json_object_update(values, (json_t *)job->point);
  return values;
}

Strings *job_arguments(const Job *job, const Variant *variant, const Layout *layout) {
  json_auto_t *values = job_values(job, variant, layout);
  Strings *arguments = strings_new();
  EACH (char, word, job->benchmark->command) {
    bool is_vm = same_text(word, "{vm}");
    g_ptr_array_add(arguments, is_vm && layout ? g_strdup(strings_at(layout->outputs, 0))
                                               : template_fill(word, values));
    if (is_vm)
      EACH (char, argument, variant->arguments)
        g_ptr_array_add(arguments, template_fill(argument, values));
  }
  return arguments;
}

// A variable without a value takes the one that facet-bench has.
static char **add_variables(char **environment, const json_t *variables, const json_t *values) {
  const char *name;
  json_t *value;
  json_object_foreach ((json_t *)variables, name, value) {
    g_autofree char *text = json_is_string(value) ? template_fill(json_string_value(value), values)
                                                  : g_strdup(g_getenv(name));
    if (text)
      environment = g_environ_setenv(environment, name, text, true);
  }
  return environment;
}

char **job_environment(const Campaign *campaign, const Job *job, const Variant *variant,
                       const Layout *layout) {
  json_auto_t *values = job_values(job, variant, layout);
  json_auto_t *basics = json_pack("{sn sn sn ss}", "PATH", "HOME", "TMPDIR", "LANG", "C.UTF-8");
  char **environment =
      campaign->inherit_environment ? g_get_environ() : add_variables(NULL, basics, values);
  environment = add_variables(environment, variant->environment, values);
  return add_variables(environment, job->benchmark->environment, values);
}
