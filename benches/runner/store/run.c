#include "store/run.h"

#include "store/log.h"
#include "support/files.h"

bool is_run(const char *folder) {
  g_autofree char *path = g_build_filename(folder, MANIFEST_FILE, NULL);
  return is_file(path);
}

json_t *manifest_new(const char *name, const Settings *settings, bool paired) {
  g_autoptr(GDateTime) now = g_date_time_new_now_utc();
  g_autofree char *started = g_date_time_format(now, "%FT%TZ");
  return json_pack("{si ss so ss sb so s{} s[]}", "format", RUN_FORMAT, "version", FACET_VERSION,
                   "name", json_of_text(name), "started", started, "paired", paired, "settings",
                   settings_to_json(settings), "variants", "cases");
}

bool manifest_has_case(const json_t *manifest, size_t index) {
  const json_t *shard = json_object_get(manifest, "shard");
  size_t count = (size_t)json_number_at(shard, "count");
  return count == 0 || index % count + 1 == (size_t)json_number_at(shard, "index");
}

// The part of a manifest that gives its samples their meaning.
static json_t *essence_of(const json_t *manifest) {
  json_t *variants = json_object();
  json_t *cases = json_object();
  const char *name;
  size_t index;
  json_t *item;
  json_object_foreach (json_object_get(manifest, "variants"), name, item)
    json_object_set(variants, name, json_object_get(item, "identity"));
  json_array_foreach (json_object_get(manifest, "cases"), index, item)
    json_object_set(cases, json_text_at(item, "key"), item);
  const json_t *settings = json_object_get(manifest, "settings");
  return json_pack("{so so sf}", "variant", variants, "benchmark", cases, "confidence",
                   round(json_number_at(settings, "confidence") * 1e9) / 1e9);
}

Strings *manifest_conflicts(const json_t *old, const json_t *new) {
  json_auto_t *before = essence_of(old);
  json_auto_t *after = essence_of(new);
  Strings *conflicts = strings_new();
  json_differences(before, after, "", conflicts);
  return conflicts;
}

static Case *case_new(const json_t *record) {
  Case *self = g_new0(Case, 1);
  const json_t *warmup = json_object_get(record, "warmup");
  self->record = record;
  self->key = json_text_at(record, "key");
  self->name = json_text_at(record, "name");
  self->benchmark = json_text_at(record, "benchmark");
  self->measure = json_text_at(record, "measure");
  self->variants = json_strings_at(record, "variants");
  self->margin = json_number_at(record, "margin");
  self->warmup = json_is_integer(warmup) ? (int)json_integer_value(warmup) : -1;
  self->by_mean = same_text(json_text_at(record, "reduce"), "mean");
  self->series = g_ptr_array_new();
  self->series_by_name = g_hash_table_new(g_str_hash, g_str_equal);
  self->failures = g_new0(Failure, self->variants->len);
  return self;
}

static Run *run_new(const char *folder, json_t *manifest) {
  Run *run = g_new0(Run, 1);
  run->folder = g_strdup(folder);
  run->manifest = manifest;
  run->paired = json_is_true(json_object_get(manifest, "paired"));
  run->cases = g_ptr_array_new();
  run->cases_by_key = g_hash_table_new(g_str_hash, g_str_equal);
  run->log = -1;
  bool sound = settings_from_json(json_object_get(manifest, "settings"), &run->settings);
  size_t index;
  json_t *record;
  json_array_foreach (json_object_get(manifest, "cases"), index, record) {
    if (!manifest_has_case(manifest, index))
      continue;
    Case *self = case_new(record);
    self->index = index;
    g_ptr_array_add(run->cases, self);
    sound &= g_hash_table_insert(run->cases_by_key, (char *)self->key, self) && self->variants->len;
  }
  if (!sound)
    fail(STATUS_BAD_INPUT, "%s/" MANIFEST_FILE ": its settings or cases are damaged", folder);
  return run;
}

Run *run_load(const char *folder) {
  if (!is_run(folder))
    fail(STATUS_BAD_INPUT, "%s is not a run: it has no " MANIFEST_FILE, folder);
  g_autofree char *path = g_build_filename(folder, MANIFEST_FILE, NULL);
  json_error_t error;
  json_t *manifest = json_load_file(path, 0, &error);
  if (!manifest)
    fail(STATUS_BAD_INPUT, "%s:%d: %s", path, error.line, error.text);
  if (json_number_at(manifest, "format") != RUN_FORMAT)
    fail(STATUS_BAD_INPUT, "%s has format %g, and this facet-bench reads format %d", path,
         json_number_at(manifest, "format"), RUN_FORMAT);
  Run *run = run_new(folder, manifest);
  log_read(run);
  return run;
}

void run_save_manifest(Run *run) {
  json_object_set_new(run->manifest, "settings", settings_to_json(&run->settings));
  g_autofree char *path = g_build_filename(run->folder, MANIFEST_FILE, NULL);
  g_autofree char *text = json_dumps(run->manifest, JSON_INDENT(1) | JSON_REAL_PRECISION(15));
  g_autofree char *whole = g_strconcat(text, "\n", NULL);
  write_file(path, whole);
}

Run *run_create(const char *folder, json_t *manifest) {
  make_folder(folder);
  run_save_manifest(run_new(folder, manifest));
  return run_load(folder);
}
