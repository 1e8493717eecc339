// The class-unloading family. The classes are gone by the time that callbacks run, so these events
// carry only names. A package is unloaded with the last of its classes.
#include "hooks/state.h"

static void defer_name(Vm *vm, FacetEventKind kind, const char *name) {
  hooks_defer(vm, &(FacetEvent){.kind = kind, .process = running_process(vm), .name = name});
}

static void defer_names(Vm *vm, FacetEventKind kind, const Names *names) {
  if (names->count > 0)
    hooks_defer(vm, &(FacetEvent){.kind = kind,
                                  .process = running_process(vm),
                                  .names = names->items,
                                  .count = names->count});
}

// NULL if it has none.
static const char *package_of(const Class *class, Arena *arena) {
  return class && class->was_named && is_string(class->category) && object_length(class->category)
             ? string_to_utf8(class->category, arena).bytes
             : NULL;
}

static void on_class_unload(Vm *vm, EventKind kind, Value object) {
  HookState *state = vm->hooks.state;
  const Class *class = class_from_object(vm, object);
  const char *name = string_to_utf8(class->name, &state->texts).bytes;
  const char *package = package_of(class, &state->texts);
  ARENA_PUSH(&state->texts, state->unloaded.classes, name);
  if (!class->was_named)
    ARENA_PUSH(&state->texts, state->unloaded.anonymous, name);
  if (package)
    ARENA_PUSH(&state->texts, state->unloaded.packages, package);
  defer_name(vm, FACET_EVENT_CLASS_UNLOAD, name);
}

static int compare_names(const void *left, const void *right) {
  return strcmp(*(const char *const *)left, *(const char *const *)right);
}

// Sorts them, and keeps each once unless it still has a class.
static void keep_empty_packages(Vm *vm, Names *packages) {
  Arena scratch = {0};
  Names inhabited = {0};
  ARENA_PUSH(&scratch, inhabited, "");
  VECTOR_EACH (class, vm->classes)
    ARENA_PUSH(&scratch, inhabited, package_of(*class, &scratch) ?: "");
  qsort(inhabited.items, inhabited.count, sizeof(char *), compare_names);
  qsort(packages->items, packages->count, sizeof(char *), compare_names);
  size_t kept = 0;
  VECTOR_EACH (name, *packages)
    if ((kept == 0 || strcmp(*name, packages->items[kept - 1]) != 0) &&
        !bsearch(name, inhabited.items, inhabited.count, sizeof(char *), compare_names))
      packages->items[kept++] = *name;
  packages->count = kept;
  arena_free(&scratch);
}

static void on_unloading_end(Vm *vm, EventKind kind, Value subject) {
  HookState *state = vm->hooks.state;
  defer_names(vm, FACET_EVENT_CLASSES_UNLOAD, &state->unloaded.classes);
  defer_names(vm, FACET_EVENT_ANONYMOUS_CLASSES_UNLOAD, &state->unloaded.anonymous);
  if (state->unloaded.packages.count > 0)
    keep_empty_packages(vm, &state->unloaded.packages);
  defer_names(vm, FACET_EVENT_PACKAGES_UNLOAD, &state->unloaded.packages);
  VECTOR_EACH (name, state->unloaded.packages)
    defer_name(vm, FACET_EVENT_PACKAGE_UNLOAD, *name);
  defer_name(vm, FACET_EVENT_CLASS_UNLOADING_END, NULL);
  state->unloaded = (Unloaded){0};
  if (state->queue.count == 0)
    arena_free(&state->texts);
}

void hooks_listen_to_unloading(Vm *vm) {
  events_listen(&vm->events, EVENT_CLASS_UNLOAD, on_class_unload);
  events_listen(&vm->events, EVENT_CLASS_UNLOADING_END, on_unloading_end);
}
