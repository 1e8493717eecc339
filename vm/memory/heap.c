// Allocation, and the policy of when to collect.
#include "memory/collectors.h"
#include "support/pages.h"

#define EDEN_MIN_WORDS (2 * MIB / WORD_SIZE)
#define EDEN_USUAL_MAX_WORDS (32 * MIB / WORD_SIZE)
#define EDEN_MAX_WORDS (YOUNG_SPACE_BYTES / 2 / WORD_SIZE)
#define MOST_SURVIVOR_WORDS (8 * MIB / WORD_SIZE) // in a scavenge, which bounds its pause
#define SMALL_PAGED_BYTES (4 * MIB) // of each space, so that small programs stay small
#define GLOBAL_THRESHOLD_MIN (32 * MIB)

// Eden is sized so that a scavenge looks at about one word for this many allocated.
enum { EDEN_WORDS_PER_SCANNED_WORD = 8 };

// In front of a pinned object's header.
typedef struct {
  size_t bytes;
  uint64_t slot_count;
} PinnedPrefix;

// Past its limit the heap still needs room for a full nursery, and for handling the error.
static size_t old_reserve(size_t max_bytes) {
  return round_up(max_bytes, MIB) + 4 * YOUNG_SPACE_BYTES;
}

// The first MiB holds the table of raw fields. It also makes the word before any header readable,
// which compiled code loads before it knows the count. The cards come last.
static size_t reserve(size_t max_bytes) {
  return MIB + old_reserve(max_bytes) + 3 * YOUNG_SPACE_BYTES + old_reserve(max_bytes) / CARD_BYTES;
}

static void reset_eden(Heap *heap) {
  heap->top = heap->eden;
  heap->limit = heap->stress ? heap->eden : heap->eden + heap->eden_words;
  heap->collection_due = false;
}

bool heap_init(Heap *heap, size_t max_bytes, bool stress, const HeapClient *client, Vm *vm) {
  uint64_t *memory = pages_reserve(reserve(max_bytes));
  if (!memory)
    return false;
  uint64_t *old = memory + MIB / WORD_SIZE;
  uint64_t *young = old + old_reserve(max_bytes) / WORD_SIZE;
  uint64_t *survivors = young + YOUNG_SPACE_BYTES / WORD_SIZE;
  uint64_t *spare = survivors + YOUNG_SPACE_BYTES / WORD_SIZE;
  uint8_t *cards = (uint8_t *)spare + YOUNG_SPACE_BYTES;
  pages_prefer_huge((char *)old + SMALL_PAGED_BYTES, old_reserve(max_bytes) - SMALL_PAGED_BYTES);
  for (char *space = (char *)young; space < (char *)cards; space += YOUNG_SPACE_BYTES)
    pages_prefer_huge(space + SMALL_PAGED_BYTES, YOUNG_SPACE_BYTES - SMALL_PAGED_BYTES);
  *heap = (Heap){
      .stress = stress,
      .eden = young,
      .eden_words = EDEN_MIN_WORDS,
      .survivors = {survivors, survivors},
      .spare_survivors = {spare, spare},
      .old = {old, old},
      .young_start = young,
      .raw_fields = memory,
      .cards.table = cards - ((uintptr_t)old >> CARD_SHIFT),

      .max_bytes = max_bytes,
      .global_threshold = size_min(GLOBAL_THRESHOLD_MIN, max_bytes),
      .hash_state = 1,
      .client = client,
      .vm = vm,
  };
  reset_eden(heap);
  return true;
}

void heap_free_pinned(Heap *heap, Value object) {
  if (object_format(object) == FORMAT_METHOD)
    heap->client->release_method(heap->vm, object);
  PinnedPrefix *prefix = (PinnedPrefix *)object - 1;
  heap->pinned_bytes -= prefix->bytes;
  free(prefix);
}

void heap_destroy(Heap *heap) {
  VECTOR_EACH (object, heap->pinned)
    heap_free_pinned(heap, *object);
  free(heap->pinned.items);
  free(heap->remembered.items);
  free(heap->cards.arrays.items);
  pages_release(heap->old.start - MIB / WORD_SIZE, reserve(heap->max_bytes));
}

