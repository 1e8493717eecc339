// Arrays made from values in C.
#pragma once

#include "memory/heap.h"

// NULL if the heap has no room.
Value array_from_values(Heap *heap, const Value *values, size_t count);
// As heap_make_literal would make of that. It always succeeds.
Value array_literal(Heap *heap, const Value *values, size_t count);
