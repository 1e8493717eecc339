// Between blocks: decides which values are in registers at a block's start, and adds the moves that
// bring them there at each jump.
#include "backend/linear/allocator.h"

// At a block's start: whether the value is used in this loop before a call would evict it.
static bool is_wanted_soon(const Allocator *allocator, const LirValue *value) {
  const LirBlock *block = allocator->block;
  bool calls = block->next_call <= (block->loop ? block->loop->loop_end : NO_USE - 1);
  return lir_distance_to_use(value, allocator->block, allocator->position) <=
         (calls ? block->next_call - block->start : LOOP_EXIT_DISTANCE - 1);
}

static MachineRegister register_in(const Operands *operands, const LirValue *value) {
  VECTOR_EACH (operand, *operands)
    if (operand->value == value)
      return operand->machine;
  return NO_REGISTER;
}

static const LirBlock *main_predecessor(const LirBlock *block) {
  const LirBlock *best = NULL;
  VECTOR_EACH (predecessor, block->predecessors)
    if ((*predecessor)->allocated && (!best || (*predecessor)->exit.count > best->exit.count))
      best = *predecessor;
  return best;
}

static bool is_in_register_on_all_edges(const LirBlock *block, const LirValue *value) {
  VECTOR_EACH (predecessor, block->predecessors)
    if ((*predecessor)->allocated && register_in(&(*predecessor)->exit, value) == NO_REGISTER)
      return false;
  return true;
}

static bool is_loop_with_calls(const LirBlock *block) {
  return block->loop_end && block->next_call <= block->loop_end;
}

// Whether values that only pass through the loop would probably lose their registers in it.
static bool is_crowded(const Allocator *allocator, const LirBlock *header) {
  enum { ROOM_FOR_TEMPORARIES = 6 };
  size_t live = header->parameters.count + ROOM_FOR_TEMPORARIES;
  SET_EACH (number, header->live_in)
    if (++live > MACHINE_REGISTER_LIMIT)
      break;
  return is_loop_with_calls(header) ||
         live > register_count(allocator->target->allocatable & GENERAL_REGISTERS);
}

// Before a loop with calls, values move to where they can stay, or to where a call takes them.
static MachineRegister settle(const Allocator *allocator, const LirValue *value,
                              MachineRegister machine, RegisterSet taken) {
  if (!preserved(allocator) || !is_loop_with_calls(allocator->block))
    return machine;
  RegisterSet available = crosses_call(allocator, value)
                              ? shelters(allocator, value, machine)
                              : register_bit(value->hint) & ~allocator->busy;
  available &= allocator->target->allocatable & ~taken;
  return available ? first_register(available) : machine;
}

static void inherit_registers(Allocator *allocator, const LirBlock *block, const LirBlock *from) {
  bool crowded = block->loop_end && is_crowded(allocator, block);
  RegisterSet taken = 0;
  VECTOR_EACH (operand, from->exit)
    taken |= register_bit(operand->machine);
  VECTOR_EACH (operand, from->exit) {
    LirValue *value = operand->value;
    if (!set_has(block->live_in, value->number))
      continue;
    MachineRegister machine = settle(allocator, value, operand->machine, taken);
    bool is_safe = !crowded || register_bit(machine) & preserved(allocator);
    bool is_free_to_keep =
        block->predecessors.count == 1 || (is_safe && is_in_register_on_all_edges(block, value));
    if (is_free_to_keep || is_wanted_soon(allocator, value))
      hold(allocator, value, machine);
    else
      value->spilled = true;
  }
}

// Parameters take their arguments' registers where they can.
static void place_parameters(Allocator *allocator, LirBlock *block, const LirBlock *from) {
  const Operand *arguments = VECTOR_LAST(from->instructions)->inputs;
  for (size_t i = 0; i < block->parameters.count; i++) {
    Operand *parameter = &block->parameters.items[i];
    MachineRegister machine = settle(allocator, parameter->value, arguments[i].machine, 0);
    if (register_bit(machine) & allocator->target->allocatable & ~allocator->busy)
      define(allocator, parameter, machine);
  }
  VECTOR_EACH (parameter, block->parameters) {
    if (parameter->machine != NO_REGISTER)
      continue;
    RegisterSet available = registers_for(allocator->target, parameter->value) & ~allocator->busy;
    parameter->value->spilled = !available;
    define(allocator, parameter,
           available ? choose(allocator, parameter->value, available, NO_REGISTER) : NO_REGISTER);
  }
  VECTOR_EACH (parameter, block->parameters)
    parameter->value->hint = parameter->machine;
}

