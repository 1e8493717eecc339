// From ASML to the low-level IR. Every function takes and answers words, as the platform's calling
// convention passes them; a closure is one more argument, after the others.
#pragma once

#include "asml/image.h"

// Routines, SYMBOL_START and SYMBOL_FILL are built by the first, and the program's by the second.
void asml_lower_built_in(const AsmlImage *image, AsmlSymbol symbol, LirFunction *lir);
void asml_lower(const AsmlImage *image, AsmlFunction *function, LirFunction *lir);

// The target of a CALL_SYMBOL.
static inline LirValue *asml_symbol(const AsmlImage *image, LirFunction *lir, uint32_t symbol) {
  LirValue *target = lir_word(lir, symbol);
  target->name = image->units.items[symbol].name;
  return target;
}

static inline LirTest asml_test(LirRelation relation, LirValue *left, LirValue *right) {
  return (LirTest){.relation = relation, .left = left, .right = right};
}

static inline LirAddress asml_address(LirValue *base, int32_t offset) {
  return (LirAddress){base, NULL, 0, offset};
}

// The step's result, unless it is a call or a marker.
LirValue *asml_lower_operation(const AsmlImage *image, LirFunction *lir, const AsmlStep *step);

// In a register of that kind. The bits stay the same.
LirValue *asml_value(LirFunction *lir, const AsmlVariable *variable, LirKind kind);

// Goes on if the test holds. Otherwise it calls a routine with the current place and the details.
void asml_require(const AsmlImage *image, LirFunction *lir, LirTest test, AsmlSymbol routine,
                  LirValue *first, LirValue *second);

static inline bool asml_is_tail_call(const AsmlStep *step) {
  return (step->operation == STEP_CALL || step->operation == STEP_CALL_CLOSURE) &&
         step[1].operation == STEP_RETURN && step[1].operands[0] == step->result;
}

static inline bool asml_takes_floats(const AsmlStep *step) {
  return step->comparison.is_float ||
         (step->operation >= STEP_FLOAT_ADD && step->operation <= STEP_PRINT_FLOAT);
}
