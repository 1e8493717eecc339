#include "backend/set.h"

static Set *node_new(Arena *arena, unsigned shift) {
  Set *node = ARENA_NEW(arena, Set, 1);
  node->shift = (uint8_t)shift;
  return node;
}

Set *set_new(Arena *arena, size_t limit) {
  unsigned shift = SET_WORD_BITS;
  while ((size_t)SET_WIDTH << shift < limit)
    shift += SET_WIDTH_BITS;
  return node_new(arena, shift);
}

static Set *writable(Arena *arena, Set *node) {
  if (!node->is_shared)
    return node;
  for (size_t i = 0; i < SET_WIDTH && !set_is_leaf(node); i++)
    if (node->parts[i])
      set_copy(node->parts[i]);
  Set *copy = memcpy(ARENA_NEW(arena, Set, 1), node, sizeof(Set));
  copy->is_shared = false;
  return copy;
}

static bool have_same_contents(const Set *a, const Set *b) {
  return memcmp(a->words, b->words, sizeof a->words) == 0;
}

Set *set_toggle(Arena *arena, Set *set, size_t number) {
  static const Set empty;
  set = writable(arena, set);
  size_t index = set_index(set, number);
  if (set_is_leaf(set)) {
    set->words[index] ^= (uint64_t)1 << number % 64;
    return set;
  }
  Set *part =
      set_toggle(arena, set->parts[index] ?: node_new(arena, set->shift - SET_WIDTH_BITS), number);
  set->parts[index] = have_same_contents(part, &empty) ? NULL : part;
  return set;
}

Set *set_union(Arena *arena, Set *a, Set *b) {
  if (!a || !b || a == b)
    return set_copy(a ?: b);
  Set both = *a;
  both.is_shared = false;
  if (set_is_leaf(a))
    for (size_t i = 0; i < SET_WIDTH; i++)
      both.words[i] |= b->words[i];
  else
    for (size_t i = 0; i < SET_WIDTH; i++)
      both.parts[i] =
          a->parts[i] || b->parts[i] ? set_union(arena, a->parts[i], b->parts[i]) : NULL;
  if (have_same_contents(&both, a))
    return set_copy(a);
  if (have_same_contents(&both, b))
    return set_copy(b);
  return memcpy(ARENA_NEW(arena, Set, 1), &both, sizeof both);
}

size_t set_next(const Set *set, size_t number) {
  if (set_is_leaf(set))
    return bitset_next(set->words, SET_WIDTH, number);
  for (size_t index = number >> set->shift; index < SET_WIDTH; index++) {
    size_t first = index << set->shift;
    size_t found = set->parts[index]
                       ? set_next(set->parts[index], number > first ? number - first : 0)
                       : SIZE_MAX;
    if (found != SIZE_MAX)
      return first + found;
  }
  return SIZE_MAX;
}
