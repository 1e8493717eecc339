// The operations of the JIT's graph. Integers and Characters stay tagged; only floats have a raw
// form. A condition is a Boolean that guards and branches can test without making it.
#pragma once

#include "jit/ir/type.h"

enum {
  IS_PURE = 1 << 0,     // like nodes are equal, if no store to their alias lies between
  HAS_EFFECT = 1 << 1,  // it stays even if it is unused
  NEEDS_TESTS = 1 << 2, // it is valid only after the guards and branches on its inputs
  IS_CONDITION = 1 << 3,
  IS_RAW_FLOAT = 1 << 4,

  READING = IS_PURE | NEEDS_TESTS,
  TESTING = IS_PURE | IS_CONDITION,
  ON_FLOATS = IS_PURE | IS_RAW_FLOAT,
};

typedef enum { OVERFLOW_RULED_OUT, OVERFLOW_EXITS, OVERFLOW_WRAPS } Overflow;

// Name, flags, and the kinds of its result. Comments give the inputs, then the node's detail.
#define NODE_OPERATIONS(X)                                                                         \
  X(CONSTANT, 0, ANY) /* ; an immediate or pinned value. Constants lie in no block */              \
  X(FLOAT_CONSTANT, IS_RAW_FLOAT, NONE)                                                            \
  X(PARAMETER, 0, ANY)   /* ; the argument's index */                                              \
  X(FRAME_VALUE, 0, ANY) /* ; a register of the interpreted frame that is being replaced */        \
  X(PHI, 0, ANY)                                                                                   \
  X(NOT, TESTING, BOOLEAN)       /* a condition */                                                 \
  X(HAS_KIND, TESTING, BOOLEAN)  /* value; one kind, or FLOAT, BOOLEAN or POINTER */               \
  X(HAS_CLASS, TESTING, BOOLEAN) /* pointer; class index */                                        \
  X(IS_BLOCK, TESTING, BOOLEAN)  /* closure; code */                                               \
  X(IS_MUTABLE, TESTING, BOOLEAN)                                                                  \
  X(FAILED, TESTING, BOOLEAN)   /* a primitive's answer */                                         \
  X(IS_UNSET, TESTING, BOOLEAN) /* a raw float, which may have the bits of nil */                  \
  X(IDENTICAL, TESTING, BOOLEAN)                                                                   \
  X(LESS, TESTING, BOOLEAN)                                                                        \
  X(BELOW, TESTING, BOOLEAN)     /* 0 <= first < second */                                         \
  X(IN_BOUNDS, TESTING, BOOLEAN) /* 1 <= first <= second */                                        \
  X(OVERFLOWS, TESTING, BOOLEAN) /* ; one of the next three operations */                          \
  X(FLOAT_LESS, TESTING, BOOLEAN)                                                                  \
  X(FLOAT_LESS_EQUAL, TESTING, BOOLEAN)                                                            \
  X(FLOAT_EQUAL, TESTING, BOOLEAN)                                                                 \
  X(SAME_BITS, TESTING, BOOLEAN) /* two raw floats */                                              \
  X(ADD, IS_PURE, INTEGER)       /* ; an Overflow */                                               \
  X(SUBTRACT, IS_PURE, INTEGER)                                                                    \
  X(MULTIPLY, IS_PURE, INTEGER)                                                                    \
  X(QUOTIENT, READING, INTEGER) /* the divisors of these three are positive */                     \
  X(FLOOR_DIVIDE, READING, INTEGER)                                                                \
  X(MODULO, READING, INTEGER)                                                                      \
  X(BIT_AND, IS_PURE, INTEGER)                                                                     \
  X(BIT_OR, IS_PURE, INTEGER)                                                                      \
  X(BIT_XOR, IS_PURE, INTEGER)                                                                     \
  X(POWER_OF_TWO, IS_PURE, INTEGER) /* an exponent from 0 to 59 */                                 \
  X(SHIFT_RIGHT, IS_PURE, INTEGER)  /* by 0 to 63 */                                               \
  X(TO_CHARACTER, IS_PURE, CHARACTER)                                                              \
  X(CODE_POINT, IS_PURE, INTEGER)                                                                  \
  X(TO_FLOAT, ON_FLOATS, NONE)                                                                     \
  X(TRUNCATE, IS_PURE, INTEGER)                                                                    \
  X(BOX, IS_PURE, FLOAT) /* made at each use, so that exits and cold paths cost nothing */         \
  X(UNBOX, ON_FLOATS | NEEDS_TESTS, NONE)                                                          \
  X(FLOAT_ADD, ON_FLOATS, NONE)                                                                    \
  X(FLOAT_SUBTRACT, ON_FLOATS, NONE)                                                               \
  X(FLOAT_MULTIPLY, ON_FLOATS, NONE)                                                               \
  X(FLOAT_DIVIDE, ON_FLOATS, NONE)                                                                 \
  X(SQUARE_ROOT, ON_FLOATS, NONE)                                                                  \
  X(ABSOLUTE, ON_FLOATS, NONE)                                                                     \
  X(FLOAT_FUNCTION, ON_FLOATS, NONE) /* ; a function of libm */                                    \
  X(LOAD_FIELD, READING, ANY)        /* object; access */                                          \
  X(STORE_FIELD, HAS_EFFECT, NONE)   /* object, value; access */                                   \
  X(LOAD_ELEMENT, READING, ANY)      /* object, index; access */                                   \
  X(STORE_ELEMENT, HAS_EFFECT, NONE) /* object, index, value; access */                            \
  X(LENGTH, READING, INTEGER)        /* object; access */                                          \
  X(LOAD_BITS, READING, INTEGER)     /* object; bit field */                                       \
  X(ALLOCATE, 0, OBJECT)             /* the slots; header */                                       \
  X(VIRTUAL, 0, OBJECT)              /* a removed allocation, which exits describe */              \
  X(NEW_ARRAY, 0, OBJECT)            /* a length below 255; header */                              \
  X(CALL, HAS_EFFECT, ANY)           /* code, receiver, arguments */                               \
  X(SEND, HAS_EFFECT, ANY)           /* selector, receiver, arguments */                           \
  X(CALL_PRIMITIVE, HAS_EFFECT, ANY) /* receiver, arguments; primitive */                          \
  X(GUARD, HAS_EFFECT, NONE)         /* a condition; it exits unless that holds */                 \
  X(POLL, HAS_EFFECT, NONE)          /* exits on an interrupt or a full stack */                   \
  X(LOOP_ENTRY, 0, NONE)             /* lends its exit to guards that are hoisted to it */         \
  X(JUMP, HAS_EFFECT, NONE)                                                                        \
  X(BRANCH, HAS_EFFECT, NONE)                                                                      \
  X(RETURN, HAS_EFFECT, NONE)                                                                      \
  X(DEOPTIMIZE, HAS_EFFECT, NONE)

typedef enum {
#define X(name, flags, kinds) NODE_##name,
  NODE_OPERATIONS(X)
#undef X
} Operation;

typedef struct {
  const char *name;
  uint8_t flags, kinds;
} OperationInfo;

extern const OperationInfo operation_table[];
