// The `linear` register allocator: one forward scan with second chances. When registers run out,
// the value whose next use is farthest gives way, and it gets a register again when it is used.
// Hot blocks come first, so cold ones pay for all moves between the two.
#include "backend/backend.h"
#include "support/bitset.h"

// What leaving a loop adds to a distance.
enum { LOOP_EXIT_DISTANCE = 1 << 20 };
#define NEVER UINT32_MAX

#define GENERAL_REGISTERS (((RegisterSet)1 << FIRST_FLOAT_REGISTER) - 1)

#define EACH_REGISTER(machine, set)                                                                \
  for (RegisterSet rest_ = (set); rest_; rest_ &= rest_ - 1)                                       \
    for (MachineRegister machine = first_register(rest_); machine >= 0; machine = NO_REGISTER)

typedef struct {
  LirFunction *function;
  const Target *target;
  const LirBlock *block;
  uint32_t position;
  LirValue *holder[MACHINE_REGISTER_LIMIT];
  RegisterSet busy;
  uint64_t *live;
  size_t words;
  LirStop *last_exit;
} Allocator;

static MachineRegister first_register(RegisterSet set) {
  return (MachineRegister)__builtin_ctzll(set);
}

static RegisterSet registers_for(const Allocator *allocator, const LirValue *value) {
  return allocator->target->allocatable &
         (value->kind == LIR_FLOAT ? ~GENERAL_REGISTERS : GENERAL_REGISTERS);
}

static uint32_t first_use_from(const LirValue *value, uint32_t position) {
  size_t low = 0;
  for (size_t high = value->uses.count; low < high;) {
    size_t middle = (low + high) / 2;
    if (value->uses.items[middle] < position)
      low = middle + 1;
    else
      high = middle;
  }
  return low < value->uses.count ? value->uses.items[low] : NEVER;
}

static uint32_t distance_to_use(const Allocator *allocator, const LirValue *value) {
  uint32_t next = first_use_from(value, allocator->position);
  uint32_t exits = 0;
  for (const LirBlock *loop = allocator->block->loop; loop && next > loop->loop_end;
       loop = loop->outer, exits += LOOP_EXIT_DISTANCE) {
    uint32_t again =
        bitset_has(loop->live_in, value->number) ? first_use_from(value, loop->start) : NEVER;
    if (again <= loop->loop_end)
      return exits + (loop->loop_end - allocator->position) + (again - loop->start);
  }
  return next == NEVER ? NEVER : exits + (next - allocator->position);
}

// At a block's start: whether the value is used in this loop before a call would evict it.
static bool is_wanted_soon(const Allocator *allocator, const LirValue *value) {
  const LirBlock *block = allocator->block;
  bool calls = block->next_call <= (block->loop ? block->loop->loop_end : NEVER - 1);
  return distance_to_use(allocator, value) <=
         (calls ? block->next_call - block->start : LOOP_EXIT_DISTANCE - 1);
}

static void hold(Allocator *allocator, LirValue *value, MachineRegister machine) {
  allocator->holder[machine] = value;
  allocator->busy |= register_bit(machine);
  value->current = machine;
}

static void release(Allocator *allocator, LirValue *value) {
  allocator->busy &= ~register_bit(value->current);
  value->current = NO_REGISTER;
}

static void evict(Allocator *allocator, LirValue *value) {
  value->spilled = true;
  release(allocator, value);
}

static MachineRegister evict_farthest(Allocator *allocator, RegisterSet candidates) {
  MachineRegister best = first_register(candidates);
  uint64_t best_score = 0;
  EACH_REGISTER (machine, candidates) {
    const LirValue *value = allocator->holder[machine];
    uint64_t score = (uint64_t)distance_to_use(allocator, value) * (value->spilled ? 2 : 1);
    if (score > best_score) {
      best_score = score;
      best = machine;
    }
  }
  evict(allocator, allocator->holder[best]);
  return best;
}

// One of `available`, which is not empty.
static MachineRegister choose(const LirValue *value, RegisterSet available,
                              MachineRegister preferred) {
  const MachineRegister wishes[] = {value->partner ? value->partner->hint : NO_REGISTER,
                                    value->hint, preferred};
  for (size_t i = 0; i < COUNT_OF(wishes); i++)
    if (available & register_bit(wishes[i]))
      return wishes[i];
  return first_register(available);
}

// `reusable` registers count as free, and `locked` ones are never evicted.
static MachineRegister find_register(Allocator *allocator, LirValue *value, RegisterSet reusable,
                                     RegisterSet locked, MachineRegister preferred) {
  RegisterSet suitable = registers_for(allocator, value);
  RegisterSet available = suitable & (~allocator->busy | reusable);
  MachineRegister machine = available ? choose(value, available, preferred)
                                      : evict_farthest(allocator, suitable & ~locked);
  if (value->partner && value->partner->hint == NO_REGISTER)
    value->partner->hint = machine;
  return machine;
}

static Operand here(LirValue *value) {
  return (Operand){value, value->current};
}

