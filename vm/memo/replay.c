// Loads a path from its unit: runs its scripts, defines its classes, and gives each class its
// cached methods. A class that is still blank gets them as they are needed; any other, at once.
#include "memo/cache.h"
#include "runtime/vm.h"
#include "smalltalk/traits.h"

typedef struct {
  bool complete;
  Reader references; // two for each group
  Reader steps;
} Summary;

static Reader read_nested(Reader *reader) {
  Text text = read_text(reader);
  return (Reader){.vm = reader->vm, .next = (const uint8_t *)text.bytes, .end = reader->next};
}

static Summary read_summary(Vm *vm, const Unit *unit) {
  Summary summary = {.steps = unit_reader(vm, unit, unit->summary)};
  summary.complete = read_number(&summary.steps);
  summary.references = read_nested(&summary.steps);
  return summary;
}

bool unit_is_complete(Vm *vm, const Unit *unit) {
  return read_summary(vm, unit).complete;
}

bool unit_is_intact(Vm *vm, const Unit *unit) {
  if (!unit_has_intact(unit, unit->summary))
    return false;
  if (vm->options.method_cache_mode == FACET_CACHE_INDEXED)
    return true;
  if (!unit_fetch(unit))
    return false;
  for (Reader reader = read_summary(vm, unit).references; reader.next < reader.end;)
    if (!methods_are_intact(unit, read_reference(&reader)) ||
        !unit_has_intact(unit, read_reference(&reader)))
      return false;
  return true;
}

static void read_classes(Reader *reader, Package *package) {
  for (size_t count = read_number(reader); count > 0; count--) {
    DeclaredClass class = {.definition.name = read_symbol(reader)};
    class.superclass_name = read_literal(reader);
    class.traits = read_literal(reader);
    class.class_traits = read_literal(reader);
    read_definition(reader, &class.definition);
    class.initializes = read_number(reader);
    class.source = read_source(reader);
    ARENA_PUSH(&package->arena, package->classes, class);
  }
}

static void read_loose_methods(Reader reader, Package *package) {
  while (reader.next < reader.end) {
    DeclaredMethod method = {.class_name = read_symbol(&reader)};
    method.class_side = read_number(&reader);
    method.protocol = read_literal(&reader);
    method.source = read_source(&reader);
    ARENA_PUSH(&package->arena, package->methods, method);
  }
}

typedef struct {
  Class *class; // NULL if the methods do not fit the class that has its name now
  bool declared, defines_nil_test, is_blank;
  CachedMethods methods;
} Group;

typedef VECTOR(Group) Groups;

// No method is in the way, and no cache holds a lookup that has passed through it.
static bool is_blank(const Class *class) {
  return class->methods.count == 0 && !class->stored_methods && !class->cached_methods &&
         !class->searched;
}

static Group read_group(Summary *summary, Origin *origin) {
  Reader *reader = &summary->steps;
  Value name = read_symbol(reader);
  Class *class = class_named(reader->vm, name);
  if (class && class->name != name)
    class = NULL;
  if (read_number(reader) && class)
    class = class->metaclass;
  Group group = {.declared = read_number(reader), .methods.origin = origin};
  group.defines_nil_test = read_number(reader);
  uint64_t fingerprint = read_number(reader);
  group.class = class && layout_fingerprint(class) == fingerprint ? class : NULL;
  group.is_blank = class && is_blank(class);
  group.methods.directory = read_reference(&summary->references);
  // Most class sides have no methods, and loading asks each for its initializer.
  group.methods.complete = directory_is_empty(group.methods.directory);
  group.methods.lookups = read_reference(&summary->references);
  return group;
}

// What keeps the groups from being used, or NULL.
static const char *read_groups(Summary *summary, Origin *origin, Arena *arena, Groups *groups) {
  const char *problem = NULL;
  for (size_t count = read_number(&summary->steps); count > 0; count--) {
    Group group = read_group(summary, origin);
    if (!group.class)
      problem = "are for classes with other variables; the next run rebuilds them";
    else if (!group.is_blank && !methods_are_intact(&origin->unit, group.methods.directory))
      problem = cache_corrupt_later;
    ARENA_PUSH(arena, *groups, group);
  }
  return problem;
}

// Pools are found by name, so their variables must be bound before the names can change.
static bool uses_pools(Class *class) {
  for (class = class_instance_side(class); class; class = class->superclass)
    if (object_slot_count(class->pool_names) > 0)
      return true;
  return false;
}

static void attach(Vm *vm, const Group *group) {
  Class *class = group->class;
  class->cached_methods = ARENA_NEW(&vm->method_cache->arena, CachedMethods, 1);
  *class->cached_methods = group->methods;
  if (vm->options.method_cache_mode == FACET_CACHE_LAZY)
    cached_methods_index(vm, class);
  if (group->defines_nil_test)
    lookup_note_nil_test(vm);
}

static void use_groups(Vm *vm, const Groups *groups) {
  VECTOR_EACH (group, *groups) {
    if (group->is_blank) {
      attach(vm, group);
      continue;
    }
    cached_methods_install(vm, group->class, &group->methods);
    if (group->declared)
      method_cache_forget_lookups(vm);
  }
  VECTOR_EACH (group, *groups) {
    if (group->is_blank && uses_pools(group->class))
      method_cache_load_all(vm, group->class);
    if (group->is_blank && vm->options.method_cache_mode == FACET_CACHE_EAGER)
      cached_methods_restore(vm, group->class);
  }
}

static bool compile_from_source(Package *package, const Origin *origin) {
  return package_compile(package);
}

static bool give_methods(Summary *summary, Package *package, Origin *origin) {
  Groups groups = {0};
  const char *problem = read_groups(summary, origin, &package->arena, &groups);
  VECTOR_EACH (group, groups)
    package_note_methods_for(package, group->class);
  if (problem) {
    cache_discard(package->vm, &origin->unit, problem);
    return origin_reread(package->vm, origin, compile_from_source);
  }
  size_t bytes_before = heap_tenured_bytes(&package->vm->heap);
  use_groups(package->vm, &groups);
  heap_expect_survival(&package->vm->heap, bytes_before);
  return package_compile(package);
}

static FacetResult replay_package(Vm *vm, Summary *summary, Origin *origin) {
  Package package = {.vm = vm, .needs_its_classes = read_number(&summary->steps)};
  read_classes(&summary->steps, &package);
  read_loose_methods(read_nested(&summary->steps), &package);
  FacetResult result = package_define(&package) && give_methods(summary, &package, origin)
                           ? package_initialize(&package)
                           : FACET_ERROR;
  arena_free(&package.arena);
  return result;
}

FacetResult unit_replay(Vm *vm, const Unit *unit) {
  Summary summary = read_summary(vm, unit);
  FacetResult result = FACET_OK;
  for (size_t packages = 0; result == FACET_OK && summary.steps.next < summary.steps.end;) {
    if (read_number(&summary.steps) == STEP_PACKAGE) {
      Origin *origin = ARENA_NEW(&vm->method_cache->arena, Origin, 1);
      *origin = (Origin){.unit = *unit, .number = packages++};
      result = replay_package(vm, &summary, origin);
    } else {
      Script script = {.commented_class = read_literal(&summary.steps)};
      script.source = read_source(&summary.steps);
      result = script_run(vm, script);
    }
  }
  return result;
}
