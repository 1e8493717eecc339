// Low-level IR to ARM32, apart from frames and calls. Only DIVIDE and REMAINDER of words need more
// than ARMv7-A: its optional sdiv.
#include "backend/arm32/encoder.h"

enum {
  MUL = 0x00000090,
  MLS = 0x00600090,
  SMULL = 0x00C00090,
  SDIV = 0x0710F010,
  SMMUL = 0x0750F010,
  VADD = 0x0E300A00,
  VSUB = 0x0E300A40,
  VMUL = 0x0E200A00,
  VDIV = 0x0E800A00,
  VABS = 0x0EB00AC0,
  VNEG = 0x0EB10A40,
  VSQRT = 0x0EB10AC0,
  VCMP = 0x0EB40A40,
  VMRS_FLAGS = 0x0EF1FA10,
  VCVT_TO_FLOAT = 0x0EB80AC0,
  VCVT_TO_INTEGER = 0x0EBD0AC0,
};

static void borrow_lr(Assembler *assembler) {
  if (!assembler->has_frame)
    a32_copy(assembler, SHELTER, LR);
}

static void give_back_lr(Assembler *assembler) {
  if (!assembler->has_frame)
    a32_copy(assembler, LR, SHELTER);
}

static ArmAddress slot_of(Operand operand) {
  return (ArmAddress){SP, NO_REGISTER, 0, (int32_t)(operand.value->slot * WORD)};
}

static void load(Assembler *assembler, MachineRegister to, Operand from) {
  if (from.machine != NO_REGISTER) {
    a32_copy(assembler, to, from.machine);
  } else if (!operand_is_constant(from)) {
    a32_access(assembler, true, WORD, to, slot_of(from), LR);
  } else if (!is_float_register(to)) {
    a32_load_immediate(assembler, to, (uint32_t)from.value->bits);
  } else {
    borrow_lr(assembler);
    load(assembler, LR, from);
    a32_copy(assembler, to, LR);
    give_back_lr(assembler);
  }
}

static MachineRegister in_register(Assembler *assembler, Operand operand, MachineRegister spare) {
  if (operand.machine != NO_REGISTER)
    return operand.machine;
  load(assembler, spare, operand);
  return spare;
}

// There are slots only inside a frame, where both lr and its shelter are free.
void a32_move(Assembler *assembler, Operand to, Operand from) {
  if (to.machine != NO_REGISTER) {
    load(assembler, to.machine, from);
    return;
  }
  bool needs_spare = !a32_is_direct(WORD, LR, slot_of(to));
  a32_access(assembler, false, WORD, in_register(assembler, from, needs_spare ? SHELTER : LR),
             slot_of(to), LR);
}

// A constant that is no immediate may be one for the opposite operation.
static void with_constant(Assembler *assembler, DataOperation operation, MachineRegister to,
                          MachineRegister left, uint32_t right) {
  static const DataOperation opposites[MVN] = {
      [ADD] = SUB, [SUB] = ADD, [ADDS] = SUBS, [SUBS] = ADDS, [CMP] = CMN, [AND] = BIC};
  uint32_t opposite = operation == AND ? ~right : -right;
  if (a32_immediate(right)) {
    a32_data(assembler, operation, to, left, a32_immediate(right));
  } else if (opposites[operation] && a32_immediate(opposite)) {
    a32_data(assembler, opposites[operation], to, left, a32_immediate(opposite));
  } else if (left != SCRATCH) {
    a32_load_immediate(assembler, SCRATCH, right);
    a32_data(assembler, operation, to, left, SCRATCH);
  } else {
    borrow_lr(assembler);
    a32_load_immediate(assembler, LR, right);
    a32_data(assembler, operation, to, left, LR);
    give_back_lr(assembler);
  }
}

static void with_operand(Assembler *assembler, DataOperation operation, MachineRegister to,
                         MachineRegister left, Operand right) {
  if (operand_is_constant(right))
    with_constant(assembler, operation, to, left, (uint32_t)right.value->bits);
  else
    a32_data(assembler, operation, to, left, (Shifter)right.machine);
}

