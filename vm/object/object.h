// Spur's object header, and the classes whose index the VM knows. An object is a header word and
// at least one more word; with 255 slots or more, the count lies in the word before the header.
// The bytes that pad an object to whole words are always zero.
#pragma once

#include "object/value.h"

enum {
  HEADER_FORMAT_SHIFT = 24,
  HEADER_FORMAT_MASK = 31,
  HEADER_HASH_SHIFT = 32,
  HEADER_HASH_MASK = (1 << 22) - 1,
  HEADER_SLOTS_SHIFT = 56,
  HEADER_SLOTS_OVERFLOW = 255,
  WORD_SIZE = 8,
};

#define HEADER_HAS_CARDS ((uint64_t)1 << 22) // see memory/cards.h
#define HEADER_IMMUTABLE ((uint64_t)1 << 23)
// Stores need no barrier: the object is young, or it is in the remembered set.
#define HEADER_REMEMBERED ((uint64_t)1 << 29)
#define HEADER_PINNED ((uint64_t)1 << 30)
// On a Symbol: some cache may hold a lookup of it. On a method: a send or perform: has found it.
#define HEADER_LOOKED_UP ((uint64_t)1 << 31)
#define HEADER_ASSUMED ((uint64_t)1 << 54) // some compiled code may list it as an assumption
#define HEADER_MARKED ((uint64_t)1 << 55)

#define OBJECT_MAX_SLOTS ((size_t)UINT32_MAX)

// For 32-bit, 16-bit and byte objects, the low bits count the unused elements of the last word.
typedef enum {
  FORMAT_EMPTY = 0,
  FORMAT_FIXED = 1,
  FORMAT_INDEXABLE = 2,
  FORMAT_FIXED_AND_INDEXABLE = 3,
  FORMAT_WEAK = 4,
  FORMAT_EPHEMERON = 5,
  FORMAT_FORWARDER = 7, // of a class: its instances are immediates
  FORMAT_64_BIT = 9,
  FORMAT_32_BIT = 10,
  FORMAT_16_BIT = 12,
  FORMAT_BYTES = 16,
  FORMAT_METHOD = 24,
} Format;

// An immediate's class index is its tag. Indexes use 16 of the header's 22 bits, so that one
// load fetches them.
typedef uint16_t ClassIndex;

#define KNOWN_CLASSES(X)                                                                           \
  X(SMALL_INTEGER, "SmallInteger", 1)                                                              \
  X(CHARACTER, "Character", 2)                                                                     \
  X(SMALL_FLOAT, "SmallFloat64", 4)                                                                \
  X(UNDEFINED_OBJECT, "UndefinedObject", 8)                                                        \
  X(TRUE, "True", 9)                                                                               \
  X(FALSE, "False", 10)                                                                            \
  X(ARRAY, "Array", 11)                                                                            \
  X(BYTE_ARRAY, "ByteArray", 12)                                                                   \
  X(BYTE_STRING, "ByteString", 13)                                                                 \
  X(WIDE_STRING, "WideString", 14)                                                                 \
  X(BYTE_SYMBOL, "ByteSymbol", 15)                                                                 \
  X(WIDE_SYMBOL, "WideSymbol", 16)                                                                 \
  X(FLOAT, "Float", 17)                                                                            \
  X(BOXED_FLOAT, "BoxedFloat64", 18)                                                               \
  X(LARGE_POSITIVE, "LargePositiveInteger", 19)                                                    \
  X(LARGE_NEGATIVE, "LargeNegativeInteger", 20)                                                    \
  X(SCALED_DECIMAL, "ScaledDecimal", 21)                                                           \
  X(CLOSURE, "BlockClosure", 22)                                                                   \
  X(COMPILED_METHOD, "CompiledMethod", 23)                                                         \
  X(COMPILED_BLOCK, "CompiledBlock", 24)                                                           \
  X(BOX, "VariableBox", 25)                                                                        \
  X(HOME, "HomeToken", 26)                                                                         \
  X(UNWINDING, "Unwinding", 27)                                                                    \
  X(BINDING, "VariableBinding", 28)                                                                \
  X(MESSAGE, "Message", 29)                                                                        \
  X(BOOLEAN, "Boolean", 30)                                                                        \
  X(CLASS, "Class", 31)                                                                            \
  X(METACLASS, "Metaclass", 32)                                                                    \
  X(FRACTION, "Fraction", 33)                                                                      \
  X(INTEGER, "Integer", 34)

