#include "backend/disassembly.h"

#include <capstone/capstone.h>
#include <ctype.h>
#include <dlfcn.h>

#define QUOTED(text) #text
#define LIBRARY(version) "libcapstone.so." QUOTED(version)

// A function of the loaded library, with the type that its header gives it.
#define CAPSTONE(name) ((__typeof__(name) *)checked(dlsym(library, #name)))

static const struct {
  const Target *target;
  cs_arch architecture;
  cs_mode mode;
} cpus[] = {
    {&x86_64_target, CS_ARCH_X86, CS_MODE_64},
    {&aarch64_target, CS_ARCH_ARM64, CS_MODE_ARM},
    {&arm32_target, CS_ARCH_ARM, CS_MODE_ARM},
};

// The destination is the last operand. Capstone 4 counts calls through a register as relative too.
static Decoded describe(Arena *arena, const cs_insn *instruction) {
  const cs_detail *detail = instruction->detail;
  Decoded decoded = {.offset = (uint32_t)instruction->address,
                     .mnemonic = arena_copy_text(arena, text_of(instruction->mnemonic))};
  Text operands = text_of(instruction->op_str);
  const char *space = strrchr(operands.bytes, ' ');
  const char *last = space ? space + 1 : operands.bytes;
  const char *digits = last + (*last == '#');
  if (memchr(detail->groups, CS_GRP_BRANCH_RELATIVE, detail->groups_count) &&
      isdigit((uint8_t)*digits)) {
    operands.length = (size_t)(last - operands.bytes);
    decoded.has_destination = true;
    decoded.destination = (uint32_t)strtoul(digits, NULL, 0);
  }
  decoded.operands = arena_copy_text(arena, operands);
  return decoded;
}

const char *disassemble(const Target *target, const uint8_t *code, size_t start, size_t end,
                        Arena *arena, Disassembly *result) {
  void *library = dlopen(LIBRARY(CS_API_MAJOR), RTLD_NOW | RTLD_NODELETE);
  if (!library)
    return dlerror();
  size_t index = 0;
  while (cpus[index].target != target)
    index++;
  csh handle;
  if (CAPSTONE(cs_open)(cpus[index].architecture, cpus[index].mode, &handle) != CS_ERR_OK)
    return "Capstone was built without this CPU";
  CAPSTONE(cs_option)(handle, CS_OPT_DETAIL, CS_OPT_ON);
  if (target == &arm32_target)
    CAPSTONE(cs_option)(handle, CS_OPT_SYNTAX, CS_OPT_SYNTAX_NOREGNAME);
  cs_insn *instruction = checked(CAPSTONE(cs_malloc)(handle));
  __typeof__(cs_disasm_iter) *decode_next = CAPSTONE(cs_disasm_iter);
  const uint8_t *next = code + start;
  size_t size = end - start;
  for (uint64_t offset = start; decode_next(handle, &next, &size, &offset, instruction);)
    ARENA_PUSH(arena, *result, describe(arena, instruction));
  CAPSTONE(cs_free)(instruction, 1);
  CAPSTONE(cs_close)(&handle);
  dlclose(library);
  return size == 0 ? NULL : "Capstone does not know an instruction";
}

void append_disassembly(const Target *target, const uint8_t *code, size_t size, Buffer *buffer) {
  Arena arena = {0};
  Disassembly instructions = {0};
  const char *failure = disassemble(target, code, 0, size, &arena, &instructions);
  VECTOR_EACH (decoded, instructions) {
    buffer_printf(buffer, "%6x  %-7s %s", decoded->offset, decoded->mnemonic, decoded->operands);
    if (decoded->has_destination)
      buffer_printf(buffer, "%x", decoded->destination);
    buffer_printf(buffer, "\n");
  }
  if (failure)
    buffer_printf(buffer, "cannot list machine code: %s\n", failure);
  arena_free(&arena);
}
