// The interpreter's handlers: one for each opcode, and superinstructions made from those. A test
// fuses with the jump that follows it, and a prefix with any handler after it. The fused
// instructions stay in place, so jumps, slow paths and the JIT need not know.
#pragma once

#include "bytecode/opcodes.h"

#define TESTS(X)                                                                                   \
  X(IDENTICAL, identical)                                                                          \
  X(NOT_IDENTICAL, not_identical)                                                                  \
  X(LESS, less)                                                                                    \
  X(LESS_EQUAL, less_equal)                                                                        \
  X(GREATER, greater)                                                                              \
  X(GREATER_EQUAL, greater_equal)                                                                  \
  X(EQUAL, equal) X(NOT_EQUAL, not_equal) X(IS_NIL, is_nil) X(NOT_NIL, not_nil) X(NOT, negate)

enum {
  // The first OPCODE_COUNT handlers are the plain opcodes.
  LAST_PLAIN_HANDLER = OPCODE_COUNT - 1,
#define X(name, function) HANDLER_##name##_JUMP_IF_TRUE, HANDLER_##name##_JUMP_IF_FALSE,
  TESTS(X)
#undef X
      UNPREFIXED_HANDLER_COUNT,
  AFTER_GET_FIELD = UNPREFIXED_HANDLER_COUNT, // plus the next instruction's handler
  AFTER_LOAD_LITERAL = 2 * UNPREFIXED_HANDLER_COUNT,
  HANDLER_OBSERVED_RETURN = 3 * UNPREFIXED_HANDLER_COUNT,
  HANDLER_OBSERVED, // by a debugging event; hooks/ chooses these two
  HANDLER_BREAKPOINT,
  HANDLER_PERFORM_0, // by the number of arguments after the selector
  HANDLER_PERFORM_1,
  HANDLER_PERFORM_2,
  HANDLER_GET_RAW_FIELD,
  HANDLER_SET_RAW_FIELD,
  HANDLER_STRAY_FIELD,
  HANDLER_EXIT,
  HANDLER_COUNT
};

static inline bool instruction_is_observed(const Instruction *instruction) {
  return FACET_HOOKS &&
         (instruction->handler == HANDLER_OBSERVED || instruction->handler == HANDLER_BREAKPOINT);
}

_Static_assert(HANDLER_COUNT <= UINT8_MAX + 1, "a handler's number is one byte");
