// ASML's tokens. Numbers and comments are OCaml's.
#pragma once

#include "asml/source.h"

// A sign comes before those that begin it.
#define ASML_SPELLED_TOKENS(X)                                                                     \
  X(FLOAT_LESS_EQUAL, "<=.")                                                                       \
  X(LESS_EQUAL, "<=")                                                                              \
  X(GREATER_EQUAL, ">=")                                                                           \
  X(ASSIGN, "<-")                                                                                  \
  X(FLOAT_EQUAL, "=.")                                                                             \
  X(EQUAL, "=")                                                                                    \
  X(OPEN, "(")                                                                                     \
  X(CLOSE, ")")                                                                                    \
  X(PLUS, "+")                                                                                     \
  X(DOT, ".")                                                                                      \
  X(UNDERSCORE, "_")                                                                               \
  X(SELF, "%self")                                                                                 \
  X(LET, "let")                                                                                    \
  X(IN, "in")                                                                                      \
  X(IF, "if")                                                                                      \
  X(THEN, "then")                                                                                  \
  X(ELSE, "else")                                                                                  \
  X(NOP, "nop")                                                                                    \
  X(NEG, "neg")                                                                                    \
  X(ADD, "add")                                                                                    \
  X(SUB, "sub")                                                                                    \
  X(LAND, "land")                                                                                  \
  X(FNEG, "fneg")                                                                                  \
  X(FADD, "fadd")                                                                                  \
  X(FSUB, "fsub")                                                                                  \
  X(FMUL, "fmul")                                                                                  \
  X(FDIV, "fdiv")                                                                                  \
  X(NEW, "new")                                                                                    \
  X(MEM, "mem")                                                                                    \
  X(CALL, "call")                                                                                  \
  X(CALL_CLOSURE, "call_closure")                                                                  \
  X(APPLY_CLOSURE, "apply_closure")

typedef enum {
#define X(name, spelling) WORD_##name,
  ASML_SPELLED_TOKENS(X)
#undef X
      WORD_VARIABLE,
  WORD_LABEL,
  WORD_INTEGER,
  WORD_FLOAT,
  WORD_END,
  WORD_INVALID, // it has been reported
} AsmlTokenKind;

typedef struct {
  AsmlTokenKind kind;
  AsmlPlace place;
  Text text;
  int32_t bits; // of a number
} AsmlToken;

// The first token from an offset on.
AsmlToken asml_scan(AsmlSource *source, size_t offset);

const char *asml_spelling(AsmlTokenKind kind);