static void add_move(const Allocator *allocator, LirInstruction *instruction, Operand to,
                     Operand from) {
  if (to.machine == NO_REGISTER || to.machine != from.machine)
    ARENA_PUSH(allocator->function->arena, instruction->moves, (Move){to, from});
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
  BITSET_EACH (number, allocator->live, allocator->words)
    if (allocator->function->variables.items[number]->kind == LIR_REFERENCE)
      ARENA_PUSH(arena, stop->references, here(allocator->function->variables.items[number]));
}

static void end_lives(Allocator *allocator, const LirInstruction *instruction) {
  VECTOR_EACH (value, instruction->last_uses) {
    bitset_remove(allocator->live, (*value)->number);
    release(allocator, *value);
  }
}

static void define(Allocator *allocator, Operand *result, MachineRegister machine) {
  result->machine = machine;
  if (result->value->end == 0 && !bitset_has(allocator->block->live_out, result->value->number))
    return;
  bitset_add(allocator->live, result->value->number);
  if (machine != NO_REGISTER)
    hold(allocator, result->value, machine);
}

static MachineRegister result_register(const Target *target, const LirValue *value) {
  return value->kind == LIR_FLOAT ? target->float_result : target->result;
}

// Sets the register of each of a call's arguments, or of a function's parameters.
static void place_arguments(const Target *target, Operand *arguments, size_t count) {
  size_t words = 0;
  size_t floats = 0;
  for (size_t i = 0; i < count; i++)
    arguments[i].machine = arguments[i].value->kind == LIR_FLOAT
                               ? target->float_arguments.registers[floats++]
                               : target->arguments.registers[words++];
  assert(words <= target->arguments.count && floats <= target->float_arguments.count);
}

// Fixes the registers of the inputs of calls and returns, and wishes their values into them.
static void place_fixed_inputs(const Target *target, LirInstruction *instruction, bool is_hot) {
  Operand *inputs = instruction->inputs;
  if (instruction->operation == LIR_RETURN) {
    inputs[0].machine = result_register(target, inputs[0].value);
  } else if (instruction->operation == LIR_CALL) {
    inputs[0].machine = target->call_target;
    place_arguments(target, inputs + 1, instruction->input_count - 1);
  } else {
    return;
  }
  for (size_t i = 0; i < instruction->input_count && is_hot; i++)
    if (inputs[i].value->hint == NO_REGISTER)
      inputs[i].value->hint = inputs[i].machine;
}

static void move_to_fixed_inputs(const Allocator *allocator, LirInstruction *instruction) {
  for (size_t i = 0; i < instruction->input_count; i++)
    add_move(allocator, instruction, instruction->inputs[i], here(instruction->inputs[i].value));
}

static void allocate_call(Allocator *allocator, LirInstruction *call) {
  move_to_fixed_inputs(allocator, call);
  end_lives(allocator, call);
  EACH_REGISTER (machine, allocator->busy)
    evict(allocator, allocator->holder[machine]);
  if (call->state) {
    for (size_t i = 0; i < call->state->count; i++) {
      call->state->values[i]->spilled = true;
      bitset_add(allocator->live, call->state->values[i]->number);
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
      add_move(allocator, instruction, here(value), (Operand){value, NO_REGISTER});
      locked |= register_bit(value->current);
    }
    instruction->inputs[i] = here(value);
  }
  return locked;
}

