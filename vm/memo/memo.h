// The memo axis: perform: remembers what each (class, selector) resolved to, misses included.
// Unlike the global cache it never evicts an entry; lookup/ tells it when methods change.
#pragma once

#include "bytecode/code.h"

#if FACET_MEMO

typedef struct {
  Value selector;
  Code *target;
  ClassIndex class_index;
} MemoEntry;

typedef struct {
  MemoEntry *entries;
  size_t count, capacity;
  uint64_t hits;
} Memo;

static inline MemoEntry *memo_probe(const Memo *memo, ClassIndex class_index, Value selector) {
  for (size_t index = object_hash(selector) + (size_t)class_index * 0x9E3779B1U;; index++) {
    MemoEntry *entry = &memo->entries[index & (memo->capacity - 1)];
    if ((entry->selector == selector && entry->class_index == class_index) || !entry->selector)
      return entry;
  }
}

static inline Code *memo_find(Memo *memo, ClassIndex class_index, Value selector) {
  Code *target = memo->count ? memo_probe(memo, class_index, selector)->target : NULL;
  memo->hits += target != NULL;
  return target;
}

static inline uint64_t memo_hits(const Memo *memo) {
  return memo->hits;
}

void memo_remember(Memo *memo, ClassIndex class_index, Value selector, Code *target);

// Everything if `selector` is NULL.
void memo_forget(Memo *memo, Value selector);
void memo_forget_unmarked(Memo *memo);

#else

typedef struct {
} Memo;

static inline Code *memo_find(Memo *memo, ClassIndex class_index, Value selector) {
  return NULL;
}
static inline uint64_t memo_hits(const Memo *memo) {
  return 0;
}
static inline void memo_remember(Memo *memo, ClassIndex class_index, Value selector, Code *target) {
}
static inline void memo_forget(Memo *memo, Value selector) {}
static inline void memo_forget_unmarked(Memo *memo) {}

#endif
