// Some classes, with all their instances and all their code, for changes to their layout. Dead
// objects are found too, but not those that compiled code has optimized away: invalidate it first.
#pragma once

#include "object/class.h"

typedef struct {
  uint64_t classes[CLASS_SET_WORDS]; // a bit for each class index
  ValueVector instances, codes;
} Family;

// Scans the heap for the classes that are set.
void family_find_members(Heap *heap, Family *family);
void family_free(Family *family);
