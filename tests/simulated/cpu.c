#include "cpu.h"

#include <unicorn/unicorn.h>

#include "backend/disassembly.h"

// Memory is shared with the host in chunks, as the code touches it.
enum { CHUNK = 1 << 16, CODE_BYTES = 8 << 20, STACK_BYTES = 4 << 20, CODE_ALIGNMENT = 32 };

typedef struct CpuModel {
  const Target *target;
  uc_arch architecture;
  uc_mode mode;
  int (*register_name)(MachineRegister machine);
  MachineRegister link; // NO_REGISTER if a call pushes its return address
  struct {
    int name;
    uint64_t bits;
  } switches[2]; // that turn floating point on
} CpuModel;

static int x86_64_register(MachineRegister machine) {
  static const int first_eight[] = {UC_X86_REG_RAX, UC_X86_REG_RCX, UC_X86_REG_RDX, UC_X86_REG_RBX,
                                    UC_X86_REG_RSP, UC_X86_REG_RBP, UC_X86_REG_RSI, UC_X86_REG_RDI};
  if (machine >= FIRST_FLOAT_REGISTER)
    return UC_X86_REG_XMM0 + machine - FIRST_FLOAT_REGISTER;
  return machine < 8 ? first_eight[machine] : UC_X86_REG_R8 + machine - 8;
}

static int aarch64_register(MachineRegister machine) {
  static const int last_three[] = {UC_ARM64_REG_X29, UC_ARM64_REG_X30, UC_ARM64_REG_SP};
  if (machine >= FIRST_FLOAT_REGISTER)
    return UC_ARM64_REG_D0 + machine - FIRST_FLOAT_REGISTER;
  return machine < 29 ? UC_ARM64_REG_X0 + machine : last_three[machine - 29];
}

static int arm32_register(MachineRegister machine) {
  if (machine >= FIRST_FLOAT_REGISTER)
    return UC_ARM_REG_S0 + machine - FIRST_FLOAT_REGISTER;
  return machine < 13 ? UC_ARM_REG_R0 + machine : machine == 13 ? UC_ARM_REG_SP : UC_ARM_REG_LR;
}

static const CpuModel models[] = {
    {&x86_64_target, UC_ARCH_X86, UC_MODE_64, x86_64_register, NO_REGISTER, {{0}}},
    {&aarch64_target,
     UC_ARCH_ARM64,
     UC_MODE_ARM,
     aarch64_register,
     30,
     {{UC_ARM64_REG_CPACR_EL1, 3 << 20}}},
    {&arm32_target,
     UC_ARCH_ARM,
     UC_MODE_ARM,
     arm32_register,
     14,
     {{UC_ARM_REG_C1_C0_2, 15 << 20}, {UC_ARM_REG_FPEXC, 1 << 30}}},
};

const Target *const all_targets[] = {&x86_64_target, &aarch64_target, &arm32_target, NULL};

static Cpu cpus[COUNT_OF(models)];
static _Alignas(CHUNK) uint8_t code_memory[CODE_BYTES];
static _Alignas(CHUNK) uint8_t stack_memory[STACK_BYTES];

static void check(uc_err error) {
  if (error != UC_ERR_OK)
    fail_msg("Unicorn: %s", uc_strerror(error));
}

static bool on_invalid_access(uc_engine *engine, uc_mem_type type, uint64_t address, int size,
                              int64_t value, void *context) {
  Cpu *cpu = context;
  if (type == UC_MEM_FETCH_UNMAPPED || type == UC_MEM_FETCH_PROT) {
    cpu->stopped_at = address;
    return false;
  }
  uint64_t chunk = address / CHUNK * CHUNK;
  return chunk && uc_mem_map_ptr(engine, chunk, CHUNK, UC_PROT_READ | UC_PROT_WRITE,
                                 (void *)(uintptr_t)chunk) == UC_ERR_OK;
}

Cpu *cpu_for(const Target *target) {
  size_t index = 0;
  while (models[index].target != target)
    index++;
  cpus[index].target = target;
  cpus[index].model = &models[index];
  return &cpus[index];
}

static void start_engine(Cpu *cpu) {
  check(uc_open(cpu->model->architecture, cpu->model->mode, &cpu->engine));
  check(uc_mem_map_ptr(cpu->engine, (uintptr_t)code_memory, CODE_BYTES, UC_PROT_READ | UC_PROT_EXEC,
                       code_memory));
  for (size_t i = 0; i < COUNT_OF(cpu->model->switches) && cpu->model->switches[i].name; i++)
    check(uc_reg_write(cpu->engine, cpu->model->switches[i].name, &cpu->model->switches[i].bits));
  uc_hook hook;
  check(uc_hook_add(cpu->engine, &hook, UC_HOOK_MEM_INVALID, (void *)on_invalid_access, cpu, 1, 0));
}

