#include "backend/arm32/assembler.h"

enum {
  IMMEDIATE = 1 << 25,
  MOVW = 0x03000000,
  MOVT = 0x03400000,
  STR = 0x05000000,
  STR_INDEXED = 0x07800000,
  STRH = 0x014000B0,
  VSTR = 0x0D000A00,
  VMOV = 0x0EB00A40,
  VMOV_FROM_GENERAL = 0x0E000A10,
  B = 0x0A000000,
  LOADS = 1 << 20,
  BYTE = 1 << 22,
  UPWARD = 1 << 23,
};

enum { BRANCH_WIDTH = 24, PC_AHEAD = 8 };

static uint32_t rotate_left(uint32_t number, unsigned count) {
  return number << count | number >> (-count & 31);
}

Shifter a32_immediate(uint32_t number) {
  for (unsigned rotation = 0; rotation < 16; rotation++)
    if (rotate_left(number, 2 * rotation) <= UINT8_MAX)
      return IMMEDIATE | rotation << 8 | rotate_left(number, 2 * rotation);
  return 0;
}

void a32_data_if(Assembler *assembler, ArmCondition condition, DataOperation operation,
                 MachineRegister to, MachineRegister left, Shifter right) {
  a32_put(assembler, condition,
          operation << 20 | (uint32_t)left << 16 | (uint32_t)to << 12 | right);
}

static void move_half(Assembler *assembler, uint32_t opcode, MachineRegister to, uint16_t half) {
  a32_put(assembler, AL,
          opcode | (uint32_t)half >> 12 << 16 | (uint32_t)to << 12 | (half & 0xFFFU));
}

void a32_load_immediate(Assembler *assembler, MachineRegister to, uint32_t number) {
  if (a32_immediate(number)) {
    a32_data(assembler, MOV, to, 0, a32_immediate(number));
  } else if (a32_immediate(~number)) {
    a32_data(assembler, MVN, to, 0, a32_immediate(~number));
  } else {
    move_half(assembler, MOVW, to, (uint16_t)number);
    if (number >> 16)
      move_half(assembler, MOVT, to, (uint16_t)(number >> 16));
  }
}

// Eight bits at a time.
void a32_add_immediate(Assembler *assembler, MachineRegister to, MachineRegister from,
                       int32_t number) {
  for (uint32_t rest = number < 0 ? -(uint32_t)number : (uint32_t)number; rest; from = to) {
    uint32_t part = rest & (uint32_t)UINT8_MAX << (__builtin_ctz(rest) & ~1);
    a32_data(assembler, number < 0 ? SUB : ADD, to, from, a32_immediate(part));
    rest -= part;
  }
  a32_copy(assembler, to, from);
}

void a32_compute_address(Assembler *assembler, MachineRegister to, ArmAddress address) {
  if (address.index != NO_REGISTER) {
    bool has_base = address.base != NO_REGISTER;
    a32_data(assembler, has_base ? ADD : MOV, to, has_base ? address.base : 0,
             a32_shifted(address.index, LSL, address.scale));
    address.base = to;
  }
  a32_add_immediate(assembler, to, address.base, address.offset);
}

// The five bits of a float register lie in two places.
static uint32_t float_field(MachineRegister machine, unsigned high, unsigned low) {
  uint32_t number = (uint32_t)(machine - S0);
  return number >> 1 << high | (number & 1) << low;
}

static bool is_in_reach(unsigned size, MachineRegister machine, int32_t offset) {
  int32_t reach = is_float_register(machine) ? WORD * UINT8_MAX : size == 2 ? UINT8_MAX : 0xFFF;
  return offset >= -reach && offset <= reach && (!is_float_register(machine) || offset % WORD == 0);
}

bool a32_is_direct(unsigned size, MachineRegister machine, ArmAddress address) {
  return address.index == NO_REGISTER
             ? is_in_reach(size, machine, address.offset)
             : address.offset == 0 && !is_float_register(machine) && size != 2;
}

void a32_access(Assembler *assembler, bool loads, unsigned size, MachineRegister machine,
                ArmAddress address, MachineRegister spare) {
  bool is_plain = !is_float_register(machine) && size != 2;
  uint32_t bits =
      (loads ? LOADS : 0) | (size == 1 ? BYTE : 0) |
      (is_float_register(machine) ? float_field(machine, 12, 22) : (uint32_t)machine << 12);
  if (address.index != NO_REGISTER && a32_is_direct(size, machine, address)) {
    a32_put(assembler, AL,
            STR_INDEXED | bits | (uint32_t)address.base << 16 |
                a32_shifted(address.index, LSL, address.scale));
    return;
  }
  int32_t offset = is_in_reach(size, machine, address.offset) ? address.offset : 0;
  address.offset -= offset;
  if (address.index != NO_REGISTER || address.offset) {
    a32_compute_address(assembler, spare, address);
    address.base = spare;
  }
  uint32_t distance = (uint32_t)abs(offset);
  bits |= (offset >= 0 ? UPWARD : 0) | (uint32_t)address.base << 16;
  if (is_plain)
    a32_put(assembler, AL, STR | bits | distance);
  else if (size == 2)
    a32_put(assembler, AL, STRH | bits | distance >> 4 << 8 | (distance & 0xF));
  else
    a32_put(assembler, AL, VSTR | bits | distance / WORD);
}

void a32_float(Assembler *assembler, uint32_t opcode, MachineRegister to, MachineRegister left,
               MachineRegister right) {
  a32_put(assembler, AL,
          opcode | float_field(to, 12, 22) | float_field(left, 16, 7) | float_field(right, 0, 5));
}

void a32_copy(Assembler *assembler, MachineRegister to, MachineRegister from) {
  if (to == from)
    return;
  if (is_float_register(to) && is_float_register(from))
    a32_float(assembler, VMOV, to, S0, from);
  else if (is_float_register(to))
    a32_float(assembler, VMOV_FROM_GENERAL | (uint32_t)from << 12, S0, to, S0);
  else if (is_float_register(from))
    a32_float(assembler, VMOV_FROM_GENERAL | LOADS | (uint32_t)to << 12, S0, from, S0);
  else
    a32_data(assembler, MOV, to, 0, a32_shifted(from, LSL, 0));
}

void a32_jump(Assembler *assembler, ArmCondition condition, CodeLabel label) {
  arm_put_branch(assembler, (uint32_t)condition << 28 | B, label, 0);
}

void a32_link(uint8_t *instruction, int32_t distance) {
  arm_patch(instruction, distance - PC_AHEAD, BRANCH_WIDTH, 0);
}

bool a32_finish(Assembler *assembler) {
  enum { UDF = 0x07F000F0 };
  a32_put(assembler, AL, UDF); // so that the last return address lies inside the code
  VECTOR_EACH (fixup, assembler->fixups)
    a32_link(assembler->bytes.items + fixup->offset, arm_distance(assembler, fixup));
  return true;
}
