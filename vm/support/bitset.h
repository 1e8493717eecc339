// Fixed-size sets of small numbers, for liveness analyses and marking. The caller keeps the size.
#pragma once

#include "support/support.h"

static inline size_t bitset_words(size_t bits) {
  return (bits + 63) / 64;
}
static inline bool bitset_has(const uint64_t *set, size_t bit) {
  return set[bit / 64] >> (bit % 64) & 1;
}
static inline void bitset_add(uint64_t *set, size_t bit) {
  set[bit / 64] |= (uint64_t)1 << (bit % 64);
}
static inline void bitset_remove(uint64_t *set, size_t bit) {
  set[bit / 64] &= ~((uint64_t)1 << (bit % 64));
}

// Answers whether `set` grew.
static inline bool bitset_add_all(uint64_t *set, const uint64_t *other, size_t words) {
  uint64_t added = 0;
  for (size_t i = 0; i < words; i++) {
    added |= other[i] & ~set[i];
    set[i] |= other[i];
  }
  return added != 0;
}

// The first member that is at least `bit`, or SIZE_MAX.
static inline size_t bitset_next(const uint64_t *set, size_t words, size_t bit) {
  for (size_t word = bit / 64; word < words; word++) {
    uint64_t members = word == bit / 64 ? set[word] >> (bit % 64) << (bit % 64) : set[word];
    if (members)
      return word * 64 + (size_t)__builtin_ctzll(members);
  }
  return SIZE_MAX;
}

#define BITSET_EACH(bit, set, words)                                                               \
  for (size_t bit = bitset_next(set, words, 0); (bit) != SIZE_MAX;                                 \
       (bit) = bitset_next(set, words, (bit) + 1))

// The members of a set that is one word.
#define EACH_BIT(bit, word)                                                                        \
  for (uint64_t rest_##bit = (word), bit; rest_##bit && (bit = first_bit(rest_##bit), true);       \
       rest_##bit &= rest_##bit - 1)

static inline uint64_t first_bit(uint64_t word) {
  return (uint64_t)__builtin_ctzll(word);
}
