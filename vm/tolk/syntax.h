// The syntax tree and the declarations. The parser binds local names, `tolk_resolve_names` the
// global ones, and the checker adds types and turns each call into one of its two final forms.
#pragma once

#include "tolk/tokens.h"
#include "tolk/types.h"

typedef enum {
  NODE_LITERAL,
  NODE_VARIABLE,
  NODE_DECLARATION, // a new variable, as the target of an assignment
  NODE_GLOBAL_NAME, // until it is resolved
  NODE_FUNCTION,
  NODE_UNDERSCORE,
  NODE_TENSOR,
  NODE_TUPLE,
  NODE_INDEX,
  NODE_MEMBER, // `object.name`, which the checker replaces
  NODE_UNARY,
  NODE_BINARY,
  NODE_IS_NULL,
  NODE_CONDITIONAL,
  NODE_CAST,
  NODE_EXPECT_TYPE,
  NODE_ASSIGN,          // target, value
  NODE_COMPOUND_ASSIGN, // target, operand
  NODE_CALL_VALUE,      // arguments, callee
  NODE_CALL,            // all arguments of `function`, the object of a method included

  NODE_BLOCK,
  NODE_RETURN,   // [value]
  NODE_IF,       // condition, block, [block or if]
  NODE_WHILE,    // condition, block
  NODE_DO_WHILE, // block, condition
  NODE_REPEAT,   // count, block
  NODE_THROW,    // code, [argument]
  NODE_ASSERT,   // condition, code
  NODE_TRY,      // block, the targets for the code and the argument, block
} NodeKind;

// Variable number n is bit n % 64, so a set may claim more than it holds.
typedef uint64_t VariableSet;

// What some code may do, by itself or through the functions that it calls.
typedef struct {
  VariableSet locals_written, globals_written, globals_used;
} Effects;

struct Node {
  NodeKind kind;
  TokenKind operation;
  Position position;
  NodeList children;
  const Type *type;
  const Type *written_type; // of a cast, an expectation or a declaration
  TypeList type_arguments;
  union {
    Value value;
    Name *name;
    Variable *variable;
    Function *function;
    unsigned index;
  };
  Effects effects;
  unsigned height;
  bool in_parentheses;
  bool is_constant_name;
  bool is_mutate_argument;
  bool is_method_call;
  bool is_redefinition;
  bool is_written; // a variable that starts the path to a target
};

struct Variable {
  Name *name; // NULL for `_`
  Position position;
  const Type *type;
  bool is_immutable, is_mutate, is_global, is_written;
  unsigned index; // among the globals, or the locals of its function
  // While it is in scope.
  Variable *shadowed;
  unsigned scope;
  // Once it is lowered.
  struct Slot **slots; // of a local; NULL outside its life
  Value binding;       // of a global
  const Node *last_captured_by;
};

typedef struct {
  VECTOR(const Token *) texts;
  VECTOR(unsigned) argument_order, result_order;
} Assembly;

typedef enum { UNCHECKED, BEING_CHECKED, CHECKED } CheckState;

struct Function {
  const char *name;
  Position position, end;
  VariableList parameters;
  const Type *result; // NULL until it is inferred; void if it returns `self`
  Node *body;         // NULL if it is assembly
  Assembly assembly;
  bool is_pure, has_self, returns_self, has_mutate, has_id, is_inferred;
  int32_t id;
  CheckState state;
  bool is_awaited; // it is checked in the middle of a caller, which needs its result type

  // A generic function is parsed again for each instance, from its first token.
  TypeList type_arguments; // of a generic function itself: its parameters
  bool is_generic;
  const Token *first_token;
  FunctionList instances;
  const Function *generic, *instantiated_by;
  Position instantiated_at;

  FunctionList callers;
  Effects effects; // on globals
};

struct Symbol {
  Position position;
  Function *function; // one of these three
  Variable *global;
  const Node *constant;
};

static inline Node *child(const Node *node, size_t index) {
  return node->children.items[index];
}

// The variable or other expression that a path such as `(t.0 as tuple).1` starts from.
static inline Node *path_root(const Node *node) {
  while (node->kind == NODE_INDEX || node->kind == NODE_CAST)
    node = child(node, 0);
  return (Node *)node;
}

// The first object of a chain such as `b.storeInt(..).storeInt(..)`, given a later one.
static inline Node *chain_start(const Node *object) {
  while (object->kind == NODE_CAST ||
         (object->kind == NODE_CALL && object->is_method_call && object->function->returns_self))
    object = child(object, 0);
  return (Node *)object;
}

// Where a call puts the new value of an argument, or NULL if nowhere. Every call of a chain
// updates its first object, unless that is the result of another call.
static inline Node *mutated_target(const Node *call, size_t index) {
  Node *target = child(call, index);
  if (!call->function->parameters.items[index]->is_mutate)
    return NULL;
  if (index > 0 || !call->is_method_call)
    return target;
  target = chain_start(target);
  return target->kind == NODE_CALL || target->kind == NODE_CALL_VALUE ? NULL : target;
}

// A function gives back its `mutate` parameters, and then its result.
static inline size_t returned_width(const Function *function) {
  size_t width = function->result->width;
  VECTOR_EACH (parameter, function->parameters)
    width += (*parameter)->is_mutate ? (*parameter)->type->width : 0;
  return width;
}

// An asm function is expanded at each call instead.
static inline bool has_code(const Function *function) {
  return function->body && !function->is_generic;
}
