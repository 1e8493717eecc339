#include "support/arena.h"

enum { FIRST_CHUNK_SIZE = 1024, LARGEST_CHUNK_SIZE = 32 * 1024 };

typedef struct ArenaChunk {
  struct ArenaChunk *previous;
  uint64_t memory[];
} ArenaChunk;

void *arena_allocate(Arena *arena, size_t size) {
  size = round_up(size, sizeof(uint64_t));
  if (size >= arena->remaining) {
    size_t usual = size_min(size_max(2 * arena->chunk_size, FIRST_CHUNK_SIZE), LARGEST_CHUNK_SIZE);
    size_t capacity = size_max(size, usual);
    ArenaChunk *chunk = checked(malloc(sizeof(ArenaChunk) + capacity));
    chunk->previous = arena->chunks;
    *arena = (Arena){chunk, (char *)chunk->memory, capacity, usual};
  }
  char *memory = arena->next;
  arena->next += size;
  arena->remaining -= size;
  return memset(memory, 0, size);
}

void arena_free(Arena *arena) {
  while (arena->chunks) {
    ArenaChunk *chunk = arena->chunks;
    arena->chunks = chunk->previous;
    free(chunk);
  }
  *arena = (Arena){0};
}

char *arena_copy_text(Arena *arena, Text text) {
  char *copy = arena_allocate(arena, text.length + 1);
  if (text.length)
    memcpy(copy, text.bytes, text.length);
  return copy;
}
