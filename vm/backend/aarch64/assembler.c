#include "backend/aarch64/assembler.h"

enum {
  MOVN = 0x12800000,
  MOVZ = 0x52800000,
  MOVK = 0x72800000,
  FMOV = 0x1E204000,
  FMOV_TO_GENERAL = 0x1E260000,
  FMOV_FROM_GENERAL = 0x1E270000,
  STR_SCALED = 0x39000000,
  STR_UNSCALED = 0x38000000,
  STR_INDEXED = 0x38200800,
  B = 0x14000000,
  B_IF = 0x54000000,
  CBZ = 0x34000000,
  BRK = 0xD4200000,
};

// Parts of opcodes. The first three turn a form with a register into one with an immediate.
enum {
  FAMILY = 0x1F000000,
  ADD_IMMEDIATE = 0x11000000,
  LOGIC_IMMEDIATE = 0x12000000,
  SUBTRACTS = 1 << 30,
  EXTENDED = 1 << 21,
  UXTW = 2 << 13,
  UXTX = 3 << 13,
  LOADS = 1 << 22,
  ACCESSES_FLOAT = 1 << 26,
  SCALES_INDEX = 1 << 12,
  NOT_ZERO = 1 << 24,
};

enum { IMMEDIATE_BITS = 12, IMMEDIATE_MASK = 0xFFF, UNSCALED_REACH = 256 };

// The kind of a fixup is the width of its field.
enum { JUMP_WIDTH = 26, BRANCH_WIDTH = 19, BRANCH_SHIFT = 5 };

static uint32_t field(MachineRegister machine, unsigned shift) {
  return (uint32_t)machine % FIRST_FLOAT_REGISTER << shift;
}

void a64_put(Assembler *assembler, uint32_t opcode, unsigned size, MachineRegister to,
             MachineRegister left, MachineRegister right) {
  arm_put(assembler, opcode | (size == POINTER ? 1U << 31 : 0) | field(right, 16) | field(left, 5) |
                         field(to, 0));
}

void a64_float(Assembler *assembler, uint32_t opcode, unsigned size, MachineRegister to,
               MachineRegister left, MachineRegister right) {
  bool has_general = !is_float_register(to) || !is_float_register(left);
  a64_put(assembler, opcode | (size == POINTER ? 1 << 22 : 0), has_general ? size : 0, to, left,
          right);
}

static uint64_t low_bits(unsigned count) {
  return UINT64_MAX >> (64 - count);
}

// A logical immediate is a rotated run of ones, repeated. False if the number is none.
static bool encode_pattern(unsigned size, uint64_t number, uint32_t *bits) {
  unsigned width = 8 * size;
  number &= low_bits(width);
  if (number == 0 || number == low_bits(width))
    return false;
  while (width > 2 && number >> width / 2 == (number & low_bits(width / 2))) {
    width /= 2;
    number &= low_bits(width);
  }
  unsigned ones = (unsigned)__builtin_popcountll(number);
  uint64_t run_starts = number & ~(number << 1 | number >> (width - 1));
  if (__builtin_popcountll(run_starts) != 1)
    return false;
  unsigned rotation = (width - (unsigned)__builtin_ctzll(run_starts)) % width;
  *bits =
      (width == 64 ? 1U << 22 : 0) | rotation << 16 | ((-(2 * width) | (ones - 1)) & 0x3F) << 10;
  return true;
}

static unsigned count_halves(unsigned size, uint64_t number, uint16_t other_than) {
  unsigned count = 0;
  for (unsigned i = 0; i < size / 2; i++)
    count += (uint16_t)(number >> 16 * i) != other_than;
  return count;
}

