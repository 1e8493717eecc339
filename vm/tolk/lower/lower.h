// Turns checked syntax into routines. An expression yields one slot for each slot of its type.
// Those may be a variable's own, so whoever holds them across later code first calls
// `tolk_capture` with that code's effects.
#pragma once

#include "tolk/effects.h"
#include "tolk/routine.h"

// statements.c

Routine *tolk_lower_function(Compiler *compiler, const Function *function);
void tolk_lower_statement(Routine *routine, const Node *node);

// try.c

void tolk_lower_try(Routine *routine, const Node *node);

// Ends the function, from its own routine or from the body of a `try`.
void tolk_return(Routine *routine, Slots results);

// expressions.c

Slots tolk_lower(Routine *routine, const Node *node);
Slot *tolk_lower_one(Routine *routine, const Node *node);
void tolk_lower_for_effect(Routine *routine, const Node *node);

// For each node, the effects of those after it.
Effects *tolk_later_effects(Compiler *compiler, NodeList nodes);

// Left to right, each value as it is at that moment.
Slots tolk_lower_each(Routine *routine, NodeList nodes);

// Jumps if the condition's truth is `when`.
void tolk_branch(Routine *routine, const Node *condition, bool when, Label target);

// The same values, in slots that these effects leave alone.
Slots tolk_capture(Routine *routine, Slots slots, Effects effects);

void tolk_append(Routine *routine, Slots *slots, Slots more);
Slots tolk_single(Routine *routine, Slot *slot);

// operators.c

Slot *tolk_operate(Routine *routine, TokenKind operation, Slot *left, Slot *right);

// The VM's true or false, from a comparison; and Tolk's -1 or 0, from that.
Slot *tolk_compare(Routine *routine, TokenKind operation, Slot *left, Slot *right);
Slot *tolk_test_identical(Routine *routine, Slot *value, Value constant);
Slot *tolk_truth_value(Routine *routine, Slot *test);

// -1 on the current path, and 0 on those that jump to the label, which it places.
Slot *tolk_branch_value(Routine *routine, Label if_false);

// Ends the flow. `argument` may be NULL.
void tolk_throw(Routine *routine, Slot *code, Slot *argument);

// tuples.c

Slot *tolk_new_tuple(Routine *routine, Slots items);

// An Array of the values, which are kept.
Slot *tolk_new_array(Routine *routine, Slots values);

// An item that `may_be_tuple` is borrowed from the tuple.
Slot *tolk_get_item(Routine *routine, Slot *tuple, Slot *index, bool may_be_tuple);
Slot *tolk_set_item(Routine *routine, Slot *result, Slot *tuple, Slot *index, Slot *item);

// Makes a borrowed item its slot's own, for a tuple that will not use it again.
void tolk_release_item(Routine *routine, Slot *tuple, Slot *item);

void tolk_expect_size(Routine *routine, Slot *tuple, size_t size);

// For values that take on a type: a tuple that will no longer be known as one is marked as shared.
Slots tolk_retype(Routine *routine, Slots values, const Type *type);

// places.c

// Where one slot's worth of a target lies: in a slot, in a global, or in a tuple in another place.
typedef struct Place Place;
typedef VECTOR(Place *) Places;

// The globals and tuple items that one expression reaches. Each is read at most once, when it is
// first needed, and written back once, by `tolk_write_back`.
typedef struct {
  Routine *routine;
  Places opened, locals;
} Access;

Places tolk_locate(Access *access, const Node *path);
Slots tolk_read(Access *access, Places places);

// Reads values that will be overwritten, and so may change in place.
Slots tolk_take(Access *access, Places places);
void tolk_write(Access *access, Places places, Slots values);
void tolk_write_back(Access *access);

// What a global holds: its value, or a tuple of its slots.
Slot *tolk_get_global(Routine *routine, Variable *global);
void tolk_set_global(Routine *routine, Variable *global, Slot *value);

// assignments.c

Slots tolk_lower_assignment(Routine *routine, const Node *node);
Slots tolk_lower_compound_assignment(Routine *routine, const Node *node);

// Writes to a path, or to a pattern of them.
void tolk_store(Access *access, const Node *target, Slots values);

// calls.c

Slots tolk_lower_call(Routine *routine, const Node *call, bool wants_result);
Slots tolk_lower_indirect_call(Routine *routine, const Node *call);
Slot *tolk_lower_function_value(Routine *routine, const Function *function);

// convention.c

static inline const char *tolk_selector(Compiler *compiler, const Function *function) {
  return tolk_format(compiler, "%s()", function->name);
}

// Calls or expands a function. Answers its `mutate` parameters and then its result.
Slots tolk_call(Routine *routine, const Function *function, Slots arguments);
Slots tolk_call_closure(Routine *routine, Slot *closure, Slots arguments, const Type *result);

// Gives a routine its arguments: those of the function, bound to its parameters, or of its closure.
void tolk_enter_function(Routine *routine, const Function *function);
Slots tolk_enter_closure(Routine *block, const Function *function);

// New slots for what the function gives back.
Slots tolk_result_slots(Routine *routine, const Function *function);
void tolk_leave(Routine *routine, Slots results);

// Pass values from one routine to the next outside the registers.
void tolk_spill(Routine *routine, Slots values);
void tolk_unspill(Routine *routine, Slots slots);

Slot *tolk_new_closure(Routine *routine, Routine *block, const Operand *captures, size_t count);

// assembly.c

Slots tolk_expand_assembly(Routine *routine, const Function *function, Slots arguments);
