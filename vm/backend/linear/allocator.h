// The `linear` register allocator: one forward scan with second chances. When registers run out,
// the value whose next use is farthest gives way, and it gets a register again when it is used.
// Hot blocks come first, so cold ones pay for all moves between the two. A value that lives
// across a call takes a preserved register, if the convention has any.
#pragma once

#include "backend/backend.h"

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

static inline void hold(Allocator *allocator, LirValue *value, MachineRegister machine) {
  allocator->holder[machine] = value;
  allocator->busy |= register_bit(machine);
  value->current = machine;
}

static inline void release(Allocator *allocator, LirValue *value) {
  allocator->busy &= ~register_bit(value->current);
  value->current = NO_REGISTER;
}

static inline RegisterSet preserved(const Allocator *allocator) {
  return allocator->function->convention->preserved;
}

static inline bool crosses_call(const Allocator *allocator, const LirValue *value) {
  return preserved(allocator) && set_has(allocator->function->across_calls, value->number);
}

// The free registers to which a value could move, from one that a call would take from it.
static inline RegisterSet shelters(const Allocator *allocator, const LirValue *value,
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

static inline void set_live(Allocator *allocator, const LirValue *value, bool is_live) {
  if (allocator->live && value->kind == LIR_REFERENCE)
    set_put(allocator->function->arena, &allocator->live, value->number, is_live);
}

static inline void define(Allocator *allocator, Operand *result, MachineRegister machine) {
  result->machine = machine;
  if (result->value->end == 0 && !set_has(allocator->block->live_out, result->value->number))
    return;
  set_live(allocator, result->value, true);
  if (machine != NO_REGISTER)
    hold(allocator, result->value, machine);
}

// Starts from the registers that are held at the block's start, and leaves those at its end.
void linear_allocate_instructions(Allocator *allocator);
