// Low-level IR to x86-64 with SSE2, apart from frames and calls.
#include "backend/x86_64/encoder.h"

// The operand size of an instruction that takes no size from its prefixes.
enum { UNSIZED = 4 };

// An instruction on floats, given in its form for doubles.
static void encode_scalar(Assembler *assembler, uint32_t opcode, unsigned size, int field,
                          Place place) {
  if (assembler_is_narrow(assembler))
    opcode = opcode == UCOMISD ? UCOMISS : opcode + SINGLE_PRECISION;
  x86_encode(assembler, opcode, size, field, place);
}

static bool is_immediate(Operand operand) {
  return operand_is_constant(operand) && operand.value->bits == (int32_t)operand.value->bits;
}

static Place place_of(Assembler *assembler, Operand operand) {
  if (operand.machine != NO_REGISTER)
    return place_register(operand.machine);
  return operand_is_constant(operand) ? place_constant(assembler, operand.value->bits)
                                      : place_memory(RSP, (int32_t)(operand.value->slot * POINTER));
}

static uint32_t sized(uint32_t opcode, unsigned size) {
  return size == 1 ? opcode - 1 : opcode;
}

static void put_immediate(Assembler *assembler, int64_t bits, unsigned size) {
  assembler_put(assembler, (uint64_t)bits, (unsigned)size_min(size, 4));
}

static void load(Assembler *assembler, MachineRegister to, Operand from) {
  if (to == from.machine)
    return;
  if (!is_float_register(to)) {
    if (operand_is_constant(from))
      x86_load_immediate(assembler, to,
                         assembler_is_narrow(assembler) ? (uint32_t)from.value->bits
                                                        : from.value->bits);
    else if (is_float_register(from.machine))
      x86_encode(assembler, MOVQ_FROM_XMM, assembler->word_size, from.machine, place_register(to));
    else
      x86_encode(assembler, MOV_LOAD, assembler->word_size, to, place_of(assembler, from));
  } else if (from.machine == NO_REGISTER) {
    encode_scalar(assembler, MOVSD_LOAD, UNSIZED, to, place_of(assembler, from));
  } else if (is_float_register(from.machine)) {
    x86_encode(assembler, MOVAPS, UNSIZED, to, place_register(from.machine));
  } else {
    x86_encode(assembler, MOVQ_TO_XMM, assembler->word_size, to, place_register(from.machine));
  }
}

static Operand in_register(Assembler *assembler, Operand operand, MachineRegister spare) {
  if (operand.machine != NO_REGISTER)
    return operand;
  load(assembler, spare, operand);
  return (Operand){operand.value, spare};
}

static void store(Assembler *assembler, unsigned size, Place to, Operand from) {
  if (is_immediate(from)) {
    x86_encode(assembler, sized(MOV_STORE_IMMEDIATE, size), size, 0, to);
    put_immediate(assembler, from.value->bits, size);
  } else if (is_float_register(from.machine)) {
    encode_scalar(assembler, MOVSD_STORE, UNSIZED, from.machine, to);
  } else {
    x86_encode(assembler, sized(MOV_STORE, size), size, from.machine, to);
  }
}

void x86_move(Assembler *assembler, Operand to, Operand from) {
  if (to.machine != NO_REGISTER)
    load(assembler, to.machine, from);
  else
    store(assembler, assembler->word_size, place_of(assembler, to),
          is_immediate(from) ? from : in_register(assembler, from, TRANSFER));
}

static void group_1_immediate(Assembler *assembler, Group1 operation, unsigned size, Place left,
                              int64_t right) {
  bool is_short = size > 1 && right == (int8_t)right;
  x86_encode(assembler, is_short ? GROUP_1_SHORT_IMMEDIATE : sized(GROUP_1_IMMEDIATE, size), size,
             (int)operation, left);
  put_immediate(assembler, right, is_short ? 1 : size);
}

static void group_1(Assembler *assembler, Group1 operation, MachineRegister left, Operand right) {
  if (is_immediate(right))
    group_1_immediate(assembler, operation, assembler->word_size, place_register(left),
                      right.value->bits);
  else
    x86_encode(assembler, operation << 3 | 3, assembler->word_size, left,
               place_of(assembler, right));
}

