// A class's cached methods and lookups, in the three ways to load them. `indexed` searches the
// directory, and reads and checks each entry when it first needs it. `lazy` has checked everything
// and has a table of the selectors. `eager` has also decoded the methods and filled the memo.
#include "memo/cache.h"
#include "runtime/vm.h"

static const Unit *unit_of(const CachedMethods *methods) {
  return &methods->origin->unit;
}

static Directory directory_of(const CachedMethods *methods) {
  return unit_directory(unit_of(methods), methods->directory);
}

static Reader record_at(Vm *vm, const CachedMethods *methods, size_t index) {
  return unit_reader(vm, unit_of(methods), directory_entry(directory_of(methods), index).record);
}

bool methods_are_intact(const Unit *unit, Reference directory) {
  if (!unit_has_intact(unit, directory))
    return false;
  Directory entries = unit_directory(unit, directory);
  for (size_t i = 0; i < directory_count(entries); i++)
    if (!unit_has_intact(unit, directory_entry(entries, i).record))
      return false;
  return true;
}

static bool can_read(Vm *vm, const CachedMethods *methods, Reference entry) {
  return vm->options.method_cache_mode != FACET_CACHE_INDEXED ||
         unit_has_intact(unit_of(methods), entry);
}

// From just past the record's name.
static Code *decode(Reader *record, Class *class, Value selector) {
  record->vm->counts.cached_methods += method_record_has_body(*record);
  return read_method(record, class, selector)
             ?: method_in_place_of_lost(record->vm, class, selector);
}

static Code *load(Reader *record, Class *class, Value selector) {
  Code *method = decode(record, class, selector);
  table_put(&class->methods, selector, code_value(method));
  return method;
}

static Code *recover(Vm *vm, Class *class, Value selector) {
  if (origin_recover(vm, class->cached_methods->origin))
    return as_code(table_get(&class->methods, selector));
  return method_in_place_of_lost(vm, class, selector);
}

static Code *find_in_directory(Vm *vm, Class *class, Value selector) {
  CachedMethods *methods = class->cached_methods;
  methods->directory_checked =
      methods->directory_checked || can_read(vm, methods, methods->directory);
  if (!methods->directory_checked)
    return recover(vm, class, selector);
  Directory directory = directory_of(methods);
  for (size_t i = directory_search(directory, object_hash(selector));
       directory_has_hash(directory, i, object_hash(selector)); i++) {
    if (!can_read(vm, methods, directory_entry(directory, i).record))
      return recover(vm, class, selector);
    Reader record = record_at(vm, methods, i);
    if (read_symbol(&record) == selector)
      return load(&record, class, selector);
  }
  return NULL;
}

Code *method_cache_find(Vm *vm, Class *class, Value selector) {
  CachedMethods *methods = class->cached_methods;
  if (methods->complete)
    return NULL;
  if (vm->options.method_cache_mode != FACET_CACHE_LAZY)
    return find_in_directory(vm, class, selector);
  Value index = table_get(&methods->entries, selector);
  if (!index)
    return NULL;
  Reader record = record_at(vm, methods, (size_t)small_integer_value(index));
  read_text(&record);
  return load(&record, class, selector);
}

// With `compiled_only`, it answers whether that was all of them.
static bool load_each(Vm *vm, Class *class, bool compiled_only) {
  bool all = true;
  for (size_t i = 0; i < directory_count(directory_of(class->cached_methods)); i++) {
    Reader record = record_at(vm, class->cached_methods, i);
    Value selector = read_symbol(&record);
    if (compiled_only && !method_record_has_body(record))
      all = false;
    else if (!table_get(&class->methods, selector))
      load(&record, class, selector);
  }
  return all;
}

void method_cache_load_all(Vm *vm, Class *class) {
  CachedMethods *methods = class->cached_methods;
  if (!methods || methods->complete)
    return;
  if (methods_are_intact(unit_of(methods), methods->directory))
    methods->complete = load_each(vm, class, false);
  else
    origin_recover(vm, methods->origin);
}

void cached_methods_install(Vm *vm, Class *class, const CachedMethods *methods) {
  for (size_t i = 0; i < directory_count(directory_of(methods)); i++) {
    Reader record = record_at(vm, methods, i);
    Value selector = read_symbol(&record);
    class_install_method(vm, class, decode(&record, class, selector));
  }
}

void cached_methods_index(Vm *vm, Class *class) {
  CachedMethods *methods = class->cached_methods;
  for (size_t i = 0; i < directory_count(directory_of(methods)); i++) {
    Reader record = record_at(vm, methods, i);
    table_put(&methods->entries, read_symbol(&record), small_integer((int64_t)i));
  }
}

void method_cache_visit(Class *class, Visitor *visitor) {
  if (class->cached_methods)
    table_visit(&class->cached_methods->entries, visitor);
}

void method_cache_release(Class *class) {
  if (class->cached_methods)
    free(class->cached_methods->entries.entries);
}

static size_t lookup_count(const CachedMethods *methods) {
  return methods->lookups.length / sizeof(SavedLookup);
}

static SavedLookup lookup_at(const CachedMethods *methods, size_t index) {
  SavedLookup lookup;
  memcpy(&lookup, unit_of(methods)->content.bytes + methods->lookups.offset + index * sizeof lookup,
         sizeof lookup);
  return lookup;
}

static Class *ancestor_for(Class *class, SavedLookup lookup) {
  for (unsigned levels = lookup_levels(lookup); levels > 0; levels--)
    class = class->superclass;
  return class;
}

Class *method_cache_resolve(Vm *vm, Class *class, Value selector) {
  CachedMethods *methods = class->cached_methods;
  if (vm->method_cache->lookups_are_stale || lookup_count(methods) == 0)
    return class;
  methods->lookups_checked = methods->lookups_checked || can_read(vm, methods, methods->lookups);
  if (!methods->lookups_checked) {
    cache_discard(vm, unit_of(methods), cache_corrupt_later);
    method_cache_forget_lookups(vm);
    return class;
  }
  size_t low = 0;
  for (size_t count = lookup_count(methods); count > 1; count -= count / 2)
    low +=
        lookup_hash(lookup_at(methods, low + count / 2)) <= object_hash(selector) ? count / 2 : 0;
  if (lookup_hash(lookup_at(methods, low)) != object_hash(selector))
    return class;
  vm->counts.saved_lookups++;
  return ancestor_for(class, lookup_at(methods, low));
}

void method_cache_forget_lookups(Vm *vm) {
  if (vm->method_cache)
    vm->method_cache->lookups_are_stale = true;
}

static void remember(Vm *vm, const Class *class, Code *method) {
  as_object(method->selector)->header |= HEADER_LOOKED_UP;
  memo_remember(&vm->memo, class->index, method->selector, method);
}

// Its ancestors have been restored before it.
void cached_methods_restore(Vm *vm, Class *class) {
  CachedMethods *methods = class->cached_methods;
  methods->complete = methods->complete || load_each(vm, class, true);
  TABLE_EACH (entry, class->methods)
    remember(vm, class, as_code(entry->value));
  for (size_t i = 0; !vm->method_cache->lookups_are_stale && i < lookup_count(methods); i++) {
    SavedLookup lookup = lookup_at(methods, i);
    Class *holder = ancestor_for(class, lookup);
    Reader record =
        record_at(vm, holder->cached_methods,
                  directory_search(directory_of(holder->cached_methods), lookup_hash(lookup)));
    remember(vm, class, class_own_method(vm, holder, read_symbol(&record)));
  }
}
