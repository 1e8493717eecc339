// The method cache's life: opening it, choosing between it and the source for each path, and
// saving it.
#include "memo/cache.h"

#include <errno.h>
#include <unistd.h>

#include "runtime/vm.h"

static void report(Vm *vm, const char *problem, const char *detail) {
  vm_report(vm, "%s: warning: %s%s\n", vm->options.method_cache, problem, detail);
}

static void report_refusal(Vm *vm) {
  if (errno)
    report(vm, "cannot read the method cache, so it is not used: ", strerror(errno));
  else
    report(vm, "this is not a method cache, so it is neither used nor overwritten", "");
}

static Text keep(MethodCache *cache, Text text) {
  return (Text){arena_copy_text(&cache->arena, text), text.length};
}

// Through any symbolic links, if the file exists.
static Text absolute_path(MethodCache *cache, const char *path) {
  char *real = realpath(path, NULL);
  Text absolute = keep(cache, text_of(real ?: path));
  free(real);
  return absolute;
}

void method_cache_open(Vm *vm) {
  if (!vm->options.method_cache)
    return;
  MethodCache *cache = vm->method_cache = allocate_zeroed(1, sizeof(MethodCache));
  cache->path = absolute_path(cache, vm->options.method_cache).bytes;
  CacheState state = cache_file_open(vm, &cache->file);
  cache->must_rewrite = state != CACHE_READ;
  if (state == CACHE_DAMAGED) {
    report(vm, "the method cache is truncated or corrupt", "; rebuilding it");
  } else if (state == CACHE_OTHER_VERSION) {
    report(vm, "the method cache is from another version of Facet", "; rebuilding it");
  } else if (state == CACHE_REFUSED) {
    report_refusal(vm);
    method_cache_destroy(vm);
  }
}

static void update(MethodCache *cache, Unit unit, Recording *recording) {
  ARENA_PUSH(&cache->arena, cache->updates, (Update){unit, recording});
  cache->must_rewrite = true;
}

void cache_discard(Vm *vm, const Unit *unit, const char *reason) {
  vm_report(vm, "%s: warning: the cached methods of %.*s %s\n", vm->options.method_cache,
            TEXT_ARGUMENTS(unit->path), reason);
  update(vm->method_cache, (Unit){.path = unit->path, .absolute_path = unit->absolute_path}, NULL);
}

static FacetResult load_from_source(Vm *vm, Unit unit) {
  Stamps stamps = stamps_begin();
  Recording *recording = NULL;
  FacetResult result = record_path(vm, unit.path.bytes, &stamps, &recording);
  unit.stamps = keep(vm->method_cache, buffer_text(&stamps.bytes));
  free(stamps.bytes.items);
  if (recording)
    update(vm->method_cache, unit, recording);
  return result;
}

// Renews the stamps of files that were touched but are the same.
static Freshness check_sources(Vm *vm, const char *path, Unit *unit) {
  Stamps stamps = stamps_begin();
  Freshness freshness = stamps_check(vm, path, unit->stamps, &stamps);
  if (freshness == SOURCES_SAME && !text_equals(unit->stamps, buffer_text(&stamps.bytes))) {
    unit->stamps = keep(vm->method_cache, buffer_text(&stamps.bytes));
    update(vm->method_cache, *unit, NULL);
  }
  free(stamps.bytes.items);
  return freshness;
}

static bool is_saved_as_wanted(Vm *vm, const Unit *unit) {
  FacetCacheSave wanted = vm->options.method_cache_save;
  return wanted == FACET_SAVE_DEFAULT || (wanted == FACET_SAVE_ALL) == unit_is_complete(vm, unit);
}

FacetResult method_cache_load(Vm *vm, const char *path) {
  MethodCache *cache = vm->method_cache;
  struct stat status;
  if (stat(path, &status) != 0 || !(S_ISREG(status.st_mode) || S_ISDIR(status.st_mode)))
    return load_path(vm, path);
  Unit blank = {.path = keep(cache, text_of(path)), .absolute_path = absolute_path(cache, path)};
  Unit *unit = units_find(&cache->file.units, &blank);
  if (!unit)
    return load_from_source(vm, blank);
  Freshness freshness = check_sources(vm, path, unit);
  if (freshness == SOURCES_UNREADABLE)
    return FACET_ERROR;
  if (freshness == SOURCES_CHANGED)
    cache_discard(vm, unit, "are stale; rebuilding them");
  else if (!unit_is_intact(vm, unit))
    cache_discard(vm, unit, "are corrupt; rebuilding them");
  else if (is_saved_as_wanted(vm, unit))
    return unit_replay(vm, unit);
  return load_from_source(vm, blank);
}

// The file may no longer be the one that this VM has read, so no content is carried over from that.
static void apply_update(Vm *vm, Units *units, Update *change) {
  Unit *old = units_find(units, &change->unit);
  if (change->unit.file) {
    if (old && memcmp(&old->summary, &change->unit.summary, sizeof(Reference)) == 0)
      old->stamps = change->unit.stamps;
    return;
  }
  if (change->recording)
    recording_finish(vm, change->recording, &change->unit);
  if (old)
    *old = change->unit;
  else
    VECTOR_PUSH(*units, change->unit);
}

static void apply_updates(Vm *vm, Units *units) {
  MethodCache *cache = vm->method_cache;
  VECTOR_EACH (change, cache->updates)
    apply_update(vm, units, change);
  VECTOR_KEEP(*units, unit,
              unit->content.length > 0 &&
                  access(keep(cache, unit->absolute_path).bytes, F_OK) == 0 && unit_fetch(unit));
}

// It reads the file again, to keep what other VMs have saved meanwhile.
void method_cache_save(Vm *vm) {
  if (!vm->method_cache || !vm->method_cache->must_rewrite)
    return;
  vm->method_cache->must_rewrite = false;
  CacheFile current;
  if (cache_file_open(vm, &current) == CACHE_REFUSED) {
    report_refusal(vm);
  } else {
    apply_updates(vm, &current.units);
    if (!cache_file_write(vm, &current.units))
      report(vm, "cannot save the method cache: ", strerror(errno));
  }
  cache_file_close(&current);
}

void method_cache_destroy(Vm *vm) {
  MethodCache *cache = vm->method_cache;
  if (!cache)
    return;
  VECTOR_EACH (change, cache->updates)
    recording_free(change->recording);
  cache_file_close(&cache->file);
  arena_free(&cache->arena);
  free(cache);
  vm->method_cache = NULL;
}
