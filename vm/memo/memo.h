// The memo axis: perform: remembers what each (class, selector) resolved to, misses included.
// Unlike the global cache it never evicts an entry; lookup/ tells it when methods change.
// The core includes only this header, which brings in that of the method cache.
#pragma once

#include "bytecode/code.h"
#include "memo/method_cache.h"

#if FACET_MEMO

typedef struct {
  // By class index. A table for each class keeps a class's entries together in memory.
  VECTOR(Table) tables;
  uint64_t hits;
} Memo;

// `selector` may be any value.
ALWAYS_INLINE Code *memo_find(Memo *memo, ClassIndex class_index, Value selector) {
  if (UNLIKELY(class_index >= memo->tables.count || !is_pointer(selector)))
    return NULL;
  Code *target = as_code(table_get(&memo->tables.items[class_index], selector));
  if (LIKELY(target))
    memo->hits++;
  return target;
}

static inline uint64_t memo_hits(const Memo *memo) {
  return memo->hits;
}

size_t memo_bytes(const Memo *memo);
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
static inline size_t memo_bytes(const Memo *memo) {
  return 0;
}
static inline void memo_remember(Memo *memo, ClassIndex class_index, Value selector, Code *target) {
}
static inline void memo_forget(Memo *memo, Value selector) {}
static inline void memo_forget_unmarked(Memo *memo) {}

#endif
