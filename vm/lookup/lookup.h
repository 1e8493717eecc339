// Method lookup and the caches in front of it: an inline cache at each site, and one global cache
// behind those. Every change to a class's methods goes through here, so no cache is ever stale.
#pragma once

#include "bytecode/code.h"

enum { GLOBAL_CACHE_SIZE = 2048 };

typedef struct {
  Value selector;
  uint64_t class_index;
  Code *target;
  uint64_t padding;
} GlobalCacheEntry;

typedef struct {
  // Some class beyond Object and UndefinedObject defines isNil or notNil.
  bool nil_tests_overridden;
  VECTOR(Code *) code_with_caches;
  Table not_understood; // by selector, the method that stands in for a missing one
  uint64_t full_lookups, global_cache_hits;
  GlobalCacheEntry global_cache[GLOBAL_CACHE_SIZE];
} Lookup;

static inline size_t global_cache_index(ClassIndex class_index, Value selector) {
  return (class_index ^ object_hash(selector)) % GLOBAL_CACHE_SIZE;
}

// In this class alone; NULL if it has none.
Code *class_own_method(Vm *vm, Class *class, Value selector);

// Up the superclass chain, without any cache; NULL if there is none.
Code *lookup_method(Vm *vm, Class *class, Value selector);

// What a send runs: the method, or a stand-in that sends doesNotUnderstand:. The result may be
// cached until a method with the selector changes, or the hierarchy does.
Code *lookup_target(Vm *vm, Class *class, Value selector);
Code *lookup_cached(Vm *vm, ClassIndex class_index, Value selector);

// Fills the cache of a site in `code`.
Code *lookup_at_site(Vm *vm, Code *code, Site *site, ClassIndex class_index);

// What perform: runs. It has no site, and only the memo remembers it.
Code *lookup_for_perform(Vm *vm, ClassIndex class_index, Value selector);

// The interpreter's opcodes stand for these methods, so they cannot be changed.
bool method_is_sealed(Vm *vm, Class *class, Value selector);

// The interpreter answers isNil and notNil by itself, until it is told that a class defines one.
bool selector_is_nil_test(Value selector);
void lookup_note_nil_test(Vm *vm);

void class_install_method(Vm *vm, Class *class, Code *method);
bool class_remove_method(Vm *vm, Class *class, Value selector);

void lookup_forget_all(Vm *vm);
void lookup_forget_unmarked(Lookup *lookup);
void lookup_destroy(Lookup *lookup);