void a64_load_immediate(Assembler *assembler, unsigned size, MachineRegister to, int64_t number) {
  uint64_t bits = (uint64_t)number;
  bool inverts = count_halves(size, bits, UINT16_MAX) < count_halves(size, bits, 0);
  uint16_t filler = inverts ? UINT16_MAX : 0;
  unsigned count = count_halves(size, bits, filler);
  uint32_t pattern;
  if (count > 1 && encode_pattern(size, bits, &pattern)) {
    a64_put(assembler, (ORR & ~FAMILY) | LOGIC_IMMEDIATE | pattern, size, to, ZR, 0);
    return;
  }
  uint32_t opcode = inverts ? MOVN : MOVZ;
  for (unsigned i = 0; i < size / 2; i++) {
    uint16_t half = (uint16_t)(bits >> 16 * i);
    if (half == filler && (count > 0 || i > 0))
      continue;
    a64_put(assembler, opcode | i << 21 | (uint32_t)(opcode == MOVN ? half ^ filler : half) << 5,
            size, to, 0, 0);
    opcode = MOVK;
  }
}

static uint64_t magnitude(int64_t number) {
  return number < 0 ? -(uint64_t)number : (uint64_t)number;
}

static bool is_addable(int64_t number) {
  return (magnitude(number) & ~(uint64_t)IMMEDIATE_MASK) == 0 ||
         (magnitude(number) & ~((uint64_t)IMMEDIATE_MASK << IMMEDIATE_BITS)) == 0;
}

// Only the extended form takes the stack pointer.
static void add_shifted(Assembler *assembler, uint32_t opcode, unsigned size, MachineRegister to,
                        MachineRegister left, MachineRegister right, unsigned count) {
  a64_put(assembler, opcode | (left == SP ? EXTENDED | UXTX : 0) | a64_shift(LSL, count), size, to,
          left, right);
}

void a64_with_constant(Assembler *assembler, uint32_t opcode, unsigned size, MachineRegister to,
                       MachineRegister left, int64_t right, MachineRegister spare) {
  bool adds = (opcode & FAMILY) == ADD;
  uint32_t bits;
  if (adds && is_addable(right)) {
    bits = (uint32_t)magnitude(right);
    bits = (bits > IMMEDIATE_MASK ? 1U << IMMEDIATE_BITS | bits >> IMMEDIATE_BITS : bits) << 10;
    opcode ^= right < 0 ? SUBTRACTS : 0;
    a64_put(assembler, (opcode & ~(uint32_t)FAMILY) | ADD_IMMEDIATE | bits, size, to, left, 0);
  } else if (!adds && encode_pattern(size, (uint64_t)right, &bits)) {
    a64_put(assembler, (opcode & ~(uint32_t)FAMILY) | LOGIC_IMMEDIATE | bits, size, to, left, 0);
  } else {
    a64_load_immediate(assembler, size, spare, right);
    add_shifted(assembler, opcode, size, to, left, spare, 0);
  }
}

void a64_copy(Assembler *assembler, unsigned size, MachineRegister to, MachineRegister from) {
  if (to == from)
    return;
  if (is_float_register(to))
    a64_float(assembler, is_float_register(from) ? FMOV : FMOV_FROM_GENERAL, size, to, from, 0);
  else if (is_float_register(from))
    a64_float(assembler, FMOV_TO_GENERAL, size, to, from, 0);
  else if (from == SP)
    a64_with_constant(assembler, ADD, size, to, from, 0, NO_REGISTER);
  else
    a64_put(assembler, ORR, size, to, ZR, from);
}

void a64_compute_address(Assembler *assembler, unsigned size, MachineRegister to,
                         ArmAddress address, MachineRegister spare) {
  if (address.index == NO_REGISTER) {
    a64_with_constant(assembler, ADD, size, to, address.base, address.offset, spare);
    return;
  }
  if (!is_addable(address.offset)) {
    a64_load_immediate(assembler, size, spare, address.offset);
    if (address.base != NO_REGISTER)
      add_shifted(assembler, ADD, size, spare, address.base, spare, 0);
    address = (ArmAddress){spare, address.index, address.scale, 0};
  }
  if (address.base == NO_REGISTER)
    a64_put(assembler, ORR | a64_shift(LSL, address.scale), size, to, ZR, address.index);
  else
    add_shifted(assembler, ADD, size, to, address.base, address.index, address.scale);
  if (address.offset)
    a64_with_constant(assembler, ADD, size, to, to, address.offset, NO_REGISTER);
}

