// The register bytecode. This one table feeds the enum, the dispatch table, the listing and the
// JIT's reader. Every instruction is 16 bytes, which is room for any operand.
#pragma once

#include "object/object.h"

// A slot of the frame. Register 0 is the receiver or the closure; the arguments follow.
typedef uint16_t Register;

enum {
  WRITES_A = 1 << 0,
  READS_B = 1 << 1,
  READS_C = 1 << 2,
  READS_D = 1 << 3,
  READS_E = 1 << 4,
  READS_RANGE = 1 << 5, // `c` registers from `b` on
  HAS_LITERAL = 1 << 6,
  HAS_FIELD = 1 << 7,
  HAS_JUMP = 1 << 8,
  HAS_SITE = 1 << 9,  // it is a send, or falls back to one; the result goes to `a`
  MAY_TRAP = 1 << 10, // in rare cases it sends a message whose result it ignores
  ENDS_FLOW = 1 << 11,

  SEND_0 = WRITES_A | HAS_SITE | READS_B,
  SEND_1 = SEND_0 | READS_C,
  SEND_2 = SEND_1 | READS_D,
  SEND_3 = SEND_2 | READS_E,
};

// Name, handler function, operands, and the selector that compiles to it.
#define OPCODES(X)                                                                                 \
  X(ENTER, enter, MAY_TRAP, NULL) /* first in all code; a call skips it unless it must poll */     \
  X(LOOP, loop, MAY_TRAP, NULL)   /* a loop's head; likewise skipped */                            \
  X(MOVE, move, WRITES_A | READS_B, NULL)                                                          \
  X(LOAD_LITERAL, load_literal, WRITES_A | HAS_LITERAL, NULL)                                      \
  X(GET_GLOBAL, get_global, WRITES_A | HAS_LITERAL, NULL)                                          \
  X(SET_GLOBAL, set_global, READS_B | HAS_LITERAL, NULL)                                           \
  X(GET_FIELD, get_field, WRITES_A | READS_B | HAS_FIELD, NULL)                                    \
  X(SET_FIELD, set_field, READS_B | READS_C | HAS_FIELD, NULL)                                     \
  X(NEW_BOX, new_box, WRITES_A | READS_B, NULL)                                                    \
  X(GET_BOX, get_field, WRITES_A | READS_B, NULL)                                                  \
  X(SET_BOX, set_field, READS_B | READS_C, NULL)                                                   \
  X(NEW_HOME, new_home, WRITES_A, NULL)                                                            \
  X(NEW_CLOSURE, new_closure, WRITES_A | HAS_LITERAL, NULL) /* also reads the captures */          \
  X(NEW_ARRAY, new_array, WRITES_A | READS_RANGE, NULL)                                            \
  X(JUMP, jump, HAS_JUMP | ENDS_FLOW, NULL)                                                        \
  X(JUMP_BACK, jump_back, HAS_JUMP | ENDS_FLOW, NULL)                                              \
  X(JUMP_IF_TRUE, jump_if_true, READS_B | HAS_JUMP | MAY_TRAP, NULL)                               \
  X(JUMP_IF_FALSE, jump_if_false, READS_B | HAS_JUMP | MAY_TRAP, NULL)                             \
  X(JUMP_IF_NIL, jump_if_nil, READS_B | HAS_JUMP, NULL)                                            \
  X(JUMP_IF_NOT_NIL, jump_if_not_nil, READS_B | HAS_JUMP, NULL)                                    \
  X(COUNT_UP, count_up, 0, NULL) /* a short cut: see COUNT_SEQUENCE_LENGTH */                      \
  X(COUNT_DOWN, count_down, 0, NULL)                                                               \
  X(IDENTICAL, identical, WRITES_A | READS_B | READS_C, "==")                                      \
  X(NOT_IDENTICAL, not_identical, WRITES_A | READS_B | READS_C, "~~")                              \
  X(ADD, add, SEND_1, "+")                                                                         \
  X(SUBTRACT, subtract, SEND_1, "-")                                                               \
  X(MULTIPLY, multiply, SEND_1, "*")                                                               \
  X(DIVIDE, divide, SEND_1, "/")                                                                   \
  X(FLOOR_DIVIDE, floor_divide, SEND_1, "//")                                                      \
  X(MODULO, modulo, SEND_1, "\\\\")                                                                \
  X(PERCENT, modulo, SEND_1, "%")                                                                  \
  X(BIT_AND, bit_and, SEND_1, "bitAnd:")                                                           \
  X(AMPERSAND, bit_and, SEND_1, "&")                                                               \
  X(BIT_OR, bit_or, SEND_1, "bitOr:")                                                              \
  X(BIT_XOR, bit_xor, SEND_1, "bitXor:")                                                           \
  X(SHIFT_LEFT, shift_left, SEND_1, "<<")                                                          \
  X(SHIFT_RIGHT, shift_right, SEND_1, ">>")                                                        \
  X(LESS, less, SEND_1, "<")                                                                       \
  X(LESS_EQUAL, less_equal, SEND_1, "<=")                                                          \
  X(GREATER, greater, SEND_1, ">")                                                                 \
  X(GREATER_EQUAL, greater_equal, SEND_1, ">=")                                                    \
  X(EQUAL, equal, SEND_1, "=")                                                                     \
  X(NOT_EQUAL, not_equal, SEND_1, "~=")                                                            \
  X(IS_NIL, is_nil, SEND_0, "isNil")                                                               \
  X(NOT_NIL, not_nil, SEND_0, "notNil")                                                            \
  X(NOT, negate, SEND_0, "not")                                                                    \
  X(SIZE, size, SEND_0, "size")                                                                    \
  X(AT, at, SEND_1, "at:")                                                                         \
  X(AT_PUT, at_put, SEND_2, "at:put:")                                                             \
  X(VALUE_0, value_0, SEND_0, "value")                                                             \
  X(VALUE_1, value_1, SEND_1, "value:")                                                            \
  X(VALUE_2, value_2, SEND_2, "value:value:")                                                      \
  X(SEND_0, send_0, SEND_0, NULL)                                                                  \
  X(SEND_1, send_1, SEND_1, NULL)                                                                  \
  X(SEND_2, send_2, SEND_2, NULL)                                                                  \
  X(SEND_3, send_3, SEND_3, NULL)                                                                  \
  X(SEND_MANY, send_many, WRITES_A | HAS_SITE | READS_RANGE, NULL)                                 \
  X(SEND_SUPER, send_super, WRITES_A | HAS_SITE | READS_RANGE, NULL)                               \
  X(RETURN_HOME, send_1, SEND_1, NULL) /* ^ in a block: sends return: to the home token */         \
  X(RETURN, return, READS_B | ENDS_FLOW, NULL)