static void multiply(Assembler *assembler, MachineRegister to, Operand left, Operand right) {
  if (is_immediate(right)) {
    x86_encode(assembler, IMUL_IMMEDIATE, assembler->word_size, to, place_register(left.machine));
    put_immediate(assembler, right.value->bits, 4);
  } else {
    load(assembler, to, left);
    x86_encode(assembler, IMUL, assembler->word_size, to, place_of(assembler, right));
  }
}

static ConditionCode compare_floats(Assembler *assembler, LirRelation relation, Operand left,
                                    Operand right) {
  if (relation == LIR_EQUAL) {
    // A mask, since the flags of an unordered comparison would also say "equal".
    load(assembler, FLOAT_SCRATCH, left);
    encode_scalar(assembler, CMPSD, UNSIZED, FLOAT_SCRATCH,
                  place_register(in_register(assembler, right, TRANSFER).machine));
    assembler_put(assembler, 0, 1);
    x86_encode(assembler, MOVQ_FROM_XMM, 4, FLOAT_SCRATCH, place_register(SCRATCH));
    x86_encode(assembler, TEST, 4, SCRATCH, place_register(SCRATCH));
    return IF_NOT_EQUAL;
  }
  if (relation == LIR_GREATER)
    encode_scalar(assembler, UCOMISD, UNSIZED, left.machine, place_of(assembler, right));
  else
    encode_scalar(assembler, UCOMISD, UNSIZED, in_register(assembler, right, FLOAT_SCRATCH).machine,
                  place_register(left.machine));
  return relation == LIR_LESS_EQUAL ? IF_ABOVE_EQUAL : IF_ABOVE;
}

// A narrow address wraps around before the context is added. A small offset need not, since
// neither end of the range is memory.
static Place address_of(Assembler *assembler, const LirInstruction *instruction, bool has_index) {
  Place place = place_memory(instruction->inputs[0].machine, instruction->offset);
  if (has_index) {
    place.index = instruction->inputs[1].machine;
    place.scale = instruction->scale;
  }
  if (!assembler_is_narrow(assembler) || instruction->inputs[0].value->origin != LIR_VARIABLE)
    return place;
  if (has_index || (uint32_t)place.offset >= UNWRAPPED_OFFSET_LIMIT) {
    x86_encode(assembler, LEA, 4, SCRATCH, place);
    place = place_memory(SCRATCH, 0);
  }
  place.index = place.base;
  place.base = CONTEXT;
  return place;
}

static void test_bits(Assembler *assembler, unsigned size, Place left, Operand right) {
  if (!is_immediate(right)) {
    x86_encode(assembler, sized(TEST, size), size, in_register(assembler, right, SCRATCH).machine,
               left);
    return;
  }
  size = right.value->bits == (uint8_t)right.value->bits ? 1 : size;
  x86_encode(assembler, sized(GROUP_3, size), size, TEST_IMMEDIATE, left);
  put_immediate(assembler, right.value->bits, size);
}

static ConditionCode compare(Assembler *assembler, const LirInstruction *test) {
  static const ConditionCode codes[] = {
      [LIR_EQUAL] = IF_EQUAL,     [LIR_LESS] = IF_LESS,   [LIR_LESS_EQUAL] = IF_LESS_EQUAL,
      [LIR_GREATER] = IF_GREATER, [LIR_BELOW] = IF_BELOW, [LIR_ABOVE] = IF_ABOVE};
  Operand left = test->inputs[0];
  Operand right = test->inputs[1];
  if (is_float_register(left.machine))
    return compare_floats(assembler, test->relation, left, right);
  unsigned size = test->size ? test->size : assembler->word_size;
  Place place = test->size ? address_of(assembler, test, false) : place_register(left.machine);
  switch (test->relation) {
  case LIR_SHARES_BITS:
    test_bits(assembler, size, place, right);
    return IF_NOT_EQUAL;
  case LIR_PRODUCT_OVERFLOWS:
    multiply(assembler, SCRATCH, left, right);
    return IF_OVERFLOW;
  case LIR_SUM_OVERFLOWS:
  case LIR_DIFFERENCE_OVERFLOWS:
    load(assembler, SCRATCH, left);
    group_1(assembler, test->relation == LIR_SUM_OVERFLOWS ? ADD : SUB, SCRATCH, right);
    return IF_OVERFLOW;
  default:
    break;
  }
  if (!test->size && is_immediate(right) && right.value->bits == 0)
    x86_encode(assembler, TEST, assembler->word_size, left.machine, place);
  else if (!test->size)
    group_1(assembler, CMP, left.machine, right);
  else if (is_immediate(right))
    group_1_immediate(assembler, CMP, size, place, right.value->bits);
  else
    x86_encode(assembler, sized(CMP << 3 | 1, size), size,
               in_register(assembler, right, SCRATCH).machine, place);
  return codes[test->relation];
}

