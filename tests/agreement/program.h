// A generated program is a tree of phrases, so that it can be shrunk without breaking its syntax.
// The same grammar and seed always give the same program.
#pragma once

#include "grammar.h"

typedef struct Phrase {
  const Sort *sort; // NULL for plain text
  Text text;
  VECTOR(struct Phrase) parts;
} Phrase;

// SplitMix64.
static inline uint64_t random_next(uint64_t *state) {
  uint64_t bits = *state += 0x9E3779B97F4A7C15U;
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
  return bits ^ bits >> 31;
}

static inline unsigned random_below(uint64_t *state, size_t limit) {
  return (unsigned)(random_next(state) % limit);
}

Phrase program_generate(Arena *arena, const Grammar *grammar, uint64_t seed);

// Made of first productions alone.
Phrase phrase_simplest(Arena *arena, const Sort *sort);

void phrase_append(const Phrase *phrase, Buffer *buffer);
size_t phrase_length(const Phrase *phrase);

// shrink.c. Makes the program shorter for as long as it still fails.
void program_shrink(Arena *arena, Phrase *program, bool (*fails)(const Phrase *, void *context),
                    void *context);
