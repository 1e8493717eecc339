// Random ASML programs as trees, which share nothing with the compiler. They end, touch only what
// they have allocated, and print no address and no bits of a NaN, so each has one right output.
#pragma once

#include "support/vector.h"

// An array has ARRAY_LENGTH elements. A closure holds its function, an integer and a float.
typedef enum { INTEGER, FLOAT, INTEGERS, FLOATS, CLOSURE, OTHER } Type;
enum { ARRAY_LENGTH = 1100, CLOSURE_LENGTH = 3, FLOAT_COUNT = 6, MOST_ARGUMENTS = 14 };

typedef enum {
  COPY,
  NEG,
  ADD,
  SUB,
  LAND,
  FNEG,
  FADD,
  FSUB,
  FMUL,
  FDIV,
  NEW,
  SQRT,
  ABS_FLOAT,
  SIN,
  COS,
  INT_OF_FLOAT,
  FLOAT_OF_INT,
  ABS,
  CREATE_ARRAY,
  PRINT_INT,
  PRINT_FLOAT,
  LOAD,
  STORE,
  FLOAT_LABEL,
  FUNCTION_LABEL,
  CALL,
  CALL_CLOSURE,
  IF_EQUAL,
  IF_LESS_EQUAL,
  IF_GREATER_EQUAL,
  IF_FLOAT_EQUAL,
  IF_FLOAT_LESS_EQUAL,
} Form;

// A variable's number, or an immediate. Variable 0 is %self.
typedef struct {
  bool is_immediate;
  int32_t number;
} Atom;

// The last expression of a body is its value, and defines no variable.
typedef struct Expression {
  Form form;
  int32_t variable;
  size_t label; // of a float or a function
  Atom atoms[MOST_ARGUMENTS + 1];
  size_t atom_count;
  struct Expression *branches[2], *next;
} Expression;

// Its parameters are the variables from 1 on. The last function is the main one.
typedef struct {
  Type parameters[MOST_ARGUMENTS];
  size_t parameter_count;
  bool is_closure;
  int32_t variable_count;
  Expression *body;
} Function;

typedef struct {
  float floats[FLOAT_COUNT];
  VECTOR(Function) functions;
} Tree;

Tree tree_generate(Arena *arena, unsigned *seed);

// False if the program runs too long.
bool tree_evaluate(const Tree *tree, Buffer *output);

// The program with this number and its output, each followed by a NUL that is not counted.
void random_program(unsigned number, Buffer *text, Buffer *output);
