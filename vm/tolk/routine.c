#include "tolk/routine.h"

// Of one routine, and of the whole program. Liveness takes a bit for each slot at each label.
enum { MAX_SLOTS = 8000, MAX_STEPS = 1000000 };

Routine *tolk_routine(Compiler *compiler, const char *name, Position position) {
  Routine *routine = NEW(compiler, Routine);
  *routine =
      (Routine){.compiler = compiler, .name = name, .start = position.offset, .position = position};
  PUSH(compiler, routine->incoming, tolk_slot(routine, false));
  return routine;
}

Routine *tolk_block(const Routine *outer) {
  Routine *block = tolk_routine(outer->compiler, outer->name, outer->position);
  block->is_block = true;
  block->function = outer->function;
  return block;
}

Slot *tolk_slot(Routine *routine, bool may_be_tuple) {
  if (routine->registers_in_use == MAX_SLOTS)
    tolk_fail(routine->compiler, routine->position,
              "this needs more than %d slots for variables and intermediate values", MAX_SLOTS);
  Slot *slot = NEW(routine->compiler, Slot);
  *slot = (Slot){.home = (Register)routine->registers_in_use++, .may_be_tuple = may_be_tuple};
  if (routine->registers_in_use > routine->most_registers)
    routine->most_registers = routine->registers_in_use;
  return slot;
}

void tolk_add_slots(Routine *routine, Slots *slots, const Type *type) {
  if (type->kind == TYPE_TENSOR) {
    VECTOR_EACH (item, type->items)
      tolk_add_slots(routine, slots, *item);
  } else if (type->width == 1) {
    PUSH(routine->compiler, *slots, tolk_slot(routine, type_may_be_tuple(type)));
  }
}

Slots tolk_bind(Routine *routine, Variable *variable) {
  Slots slots = {0};
  tolk_add_slots(routine, &slots, variable->type);
  for (unsigned i = 0; i < slots.count; i++) {
    slots.items[i]->is_named = variable->name != NULL;
    slots.items[i]->variable = variable;
    slots.items[i]->part = i;
  }
  variable->slots = slots.items;
  return slots;
}

Step *tolk_step(Routine *routine, Opcode opcode, Slot *result, const Operand *operands,
                size_t count) {
  Compiler *compiler = routine->compiler;
  if (++compiler->step_count > MAX_STEPS)
    tolk_fail(compiler, routine->position, "the program needs more than %d instructions",
              MAX_STEPS);
  Step step = {.opcode = opcode,
               .result = result,
               .operands = {ARENA_NEW(&compiler->arena, Operand, count), count, count},
               .first_free = (Register)routine->registers_in_use,
               .offset = routine->position.offset};
  for (size_t i = 0; i < count; i++)
    step.operands.items[i] = operands[i];
  PUSH(compiler, routine->steps, step);
  return &VECTOR_LAST(routine->steps);
}

Slot *tolk_literal(Routine *routine, Value value) {
  Slot *slot = tolk_slot(routine, false);
  tolk_step(routine, OP_LOAD_LITERAL, slot, NULL, 0)->literal =
      heap_make_literal(&routine->compiler->vm->heap, value);
  return slot;
}

Slot *tolk_move(Routine *routine, Slot *to, Slot *from) {
  if (to != from)
    tolk_step(routine, OP_MOVE, to, OPERANDS(keeping(from)));
  return to;
}

// OP_SEND_0 stands for the plain send with so many operands.
Slot *tolk_send(Routine *routine, Opcode opcode, const char *selector, Slot *result,
                const Operand *operands, size_t count) {
  result = result ?: tolk_slot(routine, false);
  tolk_step(routine, opcode == OP_SEND_0 ? (Opcode)(opcode + count - 1) : opcode, result, operands,
            count)
      ->literal = symbol_named(routine->compiler->vm, selector);
  return result;
}

void tolk_place_label(Routine *routine, Label label) {
  tolk_step(routine, STEP_LABEL, NULL, NULL, 0)->label = label;
}

void tolk_jump(Routine *routine, Opcode opcode, Slot *tested, Label target) {
  tolk_step(routine, opcode, NULL, &(Operand){tested, false}, tested != NULL)->label = target;
}