static ConditionCode condition_for(Assembler *assembler, const LirInstruction *test, bool when) {
  return compare(assembler, test) ^ (test->negated == when);
}

void x86_branch(Assembler *assembler, const LirInstruction *test, bool when, CodeLabel label) {
  x86_jump(assembler, condition_for(assembler, test, when), label);
}

static void encode_select(Assembler *assembler, const LirInstruction *instruction) {
  MachineRegister to = instruction->result.machine;
  bool when = to != instruction->inputs[SELECT_IF_TRUE].machine;
  ConditionCode condition = condition_for(assembler, instruction, when);
  Operand taken =
      in_register(assembler, instruction->inputs[when ? SELECT_IF_TRUE : SELECT_IF_FALSE], SCRATCH);
  load(assembler, to, instruction->inputs[when ? SELECT_IF_FALSE : SELECT_IF_TRUE]);
  x86_encode(assembler, CMOV | condition, assembler->word_size, to, place_register(taken.machine));
}

// The operands of a two-address instruction, in the order that spares a move.
static void order_operands(const LirInstruction *instruction, Operand *left, Operand *right) {
  bool swap = instruction->operation != LIR_SUBTRACT && instruction->operation != LIR_DIVIDE &&
              instruction->result.machine == instruction->inputs[1].machine;
  *left = instruction->inputs[swap];
  *right = instruction->inputs[!swap];
}

// Whether it works in place although its exit needs the old value: see x86_prepare_routine.
static bool is_undone_at_exit(const LirInstruction *instruction) {
  if (instruction->operation != LIR_ADD && instruction->operation != LIR_SUBTRACT)
    return false;
  Operand left, right;
  order_operands(instruction, &left, &right);
  return instruction->result.machine == left.machine && left.machine != right.machine;
}

static void encode_arithmetic(Assembler *assembler, const LirInstruction *instruction) {
  static const Group1 operations[] = {
      [LIR_ADD] = ADD, [LIR_SUBTRACT] = SUB, [LIR_AND] = AND, [LIR_OR] = OR, [LIR_XOR] = XOR};
  Operand left, right;
  order_operands(instruction, &left, &right);
  MachineRegister result = instruction->result.machine;
  if (instruction->operation == LIR_ADD && !instruction->stop && result != left.machine &&
      (is_immediate(right) || !operand_is_constant(right))) {
    Place sum = place_memory(left.machine, is_immediate(right) ? (int32_t)right.value->bits : 0);
    sum.index = right.machine;
    x86_encode(assembler, LEA, assembler->word_size, result, sum);
    return;
  }
  bool spares_left = instruction->stop && result == left.machine && !is_undone_at_exit(instruction);
  MachineRegister to = result == right.machine || spares_left ? SCRATCH : result;
  if (instruction->operation == LIR_MULTIPLY) {
    multiply(assembler, to, left, right);
  } else {
    load(assembler, to, left);
    group_1(assembler, operations[instruction->operation], to, right);
  }
  if (instruction->stop)
    x86_jump(assembler, IF_OVERFLOW, instruction->stop->label);
  load(assembler, result, (Operand){left.value, to});
}

