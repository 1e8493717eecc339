// What ARM32 and AArch64 have in common: condition codes, and instructions of four bytes.
#pragma once

#include "backend/target.h"

enum { INSTRUCTION_BYTES = 4 };

// The low bit negates a condition.
typedef enum { EQ, NE, HS, LO, MI, PL, VS, VC, HI, LS, GE, LT, GT, LE, AL } ArmCondition;

// Shifts of a register that is an operand.
typedef enum { LSL, LSR, ASR, ROR } ArmShift;

// What holds after the instructions that test a relation, if the relation does.
static inline ArmCondition arm_condition(const LirInstruction *test) {
  static const ArmCondition for_words[] = {[LIR_EQUAL] = EQ,
                                           [LIR_LESS] = LT,
                                           [LIR_LESS_EQUAL] = LE,
                                           [LIR_GREATER] = GT,
                                           [LIR_BELOW] = LO,
                                           [LIR_ABOVE] = HI,
                                           [LIR_SHARES_BITS] = NE,
                                           [LIR_SUM_OVERFLOWS] = VS,
                                           [LIR_DIFFERENCE_OVERFLOWS] = VS,
                                           [LIR_PRODUCT_OVERFLOWS] = NE};
  static const ArmCondition for_floats[] = {
      [LIR_EQUAL] = EQ, [LIR_LESS] = MI, [LIR_LESS_EQUAL] = LS, [LIR_GREATER] = GT};
  return (is_float_register(test->inputs[0].machine) ? for_floats : for_words)[test->relation];
}

static inline ArmCondition arm_condition_for(const LirInstruction *test, bool when) {
  return arm_condition(test) ^ (test->negated == when);
}

static inline ArmShift arm_shift(LirOperation operation) {
  static const ArmShift shifts[] = {[LIR_SHIFT_LEFT] = LSL,
                                    [LIR_SHIFT_RIGHT] = LSR,
                                    [LIR_SHIFT_RIGHT_SIGNED] = ASR,
                                    [LIR_ROTATE_RIGHT] = ROR};
  return shifts[operation];
}

// The registers of a load, a store, a SCALE or a test of memory.
typedef struct {
  MachineRegister base, index;
  unsigned scale;
  int32_t offset;
} ArmAddress;

static inline ArmAddress arm_address(const LirInstruction *instruction) {
  const Operand *inputs = instruction->inputs;
  ArmAddress address = {inputs[0].machine, NO_REGISTER, instruction->scale, instruction->offset};
  if (instruction->operation == LIR_SCALE && (instruction->input_count == 2 || address.scale)) {
    address.index = inputs[0].machine;
    address.base = instruction->input_count == 2 ? inputs[1].machine : NO_REGISTER;
  } else if ((instruction->operation == LIR_LOAD && instruction->input_count == 2) ||
             (instruction->operation == LIR_STORE && instruction->input_count == 3)) {
    address.index = inputs[1].machine;
  }
  return address;
}

// The constant on the right of a test, cut to the size of the memory on the left.
static inline int64_t arm_test_constant(const LirInstruction *test, unsigned word_size) {
  int64_t bits = test->inputs[1].value->bits;
  return test->size && test->size < word_size ? bits & (((int64_t)1 << 8 * test->size) - 1) : bits;
}

// Whether the result must wait elsewhere until the exit, which needs the inputs, is ruled out.
static inline bool arm_must_spare_inputs(const LirInstruction *instruction) {
  MachineRegister result = instruction->result.machine;
  return instruction->stop &&
         (result == instruction->inputs[0].machine || result == instruction->inputs[1].machine);
}

static inline void arm_put(Assembler *assembler, uint32_t instruction) {
  assembler_put(assembler, instruction, INSTRUCTION_BYTES);
}

static inline void arm_put_branch(Assembler *assembler, uint32_t instruction, CodeLabel label,
                                  uint32_t kind) {
  ARENA_PUSH(assembler->arena, assembler->fixups,
             (Fixup){assembler_offset(assembler), label, kind});
  arm_put(assembler, instruction);
}

// Fills a field of so many bits with a distance in instructions. False if that does not fit.
static inline bool arm_patch(uint8_t *place, int32_t distance, unsigned width, unsigned shift) {
  int32_t count = distance / INSTRUCTION_BYTES;
  uint32_t instruction;
  memcpy(&instruction, place, sizeof instruction);
  instruction |= ((uint32_t)count & ((1U << width) - 1)) << shift;
  memcpy(place, &instruction, sizeof instruction);
  return count >> (width - 1) == 0 || count >> (width - 1) == -1;
}

static inline int32_t arm_distance(const Assembler *assembler, const Fixup *fixup) {
  return (int32_t)(assembler->labels.items[fixup->label] - fixup->offset);
}