// A parameter stays where it arrives, unless that is the scratch register.
static void receive_parameters(Allocator *allocator, LirBlock *entry) {
  VECTOR_EACH (parameter, entry->parameters)
    if (parameter->machine != allocator->target->scratch)
      define(allocator, parameter, parameter->machine);
  VECTOR_EACH (parameter, entry->parameters) {
    if (parameter->machine != allocator->target->scratch)
      continue;
    Operand arrival = *parameter;
    RegisterSet available = registers_for(allocator->target, arrival.value) & ~allocator->busy;
    VECTOR_EACH (other, entry->parameters)
      available &= ~register_bit(other->machine);
    define(allocator, parameter, choose(allocator, arrival.value, available, NO_REGISTER));
    add_move(allocator->function, &allocator->function->arrivals, *parameter, arrival);
  }
}

// Values that a loop uses are loaded before it, as long as that leaves room for temporaries.
static void preload(Allocator *allocator, const LirBlock *header) {
  enum { ROOM_FOR_TEMPORARIES = 3 };
  SET_EACH (number, header->live_in) {
    LirValue *value = allocator->function->variables.items[number];
    RegisterSet available = registers_for(allocator->target, value) & ~allocator->busy;
    if (value->current == NO_REGISTER && register_count(available) > ROOM_FOR_TEMPORARIES &&
        is_wanted_soon(allocator, value))
      hold(allocator, value, first_register(shelters(allocator, value, NO_REGISTER) ?: available));
  }
}

static Operands snapshot(const Allocator *allocator) {
  Operands operands = {0};
  operands.items = ARENA_NEW(allocator->function->arena, Operand, register_count(allocator->busy));
  EACH_REGISTER (machine, allocator->busy)
    operands.items[operands.count++] = here(allocator->holder[machine]);
  return operands;
}

static void enter_block(Allocator *allocator, LirBlock *block) {
  allocator->block = block;
  allocator->position = block->start;
  allocator->live = block->has_call || block->has_call_if ? set_copy(block->live_in) : NULL;
  const LirBlock *from = main_predecessor(block);
  if (from) {
    inherit_registers(allocator, block, from);
    place_parameters(allocator, block, from);
  } else {
    receive_parameters(allocator, block);
  }
  if (block->loop_end)
    preload(allocator, block);
  if (block->predecessors.count > 1)
    block->entry = snapshot(allocator);
}

static void allocate_block(Allocator *allocator, LirBlock *block) {
  enter_block(allocator, block);
  linear_allocate_instructions(allocator);
  block->exit = snapshot(allocator);
  block->allocated = true;
  EACH_REGISTER (machine, allocator->busy)
    release(allocator, allocator->holder[machine]);
}

// Brings the values from where a jump leaves them to where its successor expects them.
static void resolve_jump(const Allocator *allocator, const LirBlock *block, LirInstruction *jump) {
  const LirBlock *successor = block->successors[0];
  VECTOR_EACH (wanted, successor->entry)
    if (set_has(successor->live_in, wanted->value->number))
      add_move(allocator->function, &jump->moves, *wanted,
               (Operand){wanted->value, register_in(&block->exit, wanted->value)});
  for (size_t i = 0; i < successor->parameters.count; i++) {
    Operand parameter = successor->parameters.items[i];
    if (parameter.value->end || set_has(successor->live_out, parameter.value->number))
      add_move(allocator->function, &jump->moves, parameter, jump->inputs[i]);
  }
}

void lir_allocate_linear(LirFunction *function, const Target *target) {
  Allocator allocator = {.function = function, .target = target};
  lir_place_fixed_operands(function, target);
  for (int cold = 0; cold <= 1; cold++)
    VECTOR_EACH (block, function->blocks)
      if ((*block)->cold == cold)
        allocate_block(&allocator, *block);
  VECTOR_EACH (block, function->blocks)
    if (VECTOR_LAST((*block)->instructions)->operation == LIR_JUMP)
      resolve_jump(&allocator, *block, VECTOR_LAST((*block)->instructions));
  lir_assign_slots(function);
}
