// Infers and checks types, and enforces the rules of `mutate`, `val` and `@pure`. Types flow up
// the tree. A hint flows down, for the two things that cannot know their own type: an item of an
// untyped tuple, and a generic call whose arguments leave a type parameter open.
#pragma once

#include "tolk/syntax.h"

// statements.c

// Checks all functions of the program's own files, and the library functions that they use.
void tolk_check_program(Compiler *compiler, const File *main);

// Afterwards `function->result` is known. The body may be checked later.
void tolk_require_result(Compiler *compiler, Function *function);

// expressions.c

// `hint` may be NULL. Sets and answers the node's type.
const Type *tolk_check(Compiler *compiler, Node *node, const Type *hint);
void tolk_check_condition(Compiler *compiler, Node *node);

// Fails unless the type takes one slot. The message says what the value cannot `be`.
void tolk_require_one_slot(Compiler *compiler, Position position, const Type *type, const char *be);

// Fails inside a pure function.
void tolk_note_impurity(Compiler *compiler, Position position, const char *action);

// calls.c
const Type *tolk_check_call(Compiler *compiler, Node *call, const Type *hint);
const Type *tolk_check_function_value(Compiler *compiler, Node *node);

// generics.c

// The function itself, or the instance that the explicit type arguments or else the call ask for.
// `call` is NULL where a function is used as a value.
Function *tolk_specialize(Compiler *compiler, Position position, Function *function,
                          TypeList explicit, const Node *call, const Type *hint);

// targets.c
const Type *tolk_check_assignment(Compiler *compiler, Node *node);

// Gives a pattern of targets its types, from the type of the value.
void tolk_check_target(Compiler *compiler, Node *target, const Type *type, Position value);

// Checks that one expression may write all these targets.
void tolk_check_writes(Compiler *compiler, NodeList targets);