static void encode_float_arithmetic(Assembler *assembler, const LirInstruction *instruction) {
  static const uint32_t opcodes[] = {
      [LIR_ADD] = ADDSD, [LIR_SUBTRACT] = SUBSD, [LIR_MULTIPLY] = MULSD, [LIR_DIVIDE] = DIVSD};
  Operand left, right;
  order_operands(instruction, &left, &right);
  MachineRegister result = instruction->result.machine;
  if (result == right.machine && result != left.machine) {
    load(assembler, FLOAT_SCRATCH, right);
    right.machine = FLOAT_SCRATCH;
  }
  load(assembler, result, left);
  encode_scalar(assembler, opcodes[instruction->operation], UNSIZED, result,
                place_of(assembler, right));
}

// idiv and the wide imul need rax and rdx, which wait on the stack meanwhile.
static void encode_wide(Assembler *assembler, const LirInstruction *instruction) {
  static const MachineRegister borrowed[] = {RAX, RDX};
  Operand result = instruction->result;
  load(assembler, SCRATCH, instruction->inputs[1]);
  for (size_t i = 0; i < COUNT_OF(borrowed); i++)
    if (result.machine != borrowed[i])
      assembler_put(assembler, PUSH + (unsigned)borrowed[i], 1);
  load(assembler, RAX, instruction->inputs[0]);
  bool divides = instruction->operation != LIR_MULTIPLY_HIGH;
  if (divides)
    assembler_put(assembler, assembler_is_narrow(assembler) ? CDQ : CQO, assembler->word_size / 4);
  x86_encode(assembler, GROUP_3, assembler->word_size, divides ? IDIV : WIDE_IMUL,
             place_register(SCRATCH));
  load(assembler, result.machine,
       (Operand){result.value, borrowed[instruction->operation != LIR_DIVIDE]});
  for (size_t i = COUNT_OF(borrowed); i-- > 0;)
    if (result.machine != borrowed[i])
      assembler_put(assembler, POP + (unsigned)borrowed[i], 1);
}

static void encode_shift(Assembler *assembler, const LirInstruction *instruction, int extension) {
  Operand count = instruction->inputs[1];
  MachineRegister result = instruction->result.machine;
  if (!operand_is_constant(count))
    load(assembler, SCRATCH, count);
  load(assembler, result, instruction->inputs[0]);
  x86_encode(assembler, operand_is_constant(count) ? GROUP_2_IMMEDIATE : GROUP_2_CL,
             assembler->word_size, extension, place_register(result));
  if (operand_is_constant(count))
    put_immediate(assembler, count.value->bits, 1);
}

static void encode_scale(Assembler *assembler, const LirInstruction *instruction) {
  Place place = place_memory(instruction->inputs[0].machine, instruction->offset);
  if (instruction->scale || instruction->input_count == 2) {
    place.index = place.base;
    place.scale = instruction->scale;
    place.base = instruction->input_count == 2 ? instruction->inputs[1].machine : NO_REGISTER;
  }
  x86_encode(assembler, LEA, assembler->word_size, instruction->result.machine, place);
}

static void encode_load(Assembler *assembler, const LirInstruction *instruction) {
  static const uint32_t opcodes[] = {
      [1] = MOVZX_BYTE, [2] = MOVZX_WORD, [4] = MOV_LOAD, [8] = MOV_LOAD};
  MachineRegister result = instruction->result.machine;
  Place place = address_of(assembler, instruction, instruction->input_count == 2);
  if (is_float_register(result))
    encode_scalar(assembler, MOVSD_LOAD, UNSIZED, result, place);
  else
    x86_encode(assembler, opcodes[instruction->size], (unsigned)size_max(instruction->size, 4),
               result, place);
}

// NEGATE or ABSOLUTE.
static void encode_sign(Assembler *assembler, const LirInstruction *instruction) {
  MachineRegister result = instruction->result.machine;
  bool negates = instruction->operation == LIR_NEGATE;
  load(assembler, result, instruction->inputs[0]);
  if (!is_float_register(result)) {
    x86_encode(assembler, GROUP_3, assembler->word_size, NEG, place_register(result));
    return;
  }
  uint64_t sign = (uint64_t)1 << (8 * assembler->word_size - 1);
  x86_load_immediate(assembler, SCRATCH, (int64_t)(negates ? sign : sign - 1));
  x86_encode(assembler, MOVQ_TO_XMM, assembler->word_size, FLOAT_SCRATCH, place_register(SCRATCH));
  x86_encode(assembler, negates ? XORPS : ANDPS, UNSIZED, result, place_register(FLOAT_SCRATCH));
}

