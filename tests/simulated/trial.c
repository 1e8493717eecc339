#include "trial.h"

const Machine machines[MACHINE_COUNT] = {{&x86_64_target, 8},
                                         {&x86_64_target, 4},
                                         {&aarch64_target, 8},
                                         {&aarch64_target, 4},
                                         {&arm32_target, 4}};

TrialMemory trial_memory = {.routine = CPU_ROUTINE};

static unsigned pick(unsigned limit) {
  static unsigned seed = 1;
  return (unsigned)rand_r(&seed) % limit;
}

static LirAddress address_of(const Trial *trial, const uint64_t *field) {
  return (LirAddress){trial->lir->context, NULL, 0,
                      (int32_t)((const char *)field - (const char *)&trial_memory)};
}

static LirValue *add_input(Trial *trial, LirKind kind, int64_t bits, bool is_kept) {
  size_t index = trial->input_count++;
  trial_memory.inputs[index] = (uint64_t)bits;
  trial_memory.outputs[index] = ~(uint64_t)bits;
  LirValue *input = lir_load(trial->lir, kind, trial->machine.word_size,
                             address_of(trial, &trial_memory.inputs[index]));
  trial->kept[index] = is_kept ? input : NULL;
  return input;
}

LirValue *trial_input(Trial *trial, LirKind kind, int64_t bits) {
  return add_input(trial, kind, bits, pick(2));
}

void trial_begin(Trial *trial, Machine machine, bool has_states) {
  enum { MOST_OTHERS = 64 };
  *trial = (Trial){.machine = machine, .cpu = cpu_for(machine.target), .has_states = has_states};
  trial->lir = ARENA_NEW(&trial->arena, LirFunction, 1);
  lir_init(trial->lir, &trial->arena,
           has_states ? &machine.target->internal : &machine.target->platform, machine.word_size);
  trial->lir->exit_routine = offsetof(TrialMemory, routine);
  for (unsigned count = pick(4) ? pick(8) : pick(MOST_OTHERS); count > 0; count--)
    add_input(trial, pick(2) ? LIR_WORD : LIR_FLOAT, (int64_t)pick(RAND_MAX) << 20 | count, true);
}

uint64_t trial_start(Trial *trial, LirValue *result) {
  const Target *target = trial->machine.target;
  for (size_t i = 0; i < trial->input_count && result; i++)
    if (trial->kept[i])
      lir_store(trial->lir, trial->machine.word_size, address_of(trial, &trial_memory.outputs[i]),
                trial->kept[i]);
  if (result)
    lir_return(trial->lir, result);
  lir_analyze(trial->lir);
  (trial->has_states || pick(4) ? lir_allocate_linear : lir_allocate_basic)(trial->lir, target);
  trial->code = lir_emit(trial->lir, target, &trial->arena);
  trial->address = cpu_load(trial->cpu, &trial->code);
  cpu_fill(trial->cpu, target->allocatable);
  cpu_set(trial->cpu, target->context, (uintptr_t)&trial_memory);
  return cpu_call(trial->cpu, trial->address);
}

int64_t trial_finish(Trial *trial, LirKind kind) {
  const Target *target = trial->machine.target;
  cpu_assert_restored(trial->cpu, trial->lir->convention->preserved);
  for (size_t i = 0; i < trial->input_count; i++)
    if (trial->kept[i])
      assert_memory_equal(&trial_memory.outputs[i], &trial_memory.inputs[i],
                          trial->machine.word_size);
  arena_free(&trial->arena);
  return as_word(trial->machine,
                 cpu_get(trial->cpu, kind == LIR_FLOAT ? target->float_result : target->result));
}

int64_t trial_read_stop(const Trial *trial, size_t index) {
  assert_int_equal(trial->code.stops.count, 1);
  const CodeStop *stop = trial->code.stops.items;
  assert_int_equal(trial->address + stop->offset, cpu_return_address(trial->cpu));
  Location location = stop->values[index];
  if (location_is_register(location))
    return as_word(trial->machine, cpu_get(trial->cpu, (MachineRegister)~location));
  return trial_read_stack(trial, (size_t)location);
}

int64_t trial_read_stack(const Trial *trial, size_t slot) {
  uint64_t bits;
  uint64_t address = cpu_caller_stack(trial->cpu) + slot * trial->machine.target->word_size;
  memcpy(&bits, (const void *)(uintptr_t)address, sizeof bits);
  return as_word(trial->machine, bits);
}

int64_t trial_address(Machine machine, size_t index) {
  bool is_offset = machine.word_size < machine.target->word_size;
  return (int64_t)(offsetof(TrialMemory, data) + index +
                   (is_offset ? 0 : (uintptr_t)&trial_memory));
}