// Before code is overwritten. An engine that lives for thousands of programs ends by crashing.
static void stop_engines(void) {
  for (Cpu *cpu = cpus; cpu < cpus + COUNT_OF(cpus); cpu++) {
    if (cpu->engine)
      check(uc_close(cpu->engine));
    cpu->engine = NULL;
  }
}

uint64_t cpu_load(Cpu *cpu, const MachineCode *code) {
  static size_t used;
  Arena arena = {0};
  const char *failure =
      disassemble(cpu->target, code->bytes, 0, code->instruction_bytes, &arena, &(Disassembly){0});
  arena_free(&arena);
  if (failure)
    fail_msg("%s: %s", cpu->target->name, failure);
  assert_in_range(code->size, 1, CODE_BYTES);
  if (used + code->size > CODE_BYTES) {
    stop_engines();
    used = 0;
  }
  if (!cpu->engine)
    start_engine(cpu);
  uint64_t address = (uintptr_t)memcpy(code_memory + used, code->bytes, code->size);
  used += round_up(code->size, CODE_ALIGNMENT);
  return address;
}

uint64_t cpu_get(const Cpu *cpu, MachineRegister machine) {
  uint64_t bits[2] = {0};
  check(uc_reg_read(cpu->engine, cpu->model->register_name(machine), bits));
  return bits[0];
}

void cpu_set(Cpu *cpu, MachineRegister machine, uint64_t bits) {
  check(uc_reg_write(cpu->engine, cpu->model->register_name(machine), (uint64_t[2]){bits}));
}

static uint64_t run_from(Cpu *cpu, uint64_t address) {
  uc_err error = uc_emu_start(cpu->engine, address, 0, 0, 0);
  if (error != UC_ERR_FETCH_UNMAPPED && error != UC_ERR_FETCH_PROT)
    fail_msg("%s: %s", cpu->target->name, uc_strerror(error));
  return cpu->stopped_at;
}

uint64_t cpu_call(Cpu *cpu, uint64_t address) {
  enum { ROOM_FOR_ARGUMENTS = 256 };
  uint64_t *top = (uint64_t *)(stack_memory + STACK_BYTES - ROOM_FOR_ARGUMENTS);
  cpu->first_stack = (uintptr_t)top;
  if (cpu->model->link == NO_REGISTER)
    *--top = CPU_RETURNED;
  else
    cpu_set(cpu, cpu->model->link, CPU_RETURNED);
  cpu_set(cpu, cpu->target->stack, (uintptr_t)top);
  return run_from(cpu, address);
}

uint64_t cpu_caller_stack(const Cpu *cpu) {
  return cpu_get(cpu, cpu->target->stack) + cpu->target->pushed_by_call;
}

uint64_t cpu_return_address(const Cpu *cpu) {
  return cpu->model->link == NO_REGISTER ? ((const uint64_t *)(uintptr_t)cpu_caller_stack(cpu))[-1]
                                         : cpu_get(cpu, cpu->model->link);
}

uint64_t cpu_return(Cpu *cpu) {
  uint64_t address = cpu_return_address(cpu);
  cpu_set(cpu, cpu->target->stack, cpu_caller_stack(cpu));
  return run_from(cpu, address);
}

static uint32_t filling_of(MachineRegister machine) {
  return 0xBAD00000U + (uint32_t)machine;
}

void cpu_fill(Cpu *cpu, RegisterSet registers) {
  EACH_REGISTER (machine, registers)
    cpu_set(cpu, machine, filling_of(machine));
}

void cpu_assert_restored(const Cpu *cpu, RegisterSet registers) {
  assert_int_equal(cpu_get(cpu, cpu->target->stack), cpu->first_stack);
  EACH_REGISTER (machine, registers)
    assert_int_equal(cpu_get(cpu, machine), filling_of(machine));
}

void cpu_act_as_callee(Cpu *cpu) {
  const Target *target = cpu->target;
  assert_int_equal(cpu_caller_stack(cpu) % (2 * target->word_size), 0);
  cpu_fill(cpu, target->allocatable & ~target->platform.preserved);
}
