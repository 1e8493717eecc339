// Compiler attributes and checked C allocation, shared by every module. Running out of C memory
// aborts; the Smalltalk heap has a limit of its own that programs can handle.
#pragma once

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
// With sanitizers, the interpreter as one function would take minutes to compile.
#ifdef FACET_SANITIZED
#define ALWAYS_INLINE static inline
#else
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#endif
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#define KIB ((size_t)1 << 10)
#define MIB ((size_t)1 << 20)
#define GIB ((size_t)1 << 30)

static inline void *checked(void *memory) {
  if (!memory)
    abort();
  return memory;
}

static inline void *allocate_zeroed(size_t count, size_t size) {
  return checked(calloc(count ? count : 1, size));
}

static inline size_t round_up(size_t size, size_t unit) {
  return (size + unit - 1) / unit * unit;
}
static inline size_t size_min(size_t a, size_t b) {
  return a < b ? a : b;
}
static inline size_t size_max(size_t a, size_t b) {
  return a > b ? a : b;
}

// Fibonacci hashing: 32 bits that differ widely for numbers that differ little.
static inline uint32_t scatter(uint64_t bits) {
  return (uint32_t)(bits * UINT64_C(0x9E3779B97F4A7C15) >> 32);
}

// How many of the numbers, which are in ascending order, are less than the limit.
static inline size_t count_below(const uint32_t *numbers, size_t count, uint32_t limit) {
  size_t low = 0;
  for (size_t high = count; low < high;) {
    size_t middle = (low + high) / 2;
    if (numbers[middle] < limit)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

// Several at a time, which compilers turn into vector stores.
static inline void fill_words(uint64_t *words, size_t count, uint64_t bits) {
  enum { AT_ONCE = 8 };
  for (; count >= AT_ONCE; count -= AT_ONCE, words += AT_ONCE)
    for (size_t i = 0; i < AT_ONCE; i++)
      words[i] = bits;
  for (size_t i = 0; i < count; i++)
    words[i] = bits;
}

// A run of bytes that someone else owns.
typedef struct {
  const char *bytes;
  size_t length;
} Text;

static inline Text text_of(const char *string) {
  return (Text){string, strlen(string)};
}

static inline bool text_equals(Text a, Text b) {
  return a.length == b.length && (a.length == 0 || memcmp(a.bytes, b.bytes, a.length) == 0);
}

static inline bool text_is(Text text, const char *string) {
  return text_equals(text, text_of(string));
}

static inline bool text_is_ascii(Text text) {
  uint64_t all = 0;
  size_t i = 0;
  for (uint64_t word; i + sizeof word <= text.length; i += sizeof word) {
    memcpy(&word, text.bytes + i, sizeof word);
    all |= word;
  }
  for (; i < text.length; i++)
    all |= (uint8_t)text.bytes[i];
  return (all & UINT64_C(0x8080808080808080)) == 0;
}

// The two printf arguments of "%.*s".
#define TEXT_ARGUMENTS(text) (int)(text).length, (text).bytes
