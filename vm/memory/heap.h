// The object heap: a copying nursery, a compacting old space, and pinned objects that never move.
// Allocating never collects. It only makes a collection due, and the interpreter or compiled code
// runs that at its next safepoint, so C code may keep values in locals until it returns.
#pragma once

#include "memory/cards.h"
#include "support/vector.h"

typedef struct Visitor {
  void (*visit)(struct Visitor *visitor, Value *slot);
  // False while only moving objects matter; roots that are always pinned or old can be skipped.
  bool wants_all;
} Visitor;

static inline void visit(Visitor *visitor, Value *slot) {
  visitor->visit(visitor, slot);
}

typedef enum { COLLECTION_LOCAL, COLLECTION_GLOBAL } CollectionKind;

// What the heap needs from the rest of the VM.
typedef struct {
  void (*visit_roots)(Vm *vm, Visitor *visitor);
  // Objects of FORMAT_METHOD are opaque to the heap and refer only to pinned objects.
  void (*visit_method)(Value method, Visitor *visitor);
  void (*release_method)(Vm *vm, Value method);
  // When nothing is left to mark: given a bit set of the marked objects' class indexes, it may
  // visit more and answer true.
  bool (*visit_reached)(Vm *vm, Visitor *visitor, const uint64_t *instantiated);
  // Called after marking: drop weak references to pinned objects that are not marked.
  void (*forget_unmarked)(Vm *vm);
} HeapClient;

typedef struct {
  uint64_t *start, *top;
} Space;

typedef VECTOR(Value) ValueVector;

typedef struct {
  uint64_t *top, *limit; // of eden
  bool collection_due;
  bool stress; // a collection is due after every allocation
  uint64_t *eden;
  size_t eden_words;
  Space survivors, spare_survivors, old;
  uint64_t *young_start;
  size_t max_bytes;
  size_t global_threshold; // bytes outside the nursery at which the next collection is global
  Cards cards;
  RawFields *raw_fields; // by class index
  ValueVector remembered, pinned;
  size_t pinned_bytes;
  uint32_t hash_state;
  uint64_t retired_words;  // allocated before the current eden, or outside it
  uint64_t collections[2]; // by CollectionKind
  const HeapClient *client;
  Vm *vm;
} Heap;

#define YOUNG_SPACE_BYTES (256 * MIB) // reserved for eden and for each survivor space
#define LARGE_OBJECT_SLOTS (32 * KIB) // from here on, objects are born old

bool heap_init(Heap *heap, size_t max_bytes, bool stress, const HeapClient *client, Vm *vm);
void heap_destroy(Heap *heap);

static inline bool heap_is_young(const Heap *heap, Value value) {
  return is_pointer(value) &&
         value_bits(value) - (uintptr_t)heap->young_start < 3 * YOUNG_SPACE_BYTES;
}

static inline bool heap_is_old(const Heap *heap, Value value) {
  return is_pointer(value) && (uint64_t *)value >= heap->old.start &&
         (uint64_t *)value < heap->old.top;
}

static inline RawFields heap_raw_fields(const Heap *heap, Value object) {
  return FACET_JIT ? heap->raw_fields[object_class_index(object)] : 0;
}

Value heap_allocate_slowly(Heap *heap, ClassIndex class_index, unsigned format, size_t slot_count);

// The caller fills every slot, and needs no barrier to do so. NULL if a large object would pass
// the heap's limit; smaller ones always succeed.
ALWAYS_INLINE Value heap_allocate(Heap *heap, ClassIndex class_index, unsigned format,
                                  size_t slot_count) {
  uint64_t *object = heap->top;
  size_t words = 1 + size_max(slot_count, 1);
  if (UNLIKELY(slot_count >= HEADER_SLOTS_OVERFLOW || object + words > heap->limit))
    return heap_allocate_slowly(heap, class_index, format, slot_count);
  heap->top = object + words;
  *object = header_make(class_index, format, slot_count) | HEADER_REMEMBERED;
  return (Value)object;
}

// `length` slots of nil, or `length` elements of zero if the format is raw. May be NULL as above.
Value heap_new(Heap *heap, ClassIndex class_index, Format format, size_t length);
Value heap_copy(Heap *heap, Value object);

// As heap_new, for an object that never moves. `extra_bytes` of zeroes follow its slots.
Value heap_new_pinned(Heap *heap, ClassIndex class_index, Format format, size_t length,
                      size_t extra_bytes);

// An immutable, pinned, deep copy of a tree of objects. Pinned parts are shared.
Value heap_make_literal(Heap *heap, Value value);

void heap_remember(Heap *heap, Value object);

// After stores into `count` slots from `first` on.
ALWAYS_INLINE void heap_write_barrier(Heap *heap, Value object, const Value *first, size_t count) {
  if (LIKELY(object_has(object, HEADER_REMEMBERED)) || count == 0)
    return;
  if (!object_has(object, HEADER_HAS_CARDS))
    heap_remember(heap, object);
  else
    for (uint8_t *card = card_of(&heap->cards, first);
         card <= card_of(&heap->cards, first + count - 1); card++)
      *card = 1;
}

ALWAYS_INLINE void heap_store(Heap *heap, Value object, size_t index, Value value) {
  object_slots(object)[index] = value;
  heap_write_barrier(heap, object, object_slots(object) + index, 1);
}

uint32_t heap_identity_hash(Heap *heap, Value object);

CollectionKind heap_due_collection(const Heap *heap);
void heap_request_global_collection(Heap *heap);
void heap_collect(Heap *heap, CollectionKind kind);

size_t heap_tenured_bytes(const Heap *heap);
uint64_t heap_allocated_bytes(const Heap *heap);

// What was allocated since heap_tenured_bytes gave `before` is going to stay, as loaded code does.
// If that is most of the heap, a global collection would find little, so none is due.
void heap_expect_survival(Heap *heap, size_t before);

// Whether so many more bytes would stay within the limit.
bool heap_has_room(const Heap *heap, size_t bytes);

// Visits dead objects too. `action` must not allocate.
void heap_each_object(Heap *heap, void (*action)(void *context, Value object), void *context);

typedef struct {
  Value from, to;
} Replacement;

// Makes every reference to a `from` refer to its `to`, by scanning the heap. Reorders the array.
void heap_replace_references(Heap *heap, Replacement *replacements, size_t count);
