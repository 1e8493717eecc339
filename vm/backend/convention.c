// The operands whose registers the calling convention fixes, whichever allocator runs.
#include "backend/backend.h"

static void place_arguments(const Convention *convention, Operand *arguments, size_t count) {
  size_t words = 0;
  size_t floats = 0;
  for (size_t i = 0; i < count; i++) {
    bool is_float = arguments[i].value->kind == LIR_FLOAT;
    RegisterList list = is_float ? convention->float_arguments : convention->arguments;
    size_t index = is_float ? floats++ : words++;
    assert(index < list.count);
    arguments[i].machine = list.registers[index];
  }
}

static MachineRegister place_target(const Convention *convention, const Target *target,
                                    const LirInstruction *call) {
  if (convention->passes_target)
    return target->call_target;
  if (call->callee == CALL_SYMBOL || call->callee == CALL_THROUGH_CONTEXT)
    return NO_REGISTER;
  for (size_t i = 1; i < call->input_count; i++)
    if (call->inputs[i].value == call->inputs[0].value)
      return call->inputs[i].machine;
  return target->call_target;
}

// It also wishes the values into those registers.
static void place_inputs(const Convention *convention, const Target *target,
                         LirInstruction *instruction, bool is_hot) {
  Operand *inputs = instruction->inputs;
  if (instruction->operation == LIR_RETURN) {
    inputs[0].machine = result_register(target, inputs[0].value);
  } else {
    place_arguments(convention, inputs + 1, instruction->input_count - 1);
    inputs[0].machine = place_target(convention, target, instruction);
  }
  for (size_t i = 0; i < instruction->input_count && is_hot; i++)
    if (inputs[i].value->hint == NO_REGISTER)
      inputs[i].value->hint = inputs[i].machine;
}

void lir_place_fixed_operands(LirFunction *function, const Target *target) {
  Operands parameters = function->blocks.items[0]->parameters;
  place_arguments(function->convention, parameters.items, parameters.count);
  function->context->current = target->context;
  function->stack->current = function->caller_stack->current = target->stack;
  VECTOR_EACH (entry, function->blocks) {
    const LirBlock *block = *entry;
    size_t count = block->instructions.count;
    for (size_t i = block->has_call ? 0 : count - 1; i < count; i++)
      if (has_fixed_inputs(block->instructions.items[i]))
        place_inputs(function->convention, target, block->instructions.items[i], !block->cold);
  }
}

void lir_move_fixed_inputs(const LirFunction *function, LirInstruction *instruction) {
  RegisterSet filled = 0;
  for (size_t i = 0; i < instruction->input_count; i++) {
    Operand input = instruction->inputs[i];
    if (register_bit(input.machine) & ~filled)
      add_move(function, &instruction->moves, input, here(input.value));
    filled |= register_bit(input.machine);
  }
}
