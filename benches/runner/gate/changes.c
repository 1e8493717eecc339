// How the campaign itself has changed since the base, since that can hide a regression.
#include "gate/gate.h"
#include "measure/manifest.h"

static json_t *definitions_of(const Campaign *campaign, const GPtrArray *variants) {
  json_t *definitions = json_object();
  EACH (Benchmark, benchmark, campaign->benchmarks) {
    json_t *cases = json_pack("[sf]", measure_names[benchmark->measure], benchmark->margin);
    for (size_t index = 0; index < json_array_size(benchmark->points); index++) {
      Job job = {.benchmark = benchmark, .point = json_array_get(benchmark->points, index)};
      json_array_append(cases, (json_t *)job.point);
      json_array_append_new(cases, job_workload(campaign, &job, variants));
    }
    json_object_set_new(definitions, benchmark->name, cases);
  }
  return definitions;
}

static void add_list(Strings *remarks, const char *heading, Strings *names) {
  g_autofree char *list = strings_join(names, ", ");
  if (names->len)
    strings_add_format(remarks, "%s: %s.", heading, list);
  g_ptr_array_unref(names);
}

void list_changes(const Revisions *revisions, Strings *remarks) {
  const Campaign *campaign = revisions->campaign;
  Strings *muted = strings_new();
  EACH (Benchmark, benchmark, campaign->benchmarks)
    if (benchmark->muted)
      strings_add_format(muted, "%s (%s)", benchmark->name, benchmark->muted);
  add_list(remarks, "Muted, and not measured", muted);
  if (!revisions->base_campaign) {
    strings_add(remarks, "The base does not have this campaign, so all benchmarks count as new.");
    return;
  }
  json_auto_t *before = definitions_of(revisions->base_campaign, revisions->variants);
  json_auto_t *after = definitions_of(campaign, revisions->variants);
  Strings *added = strings_new();
  Strings *edited = strings_new();
  const char *name;
  json_t *definition;
  json_object_foreach (after, name, definition) {
    if (!json_equal(definition, json_object_get(before, name)))
      strings_add(json_object_get(before, name) ? edited : added, name);
    json_object_del(before, name);
  }
  add_list(remarks, "New", added);
  add_list(remarks, "Edited, and run in the new form on both revisions", edited);
  add_list(remarks, "Removed", json_keys(before));
  EACH (Variant, variant, revisions->variants)
    if (!campaign_variant(revisions->base_campaign, variant->name))
      strings_add_format(remarks, "Variant %s is new, and has no base to compare with.",
                         variant->name);
  if (revisions->base_campaign->gate_settings.margin < campaign->gate_settings.margin)
    strings_add_format(remarks, "The margin was widened from %g%%.",
                       100 * revisions->base_campaign->gate_settings.margin);
}