static void allocate_plain(Allocator *allocator, LirInstruction *instruction) {
  RegisterSet locked = load_inputs(allocator, instruction);
  MachineRegister machine = NO_REGISTER;
  if (instruction->result.value) {
    RegisterSet dying = 0;
    VECTOR_EACH (value, instruction->last_uses)
      dying |= register_bit((*value)->current);
    size_t overwritten = instruction->operation == LIR_SELECT ? 3 : 0;
    machine = find_register(allocator, instruction->result.value, dying & locked, locked,
                            instruction->inputs[overwritten].machine);
  }
  if (instruction->state)
    record_stop(allocator, instruction);
  end_lives(allocator, instruction);
  if (instruction->result.value)
    define(allocator, &instruction->result, machine);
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

// Whether values that only pass through the loop would probably lose their registers in it.
static bool is_crowded(const Allocator *allocator, const LirBlock *header) {
  enum { ROOM_FOR_TEMPORARIES = 6 };
  int live = (int)header->parameters.count + ROOM_FOR_TEMPORARIES;
  for (size_t i = 0; i < allocator->words; i++)
    live += __builtin_popcountll(header->live_in[i]);
  return header->next_call <= header->loop_end ||
         live > __builtin_popcountll(allocator->target->allocatable & GENERAL_REGISTERS);
}

static void inherit_registers(Allocator *allocator, const LirBlock *block, const LirBlock *from) {
  bool crowded = block->loop_end && is_crowded(allocator, block);
  VECTOR_EACH (operand, from->exit) {
    LirValue *value = operand->value;
    if (!bitset_has(block->live_in, value->number))
      continue;
    bool is_free_to_keep =
        block->predecessors.count == 1 || (!crowded && is_in_register_on_all_edges(block, value));
    if (is_free_to_keep || is_wanted_soon(allocator, value))
      hold(allocator, value, operand->machine);
    else
      value->spilled = true;
  }
}

// Parameters take their arguments' registers where they can.
static void place_parameters(Allocator *allocator, LirBlock *block, const LirBlock *from) {
  const Operand *arguments = VECTOR_LAST(from->instructions)->inputs;
  for (size_t i = 0; i < block->parameters.count; i++)
    if (register_bit(arguments[i].machine) & allocator->target->allocatable & ~allocator->busy)
      define(allocator, &block->parameters.items[i], arguments[i].machine);
  VECTOR_EACH (parameter, block->parameters) {
    if (parameter->machine != NO_REGISTER)
      continue;
    RegisterSet available = registers_for(allocator, parameter->value) & ~allocator->busy;
    parameter->value->spilled = !available;
    define(allocator, parameter,
           available ? choose(parameter->value, available, NO_REGISTER) : NO_REGISTER);
  }
  VECTOR_EACH (parameter, block->parameters)
    parameter->value->hint = parameter->machine;
}

// Values that a loop uses are loaded before it, as long as that leaves room for temporaries.
static void preload(Allocator *allocator, const LirBlock *header) {
  enum { ROOM_FOR_TEMPORARIES = 3 };
  BITSET_EACH (number, header->live_in, allocator->words) {
    LirValue *value = allocator->function->variables.items[number];
    RegisterSet available = registers_for(allocator, value) & ~allocator->busy;
    if (value->current == NO_REGISTER && __builtin_popcountll(available) > ROOM_FOR_TEMPORARIES &&
        is_wanted_soon(allocator, value))
      hold(allocator, value, first_register(available));
  }
}

static Operands snapshot(const Allocator *allocator) {
  Operands operands = {0};
  operands.items =
      ARENA_NEW(allocator->function->arena, Operand, (size_t)__builtin_popcountll(allocator->busy));
  EACH_REGISTER (machine, allocator->busy)
    operands.items[operands.count++] = here(allocator->holder[machine]);
  return operands;
}

static void enter_block(Allocator *allocator, LirBlock *block) {
  allocator->block = block;
  allocator->position = block->start;
  memcpy(allocator->live, block->live_in, allocator->words * sizeof(uint64_t));
  const LirBlock *from = main_predecessor(block);
  if (from) {
    inherit_registers(allocator, block, from);
    place_parameters(allocator, block, from);
  } else {
    place_arguments(allocator->target, block->parameters.items, block->parameters.count);
    VECTOR_EACH (parameter, block->parameters)
      define(allocator, parameter, parameter->machine);
  }
  if (block->loop_end)
    preload(allocator, block);
  if (block->predecessors.count > 1)
    block->entry = snapshot(allocator);
}

static void allocate_block(Allocator *allocator, LirBlock *block) {
  enter_block(allocator, block);
  VECTOR_EACH (entry, block->instructions) {
    LirInstruction *instruction = *entry;
    allocator->position = instruction->position;
    if (instruction->operation == LIR_CALL)
      allocate_call(allocator, instruction);
    else if (instruction->operation == LIR_RETURN)
      move_to_fixed_inputs(allocator, instruction);
    else if (instruction->operation == LIR_JUMP)
      for (size_t i = 0; i < instruction->input_count; i++)
        instruction->inputs[i] = here(instruction->inputs[i].value);
    else
      allocate_plain(allocator, instruction);
  }
  block->exit = snapshot(allocator);
  block->allocated = true;
  EACH_REGISTER (machine, allocator->busy)
    release(allocator, allocator->holder[machine]);
}

// Brings the values from where a jump leaves them to where its successor expects them.
static void resolve_jump(const Allocator *allocator, const LirBlock *block, LirInstruction *jump) {
  const LirBlock *successor = block->successors[0];
  VECTOR_EACH (wanted, successor->entry)
    if (bitset_has(successor->live_in, wanted->value->number))
      add_move(allocator, jump, *wanted,
               (Operand){wanted->value, register_in(&block->exit, wanted->value)});
  for (size_t i = 0; i < successor->parameters.count; i++) {
    Operand parameter = successor->parameters.items[i];
    if (parameter.value->end || bitset_has(successor->live_out, parameter.value->number))
      add_move(allocator, jump, parameter, jump->inputs[i]);
  }
}

void lir_allocate_linear(LirFunction *function, const Target *target) {
  Allocator allocator = {.function = function, .target = target};
  allocator.words = bitset_words(function->variables.count);
  allocator.live = ARENA_NEW(function->arena, uint64_t, allocator.words);
  function->context->current = target->context;
  function->stack->current = target->stack;
  VECTOR_EACH (block, function->blocks)
    VECTOR_EACH (instruction, (*block)->instructions)
      place_fixed_inputs(target, *instruction, !(*block)->cold);
  for (int cold = 0; cold <= 1; cold++)
    VECTOR_EACH (block, function->blocks)
      if ((*block)->cold == cold)
        allocate_block(&allocator, *block);
  VECTOR_EACH (block, function->blocks)
    if (VECTOR_LAST((*block)->instructions)->operation == LIR_JUMP)
      resolve_jump(&allocator, *block, VECTOR_LAST((*block)->instructions));
  lir_assign_slots(function);
}
