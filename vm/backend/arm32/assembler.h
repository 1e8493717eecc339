// The A32 instruction formats of ARMv7, with VFP's single-precision registers. Instructions are
// named as in ARM's manual.
#pragma once

#include "backend/arm.h"

enum { R0, R1, R2, R3, R4, R8 = 8, R9, R10, R11, IP, SP, LR, PC };
enum { S0 = FIRST_FLOAT_REGISTER, S14 = S0 + 14, S15, S16, S31 = S0 + 31 };

// lr is a second scratch register. Outside a frame, the return address waits in SHELTER meanwhile.
enum { CONTEXT = R9, SCRATCH = IP, SHELTER = S14, FLOAT_SCRATCH = S15, WORD = 4 };

// Data processing. The operation is the number shifted left by one, and the low bit sets the flags.
typedef enum {
  AND = 0x00,
  EOR = 0x02,
  SUB = 0x04,
  SUBS = 0x05,
  RSB = 0x06,
  ADD = 0x08,
  ADDS = 0x09,
  TST = 0x11,
  CMP = 0x15,
  CMN = 0x17,
  ORR = 0x18,
  MOV = 0x1A,
  BIC = 0x1C,
  MVN = 0x1E,
} DataOperation;

// Their second operand, as its bits.
typedef uint32_t Shifter;

static inline Shifter a32_shifted(MachineRegister machine, ArmShift shift, unsigned count) {
  return count ? count << 7 | shift << 5 | (uint32_t)machine : (uint32_t)machine;
}

static inline Shifter a32_shifted_by(MachineRegister machine, ArmShift shift,
                                     MachineRegister count) {
  return (uint32_t)count << 8 | shift << 5 | 1U << 4 | (uint32_t)machine;
}

// 0 unless the number is eight bits rotated by an even count.
Shifter a32_immediate(uint32_t number);

// Adds the condition field.
static inline void a32_put(Assembler *assembler, ArmCondition condition, uint32_t bits) {
  arm_put(assembler, (uint32_t)condition << 28 | bits);
}

void a32_data_if(Assembler *assembler, ArmCondition condition, DataOperation operation,
                 MachineRegister to, MachineRegister left, Shifter right);

static inline void a32_data(Assembler *assembler, DataOperation operation, MachineRegister to,
                            MachineRegister left, Shifter right) {
  a32_data_if(assembler, AL, operation, to, left, right);
}

// Neither changes the flags or needs another register.
void a32_load_immediate(Assembler *assembler, MachineRegister to, uint32_t number);
void a32_add_immediate(Assembler *assembler, MachineRegister to, MachineRegister from,
                       int32_t number);

void a32_compute_address(Assembler *assembler, MachineRegister to, ArmAddress address);

// Whether an access takes one instruction.
bool a32_is_direct(unsigned size, MachineRegister machine, ArmAddress address);

// Loads or stores a general or a float register. `spare` may be overwritten, and may be the
// register that is loaded.
void a32_access(Assembler *assembler, bool loads, unsigned size, MachineRegister machine,
                ArmAddress address, MachineRegister spare);

// An instruction on float registers. Operands that it does not have are S0.
void a32_float(Assembler *assembler, uint32_t opcode, MachineRegister to, MachineRegister left,
               MachineRegister right);

// Between any two registers.
void a32_copy(Assembler *assembler, MachineRegister to, MachineRegister from);

void a32_jump(Assembler *assembler, ArmCondition condition, CodeLabel label);
void a32_link(uint8_t *instruction, int32_t distance);
bool a32_finish(Assembler *assembler);
