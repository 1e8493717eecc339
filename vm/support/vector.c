#include "support/vector.h"

#include <stdio.h>

void *vector_grow(Arena *arena, void *items, size_t *capacity, size_t needed, size_t item_size) {
  size_t old_size = *capacity * item_size;
  *capacity = size_max(size_max(*capacity * 2, needed), 4);
  if (!arena)
    return checked(realloc(items, *capacity * item_size));
  void *grown = arena_allocate(arena, *capacity * item_size);
  return old_size ? memcpy(grown, items, old_size) : grown;
}

void buffer_append(Buffer *buffer, const void *bytes, size_t length) {
  if (length == 0)
    return;
  if (buffer->count + length > buffer->capacity)
    buffer->items = vector_grow(NULL, buffer->items, &buffer->capacity, buffer->count + length, 1);
  memcpy(buffer->items + buffer->count, bytes, length);
  buffer->count += length;
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) {
  char *text = NULL;
  int length = vasprintf(&text, format, arguments);
  if (length < 0)
    abort();
  buffer_append(buffer, text, (size_t)length);
  free(text);
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(buffer, format, arguments);
  va_end(arguments);
}
