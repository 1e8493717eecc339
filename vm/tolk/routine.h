// The form between syntax and bytecode. A routine becomes one Code, and a step one instruction.
// Steps work on slots, which know their register and also whose value they hold, so that a later
// pass can tell where a tuple gains a second reference and where it is only handed on.
#pragma once

#include "bytecode/builder.h"
#include "tolk/syntax.h"

typedef struct Routine Routine;
typedef struct Slot Slot;
typedef VECTOR(Slot *) Slots;

struct Slot {
  Register home;
  bool may_be_tuple;
  bool is_named;    // it is slot number `part` of the variable, and not a temporary
  bool is_borrowed; // its tuple belongs to a caller, a global, or the tuple in `lender`
  unsigned part;
  const Variable *variable; // a write to this one can change the value; or NULL
  const Slot *lender;       // counts as live for as long as this slot is
};

// A step that keeps an operand stores it, or changes it in place.
typedef struct {
  Slot *slot;
  bool is_kept;
} Operand;

#define STEP_LABEL OPCODE_COUNT

typedef struct {
  Opcode opcode;
  Slot *result; // or NULL
  VECTOR(Operand) operands;
  Value literal; // or the selector
  Label label;
  Routine *block;
  Register first_free;        // of the registers
  uint32_t offset;            // in the source
  const uint64_t *live_after; // only for a listing
} Step;

struct Routine {
  Compiler *compiler;
  const Function *function; // whose `return` it may hold
  const char *name;
  uint32_t start;    // its offset in the source
  Position position; // of the next step
  bool is_block;
  bool has_return;
  Slots incoming; // register 0, the arguments, and the captures
  unsigned argument_count;
  VECTOR(Step) steps;
  uint32_t label_count;
  unsigned registers_in_use, most_registers; // they are taken and given back like a stack
  Code *code;
};

Routine *tolk_routine(Compiler *compiler, const char *name, Position position);
Routine *tolk_block(const Routine *outer);

Slot *tolk_slot(Routine *routine, bool may_be_tuple);

// One for each slot of the type.
void tolk_add_slots(Routine *routine, Slots *slots, const Type *type);

// Gives a local variable new slots.
Slots tolk_bind(Routine *routine, Variable *variable);

// The answer is valid until the next step is added.
Step *tolk_step(Routine *routine, Opcode opcode, Slot *result, const Operand *operands,
                size_t count);

// Each of these answers its result.
Slot *tolk_literal(Routine *routine, Value value);
Slot *tolk_move(Routine *routine, Slot *to, Slot *from);
Slot *tolk_send(Routine *routine, Opcode opcode, const char *selector, Slot *result,
                const Operand *operands, size_t count);

static inline Label tolk_label(Routine *routine) {
  return (Label){routine->label_count++};
}

void tolk_place_label(Routine *routine, Label label);

// `tested` may be NULL.
void tolk_jump(Routine *routine, Opcode opcode, Slot *tested, Label target);

static inline Operand reading(Slot *slot) {
  return (Operand){slot, false};
}
static inline Operand keeping(Slot *slot) {
  return (Operand){slot, true};
}

static inline Slots slots_of(const Variable *local) {
  return (Slots){.items = local->slots, .count = local->type->width};
}

static inline Slots slots_from(Slots slots, size_t first, size_t count) {
  return (Slots){.items = count ? slots.items + first : NULL, .count = count};
}

// Two arguments: an array of operands and their number.
#define OPERANDS(...) (Operand[]){__VA_ARGS__}, COUNT_OF(((Operand[]){__VA_ARGS__}))

// A send of up to three arguments, after the receiver.
#define SEND(routine, result, selector, ...)                                                       \
  tolk_send(routine, OP_SEND_0, selector, result, OPERANDS(__VA_ARGS__))
