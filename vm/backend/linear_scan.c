// The `linear` register allocator: one forward scan with second chances. When registers run out,
// the value whose next use is farthest gives way, and it gets a register again when it is used.
// Hot blocks come first, so cold ones pay for all moves between the two. A value that lives
// across a call takes a preserved register, if the convention has any.
#include "backend/backend.h"

// What leaving a loop adds to a distance.
enum { LOOP_EXIT_DISTANCE = 1 << 20 };
#define NEVER UINT32_MAX

typedef struct {
  LirFunction *function;
  const Target *target;
  const LirBlock *block;
  uint32_t position;
  LirValue *holder[MACHINE_REGISTER_LIMIT];
  RegisterSet busy;
  Set *live; // exact only for references, and NULL in a block without calls
  LirStop *last_exit;
} Allocator;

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
        set_has(loop->live_in, value->number) ? first_use_from(value, loop->start) : NEVER;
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

static RegisterSet preserved(const Allocator *allocator) {
  return allocator->function->convention->preserved;
}

static bool crosses_call(const Allocator *allocator, const LirValue *value) {
  return preserved(allocator) && set_has(allocator->function->across_calls, value->number);
}

// The free registers to which a value could move, from one that a call would take from it.
static RegisterSet shelters(const Allocator *allocator, const LirValue *value,
                            MachineRegister from) {
  if (!crosses_call(allocator, value) || register_bit(from) & preserved(allocator))
    return 0;
  return registers_for(allocator->target, value) & preserved(allocator) & ~allocator->busy;
}

// One of `available`, which is not empty.
static inline MachineRegister choose(const Allocator *allocator, const LirValue *value,
                                     RegisterSet available, MachineRegister preferred) {
  if (available & preserved(allocator) && crosses_call(allocator, value))
    available &= preserved(allocator);
  const MachineRegister wishes[] = {value->partner ? value->partner->hint : NO_REGISTER,
                                    value->hint, preferred};
  for (size_t i = 0; i < COUNT_OF(wishes); i++)
    if (available & register_bit(wishes[i]))
      return wishes[i];
  return first_register(available & ~preserved(allocator) ?: available);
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

static void set_live(Allocator *allocator, const LirValue *value, bool is_live) {
  if (allocator->live && value->kind == LIR_REFERENCE)
    set_put(allocator->function->arena, &allocator->live, value->number, is_live);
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

static void define(Allocator *allocator, Operand *result, MachineRegister machine) {
  result->machine = machine;
  if (result->value->end == 0 && !set_has(allocator->block->live_out, result->value->number))
    return;
  set_live(allocator, result->value, true);
  if (machine != NO_REGISTER)
    hold(allocator, result->value, machine);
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
  VECTOR_EACH (entry, block->instructions) {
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
