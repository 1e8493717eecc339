// The A64 instruction formats. Instructions are named as in ARM's manual, and given in their
// 32-bit or single-precision form.
#pragma once

#include "backend/arm.h"

// Number 31 is the stack pointer in an address or next to an added immediate, and zero elsewhere.
enum { X0, X9 = 9, X15 = 15, X16, X17, X19 = 19, X27 = 27, X28, X29, LR, SP, ZR = SP };
enum { D0 = FIRST_FLOAT_REGISTER, D8 = D0 + 8, D15 = D0 + 15, D30 = D0 + 30, D31 };

// Inside a frame, lr is free as well.
enum { CONTEXT = X28, SCRATCH = X16, SPARE = X17, FLOAT_SCRATCH = D31, POINTER = 8 };

// With a second register, which may be shifted.
enum {
  AND = 0x0A000000,
  ORR = 0x2A000000,
  EOR = 0x4A000000,
  ANDS = 0x6A000000,
  ADD = 0x0B000000,
  ADDS = 0x2B000000,
  SUB = 0x4B000000,
  SUBS = 0x6B000000,
};

static inline uint32_t a64_shift(ArmShift shift, unsigned count) {
  return shift << 22 | count << 10;
}

// With registers in the three usual fields, and `size` in the top bit.
void a64_put(Assembler *assembler, uint32_t opcode, unsigned size, MachineRegister to,
             MachineRegister left, MachineRegister right);

// Likewise, with `size` in the field for the type of floats.
void a64_float(Assembler *assembler, uint32_t opcode, unsigned size, MachineRegister to,
               MachineRegister left, MachineRegister right);

// It leaves the flags alone.
void a64_load_immediate(Assembler *assembler, unsigned size, MachineRegister to, int64_t number);

// One of the opcodes above, with a constant. If that is no immediate, it goes through `spare`.
void a64_with_constant(Assembler *assembler, uint32_t opcode, unsigned size, MachineRegister to,
                       MachineRegister left, int64_t right, MachineRegister spare);

// Between any two registers.
void a64_copy(Assembler *assembler, unsigned size, MachineRegister to, MachineRegister from);

// `spare` is none of the address's registers, and may be `to`.
void a64_compute_address(Assembler *assembler, unsigned size, MachineRegister to,
                         ArmAddress address, MachineRegister spare);

// Loads or stores a general or a float register. `spare` may be the register that is loaded.
void a64_access(Assembler *assembler, bool loads, unsigned size, MachineRegister machine,
                ArmAddress address, MachineRegister spare);

// Likewise at the context plus a 32-bit address.
void a64_access_narrow(Assembler *assembler, bool loads, unsigned size, MachineRegister machine,
                       ArmAddress address, MachineRegister spare);

void a64_jump(Assembler *assembler, CodeLabel label);
void a64_jump_if(Assembler *assembler, ArmCondition condition, CodeLabel label);
// The condition is EQ or NE.
void a64_jump_if_zero(Assembler *assembler, ArmCondition condition, MachineRegister machine,
                      CodeLabel label);
void a64_link(uint8_t *instruction, int32_t distance);
bool a64_finish(Assembler *assembler);