// What does not fit comes out as the least integer, the only one from which 1 cannot be taken.
static void encode_truncate(Assembler *assembler, MachineRegister result, MachineRegister number) {
  encode_scalar(assembler, CVTTSD2SI, assembler->word_size, result, place_register(number));
  if (!assembler_is_narrow(assembler))
    return;
  CodeLabel done = assembler_new_label(assembler);
  group_1_immediate(assembler, CMP, 4, place_register(result), 1);
  x86_jump(assembler, IF_OVERFLOW ^ 1, done);
  x86_encode(assembler, XORPS, UNSIZED, FLOAT_SCRATCH, place_register(FLOAT_SCRATCH));
  x86_encode(assembler, UCOMISS, UNSIZED, number, place_register(FLOAT_SCRATCH));
  x86_load_immediate(assembler, SCRATCH, INT32_MAX);
  x86_encode(assembler, CMOV | IF_ABOVE, 4, result, place_register(SCRATCH));
  x86_load_immediate(assembler, SCRATCH, 0);
  x86_encode(assembler, CMOV | IF_PARITY, 4, result, place_register(SCRATCH));
  assembler_bind(assembler, done);
}

void x86_instruction(Assembler *assembler, const LirInstruction *instruction) {
  MachineRegister result = instruction->result.machine;
  Operand first = instruction->inputs[0];
  Operand last = instruction->inputs[instruction->input_count - 1];
  switch (instruction->operation) {
  case LIR_DIVIDE:
  case LIR_REMAINDER:
  case LIR_MULTIPLY_HIGH:
    (is_float_register(result) ? encode_float_arithmetic : encode_wide)(assembler, instruction);
    break;
  case LIR_SHIFT_LEFT:
    encode_shift(assembler, instruction, SHL);
    break;
  case LIR_SHIFT_RIGHT:
    encode_shift(assembler, instruction, SHR);
    break;
  case LIR_SHIFT_RIGHT_SIGNED:
    encode_shift(assembler, instruction, SAR);
    break;
  case LIR_ROTATE_RIGHT:
    encode_shift(assembler, instruction, ROR);
    break;
  case LIR_SCALE:
    encode_scale(assembler, instruction);
    break;
  case LIR_SQUARE_ROOT:
    load(assembler, result, first);
    encode_scalar(assembler, SQRTSD, UNSIZED, result, place_register(result));
    break;
  case LIR_NEGATE:
  case LIR_ABSOLUTE:
    encode_sign(assembler, instruction);
    break;
  case LIR_TO_FLOAT:
    // Clearing the register first breaks the dependence on its upper half.
    x86_encode(assembler, XORPS, UNSIZED, result, place_register(result));
    encode_scalar(assembler, CVTSI2SD, assembler->word_size, result, place_register(first.machine));
    break;
  case LIR_TRUNCATE:
    encode_truncate(assembler, result, first.machine);
    break;
  case LIR_LOAD:
    encode_load(assembler, instruction);
    break;
  case LIR_STORE:
    store(assembler, instruction->size,
          address_of(assembler, instruction, instruction->input_count == 3),
          is_immediate(last) ? last : in_register(assembler, last, SCRATCH));
    break;
  case LIR_SELECT:
    encode_select(assembler, instruction);
    break;
  default:
    (is_float_register(result) ? encode_float_arithmetic : encode_arithmetic)(assembler,
                                                                              instruction);
    break;
  }
}

void x86_prepare_routine(Assembler *assembler, const LirInstruction *instruction) {
  if (instruction->operation == LIR_CALL_IF)
    load(assembler, SCRATCH, instruction->inputs[0]);
  if (is_undone_at_exit(instruction)) {
    Operand left, right;
    order_operands(instruction, &left, &right);
    group_1(assembler, instruction->operation == LIR_ADD ? SUB : ADD, left.machine, right);
  }
}
