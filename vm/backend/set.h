// Sets of variable numbers, for liveness. A set is a tree of bits that shares its unchanged parts
// with the sets that it was made from, so a copy for each block costs only what the block changes.
// Most functions need no more than the root.
#pragma once

#include "support/bitset.h"
#include "support/vector.h"

enum { SET_WIDTH = 16, SET_WIDTH_BITS = 4, SET_WORD_BITS = 6 };

// Each word or part holds 2 to the power of `shift` numbers. An empty part is NULL.
typedef struct Set {
  uint8_t shift;
  bool is_shared; // and so copied before it is changed
  union {
    uint64_t words[SET_WIDTH];
    struct Set *parts[SET_WIDTH];
  };
} Set;

// An empty set for numbers below the limit.
Set *set_new(Arena *arena, size_t limit);

// A copy: later changes to either leave the other alone.
static inline Set *set_copy(Set *set) {
  set->is_shared = true;
  return set;
}

static inline bool set_is_leaf(const Set *set) {
  return set->shift == SET_WORD_BITS;
}

static inline size_t set_index(const Set *set, size_t number) {
  return number >> set->shift & (SET_WIDTH - 1);
}

static inline bool set_has(const Set *set, size_t number) {
  while (set && !set_is_leaf(set))
    set = set->parts[set_index(set, number)];
  return set && set->words[set_index(set, number)] >> number % 64 & 1;
}

// Adds a number that is missing or removes one that is there, and answers the changed set.
Set *set_toggle(Arena *arena, Set *set, size_t number);

// Answers whether that has changed the set.
static inline bool set_put(Arena *arena, Set **set, size_t number, bool is_member) {
  if (set_has(*set, number) == is_member)
    return false;
  if (set_is_leaf(*set) && !(*set)->is_shared)
    (*set)->words[number / 64] ^= (uint64_t)1 << number % 64;
  else
    *set = set_toggle(arena, *set, number);
  return true;
}

// Of two sets with the same limit. Both stay as they are. One may be NULL.
Set *set_union(Arena *arena, Set *a, Set *b);

// The first member that is at least `number`, or SIZE_MAX.
size_t set_next(const Set *set, size_t number);

#define SET_EACH(number, set)                                                                      \
  for (size_t number = set_next(set, 0); (number) != SIZE_MAX;                                     \
       (number) = set_next(set, (number) + 1))
