// The syntax tree of a method. The parser builds it, scopes.c binds its names and decides which
// blocks are open-coded, and emitter.c turns it into bytecode.
#pragma once

#include "smalltalk/scanner.h"

typedef struct Syntax Syntax;
typedef struct Function Function;
typedef VECTOR(Syntax *) SyntaxList;

// An argument, a temporary, self, or the home token.
typedef struct {
  Value name;
  uint32_t position;
  Function *owner;
  bool assignable;
  bool mentioned, needs_nil;         // it may be read before it is assigned
  bool captured, boxed;              // closures copy a variable, unless it may change after that
  unsigned branch_depth, loop_depth; // where it is declared
  const Syntax *assigning_loop;      // the last loop, directly inside its scope, that assigns it
  Register home;                     // in its owner's frame
} Variable;

typedef VECTOR(Variable *) VariableList;

// A method, or a block that becomes a closure.
struct Function {
  Function *outer;
  VariableList captures;
  SyntaxList loops; // those around the code that is being resolved
};

typedef enum {
  SYNTAX_LITERAL,    // value
  SYNTAX_NAME,       // value; resolved to one of the next three
  SYNTAX_VARIABLE,   // variable
  SYNTAX_FIELD,      // variable is self; field
  SYNTAX_GLOBAL,     // value is the binding
  SYNTAX_ASSIGNMENT, // receiver is the target; operand
  SYNTAX_SEND,       // receiver, value is the selector, children
  SYNTAX_CASCADE,    // receiver; children are sends whose innermost receiver is NULL
  SYNTAX_BLOCK,      // parameters, temporaries, children; also the method itself
  SYNTAX_RETURN,     // operand; variable is the home token if it is in a closure
  SYNTAX_BRACES,     // children
} SyntaxKind;

// The ways to open-code a send.
typedef enum {
  CONTROL_IF,
  CONTROL_AND_OR,
  CONTROL_IF_NIL,
  CONTROL_WHILE,
  CONTROL_REPEAT,
  CONTROL_COUNT
} ControlKind;

typedef struct {
  const char *selector;
  ControlKind kind;
  bool sense; // the first block runs on true, or on nil
} Control;

struct Syntax {
  SyntaxKind kind;
  uint32_t position;
  unsigned height;
  bool assigns;  // some assignment lies within
  bool is_super; // of a SYNTAX_VARIABLE
  Value value;
  Syntax *receiver, *operand;
  SyntaxList children;
  Variable *variable;
  uint32_t field;
  const Control *control; // of an open-coded send
  VariableList parameters, temporaries;
  Function *function; // of a block that is not open-coded
};

typedef struct {
  Value selector;
  Syntax *body;
  uint16_t primitive;
  ValueVector pragmas;
  bool is_playground; // it answers its last statement, and declares variables by assigning them
  Class *holder;
  Variable self, home;
} Method;

// These leave through scanner_fail.
void parse_method(Scanner *scanner, Method *method);
void parse_playground(Scanner *scanner, Method *method);
void resolve_method(Scanner *scanner, Method *method);
Code *emit_method(Scanner *scanner, Method *method);

// Reads a message pattern, and answers its selector. `parameters` may be NULL.
Value parse_pattern(Scanner *scanner, VariableList *parameters);
