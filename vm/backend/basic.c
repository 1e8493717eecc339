// The `basic` register allocator: each variable has one home for the whole function. It is the next
// unused register, or a slot of its own once those have run out. A variable that lives across a
// call can only have a preserved register. The first few registers are kept for the operands that
// live in slots. It does not record states, so the JIT cannot use it.
#include "backend/backend.h"

// A select has the most inputs, and it has only words.
enum { GENERAL_TEMPORARIES = 4, FLOAT_TEMPORARIES = 2 };

static RegisterSet first_few(RegisterSet set, unsigned count) {
  RegisterSet rest = set;
  while (count-- > 0)
    rest &= rest - 1;
  return set & ~rest;
}

static void give_homes(LirFunction *function, const Target *target, RegisterSet unused) {
  RegisterSet preserved = function->convention->preserved;
  function->slot_count = function->reserved_slots;
  VECTOR_EACH (entry, function->variables) {
    LirValue *value = *entry;
    bool crosses_call = !preserved || set_has(function->across_calls, value->number);
    RegisterSet suitable = registers_for(target, value) & unused;
    suitable = crosses_call ? suitable & preserved : suitable & ~preserved ?: suitable;
    value->spilled = !suitable;
    if (suitable)
      value->current = first_register(suitable);
    else
      value->slot = function->slot_count++;
    unused &= ~register_bit(value->current);
  }
}

// The result of an instruction whose inputs are in temporaries may take the first of those.
static void allocate_plain(const LirFunction *function, const Target *target,
                           LirInstruction *instruction, RegisterSet temporaries) {
  RegisterSet rest = temporaries;
  for (size_t i = 0; i < instruction->input_count; i++) {
    Operand *input = &instruction->inputs[i];
    *input = here(input->value);
    if (!input->value->spilled)
      continue;
    input->machine = first_register(rest & registers_for(target, input->value));
    rest &= ~register_bit(input->machine);
    add_move(function, &instruction->moves, *input, here(input->value));
  }
  LirValue *result = instruction->result.value;
  if (result)
    instruction->result.machine = result->spilled
                                      ? first_register(temporaries & registers_for(target, result))
                                      : result->current;
}

static void allocate_jump(const LirFunction *function, const LirBlock *successor,
                          LirInstruction *jump) {
  for (size_t i = 0; i < jump->input_count; i++) {
    jump->inputs[i] = here(jump->inputs[i].value);
    add_move(function, &jump->moves, here(successor->parameters.items[i].value), jump->inputs[i]);
  }
}

void lir_allocate_basic(LirFunction *function, const Target *target) {
  RegisterSet unpreserved = target->allocatable & ~function->convention->preserved;
  RegisterSet temporaries = first_few(unpreserved & GENERAL_REGISTERS, GENERAL_TEMPORARIES) |
                            first_few(unpreserved & ~GENERAL_REGISTERS, FLOAT_TEMPORARIES);
  lir_place_fixed_operands(function, target);
  give_homes(function, target, target->allocatable & ~temporaries);
  VECTOR_EACH (parameter, function->blocks.items[0]->parameters)
    add_move(function, &function->arrivals, here(parameter->value), *parameter);
  VECTOR_EACH (block, function->blocks) {
    VECTOR_EACH (parameter, (*block)->parameters)
      *parameter = here(parameter->value);
    VECTOR_EACH (entry, (*block)->instructions) {
      LirInstruction *instruction = *entry;
      assert(!instruction->state);
      if (has_fixed_inputs(instruction))
        lir_move_fixed_inputs(function, instruction);
      else if (instruction->operation == LIR_JUMP)
        allocate_jump(function, (*block)->successors[0], instruction);
      else
        allocate_plain(function, target, instruction, temporaries);
      if (instruction->operation == LIR_CALL)
        instruction->result.machine = result_register(target, instruction->result.value);
    }
  }
}
