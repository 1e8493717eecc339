// An ASML program, parsed. A function is a flat list of steps, with markers for its conditionals,
// so that no pass recurses and nesting has no limit. Each variable is defined once: `let` only
// gives a name to a step's result, a constant, or another variable.
#pragma once

#include "asml/source.h"
#include "backend/lir.h"

typedef struct {
  const char *name; // the first that it was given, or NULL
  bool is_constant;
  int32_t bits;
  // Set by lowering.
  bool suits_float_register, changes_in_loop;
  LirValue *lowered;
} AsmlVariable;

typedef VECTOR(AsmlVariable *) AsmlVariables;

// The operations on floats are a range, from FLOAT_ADD to PRINT_FLOAT.
typedef enum {
  STEP_LABEL,
  STEP_ADD,
  STEP_SUBTRACT,
  STEP_AND,
  STEP_NEGATE,
  STEP_NEW,
  STEP_LOAD,  // base, index
  STEP_STORE, // base, index, value
  STEP_CALL,
  STEP_CALL_CLOSURE, // the closure comes first
  STEP_RETURN,
  STEP_IF,     // it has no result if both branches return
  STEP_ELSE,   // these two then have no operand; otherwise it is the branch's value
  STEP_END_IF, //
  STEP_FLOAT_ADD,
  STEP_FLOAT_SUBTRACT,
  STEP_FLOAT_MULTIPLY,
  STEP_FLOAT_DIVIDE,
  STEP_FLOAT_NEGATE,
  // The rest were calls of externals.
  STEP_SQUARE_ROOT,
  STEP_FLOAT_ABSOLUTE,
  STEP_SINE,
  STEP_COSINE,
  STEP_TRUNCATE,
  STEP_PRINT_FLOAT,
  STEP_TO_FLOAT,
  STEP_ABSOLUTE,
  STEP_CREATE_ARRAY,
  STEP_PRINT_INT,
  STEP_PRINT_CHAR,
  STEP_PRINT_NEWLINE,
} AsmlOperation;

typedef struct {
  LirRelation relation;
  bool negated, is_float;
} AsmlComparison;

typedef struct {
  const char *name;
  AsmlPlace place; // of its definition, or 0
  struct AsmlFunction *function;
  bool is_float;
  uint32_t float_index;
  int32_t bits;
} AsmlLabel;

typedef struct {
  AsmlOperation operation;
  AsmlPlace place, label_place;
  AsmlComparison comparison;
  AsmlLabel *label;
  AsmlVariable *result;
  AsmlVariable **operands;
  size_t operand_count;
} AsmlStep;

typedef struct AsmlFunction {
  AsmlLabel *label;
  uint32_t number;
  AsmlVariables parameters; // ends with %self, if the function uses it
  AsmlVariable *self;
  size_t argument_count;
  bool is_value;  // its label is used other than in a call
  uint32_t entry; // if so, its index in `AsmlProgram.entries`
  VECTOR(AsmlStep) steps;
} AsmlFunction;

typedef VECTOR(AsmlFunction *) AsmlFunctions;

typedef struct {
  Arena *arena;
  AsmlSource *source;
  AsmlFunctions functions;
  AsmlFunction *main;
  VECTOR(AsmlLabel *) floats;
  // The functions that closures can call, ordered by the number of arguments.
  AsmlFunctions entries;
} AsmlProgram;

// Both answer false after an error in the source. The first also calls the second.
bool asml_parse(AsmlProgram *program, Arena *arena, AsmlSource *source);
bool asml_resolve_labels(AsmlProgram *program);

AsmlFunction *asml_add_function(AsmlProgram *program, AsmlLabel *label);

// The step has a new result. It is valid until the next one is added.
AsmlStep *asml_add_step(AsmlProgram *program, AsmlFunction *function, AsmlOperation operation,
                        AsmlPlace place, AsmlVariable *const *operands, size_t count);
