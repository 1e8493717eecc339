#include "cpu.h"

#include <unicorn/unicorn.h>

// Memory is shared with the host in chunks, as the code touches it.
enum { CHUNK = 1 << 16, CODE_BYTES = 4 << 20, STACK_BYTES = 1 << 20, CODE_ALIGNMENT = 32 };

typedef struct CpuModel {
  const Target *target;
  uc_arch architecture;
  uc_mode mode;
  int (*register_name)(MachineRegister machine);
} CpuModel;

static int x86_64_register(MachineRegister machine) {
  static const int first_eight[] = {UC_X86_REG_RAX, UC_X86_REG_RCX, UC_X86_REG_RDX, UC_X86_REG_RBX,
                                    UC_X86_REG_RSP, UC_X86_REG_RBP, UC_X86_REG_RSI, UC_X86_REG_RDI};
  if (machine >= FIRST_FLOAT_REGISTER)
    return UC_X86_REG_XMM0 + machine - FIRST_FLOAT_REGISTER;
  return machine < 8 ? first_eight[machine] : UC_X86_REG_R8 + machine - 8;
}

static const CpuModel models[] = {
    {&x86_64_target, UC_ARCH_X86, UC_MODE_64, x86_64_register},
};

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
  static Cpu cpus[COUNT_OF(models)];
  size_t index = 0;
  while (models[index].target != target)
    index++;
  Cpu *cpu = &cpus[index];
  if (cpu->engine)
    return cpu;
  *cpu = (Cpu){.target = target, .model = &models[index]};
  check(uc_open(cpu->model->architecture, cpu->model->mode, &cpu->engine));
  check(uc_mem_map_ptr(cpu->engine, (uintptr_t)code_memory, CODE_BYTES, UC_PROT_READ | UC_PROT_EXEC,
                       code_memory));
  uc_hook hook;
  check(uc_hook_add(cpu->engine, &hook, UC_HOOK_MEM_INVALID, (void *)on_invalid_access, cpu, 1, 0));
  return cpu;
}

uint64_t cpu_load(Cpu *cpu, const MachineCode *code) {
  static size_t used;
  assert_in_range(code->size, 1, CODE_BYTES);
  if (used + code->size > CODE_BYTES)
    used = 0;
  uint64_t address = (uintptr_t)memcpy(code_memory + used, code->bytes, code->size);
  used += round_up(code->size, CODE_ALIGNMENT);
  check(uc_ctl_remove_cache(cpu->engine, address, address + code->size));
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
  uint64_t *top = (uint64_t *)(stack_memory + STACK_BYTES);
  *--top = CPU_RETURNED;
  cpu_set(cpu, cpu->target->stack, (uintptr_t)top);
  return run_from(cpu, address);
}

uint64_t cpu_return(Cpu *cpu) {
  const uint64_t *top = (const uint64_t *)(uintptr_t)cpu_get(cpu, cpu->target->stack);
  cpu_set(cpu, cpu->target->stack, (uintptr_t)(top + 1));
  return run_from(cpu, *top);
}