enum {
  CLASS_NONE = 0,
#define X(name, text, index) CLASS_##name = (index),
  KNOWN_CLASSES(X)
#undef X
      FIRST_ORDINARY_CLASS,
  CLASS_INDEX_LIMIT = UINT16_MAX,
  CLASS_SET_WORDS = (CLASS_INDEX_LIMIT + 1) / 64, // of a bit set of indexes
};

typedef struct {
  uint64_t header;
  Value slots[];
} Object;

// A bit for each named slot that holds a double and no Value; see runtime/raw_fields.h.
typedef uint64_t RawFields;
enum { MOST_RAW_FIELDS = 64 };

// nil, false and true never change, so all VMs in a process share them.
extern const uint64_t constant_objects[6];
#define NIL ((Value)&constant_objects[0])
#define FALSE_VALUE ((Value)&constant_objects[2])
#define TRUE_VALUE ((Value)&constant_objects[4])

static inline Value boolean(bool condition) {
  return condition ? TRUE_VALUE : FALSE_VALUE;
}
static inline bool is_boolean(Value value) {
  return value == TRUE_VALUE || value == FALSE_VALUE;
}

static inline Object *as_object(Value value) {
  return (Object *)value;
}
static inline Value *object_slots(Value object) {
  return as_object(object)->slots;
}
static inline uint8_t *object_bytes(Value object) {
  return (uint8_t *)object_slots(object);
}
static inline bool object_has(Value object, uint64_t flag) {
  return as_object(object)->header & flag;
}

static inline uint64_t header_make(ClassIndex class_index, unsigned format, size_t slot_count) {
  return class_index | (uint64_t)format << HEADER_FORMAT_SHIFT |
         (uint64_t)size_min(slot_count, HEADER_SLOTS_OVERFLOW) << HEADER_SLOTS_SHIFT;
}

static inline ClassIndex object_class_index(Value object) {
  return (ClassIndex)as_object(object)->header;
}

static inline ClassIndex class_index_of(Value value) {
  return LIKELY(is_pointer(value)) ? object_class_index(value) : (ClassIndex)value_tag(value);
}

static inline bool is_instance(Value value, ClassIndex class_index) {
  return is_pointer(value) && object_class_index(value) == class_index;
}

static inline unsigned object_format(Value object) {
  return as_object(object)->header >> HEADER_FORMAT_SHIFT & HEADER_FORMAT_MASK;
}

static inline uint32_t object_hash(Value object) {
  return as_object(object)->header >> HEADER_HASH_SHIFT & HEADER_HASH_MASK;
}

static inline void object_set_hash(Value object, uint32_t hash) {
  uint64_t others = as_object(object)->header & ~((uint64_t)HEADER_HASH_MASK << HEADER_HASH_SHIFT);
  as_object(object)->header = others | (uint64_t)(hash & HEADER_HASH_MASK) << HEADER_HASH_SHIFT;
}

static inline size_t object_slot_count(Value object) {
  size_t count = as_object(object)->header >> HEADER_SLOTS_SHIFT;
  return count < HEADER_SLOTS_OVERFLOW ? count : (uint32_t)((const uint64_t *)object)[-1];
}

static inline bool format_has_pointers(unsigned format) {
  return format <= FORMAT_EPHEMERON;
}
static inline bool format_is_raw(unsigned format) {
  return format >= FORMAT_64_BIT && format < FORMAT_METHOD;
}
static inline bool format_is_indexable(unsigned format) {
  return (format >= FORMAT_INDEXABLE && format <= FORMAT_WEAK) || format_is_raw(format);
}

// The base-two logarithm of an element's size in bytes.
static inline unsigned format_element_shift(unsigned format) {
  if (format >= FORMAT_BYTES)
    return 0;
  if (format >= FORMAT_16_BIT)
    return 1;
  return format >= FORMAT_32_BIT ? 2 : 3;
}

// Elements of a raw object; named and indexed slots together of any other.
static inline size_t object_length(Value object) {
  unsigned format = object_format(object);
  size_t per_word = (size_t)WORD_SIZE >> format_element_shift(format);
  return object_slot_count(object) * per_word - (format & (per_word - 1));
}

static inline size_t object_byte_length(Value object) {
  return object_length(object) << format_element_shift(object_format(object));
}

static inline Text object_text(Value object) {
  return (Text){(const char *)object_bytes(object), object_byte_length(object)};
}

static inline size_t object_pointer_count(Value object) {
  return format_has_pointers(object_format(object)) ? object_slot_count(object) : 0;
}

// Words in front of the header.
static inline size_t prefix_words(size_t slot_count) {
  return slot_count >= HEADER_SLOTS_OVERFLOW;
}

static inline size_t footprint_words(size_t slot_count) {
  return prefix_words(slot_count) + 1 + size_max(slot_count, 1);
}
