// Within a block: loads the inputs of each instruction, finds a register for its result, and
// records where the values of its state are.
#include "backend/linear/allocator.h"

static void evict(Allocator *allocator, LirValue *value) {
  value->spilled = true;
  release(allocator, value);
}

static MachineRegister evict_farthest(Allocator *allocator, RegisterSet candidates) {
  MachineRegister best = first_register(candidates);
  uint64_t best_score = 0;
  EACH_REGISTER (machine, candidates) {
    const LirValue *value = allocator->holder[machine];
    uint64_t score = (uint64_t)lir_distance_to_use(value, allocator->block, allocator->position) *
                     (value->spilled ? 2 : 1);
    if (score > best_score) {
      best_score = score;
      best = machine;
    }
  }
  evict(allocator, allocator->holder[best]);
  return best;
}

// `reusable` registers count as free, and `locked` ones are never evicted.
static MachineRegister find_register(Allocator *allocator, LirValue *value, RegisterSet reusable,
                                     RegisterSet locked, MachineRegister preferred) {
  RegisterSet suitable = registers_for(allocator->target, value);
  RegisterSet available = suitable & (~allocator->busy | reusable);
  MachineRegister machine = available ? choose(allocator, value, available, preferred)
                                      : evict_farthest(allocator, suitable & ~locked);
  if (value->partner && value->partner->hint == NO_REGISTER)
    value->partner->hint = machine;
  return machine;
}

// Moves the value to a preserved register before the instruction, if that is of use.
static bool shelter(Allocator *allocator, LirInstruction *instruction, LirValue *value) {
  RegisterSet available = shelters(allocator, value, value->current);
  if (!available)
    return false;
  Operand from = here(value);
  release(allocator, value);
  hold(allocator, value, choose(allocator, value, available, NO_REGISTER));
  add_move(allocator->function, &instruction->moves, here(value), from);
  return true;
}

static bool is_same_exit(const LirStop *stop, const LirState *state) {
  if (!stop || stop->state != state)
    return false;
  for (size_t i = 0; i < state->count; i++)
    if (stop->values[i].machine != state->values[i]->current)
      return false;
  return true;
}

static void record_stop(Allocator *allocator, LirInstruction *instruction) {
  const LirState *state = instruction->state;
  Arena *arena = allocator->function->arena;
  if (instruction->operation == LIR_GUARD && is_same_exit(allocator->last_exit, state)) {
    instruction->stop = allocator->last_exit;
    return;
  }
  LirStop *stop = instruction->stop = ARENA_NEW(arena, LirStop, 1);
  stop->state = state;
  stop->values = ARENA_NEW(arena, Operand, state->count);
  for (size_t i = 0; i < state->count; i++)
    stop->values[i] = here(state->values[i]);
  if (instruction->operation == LIR_GUARD)
    allocator->last_exit = stop;
  if (instruction->operation != LIR_CALL && instruction->operation != LIR_CALL_IF)
    return;
  SET_EACH (number, allocator->live)
    if (allocator->function->variables.items[number]->kind == LIR_REFERENCE)
      ARENA_PUSH(arena, stop->references, here(allocator->function->variables.items[number]));
}

static inline void end_lives(Allocator *allocator, const LirInstruction *instruction) {
  VECTOR_EACH (value, instruction->last_uses) {
    set_live(allocator, *value, false);
    release(allocator, *value);
  }
}

static void allocate_call(Allocator *allocator, LirInstruction *call) {
  lir_move_fixed_inputs(allocator->function, call);
  end_lives(allocator, call);
  EACH_REGISTER (machine, allocator->busy & ~preserved(allocator))
    if (!shelter(allocator, call, allocator->holder[machine]))
      evict(allocator, allocator->holder[machine]);
  if (call->state) {
    for (size_t i = 0; i < call->state->count; i++) {
      call->state->values[i]->spilled = true;
      set_live(allocator, call->state->values[i], true);
    }
    record_stop(allocator, call);
    end_lives(allocator, call);
  }
  define(allocator, &call->result, result_register(allocator->target, call->result.value));
}

// Answers the registers that hold them.
static RegisterSet load_inputs(Allocator *allocator, LirInstruction *instruction) {
  RegisterSet locked = 0;
  for (size_t i = 0; i < instruction->input_count; i++)
    locked |= register_bit(instruction->inputs[i].value->current);
  for (size_t i = 0; i < instruction->input_count; i++) {
    LirValue *value = instruction->inputs[i].value;
    if (value->origin == LIR_VARIABLE && value->current == NO_REGISTER) {
      hold(allocator, value, find_register(allocator, value, 0, locked, NO_REGISTER));
      add_move(allocator->function, &instruction->moves, here(value),
               (Operand){value, NO_REGISTER});
      locked |= register_bit(value->current);
    }
    instruction->inputs[i] = here(value);
  }
  return locked;
}

// If the result is wished into the register of a value that must soon leave it, that leaves now.
static void make_way(Allocator *allocator, LirInstruction *instruction) {
  const LirValue *result = instruction->result.value;
  if (!result || !(register_bit(result->hint) & allocator->busy) || instruction->moves.count ||
      allocator->block->next_call > allocator->block->end || crosses_call(allocator, result))
    return;
  LirValue *holder = allocator->holder[result->hint];
  VECTOR_EACH (value, instruction->last_uses)
    if (*value == holder)
      return;
  shelter(allocator, instruction, holder);
}

static void allocate_plain(Allocator *allocator, LirInstruction *instruction) {
  RegisterSet locked = load_inputs(allocator, instruction);
  if (preserved(allocator))
    make_way(allocator, instruction);
  MachineRegister machine = NO_REGISTER;
  if (instruction->result.value) {
    RegisterSet dying = 0;
    VECTOR_EACH (value, instruction->last_uses)
      dying |= register_bit((*value)->current);
    size_t overwritten = instruction->operation == LIR_SELECT ? SELECT_IF_FALSE : 0;
    machine = find_register(allocator, instruction->result.value, dying & locked, locked,
                            instruction->inputs[overwritten].machine);
  }
  if (instruction->state)
    record_stop(allocator, instruction);
  end_lives(allocator, instruction);
  if (instruction->result.value)
    define(allocator, &instruction->result, machine);
}

void linear_allocate_instructions(Allocator *allocator) {
  VECTOR_EACH (entry, allocator->block->instructions) {
    LirInstruction *instruction = *entry;
    allocator->position = instruction->position;
    if (instruction->operation == LIR_CALL)
      allocate_call(allocator, instruction);
    else if (has_fixed_inputs(instruction))
      lir_move_fixed_inputs(allocator->function, instruction);
    else if (instruction->operation == LIR_JUMP)
      for (size_t i = 0; i < instruction->input_count; i++)
        instruction->inputs[i] = here(instruction->inputs[i].value);
    else
      allocate_plain(allocator, instruction);
  }
}