size_t heap_tenured_bytes(const Heap *heap) {
  return (size_t)(heap->old.top - heap->old.start) * WORD_SIZE + heap->pinned_bytes;
}

uint64_t heap_allocated_bytes(const Heap *heap) {
  return (heap->retired_words + (uint64_t)(heap->top - heap->eden)) * WORD_SIZE;
}

bool heap_has_room(const Heap *heap, size_t bytes) {
  return bytes <= heap->max_bytes && heap_tenured_bytes(heap) <= heap->max_bytes - bytes;
}

// The next global collection runs when the heap has doubled.
static size_t global_threshold_for(const Heap *heap, size_t live) {
  size_t doubled = size_min(size_max(2 * live, GLOBAL_THRESHOLD_MIN), heap->max_bytes);
  // Some room is left even at the limit, so that a full heap is not collected over and over.
  return size_max(doubled, live + size_min(heap->max_bytes / 16, YOUNG_SPACE_BYTES / 4));
}

void heap_expect_survival(Heap *heap, size_t before) {
  size_t now = heap_tenured_bytes(heap);
  if (now > 2 * before && heap_has_room(heap, 0))
    heap->global_threshold = global_threshold_for(heap, now);
}

CollectionKind heap_due_collection(const Heap *heap) {
  enum { STRESS_GLOBAL_PERIOD = 64 };
  if (heap->stress && heap->collections[COLLECTION_LOCAL] / STRESS_GLOBAL_PERIOD >
                          heap->collections[COLLECTION_GLOBAL])
    return COLLECTION_GLOBAL;
  return heap_tenured_bytes(heap) > heap->global_threshold ? COLLECTION_GLOBAL : COLLECTION_LOCAL;
}

void heap_request_global_collection(Heap *heap) {
  heap->global_threshold = 0;
  heap->collection_due = true;
}

static void note_tenured_allocation(Heap *heap, size_t words) {
  heap->retired_words += words;
  if (heap->stress || heap_due_collection(heap) == COLLECTION_GLOBAL)
    heap->collection_due = true;
}

void heap_remember(Heap *heap, Value object) {
  as_object(object)->header |= HEADER_REMEMBERED;
  VECTOR_PUSH(heap->remembered, object);
}

Value heap_allocate_slowly(Heap *heap, ClassIndex class_index, unsigned format, size_t slot_count) {
  bool large = slot_count >= LARGE_OBJECT_SLOTS;
  if (large && (slot_count > OBJECT_MAX_SLOTS || !heap_has_room(heap, slot_count * WORD_SIZE)))
    return NULL;
  size_t words = footprint_words(slot_count);
  bool young = !large && heap->top + words <= heap->eden + YOUNG_SPACE_BYTES / WORD_SIZE;
  uint64_t **top = young ? &heap->top : &heap->old.top;
  uint64_t *start = *top;
  *top += words;
  if (prefix_words(slot_count))
    *start++ = header_make(0, 0, slot_count) | slot_count;
  *start = header_make(class_index, format, slot_count);
  Value object = (Value)start;
  if (young) {
    *start |= HEADER_REMEMBERED;
    heap->collection_due |= heap->top > heap->limit;
    return object;
  }
  cards_adopt(&heap->cards, object, slot_count);
  if (format_has_pointers(format))
    heap_remember(heap, object);
  note_tenured_allocation(heap, words);
  return object;
}

typedef struct {
  unsigned format;
  size_t slot_count;
} Shape;

static Shape shape_for(Format format, size_t length) {
  unsigned shift = 3 - format_element_shift(format);
  size_t slot_count = (length + ((size_t)1 << shift) - 1) >> shift;
  return (Shape){format + (unsigned)((slot_count << shift) - length), slot_count};
}

static Value fill(Value object, Shape shape) {
  Value filler = format_has_pointers(shape.format) ? NIL : NULL;
  fill_words((uint64_t *)object_slots(object), shape.slot_count, value_bits(filler));
  return object;
}

Value heap_new(Heap *heap, ClassIndex class_index, Format format, size_t length) {
  Shape shape = shape_for(format, length);
  Value object = heap_allocate(heap, class_index, shape.format, shape.slot_count);
  return object ? fill(object, shape) : NULL;
}

