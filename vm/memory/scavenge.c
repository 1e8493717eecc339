// The nursery's collector: Cheney's copying algorithm over eden and one survivor space.
#include "memory/collectors.h"

enum { POISON = 0xDD };

typedef struct {
  Visitor visitor;
  Heap *heap;
  Space to; // the survivor space that is being filled
  bool tenure_all;
  ScavengeWork work;
} Scavenger;

static bool is_in_to_space(const Scavenger *scavenger, Value object) {
  return value_bits(object) - (uintptr_t)scavenger->to.start < YOUNG_SPACE_BYTES;
}

ALWAYS_INLINE Value evacuate(Scavenger *scavenger, Value object) {
  if (object_format(object) == FORMAT_FORWARDER)
    return object_slots(object)[0];
  Heap *heap = scavenger->heap;
  bool tenure =
      scavenger->tenure_all || (uint64_t *)object >= heap->eden + YOUNG_SPACE_BYTES / WORD_SIZE;
  Space *space = tenure ? &heap->old : &scavenger->to;
  size_t slot_count = object_slot_count(object);
  size_t prefix = prefix_words(slot_count);
  size_t words = footprint_words(slot_count);
  const uint64_t *from = (uint64_t *)object - prefix;
  uint64_t *to = space->top;
  space->top += words;
  if (prefix)
    memcpy(to, from, words * WORD_SIZE);
  else
    for (size_t i = 0; i < words; i++)
      to[i] = from[i];
  Value copy = (Value)(to + prefix);
  if (tenure) {
    as_object(copy)->header &= ~HEADER_REMEMBERED;
    cards_adopt(&heap->cards, copy, slot_count);
  }
  as_object(object)->header = header_make(0, FORMAT_FORWARDER, 0);
  object_slots(object)[0] = copy;
  return copy;
}

// Answers whether the slot still refers to a young object. A card may bring a slot here twice.
ALWAYS_INLINE bool update_slot(Scavenger *scavenger, Value *slot) {
  if (!heap_is_young(scavenger->heap, *slot))
    return false;
  if (!is_in_to_space(scavenger, *slot))
    *slot = evacuate(scavenger, *slot);
  return is_in_to_space(scavenger, *slot);
}

static void visit_root(Visitor *visitor, Value *slot) {
  Scavenger *scavenger = (Scavenger *)visitor;
  scavenger->work.root_words++;
  update_slot(scavenger, slot);
}

// Weak slots count as strong here; only a global collection clears them.
ALWAYS_INLINE bool scan_object(Scavenger *scavenger, Value object) {
  bool refers_to_young = false;

  EACH_REFERENCE (slot, scavenger->heap, object)
    refers_to_young |= update_slot(scavenger, slot);
  return refers_to_young;
}

static void scan_carded_slots(Scavenger *scavenger, Value *start, const Value *end) {
  for (Value *slot = start; slot < end; slot++)
    if (update_slot(scavenger, slot))
      *card_of(&scavenger->heap->cards, slot) = 1;
}

// Answers whether the object must be in the remembered set.
ALWAYS_INLINE bool scan_old_object(Scavenger *scavenger, Value object) {
  if (LIKELY(!object_has(object, HEADER_HAS_CARDS)))
    return scan_object(scavenger, object);
  scan_carded_slots(scavenger, object_slots(object), (Value *)object_end(object));
  return false;
}

// The list of arrays grows as objects are tenured, so it is indexed and not pointed into.
static void scan_cards(Scavenger *scavenger) {
  const Cards *cards = &scavenger->heap->cards;
  size_t count = cards->arrays.count;
  if (count == 0)
    return;
  uint8_t *card = card_of(cards, cards->arrays.items[0].start);
  const uint8_t *limit = card_of(cards, cards->arrays.items[count - 1].end - 1) + 1;
  scavenger->work.root_words += (size_t)(limit - card) / WORD_SIZE;
  for (size_t first = 0; (card = memchr(card, 1, (size_t)(limit - card))); card++) {
    Value *start = (Value *)((uintptr_t)(card - cards->table) << CARD_SHIFT);
    Value *end = start + CARD_BYTES / WORD_SIZE;
    *card = 0;
    scavenger->work.survivor_words += CARD_BYTES / WORD_SIZE;
    while (cards->arrays.items[first].end <= start)
      first++;
    for (size_t i = first; i < count && cards->arrays.items[i].start < end; i++) {
      SlotRange array = cards->arrays.items[i];
      scan_carded_slots(scavenger, array.start > start ? array.start : start,
                        array.end < end ? array.end : end);
    }
  }
}

static void scan_remembered(Scavenger *scavenger) {
  ValueVector *remembered = &scavenger->heap->remembered;
  size_t kept = 0;
  VECTOR_EACH (object, *remembered) {
    if (!object_has(*object, HEADER_HAS_CARDS))
      scavenger->work.root_words += object_slot_count(*object);
    if (scan_old_object(scavenger, *object))
      remembered->items[kept++] = *object;
    else
      as_object(*object)->header &= ~HEADER_REMEMBERED;
  }
  remembered->count = kept;
}

ScavengeWork scavenge(Heap *heap, bool tenure_all) {
  Scavenger scavenger = {{visit_root, false}, heap, heap->spare_survivors, tenure_all, {0, 0}};
  uint64_t *young_scan = scavenger.to.start;
  uint64_t *old_scan = heap->old.top;
  const uint64_t *old_top = old_scan;
  heap->client->visit_roots(heap->vm, &scavenger.visitor);
  scan_cards(&scavenger);
  scan_remembered(&scavenger);
  while (young_scan < scavenger.to.top || old_scan < heap->old.top) {
    while (young_scan < scavenger.to.top) {
      Value object = object_starting_at(young_scan);
      young_scan = object_end(object);
      scan_object(&scavenger, object);
    }
    while (old_scan < heap->old.top) {
      Value object = object_starting_at(old_scan);
      old_scan = object_end(object);
      if (scan_old_object(&scavenger, object))
        heap_remember(heap, object);
    }
  }
  if (heap->stress) {
    // A stale reference then fails at once instead of finding the old copy intact.
    memset(heap->eden, POISON, (size_t)(heap->top - heap->eden) * WORD_SIZE);
    memset(heap->survivors.start, POISON,
           (size_t)(heap->survivors.top - heap->survivors.start) * WORD_SIZE);
  }
  heap->spare_survivors = (Space){heap->survivors.start, heap->survivors.start};
  heap->survivors = scavenger.to;
  scavenger.work.survivor_words +=
      (size_t)((scavenger.to.top - scavenger.to.start) + (heap->old.top - old_top));
  return scavenger.work;
}
