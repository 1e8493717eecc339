// What the parts of memory/ share with each other.
#pragma once

#include "memory/heap.h"

typedef struct {
  size_t root_words;     // with those of remembered objects
  size_t survivor_words; // copied, or under dirty cards: the work that grows with eden
} ScavengeWork;

// Empties eden. Objects that survive for the second time, or all of them, move to old space.
ScavengeWork scavenge(Heap *heap, bool tenure_all);

// Collects old space and the pinned objects. The nursery must be empty.
void mark_and_compact(Heap *heap);

void heap_free_pinned(Heap *heap, Value object);

// The slots that hold Values.
#define EACH_REFERENCE(slot, heap, object)                                                         \
  for (uint64_t raw_ = heap_raw_fields(heap, object), left_ = object_pointer_count(object),        \
                once_ = 1;                                                                         \
       once_; once_ = 0)                                                                           \
    for (Value *slot = object_slots(object); left_ > 0; slot++, left_--, raw_ >>= 1)               \
      if (!(raw_ & 1))

// The object whose memory starts here, with or without a word for its slot count.
static inline Value object_starting_at(uint64_t *start) {
  return (Value)(start + (*start >> HEADER_SLOTS_SHIFT == HEADER_SLOTS_OVERFLOW));
}

static inline uint64_t *object_end(Value object) {
  return (uint64_t *)object + 1 + size_max(object_slot_count(object), 1);
}
