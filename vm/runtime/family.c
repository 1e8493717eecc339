#include "runtime/family.h"

#include "bytecode/code.h"
#include "support/bitset.h"

static void note_member(void *context, Value object) {
  Family *family = context;
  if (bitset_has(family->classes, object_class_index(object)))
    VECTOR_PUSH(family->instances, object);
  else if (is_code(object) && as_code(object)->holder &&
           bitset_has(family->classes, as_code(object)->holder->index))
    VECTOR_PUSH(family->codes, object);
}

void family_find_members(Heap *heap, Family *family) {
  heap_each_object(heap, note_member, family);
}

void family_free(Family *family) {
  free(family->instances.items);
  free(family->codes.items);
}
