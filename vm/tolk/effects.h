// Works out which variables each expression and each function may change. Lowering needs that to
// leave an operand in its variable's registers, and to know what a `try` must save.
#pragma once

#include "tolk/syntax.h"

void tolk_find_effects(Compiler *compiler);

// Of writing a target, apart from evaluating what it contains.
Effects tolk_target_effects(const Node *target);

static inline VariableSet variable_set(const Variable *variable) {
  return (VariableSet)1 << variable->index % 64;
}

static inline Effects effects_union(Effects a, Effects b) {
  return (Effects){a.locals_written | b.locals_written, a.globals_written | b.globals_written,
                   a.globals_used | b.globals_used};
}

// `variable` may be NULL.
static inline bool may_write(Effects effects, const Variable *variable) {
  return variable && variable_set(variable) &
                         (variable->is_global ? effects.globals_written : effects.locals_written);
}
