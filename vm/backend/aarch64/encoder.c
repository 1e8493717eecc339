// Low-level IR to AArch64, apart from frames and calls. Constants are built in registers, so there
// is no pool that a load could fail to reach.
#include "backend/aarch64/encoder.h"

enum {
  MADD = 0x1B000000,
  MSUB = 0x1B008000,
  SMADDL = 0x1B200000,
  SMULH = 0x1B400000,
  SDIV = 0x1AC00C00,
  LSLV = 0x1AC02000,
  CSEL = 0x1A800000,
  SUBS_SXTW = 0x6B20C000,
  FMUL = 0x1E200800,
  FDIV = 0x1E201800,
  FADD = 0x1E202800,
  FSUB = 0x1E203800,
  FCMP = 0x1E202000,
  FABS = 0x1E20C000,
  FNEG = 0x1E214000,
  FSQRT = 0x1E21C000,
  SCVTF = 0x1E220000,
  FCVTZS = 0x1E380000,
};

// The field of a multiplication's fourth register.
static uint32_t addend(MachineRegister machine) {
  return (uint32_t)machine << 10;
}

static ArmAddress slot_of(Operand operand) {
  return (ArmAddress){SP, NO_REGISTER, 0, (int32_t)(operand.value->slot * POINTER)};
}

static void load(Assembler *assembler, MachineRegister to, Operand from) {
  unsigned size = assembler->word_size;
  if (from.machine != NO_REGISTER) {
    a64_copy(assembler, size, to, from.machine);
  } else if (!operand_is_constant(from)) {
    a64_access(assembler, true, size, to, slot_of(from), LR);
  } else {
    MachineRegister general = is_float_register(to) ? SPARE : to;
    a64_load_immediate(assembler, size, general, from.value->bits);
    a64_copy(assembler, size, to, general);
  }
}

// For a field in which number 31 means zero.
static MachineRegister in_register(Assembler *assembler, Operand operand, MachineRegister spare) {
  if (operand.machine != NO_REGISTER && operand.machine != SP)
    return operand.machine;
  if (operand_is_constant(operand) && operand.value->bits == 0 && !is_float_register(spare))
    return ZR;
  load(assembler, spare, operand);
  return spare;
}

void a64_move(Assembler *assembler, Operand to, Operand from) {
  if (to.machine != NO_REGISTER)
    load(assembler, to.machine, from);
  else
    a64_access(assembler, false, assembler->word_size, in_register(assembler, from, SPARE),
               slot_of(to), LR);
}

static void put(Assembler *assembler, uint32_t opcode, MachineRegister to, MachineRegister left,
                MachineRegister right) {
  a64_put(assembler, opcode, assembler->word_size, to, left, right);
}

static void with_operand(Assembler *assembler, uint32_t opcode, MachineRegister to,
                         MachineRegister left, Operand right) {
  if (operand_is_constant(right))
    a64_with_constant(assembler, opcode, assembler->word_size, to, left, right.value->bits, SPARE);
  else
    put(assembler, opcode, to, left, in_register(assembler, right, SPARE));
}

static void access_memory(Assembler *assembler, const LirInstruction *instruction, bool loads,
                          MachineRegister machine) {
  bool is_offset =
      assembler_is_narrow(assembler) && instruction->inputs[0].value->origin == LIR_VARIABLE;
  (is_offset ? a64_access_narrow : a64_access)(assembler, loads, instruction->size, machine,
                                               arm_address(instruction), SCRATCH);
}

// Leaves the low word in the scratch register, and NE if that is not all of the product.
static void multiply_and_check(Assembler *assembler, const Operand *inputs) {
  MachineRegister left = inputs[0].machine;
  MachineRegister right = in_register(assembler, inputs[1], SPARE);
  if (assembler_is_narrow(assembler)) {
    a64_put(assembler, SMADDL | addend(ZR), POINTER, SCRATCH, left, right);
    a64_put(assembler, SUBS_SXTW, POINTER, ZR, SCRATCH, SCRATCH);
  } else {
    put(assembler, MADD | addend(ZR), SCRATCH, left, right);
    put(assembler, SMULH | addend(ZR), SPARE, left, right);
    put(assembler, SUBS | a64_shift(ASR, 63), ZR, SPARE, SCRATCH);
  }
}

static void encode_high_product(Assembler *assembler, MachineRegister to, MachineRegister left,
                                MachineRegister right) {
  if (!assembler_is_narrow(assembler)) {
    put(assembler, SMULH | addend(ZR), to, left, right);
    return;
  }
  a64_put(assembler, SMADDL | addend(ZR), POINTER, SCRATCH, left, right);
  a64_put(assembler, ORR | a64_shift(LSR, 32), POINTER, to, ZR, SCRATCH);
}

static void compare(Assembler *assembler, const LirInstruction *test) {
  Operand left = test->inputs[0];
  Operand right = test->inputs[1];
  if (is_float_register(left.machine)) {
    a64_float(assembler, FCMP, assembler->word_size, D0, left.machine,
              in_register(assembler, right, FLOAT_SCRATCH));
    return;
  }
  if (test->relation == LIR_PRODUCT_OVERFLOWS) {
    multiply_and_check(assembler, test->inputs);
    return;
  }
  if (test->size)
    access_memory(assembler, test, true, SCRATCH);
  MachineRegister subject = test->size ? SCRATCH : in_register(assembler, left, SCRATCH);
  uint32_t opcode = test->relation == LIR_SHARES_BITS     ? ANDS
                    : test->relation == LIR_SUM_OVERFLOWS ? ADDS
                                                          : SUBS;
  if (operand_is_constant(right))
    a64_with_constant(assembler, opcode, assembler->word_size, ZR, subject,
                      arm_test_constant(test, assembler->word_size), SPARE);
  else
    with_operand(assembler, opcode, ZR, subject, right);
}

