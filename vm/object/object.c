#include "object/object.h"

// Always marked, so that no collector writes to them.
#define CONSTANT_HEADER(class_index)                                                               \
  ((class_index) | HEADER_IMMUTABLE | HEADER_PINNED | HEADER_MARKED |                              \
   (uint64_t)(class_index) << HEADER_HASH_SHIFT)

const uint64_t constant_objects[6] = {
    CONSTANT_HEADER(CLASS_UNDEFINED_OBJECT),
    0,
    CONSTANT_HEADER(CLASS_FALSE),
    0,
    CONSTANT_HEADER(CLASS_TRUE),
    0,
};