Value heap_copy(Heap *heap, Value object) {
  size_t slot_count = object_slot_count(object);
  Value copy = heap_allocate(heap, object_class_index(object), object_format(object), slot_count);
  if (copy)
    memcpy(object_slots(copy), object_slots(object), slot_count * WORD_SIZE);
  return copy;
}

static Value allocate_pinned(Heap *heap, ClassIndex class_index, Shape shape, size_t extra_bytes) {
  size_t bytes =
      sizeof(PinnedPrefix) + (1 + size_max(shape.slot_count, 1)) * WORD_SIZE + extra_bytes;
  PinnedPrefix *prefix = allocate_zeroed(1, bytes);
  *prefix = (PinnedPrefix){bytes, shape.slot_count};
  Value object = (Value)(prefix + 1);
  as_object(object)->header =
      header_make(class_index, shape.format, shape.slot_count) | HEADER_PINNED;
  VECTOR_PUSH(heap->pinned, object);
  heap->pinned_bytes += bytes;
  note_tenured_allocation(heap, bytes / WORD_SIZE);
  return object;
}

Value heap_new_pinned(Heap *heap, ClassIndex class_index, Format format, size_t length,
                      size_t extra_bytes) {
  Shape shape = shape_for(format, length);
  return fill(allocate_pinned(heap, class_index, shape, extra_bytes), shape);
}

Value heap_make_literal(Heap *heap, Value value) {
  if (!is_pointer(value) || object_has(value, HEADER_PINNED))
    return value;
  Shape shape = {object_format(value), object_slot_count(value)};
  Value literal = allocate_pinned(heap, object_class_index(value), shape, 0);
  as_object(literal)->header |= HEADER_IMMUTABLE;
  memcpy(object_slots(literal), object_slots(value), shape.slot_count * WORD_SIZE);
  for (size_t i = 0; i < object_pointer_count(literal); i++)
    object_slots(literal)[i] = heap_make_literal(heap, object_slots(literal)[i]);
  return literal;
}

uint32_t heap_identity_hash(Heap *heap, Value object) {
  // A full-period generator modulo 2^22, so that hashes repeat as late as they can.
  while (object_hash(object) == 0) {
    heap->hash_state = heap->hash_state * 1664525 + 1013904223;
    object_set_hash(object, heap->hash_state);
  }
  return object_hash(object);
}

// Eden stays small enough for the cache, unless each scavenge is so costly that they would
// dominate. It grows for the sake of survivors only while their pauses stay short.
static void resize_eden(Heap *heap, ScavengeWork work) {
  size_t for_roots = work.root_words * EDEN_WORDS_PER_SCANNED_WORD;
  size_t for_survivors = work.survivor_words * EDEN_WORDS_PER_SCANNED_WORD;
  size_t wanted = for_roots + for_survivors;
  bool may_copy_more = 2 * work.survivor_words <= MOST_SURVIVOR_WORDS &&
                       2 * heap->eden_words <= EDEN_USUAL_MAX_WORDS;
  if (for_roots > heap->eden_words || (wanted > heap->eden_words && may_copy_more))
    heap->eden_words *= 2;
  else if (work.survivor_words > MOST_SURVIVOR_WORDS && for_roots < heap->eden_words / 2)
    heap->eden_words /= 2;
  else if (wanted < heap->eden_words / 4)
    heap->eden_words -= heap->eden_words / 16;
  size_t largest = size_min(EDEN_MAX_WORDS, heap->max_bytes / 8 / WORD_SIZE);
  heap->eden_words = size_max(size_min(heap->eden_words, largest), EDEN_MIN_WORDS);
}

void heap_collect(Heap *heap, CollectionKind kind) {
  heap->collections[kind]++;
  heap->retired_words += (uint64_t)(heap->top - heap->eden);
  ScavengeWork work = scavenge(heap, kind == COLLECTION_GLOBAL);
  if (kind == COLLECTION_GLOBAL) {
    mark_and_compact(heap);
    heap->global_threshold = global_threshold_for(heap, heap_tenured_bytes(heap));
  } else {
    resize_eden(heap, work);
  }
  reset_eden(heap);
}
