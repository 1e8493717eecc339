// merge: joins the shards of one run.
#include "commands/commands.h"
#include "report/report.h"
#include "store/log.h"
#include "support/files.h"

static guint shard_number(const Run *run, const char *which) {
  return (guint)json_number_at(json_object_get(run->manifest, "shard"), which);
}

static void require_match(const Run *first, const Run *run) {
  if (shard_number(run, "count") == 0 || shard_number(run, "index") == 0)
    fail(STATUS_BAD_INPUT, "%s is not a shard; it was run without --shard", run->folder);
  if (!run->finished)
    fail(STATUS_BAD_INPUT, "%s is unfinished; run its command again to resume it", run->folder);
  if (shard_number(run, "count") != shard_number(first, "count"))
    fail(STATUS_BAD_INPUT, "%s is one of %u shards, but %s is one of %u", first->folder,
         shard_number(first, "count"), run->folder, shard_number(run, "count"));
  g_autoptr(Strings) conflicts = manifest_conflicts(first->manifest, run->manifest);
  if (conflicts->len)
    fail(STATUS_BAD_INPUT, "%s does not match %s: %s", run->folder, first->folder,
         strings_at(conflicts, 0));
}

static int by_index(const void *a, const void *b) {
  return (int)shard_number(*(Run *const *)a, "index") -
         (int)shard_number(*(Run *const *)b, "index");
}

static GPtrArray *load_shards(const Strings *folders) {
  GPtrArray *shards = g_ptr_array_new();
  EACH (char, folder, folders) {
    g_ptr_array_add(shards, run_load(folder));
    require_match(shards->pdata[0], shards->pdata[shards->len - 1]);
  }
  g_ptr_array_sort(shards, by_index);
  guint count = shard_number(shards->pdata[0], "count");
  for (guint index = 0; index < MAX(count, shards->len); index++) {
    const Run *run = index < shards->len ? shards->pdata[index] : NULL;
    if (!run || shard_number(run, "index") > index + 1)
      fail(STATUS_BAD_INPUT, "shard %u of %u is missing", index + 1, count);
    if (shard_number(run, "index") <= index)
      fail(STATUS_BAD_INPUT, "shard %u of %u is given twice: %s and %s", index, count,
           ((Run *)shards->pdata[index - 1])->folder, run->folder);
  }
  return shards;
}

// What `rerun` needs.
static void copy_sources_of(const Run *shard, const char *folder) {
  g_autoptr(Strings) names = folder_entries(shard->folder);
  EACH (char, name, names) {
    g_autofree char *from = g_build_filename(shard->folder, name, NULL);
    g_autofree char *to = g_build_filename(folder, name, NULL);
    if ((g_str_has_suffix(name, ".patch") || g_str_has_suffix(name, ".yaml")) && !is_file(to))
      copy_tree(from, to);
  }
}

int command_merge(const Options *options) {
  Format *format = format_named(options->format);
  GPtrArray *shards = load_shards(options->operands);
  json_t *manifest = json_deep_copy(((Run *)shards->pdata[0])->manifest);
  json_t *machines = json_object_get(manifest, "machines");
  json_object_del(manifest, "shard");
  json_array_clear(machines);
  EACH (Run, shard, shards)
    json_array_extend(machines, json_object_get(shard->manifest, "machines"));
  Run *run = run_create(unused_folder(options, "merged"), manifest);
  copy_sources_of(shards->pdata[0], run->folder);
  EACH (Run, shard, shards) {
    g_autoptr(GString) text = log_rounds(shard);
    log_commit(run, text);
  }
  log_finish(run);
  return conclude_run(run, format);
}
