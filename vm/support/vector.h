// Growable arrays. A zeroed vector is empty. Its items live either on the C heap (VECTOR_PUSH,
// released with free) or in an arena (ARENA_PUSH), never both.
#pragma once

#include <stdarg.h>

#include "support/arena.h"

#define VECTOR(Type)                                                                               \
  struct {                                                                                         \
    Type *items;                                                                                   \
    size_t count, capacity;                                                                        \
  }

void *vector_grow(Arena *arena, void *items, size_t *capacity, size_t needed, size_t item_size);

#define ARENA_PUSH(arena, vector, ...)                                                             \
  do {                                                                                             \
    __typeof__(*(vector).items) pushed_ = __VA_ARGS__;                                             \
    if ((vector).count == (vector).capacity)                                                       \
      (vector).items = vector_grow(arena, (vector).items, &(vector).capacity, (vector).count + 1,  \
                                   sizeof(pushed_));                                               \
    (vector).items[(vector).count++] = pushed_;                                                    \
  } while (0)

#define VECTOR_PUSH(vector, ...) ARENA_PUSH(NULL, vector, __VA_ARGS__)
#define VECTOR_LAST(vector) ((vector).items[(vector).count - 1])

// `item` points at each element in turn. The vector must not grow meanwhile.
#define VECTOR_EACH(item, vector)                                                                  \
  for (__typeof__(*(vector).items) *item = (vector).items;                                         \
       (size_t)(item - (vector).items) < (vector).count; item++)

// Drops the elements for which the condition on `item` is false, and keeps the others' order.
#define VECTOR_KEEP(vector, item, condition)                                                       \
  do {                                                                                             \
    size_t kept_ = 0;                                                                              \
    VECTOR_EACH (item, vector)                                                                     \
      if (condition)                                                                               \
        (vector).items[kept_++] = *item;                                                           \
    (vector).count = kept_;                                                                        \
  } while (0)

typedef VECTOR(char) Buffer;

void buffer_append(Buffer *buffer, const void *bytes, size_t length);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

static inline Text buffer_text(const Buffer *buffer) {
  return (Text){buffer->items, buffer->count};
}
