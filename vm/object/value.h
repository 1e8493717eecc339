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

// A SmallFloat keeps eight of a double's eleven exponent bits, rebased by 896, and has its sign
// last. Rotated right by four it is therefore a double with the tag in the top bits of its
// exponent, which is this much too large. Zero is the exception.
enum { FLOAT_ROTATION = TAG_BITS + 1 };
#define EXPONENT_EXCESS (((int64_t)TAG_FLOAT << 60) - ((int64_t)896 << 52))

// See small_float.
#define SMALL_FLOAT_KEY_LIMIT ((int64_t)((uint64_t)(TAG_FLOAT + 1) << 61) - 1)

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

static inline uint64_t bits_rotated_right(uint64_t bits, unsigned count) {
  return bits >> count | bits << (64 - count);
}

// Both conversions keep their tests off the path of the data, as branches that are rarely taken.
static inline double small_float_value(Value value) {
  uint64_t rotated = bits_rotated_right(value_bits(value), FLOAT_ROTATION);
  if (UNLIKELY(value_bits(value) < 1 << FLOAT_ROTATION))
    return value_bits(value) == TAG_FLOAT ? 0.0 : -0.0;
  return double_from_bits(rotated - EXPONENT_EXCESS);
}

// NULL if the number needs a box.
static inline Value small_float(double number) {
  uint64_t bits = double_bits(number);
  uint64_t rotated = bits + EXPONENT_EXCESS;
  // Without the sign, and less one: as a signed number, it is lowest for the least SmallFloat.
  if (LIKELY((int64_t)(2 * rotated - 1) < SMALL_FLOAT_KEY_LIMIT))
    return value_from_bits(bits_rotated_right(rotated, 64 - FLOAT_ROTATION));
  return 2 * bits == 0 ? value_from_bits(bits >> 63 << TAG_BITS | TAG_FLOAT) : NULL;
}
