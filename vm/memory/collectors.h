// What the parts of memory/ share with each other.
#pragma once

#include "memory/heap.h"

// Empties eden. Objects that survive for the second time, or all of them, move to old space.
// Answers how many words it had to look at.
size_t scavenge(Heap *heap, bool tenure_all);

// Collects old space and the pinned objects. The nursery must be empty.
void mark_and_compact(Heap *heap);

void heap_free_pinned(Heap *heap, Value object);

// The object whose memory starts here, with or without a word for its slot count.
static inline Value object_starting_at(uint64_t *start) {
  return (Value)(start + (*start >> HEADER_SLOTS_SHIFT == HEADER_SLOTS_OVERFLOW));
}

static inline uint64_t *object_end(Value object) {
  return (uint64_t *)object + 1 + size_max(object_slot_count(object), 1);
}
