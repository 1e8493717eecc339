// Card marking for the long arrays of old space, so that a scavenge looks only near the slots that
// were stored into. Any array may still be remembered whole instead, like a small object.
#pragma once

#include "object/object.h"
#include "support/vector.h"

enum { CARD_SHIFT = 7, CARD_BYTES = 1 << CARD_SHIFT, CARDED_ARRAY_SLOTS = 2048 };

typedef struct {
  Value *start, *end;
} SlotRange;

typedef struct {
  uint8_t *table;           // indexed by a slot's address, shifted right; 1 where it is dirty
  VECTOR(SlotRange) arrays; // by address
} Cards;

static inline uint8_t *card_of(const Cards *cards, const Value *slot) {
  return cards->table + ((uintptr_t)slot >> CARD_SHIFT);
}

// Call it for each object that comes to lie at the top of old space.
static inline void cards_adopt(Cards *cards, Value object, size_t slot_count) {
  if (LIKELY(slot_count < CARDED_ARRAY_SLOTS) ||
      (object_format(object) != FORMAT_INDEXABLE && object_format(object) != FORMAT_WEAK))
    return;
  as_object(object)->header |= HEADER_HAS_CARDS;
  VECTOR_PUSH(cards->arrays, (SlotRange){object_slots(object), object_slots(object) + slot_count});
}
