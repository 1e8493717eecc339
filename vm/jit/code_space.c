#include "jit/code_space.h"

#include <unistd.h>

#include "support/pages.h"

#define SPACE_BYTES (128 * MIB)
enum { CODE_ALIGNMENT = 32 };

static bool protect(CodeRange range, int access) {
  size_t before = (uintptr_t)range.start % (size_t)getpagesize();
  return mprotect(range.start - before, before + range.size, access) == 0;
}

static void remove_gap(CodeSpace *space, CodeRange *gap) {
  CodeRange *end = space->free.items + --space->free.count;
  memmove(gap, gap + 1, (size_t)(end - gap) * sizeof *gap);
}

CodeRange code_space_add(CodeSpace *space, const uint8_t *bytes, size_t size) {
  if (!space->memory && (space->memory = pages_reserve(SPACE_BYTES)))
    VECTOR_PUSH(space->free, (CodeRange){space->memory, SPACE_BYTES});
  VECTOR_EACH (gap, space->free) {
    CodeRange range = {gap->start, round_up(size, CODE_ALIGNMENT)};
    if (gap->size < range.size)
      continue;
    if (!protect(range, PROT_READ | PROT_WRITE))
      break;
    memcpy(range.start, bytes, size);
    // Other code on these pages may be on the stack, so there is no way back from a failure.
    if (!protect(range, PROT_READ | PROT_EXEC))
      abort();
    __builtin___clear_cache((char *)range.start, (char *)range.start + size);
    *gap = (CodeRange){gap->start + range.size, gap->size - range.size};
    if (gap->size == 0)
      remove_gap(space, gap);
    return range;
  }
  return (CodeRange){0};
}

static void merge_with_next(CodeSpace *space, size_t index) {
  CodeRange *gap = space->free.items + index;
  if (index + 1 < space->free.count && gap->start + gap->size == gap[1].start) {
    gap->size += gap[1].size;
    remove_gap(space, gap + 1);
  }
}

void code_space_remove(CodeSpace *space, CodeRange range) {
  VECTOR_PUSH(space->free, range);
  size_t index = space->free.count - 1;
  for (; index > 0 && space->free.items[index - 1].start > range.start; index--)
    space->free.items[index] = space->free.items[index - 1];
  space->free.items[index] = range;
  merge_with_next(space, index);
  if (index > 0)
    merge_with_next(space, index - 1);
}

void code_space_destroy(CodeSpace *space) {
  if (space->memory)
    pages_release(space->memory, SPACE_BYTES);
  free(space->free.items);
}