static uint32_t access_bits(bool loads, unsigned size, MachineRegister machine) {
  return (uint32_t)__builtin_ctz(size) << 30 | (loads ? LOADS : 0) |
         (is_float_register(machine) ? ACCESSES_FLOAT : 0);
}

// The form of a load or a store with this offset, or 0 if there is none.
static uint32_t offset_form(unsigned size, int32_t offset) {
  if (offset >= 0 && (uint32_t)offset % size == 0 && (uint32_t)offset / size <= IMMEDIATE_MASK)
    return STR_SCALED | (uint32_t)offset / size << 10;
  if (offset >= -UNSCALED_REACH && offset < UNSCALED_REACH)
    return STR_UNSCALED | (uint32_t)offset % (2 * UNSCALED_REACH) << 12;
  return 0;
}

void a64_access(Assembler *assembler, bool loads, unsigned size, MachineRegister machine,
                ArmAddress address, MachineRegister spare) {
  uint32_t bits = access_bits(loads, size, machine);
  if (address.index != NO_REGISTER && address.offset == 0 &&
      (address.scale == 0 || 1U << address.scale == size)) {
    a64_put(assembler, STR_INDEXED | bits | UXTX | (address.scale ? SCALES_INDEX : 0), 0, machine,
            address.base, address.index);
    return;
  }
  int32_t offset = offset_form(size, address.offset) ? address.offset : 0;
  address.offset -= offset;
  if (address.index != NO_REGISTER || address.offset) {
    a64_compute_address(assembler, POINTER, spare, address, spare);
    address.base = spare;
  }
  a64_put(assembler, offset_form(size, offset) | bits, 0, machine, address.base, 0);
}

void a64_access_narrow(Assembler *assembler, bool loads, unsigned size, MachineRegister machine,
                       ArmAddress address, MachineRegister spare) {
  if (address.index != NO_REGISTER || address.offset) {
    a64_compute_address(assembler, sizeof(uint32_t), spare, address, spare);
    address.base = spare;
  }
  a64_put(assembler, STR_INDEXED | access_bits(loads, size, machine) | UXTW, 0, machine, CONTEXT,
          address.base);
}

void a64_jump(Assembler *assembler, CodeLabel label) {
  arm_put_branch(assembler, B, label, JUMP_WIDTH);
}

// In large code, the opposite branch skips a jump.
static void branch(Assembler *assembler, uint32_t instruction, uint32_t negation, CodeLabel label) {
  if (!assembler->is_large) {
    arm_put_branch(assembler, instruction, label, BRANCH_WIDTH);
    return;
  }
  arm_put(assembler, (instruction ^ negation) | 2 << BRANCH_SHIFT);
  a64_jump(assembler, label);
}

void a64_jump_if(Assembler *assembler, ArmCondition condition, CodeLabel label) {
  branch(assembler, B_IF | condition, 1, label);
}

void a64_jump_if_zero(Assembler *assembler, ArmCondition condition, MachineRegister machine,
                      CodeLabel label) {
  uint32_t width = assembler_is_narrow(assembler) ? 0 : 1U << 31;
  branch(assembler, CBZ | width | (condition == NE ? NOT_ZERO : 0) | field(machine, 0), NOT_ZERO,
         label);
}

void a64_link(uint8_t *instruction, int32_t distance) {
  arm_patch(instruction, distance, JUMP_WIDTH, 0);
}

bool a64_finish(Assembler *assembler) {
  arm_put(assembler, BRK); // so that the last return address lies inside the code
  bool fits = true;
  VECTOR_EACH (fixup, assembler->fixups)
    fits &= arm_patch(assembler->bytes.items + fixup->offset, arm_distance(assembler, fixup),
                      fixup->kind, fixup->kind == BRANCH_WIDTH ? BRANCH_SHIFT : 0);
  return fits;
}