static void multiply(Assembler *assembler, uint32_t opcode, MachineRegister to,
                     MachineRegister left, MachineRegister right, MachineRegister fourth) {
  a32_put(assembler, AL, opcode | (uint32_t)(to << 16 | fourth << 12 | right << 8 | left));
}

// Leaves the low word in the scratch register, and NE if that is not all of the product.
static void multiply_and_check(Assembler *assembler, const Operand *inputs) {
  borrow_lr(assembler);
  multiply(assembler, SMULL, LR, inputs[0].machine, in_register(assembler, inputs[1], SCRATCH),
           SCRATCH);
  a32_data(assembler, CMP, 0, LR, a32_shifted(SCRATCH, ASR, 31));
  give_back_lr(assembler);
}

static void compare(Assembler *assembler, const LirInstruction *test) {
  MachineRegister left = test->inputs[0].machine;
  Operand right = test->inputs[1];
  if (is_float_register(left)) {
    a32_float(assembler, VCMP, left, S0, in_register(assembler, right, FLOAT_SCRATCH));
    a32_put(assembler, AL, VMRS_FLAGS);
    return;
  }
  if (test->relation == LIR_PRODUCT_OVERFLOWS) {
    multiply_and_check(assembler, test->inputs);
    return;
  }
  if (test->size) {
    a32_access(assembler, true, test->size, SCRATCH, arm_address(test), SCRATCH);
    left = SCRATCH;
  }
  DataOperation operation = test->relation == LIR_SHARES_BITS     ? TST
                            : test->relation == LIR_SUM_OVERFLOWS ? CMN
                                                                  : CMP;
  if (operand_is_constant(right))
    with_constant(assembler, operation, 0, left, (uint32_t)arm_test_constant(test, WORD));
  else
    with_operand(assembler, operation, 0, left, right);
}

void a32_branch(Assembler *assembler, const LirInstruction *test, bool when, CodeLabel label) {
  compare(assembler, test);
  a32_jump(assembler, arm_condition_for(test, when), label);
}

static void encode_select(Assembler *assembler, const LirInstruction *instruction) {
  MachineRegister to = instruction->result.machine;
  bool when = to != instruction->inputs[SELECT_IF_TRUE].machine;
  compare(assembler, instruction);
  MachineRegister taken =
      in_register(assembler, instruction->inputs[when ? SELECT_IF_TRUE : SELECT_IF_FALSE], SCRATCH);
  load(assembler, to, instruction->inputs[when ? SELECT_IF_FALSE : SELECT_IF_TRUE]);
  a32_data_if(assembler, arm_condition_for(instruction, when), MOV, to, 0, (Shifter)taken);
}

static void encode_checked(Assembler *assembler, const LirInstruction *instruction) {
  const Operand *inputs = instruction->inputs;
  bool multiplies = instruction->operation == LIR_MULTIPLY;
  MachineRegister to =
      multiplies || arm_must_spare_inputs(instruction) ? SCRATCH : instruction->result.machine;
  if (multiplies)
    multiply_and_check(assembler, inputs);
  else
    with_operand(assembler, instruction->operation == LIR_ADD ? ADDS : SUBS, to, inputs[0].machine,
                 inputs[1]);
  a32_jump(assembler, multiplies ? NE : VS, instruction->stop->label);
  a32_copy(assembler, instruction->result.machine, to);
}

static void encode_division(Assembler *assembler, const LirInstruction *instruction) {
  MachineRegister to = instruction->result.machine;
  MachineRegister left = instruction->inputs[0].machine;
  MachineRegister right = in_register(assembler, instruction->inputs[1], SCRATCH);
  if (instruction->operation == LIR_DIVIDE) {
    multiply(assembler, SDIV, to, left, right, 0);
    return;
  }
  borrow_lr(assembler);
  multiply(assembler, SDIV, LR, left, right, 0);
  multiply(assembler, MLS, to, LR, right, left);
  give_back_lr(assembler);
}

