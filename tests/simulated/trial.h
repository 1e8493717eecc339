// One small function of low-level IR, built by a test, compiled and run on a simulated CPU. From
// trial to trial the allocator changes, and so does the number of other values that are live, so
// an operation meets many registers and slots. Those values, and the preserved registers, must
// come out unchanged.
#pragma once

#include "cpu.h"

// A target and a word size.
typedef struct {
  const Target *target;
  unsigned word_size;
} Machine;

enum { MACHINE_COUNT = 5, MOST_INPUTS = 96, DATA_BYTES = 1 << 18 };
extern const Machine machines[MACHINE_COUNT];

// What the context register points at. Its addresses fit 32 bits.
typedef struct {
  uint64_t routine; // CPU_ROUTINE
  uint64_t inputs[MOST_INPUTS], outputs[MOST_INPUTS];
  uint8_t data[DATA_BYTES];
} TrialMemory;

extern TrialMemory trial_memory;

// An address at which the CPU stops.
enum { CPU_ROUTINE = 0x2000 };

typedef struct {
  Machine machine;
  Cpu *cpu;
  Arena arena;
  LirFunction *lir;
  bool has_states;
  LirValue *kept[MOST_INPUTS]; // by input; NULL unless it is checked at the end
  size_t input_count;
  MachineCode code;
  uint64_t address;
} Trial;

// With states, it has the internal convention and the linear allocator.
void trial_begin(Trial *trial, Machine machine, bool has_states);

// A variable with these bits. It may or may not live to the end.
LirValue *trial_input(Trial *trial, LirKind kind, int64_t bits);

// Ends the function with a return unless `result` is NULL, and answers where the CPU stops.
uint64_t trial_start(Trial *trial, LirValue *result);

// Once the function has returned, answers its result.
int64_t trial_finish(Trial *trial, LirKind kind);

// At a call with a state, or an exit: one of the state's values, from where its stop says it is.
int64_t trial_read_stop(const Trial *trial, size_t index);

// At a call: a slot of the frame, or an argument on the stack.
int64_t trial_read_stack(const Trial *trial, size_t slot);

static inline int64_t trial_run(Trial *trial, LirValue *result) {
  LirKind kind = result->kind;
  assert_int_equal(trial_start(trial, result), CPU_RETURNED);
  return trial_finish(trial, kind);
}

// The low word of the bits, with its sign extended.
static inline int64_t as_word(Machine machine, uint64_t bits) {
  return machine.word_size == sizeof(int32_t) ? (int32_t)bits : (int64_t)bits;
}

// How the code addresses a byte of `data`.
int64_t trial_address(Machine machine, size_t index);

#define EACH_MACHINE(machine)                                                                      \
  for (const Machine *machine = machines; (machine) < machines + MACHINE_COUNT; (machine)++)
