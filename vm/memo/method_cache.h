// The saved memo, as the core sees it: a file of the compiled and resolved methods of the paths
// that a program loads. A cached method is always the one that its source would compile to; when
// the cache cannot vouch for that, it reports why and goes back to the source.
#pragma once

#include "bytecode/code.h"
#include "facet/facet.h"

typedef struct MethodCache MethodCache;

#if FACET_MEMO

// As the VM's options say. Saving writes the file only if something has changed.
void method_cache_open(Vm *vm);
void method_cache_save(Vm *vm);
void method_cache_destroy(Vm *vm);

// For any class, as it is marked and freed.
void method_cache_visit(Class *class, Visitor *visitor);
void method_cache_release(Class *class);

// In place of load_path, if the VM has a cache.
FacetResult method_cache_load(Vm *vm, const char *path);

// For a class with `cached_methods`: puts a method in its table, or answers NULL if it has none.
Code *method_cache_find(Vm *vm, Class *class, Value selector);

// For any class: afterwards all its cached methods are in its table.
void method_cache_load_all(Vm *vm, Class *class);

// For a class with `cached_methods`: itself or an ancestor, below which none has the selector.
Class *method_cache_resolve(Vm *vm, Class *class, Value selector);

// After a change to the methods of a class with `cached_methods`, or to the hierarchy.
void method_cache_forget_lookups(Vm *vm);

static inline bool class_has_cached_methods(const Class *class) {
  return class->cached_methods != NULL;
}

#else

static inline void method_cache_open(Vm *vm) {}
static inline void method_cache_save(Vm *vm) {}
static inline void method_cache_destroy(Vm *vm) {}
static inline void method_cache_visit(Class *class, Visitor *visitor) {}
static inline void method_cache_release(Class *class) {}
static inline FacetResult method_cache_load(Vm *vm, const char *path) {
  abort();
}
static inline Code *method_cache_find(Vm *vm, Class *class, Value selector) {
  return NULL;
}
static inline void method_cache_load_all(Vm *vm, Class *class) {}
static inline Class *method_cache_resolve(Vm *vm, Class *class, Value selector) {
  return class;
}
static inline void method_cache_forget_lookups(Vm *vm) {}
static inline bool class_has_cached_methods(const Class *class) {
  return false;
}

#endif
