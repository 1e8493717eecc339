// Makes a unit's content from a recording, in either of two ways. A complete unit has every
// method's code and every inherited lookup. The other kind has the code that this run used and the
// lookups that its memo holds, and only the source of the remaining methods.
#include "memo/recording.h"
#include "runtime/vm.h"

// NULL if the program has removed it.
static Class *class_at_exit(Vm *vm, const Group *group) {
  Class *class = class_named(vm, symbol_from_utf8(vm, group->class_name));
  return class && group->class_side ? class->metaclass : class;
}

static bool was_used(Vm *vm, const Class *class, const char *record) {
  Value selector = read_symbol(&(Reader){.vm = vm, .next = (const uint8_t *)record});
  Value method = class ? table_get(&class->methods, selector) : NULL;
  return method && object_has(method, HEADER_LOOKED_UP);
}

static Reference write_methods(Vm *vm, Recording *recording, Group *group, bool complete) {
  const Class *class = complete ? NULL : class_at_exit(vm, group);
  Buffer *out = &recording->content;
  VECTOR_EACH (method, group->methods) {
    const char *record = recording->records.items + method->start;
    size_t start = out->count;
    size_t end = complete || was_used(vm, class, record) ? method->end : method->body;
    buffer_append(out, record, end - method->start);
    VECTOR_PUSH(group->entries, (DirectoryEntry){method->hash, reference_since(out, start)});
  }
  return write_directory(out, &group->entries);
}

// Merges the superclass's methods and its lookups, both sorted, less what the class itself has.
static void inherit_lookups(Group *group) {
  const Group *parent = group->superclass;
  size_t own = 0, method = 0, inherited = 0;
  while (parent && (method < parent->entries.count || inherited < parent->lookups.count)) {
    SavedLookup direct = method < parent->entries.count
                             ? saved_lookup(parent->entries.items[method].hash, 0)
                             : UINT32_MAX;
    bool is_direct =
        inherited == parent->lookups.count || direct < parent->lookups.items[inherited];
    SavedLookup lookup = (is_direct ? direct : parent->lookups.items[inherited]) + 1;
    method += is_direct;
    inherited += !is_direct;
    while (own < group->entries.count && group->entries.items[own].hash < lookup_hash(lookup))
      own++;
    bool overridden =
        own < group->entries.count && group->entries.items[own].hash == lookup_hash(lookup);
    if (!overridden && lookup_levels(lookup) <= MOST_SAVED_LEVELS)
      VECTOR_PUSH(group->lookups, lookup);
  }
}

static int compare_hashes(const void *left, const void *right) {
  return (int)*(const uint32_t *)left - (int)*(const uint32_t *)right;
}

static void write_performed_lookups(Vm *vm, Buffer *out, const Group *group) {
  const Class *class = class_at_exit(vm, group);
  if (!class || class->index >= vm->memo.tables.count)
    return;
  VECTOR(uint32_t) hashes = {0};
  TABLE_EACH (entry, vm->memo.tables.items[class->index])
    VECTOR_PUSH(hashes, object_hash(entry->key));
  if (hashes.count == 0)
    return;
  qsort(hashes.items, hashes.count, sizeof(uint32_t), compare_hashes);
  VECTOR_EACH (lookup, group->lookups)
    if (bsearch(&(uint32_t){lookup_hash(*lookup)}, hashes.items, hashes.count, sizeof(uint32_t),
                compare_hashes))
      buffer_append(out, lookup, sizeof *lookup);
  free(hashes.items);
}

static Reference write_lookups(Vm *vm, Buffer *out, Group *group, bool complete) {
  size_t start = out->count;
  inherit_lookups(group);
  if (complete)
    buffer_append(out, group->lookups.items, group->lookups.count * sizeof(SavedLookup));
  else
    write_performed_lookups(vm, out, group);
  return reference_since(out, start);
}

void recording_finish(Vm *vm, Recording *recording, Unit *unit) {
  bool complete = vm->options.method_cache_save != FACET_SAVE_USED;
  Buffer *out = &recording->content;
  Buffer references = {0};
  VECTOR_EACH (group, recording->groups) {
    write_reference(&references, write_methods(vm, recording, *group, complete));
    write_reference(&references, write_lookups(vm, out, *group, complete));
  }
  size_t start = out->count;
  write_number(out, complete);
  write_text(out, buffer_text(&references));
  buffer_append(out, recording->steps.items, recording->steps.count);
  unit->summary = reference_since(out, start);
  unit->content = buffer_text(out);
  free(references.items);
}