static void encode_on_words(Assembler *assembler, const LirInstruction *instruction) {
  static const DataOperation operations[] = {
      [LIR_ADD] = ADD, [LIR_SUBTRACT] = SUB, [LIR_AND] = AND, [LIR_OR] = ORR, [LIR_XOR] = EOR};
  MachineRegister to = instruction->result.machine;
  MachineRegister left = instruction->inputs[0].machine;
  Operand right = instruction->inputs[instruction->input_count - 1];
  switch (instruction->operation) {
  case LIR_NEGATE:
    with_constant(assembler, RSB, to, left, 0);
    break;
  case LIR_MULTIPLY:
    multiply(assembler, MUL, to, left, in_register(assembler, right, SCRATCH), 0);
    break;
  case LIR_MULTIPLY_HIGH:
    multiply(assembler, SMMUL, to, left, in_register(assembler, right, SCRATCH), 0);
    break;
  case LIR_DIVIDE:
  case LIR_REMAINDER:
    encode_division(assembler, instruction);
    break;
  case LIR_SHIFT_LEFT:
  case LIR_SHIFT_RIGHT:
  case LIR_SHIFT_RIGHT_SIGNED:
  case LIR_ROTATE_RIGHT: {
    ArmShift shift = arm_shift(instruction->operation);
    a32_data(assembler, MOV, to, 0,
             operand_is_constant(right) ? a32_shifted(left, shift, (unsigned)right.value->bits)
                                        : a32_shifted_by(left, shift, right.machine));
    break;
  }
  default:
    with_operand(assembler, operations[instruction->operation], to, left, right);
    break;
  }
}

static void encode_on_floats(Assembler *assembler, const LirInstruction *instruction) {
  static const uint32_t opcodes[] = {
      [LIR_ADD] = VADD,    [LIR_SUBTRACT] = VSUB,     [LIR_MULTIPLY] = VMUL, [LIR_DIVIDE] = VDIV,
      [LIR_NEGATE] = VNEG, [LIR_SQUARE_ROOT] = VSQRT, [LIR_ABSOLUTE] = VABS};
  const Operand *inputs = instruction->inputs;
  MachineRegister last =
      in_register(assembler, inputs[instruction->input_count - 1], FLOAT_SCRATCH);
  a32_float(assembler, opcodes[instruction->operation], instruction->result.machine,
            instruction->input_count == 2 ? inputs[0].machine : S0, last);
}

static void encode_store(Assembler *assembler, const LirInstruction *store) {
  Operand value = store->inputs[store->input_count - 1];
  ArmAddress address = arm_address(store);
  if (!operand_is_constant(value) || a32_is_direct(store->size, SCRATCH, address)) {
    a32_access(assembler, false, store->size, in_register(assembler, value, SCRATCH), address,
               SCRATCH);
    return;
  }
  borrow_lr(assembler);
  a32_access(assembler, false, store->size, in_register(assembler, value, SCRATCH), address, LR);
  give_back_lr(assembler);
}

void a32_instruction(Assembler *assembler, const LirInstruction *instruction) {
  MachineRegister result = instruction->result.machine;
  Operand first = instruction->inputs[0];
  switch (instruction->operation) {
  case LIR_SCALE:
    a32_compute_address(assembler, result, arm_address(instruction));
    break;
  case LIR_TO_FLOAT:
    load(assembler, result, first);
    a32_float(assembler, VCVT_TO_FLOAT, result, S0, result);
    break;
  case LIR_TRUNCATE:
    a32_float(assembler, VCVT_TO_INTEGER, FLOAT_SCRATCH, S0, first.machine);
    a32_copy(assembler, result, FLOAT_SCRATCH);
    break;
  case LIR_LOAD:
    a32_access(assembler, true, instruction->size, result, arm_address(instruction), SCRATCH);
    break;
  case LIR_STORE:
    encode_store(assembler, instruction);
    break;
  case LIR_SELECT:
    encode_select(assembler, instruction);
    break;
  default:
    if (instruction->stop)
      encode_checked(assembler, instruction);
    else
      (is_float_register(result) ? encode_on_floats : encode_on_words)(assembler, instruction);
    break;
  }
}
