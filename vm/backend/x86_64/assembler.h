// The x86-64 instruction format: prefixes, ModRM and SIB bytes, and jumps to labels.
#pragma once

#include "backend/target.h"
#include "backend/x86_64/opcodes.h"

enum {
  RAX,
  RCX,
  RDX,
  RBX,
  RSP,
  RBP,
  RSI,
  RDI,
  R8,
  R9,
  R10,
  R11,
  R12,
  R13,
  R14,
  R15,
  XMM0 = FIRST_FLOAT_REGISTER,
  XMM14 = XMM0 + 14,
  XMM15,
};

enum { SCRATCH = RCX, FLOAT_SCRATCH = XMM15, TRANSFER = XMM14, CONTEXT = R14, POINTER = 8 };

// The low bit negates a condition.
typedef enum {
  IF_OVERFLOW = 0x0,
  IF_BELOW = 0x2,
  IF_ABOVE_EQUAL = 0x3,
  IF_EQUAL = 0x4,
  IF_NOT_EQUAL = 0x5,
  IF_ABOVE = 0x7,
  IF_PARITY = 0xA,
  IF_LESS = 0xC,
  IF_LESS_EQUAL = 0xE,
  IF_GREATER = 0xF,
  ALWAYS = 0x10,
} ConditionCode;

// What a ModRM byte can name: a register, memory, or a constant in the pool.
typedef struct {
  MachineRegister direct, base, index;
  uint8_t scale;
  int32_t offset;
  CodeLabel pool;
} Place;

static inline Place place_register(MachineRegister machine) {
  return (Place){machine, NO_REGISTER, NO_REGISTER, 0, 0, 0};
}

static inline Place place_memory(MachineRegister base, int32_t offset) {
  return (Place){NO_REGISTER, base, NO_REGISTER, 0, offset, 0};
}

static inline Place place_constant(Assembler *assembler, int64_t bits) {
  return (Place){NO_REGISTER, NO_REGISTER, NO_REGISTER,
                 0,           0,           assembler_pool_label(assembler, bits)};
}

// `size` is the operand size in bytes. `field` is a register or an extension of the opcode. No
// immediate may follow a place in the pool.
void x86_encode(Assembler *assembler, uint32_t opcode, unsigned size, int field, Place place);

// It leaves the flags alone.
void x86_load_immediate(Assembler *assembler, MachineRegister to, int64_t bits);

void x86_jump(Assembler *assembler, ConditionCode condition, CodeLabel label);
void x86_align_loop(Assembler *assembler);
bool x86_finish(Assembler *assembler);
