// Operations that look at every object: enumeration, and the replacement behind become:.
#include "memory/collectors.h"

void heap_each_object(Heap *heap, void (*action)(void *context, Value object), void *context) {
  const Space spaces[] = {heap->old, heap->survivors, {heap->eden, heap->top}};
  for (size_t i = 0; i < COUNT_OF(spaces); i++) {
    for (uint64_t *start = spaces[i].start; start < spaces[i].top;) {
      Value object = object_starting_at(start);
      start = object_end(object);
      action(context, object);
    }
  }
  VECTOR_EACH (object, heap->pinned)
    action(context, *object);
}

typedef struct {
  Visitor visitor;
  Heap *heap;
  const Replacement *replacements;
  size_t count;
} Replacer;

static int compare_replacements(const void *left, const void *right) {
  uint64_t a = value_bits(((const Replacement *)left)->from);
  uint64_t b = value_bits(((const Replacement *)right)->from);
  return (a > b) - (a < b);
}

static bool replace(const Replacer *replacer, Value *slot) {
  Replacement key = {*slot, NULL};
  const Replacement *found =
      bsearch(&key, replacer->replacements, replacer->count, sizeof key, compare_replacements);
  if (found)
    *slot = found->to;
  return found != NULL;
}

static void replace_in_root(Visitor *visitor, Value *slot) {
  replace((Replacer *)visitor, slot);
}

static void replace_in_object(void *context, Value object) {
  const Replacer *replacer = context;
  EACH_REFERENCE (slot, replacer->heap, object)
    if (replace(replacer, slot))
      heap_write_barrier(replacer->heap, object, slot, 1);
}

void heap_replace_references(Heap *heap, Replacement *replacements, size_t count) {
  if (count == 0)
    return;
  qsort(replacements, count, sizeof *replacements, compare_replacements);
  Replacer replacer = {{replace_in_root, true}, heap, replacements, count};
  heap->client->visit_roots(heap->vm, &replacer.visitor);
  heap_each_object(heap, replace_in_object, &replacer);
}