typedef enum {
#define X(name, function, operands, selector) OP_##name,
  OPCODES(X)
#undef X
      OPCODE_COUNT
} Opcode;

// A to:do: loop ends in COUNT_UP or COUNT_DOWN and the three instructions that it stands for:
// load the step, add it, jump back to the test. For SmallIntegers it does all that, and the test
// of `b` against `c`, by itself. Otherwise it does nothing, which is also how the JIT reads it.
enum { COUNT_SEQUENCE_LENGTH = 4 };

typedef struct {
  uint8_t opcode;
  uint8_t handler; // the interpreter's choice; it may run the next instructions too
  Register a, b, c;
  union {
    Value literal; // immediate or pinned
    struct {
      union {
        struct {
          Register d, e;
        };
        int32_t jump; // in bytes from this instruction
        uint32_t field;
      };
      union {
        int32_t site; // in bytes from this instruction
        int32_t step; // of a count, shifted like a SmallInteger
      };
    };
  };
} Instruction;

typedef struct {
  const char *name;
  uint16_t operands;
  const char *selector;
} OpcodeInfo;

extern const OpcodeInfo opcode_table[OPCODE_COUNT];

static inline bool opcode_has(unsigned opcode, unsigned operands) {
  return opcode_table[opcode].operands & operands;
}

static inline Instruction *jump_target(const Instruction *instruction) {
  return (Instruction *)((const char *)instruction + instruction->jump);
}

// OPCODE_COUNT if the selector has no opcode of its own.
Opcode opcode_for_selector(Value selector);
