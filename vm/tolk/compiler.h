// What all passes of the Tolk compiler share: the files, the names, and the way to give up. Memory
// comes from arenas, and the first error ends the compilation.
#pragma once

#include <setjmp.h>

#include "runtime/vm.h"

typedef struct Function Function;
typedef struct Node Node;
typedef struct Symbol Symbol;
typedef struct Token Token;
typedef struct Variable Variable;

typedef VECTOR(Node *) NodeList;
typedef VECTOR(Function *) FunctionList;
typedef VECTOR(Variable *) VariableList;

// The passes recurse, so this bounds the nesting of expressions, statements, types and imports.
enum { MAX_NESTING = 1000 };

typedef struct File {
  const char *path; // as the user would write it
  Source source;
  bool is_library;
  const Token *tokens;
  VECTOR(const struct File *) imports;
} File;

typedef struct {
  const File *file;
  uint32_t offset;
} Position;

// There is one Name for each spelling.
typedef struct {
  Text text;       // NUL-terminated
  Variable *local; // the innermost one in scope, while a function is parsed
  Symbol *global;
  File *file; // whose real path it is
} Name;

typedef struct {
  Vm *vm;
  Arena arena;   // from lowering on, it is emptied after each function
  Arena checked; // what it held until then
  jmp_buf on_error;
  void *names;            // a tree of <search.h>
  const File *common;     // the module that every file sees
  FunctionList functions; // instances of generic ones included
  VariableList globals;
  NodeList unresolved;       // names that are no local variables
  VECTOR(Value) spill_cells; // on the C heap; see lower/convention.c
  Value receiver;            // of every function
  size_t step_count;
  unsigned depth;
  const Function *checking; // the function whose types are being inferred
} Compiler;

#define NEW(compiler, Type) ARENA_NEW(&(compiler)->arena, Type, 1)
#define PUSH(compiler, vector, ...) ARENA_PUSH(&(compiler)->arena, vector, __VA_ARGS__)

void tolk_compiler_destroy(Compiler *compiler);

Name *tolk_name(Compiler *compiler, Text text);

// The text lives in the arena.
const char *tolk_format(Compiler *compiler, const char *format, ...) PRINTF_LIKE(2, 3);

// "file:line:column"
const char *tolk_place(Compiler *compiler, Position position);

// Reports the message with its place and source line, and jumps to `on_error`.
_Noreturn void tolk_fail(Compiler *compiler, Position position, const char *format, ...)
    PRINTF_LIKE(3, 4);

_Noreturn void tolk_fail_nesting(Compiler *compiler, Position position);

// These bracket one level of recursion.
static inline void tolk_descend(Compiler *compiler, Position position) {
  if (++compiler->depth > MAX_NESTING)
    tolk_fail_nesting(compiler, position);
}
static inline void tolk_ascend(Compiler *compiler) {
  compiler->depth--;
}
