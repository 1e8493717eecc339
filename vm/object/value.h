// Tagged values as in Spur's 64-bit layout. The low three bits say whether a value points at an
// object or holds a SmallInteger, a Character or a SmallFloat.
#pragma once

#include "support/support.h"

typedef struct Tagged *Value;
typedef struct FacetVm Vm;

enum {
  TAG_BITS = 3,
  TAG_MASK = 7,
  TAG_POINTER = 0,
  TAG_INTEGER = 1,
  TAG_CHARACTER = 2,
  TAG_FLOAT = 4,
  TAG_SIGNAL = 6, // never a Smalltalk value: see primitives/primitive.h
};

#define SMALL_INTEGER_MAX (((int64_t)1 << 60) - 1)
#define SMALL_INTEGER_MIN (-((int64_t)1 << 60))
#define CHARACTER_MAX 0x3FFFFFFF

// A SmallFloat keeps eight of a double's eleven exponent bits.
#define SMALL_FLOAT_REBASE ((uint64_t)896 << 53)

static inline uint64_t value_bits(Value value) {
  return (uint64_t)value;
}
static inline Value value_from_bits(uint64_t bits) {
  return (Value)bits;
}
static inline unsigned value_tag(Value value) {
  return value_bits(value) & TAG_MASK;
}

static inline bool is_pointer(Value value) {
  return value_tag(value) == TAG_POINTER;
}
static inline bool is_small_integer(Value value) {
  return value_bits(value) & TAG_INTEGER;
}
static inline bool is_character(Value value) {
  return value_tag(value) == TAG_CHARACTER;
}
static inline bool is_small_float(Value value) {
  return value_bits(value) & TAG_FLOAT;
}

static inline bool are_small_integers(Value a, Value b) {
  return value_bits(a) & value_bits(b) & TAG_INTEGER;
}

static inline bool fits_small_integer(int64_t number) {
  return number >= SMALL_INTEGER_MIN && number <= SMALL_INTEGER_MAX;
}

static inline Value small_integer(int64_t number) {
  return value_from_bits((uint64_t)number << TAG_BITS | TAG_INTEGER);
}
static inline int64_t small_integer_value(Value value) {
  return (int64_t)value_bits(value) >> TAG_BITS;
}
static inline Value character(uint32_t code_point) {
  return value_from_bits((uint64_t)code_point << TAG_BITS | TAG_CHARACTER);
}
static inline uint32_t character_value(Value value) {
  return (uint32_t)(value_bits(value) >> TAG_BITS);
}

static inline uint64_t double_bits(double number) {
  uint64_t bits;
  memcpy(&bits, &number, sizeof bits);
  return bits;
}

static inline double double_from_bits(uint64_t bits) {
  double number;
  memcpy(&number, &bits, sizeof number);
  return number;
}

static inline double small_float_value(Value value) {
  uint64_t rotated = value_bits(value) >> TAG_BITS;
  if (LIKELY(rotated > 1))
    rotated += SMALL_FLOAT_REBASE;
  return double_from_bits(rotated >> 1 | rotated << 63);
}

// NULL if the number needs a box.
static inline Value small_float(double number) {
  uint64_t bits = double_bits(number);
  uint64_t rotated = bits << 1 | bits >> 63;
  uint64_t rebased = rotated - SMALL_FLOAT_REBASE;
  if (LIKELY(rebased - 2 < ((uint64_t)1 << 61) - 2))
    return value_from_bits(rebased << TAG_BITS | TAG_FLOAT);
  return rotated <= 1 ? value_from_bits(rotated << TAG_BITS | TAG_FLOAT) : NULL;
}