void a64_branch(Assembler *assembler, const LirInstruction *test, bool when, CodeLabel label) {
  const Operand *inputs = test->inputs;
  if (test->relation == LIR_EQUAL && !test->size && !is_float_register(inputs[0].machine) &&
      operand_is_constant(inputs[1]) && inputs[1].value->bits == 0) {
    a64_jump_if_zero(assembler, arm_condition_for(test, when), inputs[0].machine, label);
    return;
  }
  compare(assembler, test);
  a64_jump_if(assembler, arm_condition_for(test, when), label);
}

static void encode_select(Assembler *assembler, const LirInstruction *instruction) {
  compare(assembler, instruction);
  MachineRegister if_true = in_register(assembler, instruction->inputs[SELECT_IF_TRUE], SCRATCH);
  MachineRegister if_false = in_register(assembler, instruction->inputs[SELECT_IF_FALSE], SPARE);
  put(assembler, CSEL | arm_condition_for(instruction, true) << 12, instruction->result.machine,
      if_true, if_false);
}

static void encode_checked(Assembler *assembler, const LirInstruction *instruction) {
  MachineRegister result = instruction->result.machine;
  MachineRegister to = SCRATCH;
  if (instruction->operation == LIR_MULTIPLY) {
    multiply_and_check(assembler, instruction->inputs);
    a64_jump_if(assembler, NE, instruction->stop->label);
  } else {
    to = arm_must_spare_inputs(instruction) ? SCRATCH : result;
    with_operand(assembler, instruction->operation == LIR_ADD ? ADDS : SUBS, to,
                 instruction->inputs[0].machine, instruction->inputs[1]);
    a64_jump_if(assembler, VS, instruction->stop->label);
  }
  a64_copy(assembler, assembler->word_size, result, to);
}

static void encode_on_words(Assembler *assembler, const LirInstruction *instruction) {
  static const uint32_t opcodes[] = {
      [LIR_ADD] = ADD, [LIR_SUBTRACT] = SUB, [LIR_AND] = AND, [LIR_OR] = ORR, [LIR_XOR] = EOR};
  MachineRegister to = instruction->result.machine;
  MachineRegister left = instruction->inputs[0].machine;
  Operand right = instruction->inputs[instruction->input_count - 1];
  switch (instruction->operation) {
  case LIR_NEGATE:
    put(assembler, SUB, to, ZR, left);
    break;
  case LIR_MULTIPLY:
    put(assembler, MADD | addend(ZR), to, left, in_register(assembler, right, SPARE));
    break;
  case LIR_MULTIPLY_HIGH:
    encode_high_product(assembler, to, left, in_register(assembler, right, SPARE));
    break;
  case LIR_DIVIDE:
    put(assembler, SDIV, to, left, in_register(assembler, right, SPARE));
    break;
  case LIR_REMAINDER: {
    MachineRegister divisor = in_register(assembler, right, SPARE);
    put(assembler, SDIV, SCRATCH, left, divisor);
    put(assembler, MSUB | addend(left), to, SCRATCH, divisor);
    break;
  }
  case LIR_SHIFT_LEFT:
  case LIR_SHIFT_RIGHT:
  case LIR_SHIFT_RIGHT_SIGNED:
  case LIR_ROTATE_RIGHT: {
    ArmShift shift = arm_shift(instruction->operation);
    if (operand_is_constant(right))
      put(assembler, ORR | a64_shift(shift, (unsigned)right.value->bits), to, ZR, left);
    else
      put(assembler, LSLV | shift << 10, to, left, right.machine);
    break;
  }
  default:
    with_operand(assembler, opcodes[instruction->operation], to, left, right);
    break;
  }
}

// Those that have a float as their input or their result.
static void encode_on_floats(Assembler *assembler, const LirInstruction *instruction) {
  static const uint32_t opcodes[] = {
      [LIR_ADD] = FADD,      [LIR_SUBTRACT] = FSUB,  [LIR_MULTIPLY] = FMUL,
      [LIR_DIVIDE] = FDIV,   [LIR_NEGATE] = FNEG,    [LIR_SQUARE_ROOT] = FSQRT,
      [LIR_ABSOLUTE] = FABS, [LIR_TO_FLOAT] = SCVTF, [LIR_TRUNCATE] = FCVTZS};
  const Operand *inputs = instruction->inputs;
  a64_float(assembler, opcodes[instruction->operation], assembler->word_size,
            instruction->result.machine, inputs[0].machine,
            instruction->input_count == 2 ? in_register(assembler, inputs[1], FLOAT_SCRATCH) : 0);
}

void a64_instruction(Assembler *assembler, const LirInstruction *instruction) {
  MachineRegister result = instruction->result.machine;
  const Operand *inputs = instruction->inputs;
  switch (instruction->operation) {
  case LIR_SCALE:
    a64_compute_address(assembler, assembler->word_size, result, arm_address(instruction), SCRATCH);
    break;
  case LIR_LOAD:
    access_memory(assembler, instruction, true, result);
    break;
  case LIR_STORE:
    access_memory(assembler, instruction, false,
                  in_register(assembler, inputs[instruction->input_count - 1], SPARE));
    break;
  case LIR_SELECT:
    encode_select(assembler, instruction);
    break;
  default:
    if (instruction->stop)
      encode_checked(assembler, instruction);
    else if (is_float_register(result) || is_float_register(inputs[0].machine))
      encode_on_floats(assembler, instruction);
    else
      encode_on_words(assembler, instruction);
    break;
  }
}
