// How routines call each other. A function is a method of the one receiver, and a function value
// is a closure. Each slot of an argument is one argument of the send. Slots past what a send can
// take, and all results after the first, pass through cells that the whole program shares, so no
// call allocates. A callee owns the parameters that it writes to and borrows the others.
#include "object/binding.h"
#include "tolk/lower/lower.h"

static const char *const closure_selectors[] = {
    "tolkCall", "tolkCall:", "tolkCall:with:", "tolkCall:with:with:"};

enum { MOST_CLOSURE_ARGUMENTS = COUNT_OF(closure_selectors) - 1, MOST_NAMED_OPERANDS = 4 };

static Value spill_cell(Compiler *compiler, size_t index) {
  while (compiler->spill_cells.count <= index) {
    const char *name = tolk_format(compiler, "'spill%zu", compiler->spill_cells.count);
    VECTOR_PUSH(compiler->spill_cells,
                binding_new(compiler->vm, symbol_named(compiler->vm, name), BINDING_VARIABLE));
  }
  return compiler->spill_cells.items[index];
}

void tolk_spill(Routine *routine, Slots values) {
  for (size_t i = 0; i < values.count; i++)
    tolk_step(routine, OP_SET_GLOBAL, NULL, OPERANDS(keeping(values.items[i])))->literal =
        spill_cell(routine->compiler, i);
}

void tolk_unspill(Routine *routine, Slots slots) {
  for (size_t i = 0; i < slots.count; i++)
    tolk_step(routine, OP_GET_GLOBAL, slots.items[i], NULL, 0)->literal =
        spill_cell(routine->compiler, i);
}

static Slots slots_after(Slots slots, size_t count) {
  return slots_from(slots, count, slots.count - size_min(count, slots.count));
}

static bool owns(const Variable *parameter) {
  return parameter->is_written || parameter->is_mutate;
}

static void receive(Routine *routine, Slots arguments, size_t most_in_registers) {
  routine->argument_count = (unsigned)size_min(arguments.count, most_in_registers);
  tolk_append(routine, &routine->incoming, slots_from(arguments, 0, routine->argument_count));
  tolk_unspill(routine, slots_after(arguments, most_in_registers));
}

void tolk_enter_function(Routine *routine, const Function *function) {
  Slots arguments = {0};
  VECTOR_EACH (parameter, function->parameters) {
    Slots slots = tolk_bind(routine, *parameter);
    VECTOR_EACH (slot, slots)
      (*slot)->is_borrowed = !owns(*parameter);
    tolk_append(routine, &arguments, slots);
  }
  receive(routine, arguments, MAX_ARGUMENTS);
}

Slots tolk_enter_closure(Routine *block, const Function *function) {
  Slots arguments = {0};
  VECTOR_EACH (parameter, function->parameters)
    tolk_add_slots(block, &arguments, (*parameter)->type);
  VECTOR_EACH (slot, arguments)
    (*slot)->is_borrowed = true;
  receive(block, arguments, MOST_CLOSURE_ARGUMENTS);
  return arguments;
}

void tolk_leave(Routine *routine, Slots results) {
  tolk_spill(routine, slots_after(results, 1));
  Slot *first = results.count > 0 ? results.items[0] : tolk_literal(routine, NIL);
  tolk_step(routine, OP_RETURN, NULL, OPERANDS(keeping(first)));
}

Slots tolk_result_slots(Routine *routine, const Function *function) {
  Slots results = {0};
  VECTOR_EACH (parameter, function->parameters)
    if ((*parameter)->is_mutate)
      tolk_add_slots(routine, &results, (*parameter)->type);
  tolk_add_slots(routine, &results, function->result);
  return results;
}

// The operands of a long send must already lie where the callee's frame starts.
static void line_up(Routine *routine, Operand *operands, size_t count) {
  for (size_t i = 0; i < FRAME_HEADER_SIZE; i++)
    tolk_slot(routine, false);
  for (size_t i = 0; i < count; i++) {
    Slot *slot = tolk_slot(routine, operands[i].slot->may_be_tuple);
    tolk_step(routine, OP_MOVE, slot, &operands[i], 1);
    if (!operands[i].is_kept && slot->may_be_tuple)
      slot->lender = operands[i].slot;
    operands[i] = reading(slot);
  }
}

static void send(Routine *routine, Opcode opcode, const char *selector, Slots results,
                 Operand *operands, size_t count) {
  Slot *first = results.count > 0 ? results.items[0] : tolk_slot(routine, false);
  unsigned mark = routine->registers_in_use;
  if (count > MOST_NAMED_OPERANDS)
    line_up(routine, operands, count);
  tolk_send(routine, count > MOST_NAMED_OPERANDS ? OP_SEND_MANY : opcode, selector, first, operands,
            count);
  routine->registers_in_use = mark;
  tolk_unspill(routine, slots_after(results, 1));
}

Slots tolk_call(Routine *routine, const Function *function, Slots arguments) {
  if (!function->body)
    return tolk_expand_assembly(routine, function, arguments);
  tolk_spill(routine, slots_after(arguments, MAX_ARGUMENTS));
  Slots results = tolk_result_slots(routine, function);
  Operand operands[1 + MAX_ARGUMENTS] = {
      reading(tolk_literal(routine, routine->compiler->receiver))};
  size_t count = 0;
  VECTOR_EACH (parameter, function->parameters)
    for (size_t i = 0; i < (*parameter)->type->width && count < MAX_ARGUMENTS; i++, count++)
      operands[1 + count] = (Operand){arguments.items[count], owns(*parameter)};
  send(routine, OP_SEND_0, tolk_selector(routine->compiler, function), results, operands,
       1 + count);
  return results;
}

Slots tolk_call_closure(Routine *routine, Slot *closure, Slots arguments, const Type *result) {
  tolk_spill(routine, slots_after(arguments, MOST_CLOSURE_ARGUMENTS));
  Slots results = {0};
  tolk_add_slots(routine, &results, result);
  Operand operands[1 + MOST_CLOSURE_ARGUMENTS] = {reading(closure)};
  size_t count = size_min(arguments.count, MOST_CLOSURE_ARGUMENTS);
  for (size_t i = 0; i < count; i++)
    operands[1 + i] = reading(arguments.items[i]);
  Opcode opcode = OP_VALUE_0 + count <= OP_VALUE_2 ? (Opcode)(OP_VALUE_0 + count) : OP_SEND_0;
  send(routine, opcode, closure_selectors[count], results, operands, 1 + count);
  return results;
}

Slot *tolk_new_closure(Routine *routine, Routine *block, const Operand *captures, size_t count) {
  Slot *closure = tolk_slot(routine, false);
  tolk_step(routine, OP_NEW_CLOSURE, closure, captures, count)->block = block;
  return closure;
}
