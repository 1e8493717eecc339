// The global collector. It marks every live word of old space in a bitmap, from which an
// object's new address follows by counting bits, and then slides the objects down in one pass.
// Pinned objects are marked in their headers and swept.
#include "memory/collectors.h"
#include "support/bitset.h"
#include "support/pages.h"

typedef struct {
  Visitor visitor;
  Heap *heap;
  uint64_t *live_words;
  size_t bitmap_words;
  size_t *live_before; // for each word of the bitmap, the set bits in front of it
  uint64_t *dense_end; // nothing below this address moves
  ValueVector pending, weak;
  uint64_t *instantiated; // a bit for each class index
} Compactor;

static size_t word_index(const Compactor *compactor, const void *address) {
  return (size_t)((const uint64_t *)address - compactor->heap->old.start);
}

static bool is_marked(const Compactor *compactor, Value value) {
  if (!is_pointer(value) || !value)
    return true;
  if (heap_is_old(compactor->heap, value))
    return bitset_has(compactor->live_words, word_index(compactor, value));
  return object_has(value, HEADER_MARKED);
}

static void mark_words(uint64_t *bitmap, size_t first, size_t count) {
  while (count > 0) {
    size_t run = size_min(count, 64 - first % 64);
    bitmap[first / 64] |= UINT64_MAX >> (64 - run) << (first % 64);
    first += run;
    count -= run;
  }
}

ALWAYS_INLINE void mark(Compactor *compactor, Value value) {
  if (is_marked(compactor, value))
    return;
  if (heap_is_old(compactor->heap, value)) {
    size_t slot_count = object_slot_count(value);
    mark_words(compactor->live_words, word_index(compactor, value) - prefix_words(slot_count),
               footprint_words(slot_count));
  } else {
    as_object(value)->header |= HEADER_MARKED;
  }
  VECTOR_PUSH(compactor->pending, value);
}

static void mark_slot(Visitor *visitor, Value *slot) {
  mark((Compactor *)visitor, *slot);
}

// Weak objects have no named slots (see class_compute_layout), so all their slots are weak.
static void mark_pending(Compactor *compactor) {
  Heap *heap = compactor->heap;
  while (compactor->pending.count > 0) {
    Value object = compactor->pending.items[--compactor->pending.count];
    bitset_add(compactor->instantiated, object_class_index(object));
    if (object_format(object) == FORMAT_METHOD) {
      heap->client->visit_method(object, &compactor->visitor);
    } else if (object_format(object) == FORMAT_WEAK) {
      VECTOR_PUSH(compactor->weak, object);
    } else {
      EACH_REFERENCE (slot, heap, object)
        mark(compactor, *slot);
    }
  }
}

static void mark_reachable(Compactor *compactor) {
  Heap *heap = compactor->heap;
  uint64_t instantiated[CLASS_SET_WORDS] = {0};
  compactor->instantiated = instantiated;
  heap->client->visit_roots(heap->vm, &compactor->visitor);
  do
    mark_pending(compactor);
  while (heap->client->visit_reached(heap->vm, &compactor->visitor, instantiated));
  compactor->instantiated = NULL;
}

static void clear_weak_slots(Compactor *compactor) {
  VECTOR_EACH (object, compactor->weak)
    for (size_t i = 0; i < object_slot_count(*object); i++)
      if (!is_marked(compactor, object_slots(*object)[i]))
        object_slots(*object)[i] = NIL;
}

static void sweep_pinned(Heap *heap) {
  size_t kept = 0;
  VECTOR_EACH (object, heap->pinned) {
    if (object_has(*object, HEADER_MARKED)) {
      as_object(*object)->header &= ~HEADER_MARKED;
      heap->pinned.items[kept++] = *object;
    } else {
      heap_free_pinned(heap, *object);
    }
  }
  heap->pinned.count = kept;
}

static void plan_addresses(Compactor *compactor) {
  size_t live = 0;
  compactor->dense_end = compactor->heap->old.start;
  for (size_t i = 0; i < compactor->bitmap_words; i++) {
    compactor->live_before[i] = live;
    if (live == i * 64)
      compactor->dense_end = compactor->heap->old.start + live;
    live += (size_t)__builtin_popcountll(compactor->live_words[i]);
  }
}

ALWAYS_INLINE void relocate(const Compactor *compactor, Value *slot) {
  if (!heap_is_old(compactor->heap, *slot) || (uint64_t *)*slot < compactor->dense_end)
    return;
  size_t index = word_index(compactor, *slot);
  uint64_t earlier = compactor->live_words[index / 64] & (((uint64_t)1 << (index % 64)) - 1);
  *slot = (Value)(compactor->heap->old.start + compactor->live_before[index / 64] +
                  __builtin_popcountll(earlier));
}

static void relocate_slot(Visitor *visitor, Value *slot) {
  relocate((Compactor *)visitor, slot);
}

static void relocate_slots_of(const Compactor *compactor, Value object) {
  EACH_REFERENCE (slot, compactor->heap, object)
    relocate(compactor, slot);
}

// Answers the new top of old space.
static uint64_t *slide(const Compactor *compactor) {
  uint64_t *to = compactor->heap->old.start;
  size_t index = 0;
  Cards *cards = &compactor->heap->cards;
  cards->arrays.count = 0;
  while ((index = bitset_next(compactor->live_words, compactor->bitmap_words, index)) != SIZE_MAX) {
    uint64_t *from = compactor->heap->old.start + index;
    Value object = object_starting_at(from);
    size_t words = (size_t)(object_end(object) - from);
    relocate_slots_of(compactor, object);
    if (to != from)
      memmove(to, from, words * WORD_SIZE);
    object = object_starting_at(to);
    cards_adopt(cards, object, object_slot_count(object));
    to += words;
    index += words;
  }
  return to;
}

// Keeps as much memory as the heap will grow into before the next global collection.
static void shrink_old_space(Heap *heap, uint64_t *top) {
  size_t used = (size_t)(heap->old.top - heap->old.start) * WORD_SIZE;
  size_t kept = round_up(2 * (size_t)(top - heap->old.start) * WORD_SIZE + 64 * MIB, MIB);
  if (used > kept)
    pages_discard((char *)heap->old.start + kept, used - kept);
  heap->old.top = top;
}

void mark_and_compact(Heap *heap) {
  size_t bitmap_words = bitset_words((size_t)(heap->old.top - heap->old.start));
  Compactor compactor = {
      .visitor = {mark_slot, true},
      .heap = heap,
      .bitmap_words = bitmap_words,
      .live_words = allocate_zeroed(bitmap_words, sizeof(uint64_t)),
      .live_before = allocate_zeroed(bitmap_words, sizeof(size_t)),
  };
  mark_reachable(&compactor);
  clear_weak_slots(&compactor);
  heap->client->forget_unmarked(heap->vm);
  sweep_pinned(heap);

  plan_addresses(&compactor);
  compactor.visitor.visit = relocate_slot;
  heap->client->visit_roots(heap->vm, &compactor.visitor);
  VECTOR_EACH (object, heap->pinned)
    relocate_slots_of(&compactor, *object);
  shrink_old_space(heap, slide(&compactor));

  free(compactor.live_words);
  free(compactor.live_before);
  free(compactor.pending.items);
  free(compactor.weak.items);
}
