// An arena hands out zeroed memory that is freed all at once. The compilers use one per
// compilation, so that they can give up at any point without leaking.
#pragma once

#include "support/support.h"

typedef struct {
  struct ArenaChunk *chunks;
  char *next;
  size_t remaining, chunk_size;
} Arena;

void *arena_allocate(Arena *arena, size_t size);
void arena_free(Arena *arena);

// A NUL-terminated copy.
char *arena_copy_text(Arena *arena, Text text);

#define ARENA_NEW(arena, Type, count) ((Type *)arena_allocate(arena, sizeof(Type) * (count)))
