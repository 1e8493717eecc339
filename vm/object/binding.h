// Bindings are the pinned cells behind globals, class variables and script variables. Each knows
// whether it was assigned more than once, since compiled code treats the others as constants.
#pragma once

#include "object/class.h"

enum { BINDING_NAME, BINDING_VALUE, BINDING_STATE, BINDING_SLOT_COUNT };

typedef enum {
  BINDING_UNDECLARED, // only mentioned by some method; reading it is an error
  BINDING_UNASSIGNED,
  BINDING_CONSTANT,
  BINDING_VARIABLE,
} BindingState;

static inline Value binding_name(Value binding) {
  return object_slots(binding)[BINDING_NAME];
}
static inline Value binding_value(Value binding) {
  return object_slots(binding)[BINDING_VALUE];
}

static inline BindingState binding_state(Value binding) {
  return (BindingState)small_integer_value(object_slots(binding)[BINDING_STATE]);
}

Value binding_new(Vm *vm, Value name, BindingState state);
void binding_assign(Vm *vm, Value binding, Value value);

// The binding of a name in a class's methods: a class variable, a pool variable or a global.
// An unknown name gets an undeclared global. `class` may be NULL.
Value binding_resolve(Vm *vm, Class *class, Value name);

// NULL unless the global is declared.
Value global_find(Vm *vm, Value name);
void global_define(Vm *vm, Value name, Value value);
void global_remove(Vm *vm, Value name);

// For the collector, which frees the bindings of removed globals that no code names.
void globals_visit(Vm *vm, Visitor *visitor);
void globals_forget_unmarked(Vm *vm);
