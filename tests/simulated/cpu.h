// A CPU simulated by Unicorn, for cmocka tests. It sees the test's own memory at the same
// addresses, but can execute only what `cpu_load` has placed: at any other address it stops.
#pragma once

#include "../unit/fixture.h"
#include "backend/backend.h"

typedef struct {
  const Target *target;
  const struct CpuModel *model;
  struct uc_struct *engine;
  uint64_t stopped_at, first_stack;
} Cpu;

// Where the code that `cpu_call` starts returns to.
enum { CPU_RETURNED = 0x1000 };

extern const Target *const all_targets[]; // and then NULL

// There is one of each target, which lasts as long as the program.
Cpu *cpu_for(const Target *target);

// Checks that Capstone knows its instructions, and answers the code's address. Registers are set
// after it. Code that was loaded long before is overwritten.
uint64_t cpu_load(Cpu *cpu, const MachineCode *code);

uint64_t cpu_get(const Cpu *cpu, MachineRegister machine);
void cpu_set(Cpu *cpu, MachineRegister machine, uint64_t bits);

// Both run until control leaves the loaded code, and answer the address that it went to. The
// first starts on an empty stack. The second returns from the call at which the CPU has stopped.
uint64_t cpu_call(Cpu *cpu, uint64_t address);
uint64_t cpu_return(Cpu *cpu);

// Of the call at which the CPU has stopped.
uint64_t cpu_caller_stack(const Cpu *cpu);
uint64_t cpu_return_address(const Cpu *cpu);

// The first puts a mark in each register. The second checks the marks and the stack pointer.
void cpu_fill(Cpu *cpu, RegisterSet registers);
void cpu_assert_restored(const Cpu *cpu, RegisterSet registers);

// Checks the stack's alignment, and spoils the registers that a C function may change.
void cpu_act_as_callee(Cpu *cpu);
