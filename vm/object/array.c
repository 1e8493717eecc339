#include "object/array.h"

Value array_from_values(Heap *heap, const Value *values, size_t count) {
  Value array = heap_allocate(heap, CLASS_ARRAY, FORMAT_INDEXABLE, count);
  if (array && count)
    memcpy(object_slots(array), values, count * sizeof(Value));
  return array;
}

Value array_literal(Heap *heap, const Value *values, size_t count) {
  Value array = heap_new_pinned(heap, CLASS_ARRAY, FORMAT_INDEXABLE, count, 0);
  as_object(array)->header |= HEADER_IMMUTABLE;
  for (size_t i = 0; i < count; i++)
    object_slots(array)[i] = heap_make_literal(heap, values[i]);
  return array;
}
