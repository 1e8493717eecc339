#include "backend/x86_64/assembler.h"

enum { MOD_NO_OFFSET = 0x00, MOD_BYTE_OFFSET = 0x40, MOD_LONG_OFFSET = 0x80, MOD_DIRECT = 0xC0 };
enum { RM_SIB = 4, RM_RELATIVE = 5, SIB_NO_INDEX = 4, SIB_NO_BASE = 5 };

static unsigned low_bits(int machine) {
  return (unsigned)machine & 7;
}
static unsigned extension(int machine, unsigned flag) {
  return machine != NO_REGISTER && machine & 8 ? flag : 0;
}

static void put_relative(Assembler *assembler, CodeLabel label) {
  ARENA_PUSH(assembler->arena, assembler->fixups, (Fixup){assembler_offset(assembler), label, 0});
  assembler_put(assembler, 0, 4);
}

// These write at `next`, and answer where they have ended.
static uint8_t *write_memory(uint8_t *next, unsigned field, Place place) {
  bool has_base = place.base != NO_REGISTER;
  unsigned mod = place.offset == (int8_t)place.offset ? MOD_BYTE_OFFSET : MOD_LONG_OFFSET;
  if (!has_base || (place.offset == 0 && low_bits(place.base) != RBP))
    mod = MOD_NO_OFFSET;
  if (has_base && place.index == NO_REGISTER && low_bits(place.base) != RSP) {
    *next++ = (uint8_t)(mod | field | low_bits(place.base));
  } else {
    unsigned index = place.index == NO_REGISTER ? SIB_NO_INDEX : low_bits(place.index);
    unsigned base = has_base ? low_bits(place.base) : SIB_NO_BASE;
    *next++ = (uint8_t)(mod | field | RM_SIB);
    *next++ = (uint8_t)((unsigned)place.scale << 6 | index << 3 | base);
  }
  memcpy(next, &place.offset, sizeof place.offset);
  if (mod == MOD_NO_OFFSET && has_base)
    return next;
  return next + (mod == MOD_BYTE_OFFSET ? 1 : sizeof place.offset);
}

static uint8_t *write_opcode(uint8_t *next, uint32_t opcode, unsigned size, int field,
                             Place place) {
  if (size == 2)
    *next++ = OPERAND_SIZE_PREFIX;
  if (opcode >> 16)
    *next++ = (uint8_t)(opcode >> 16);
  unsigned rex = (size == 8 ? REX_W : 0) | extension(field, REX_R) | extension(place.index, REX_X) |
                 extension(place.base, REX_B) | extension(place.direct, REX_B);
  // Without a REX prefix, byte registers 4 to 7 would be ah to bh.
  if (rex || (size == 1 && (field >= RSP || place.direct >= RSP)))
    *next++ = (uint8_t)(REX | rex);
  if (opcode & 0xFF00)
    *next++ = (uint8_t)(opcode >> 8);
  *next++ = (uint8_t)opcode;
  return next;
}

void x86_encode(Assembler *assembler, uint32_t opcode, unsigned size, int field, Place place) {
  uint8_t *next = write_opcode(assembler_make_room(assembler), opcode, size, field, place);
  unsigned shifted_field = low_bits(field) << 3;
  if (place.direct != NO_REGISTER)
    *next++ = (uint8_t)(MOD_DIRECT | shifted_field | low_bits(place.direct));
  else if (place.pool)
    *next++ = (uint8_t)(shifted_field | RM_RELATIVE);
  else
    next = write_memory(next, shifted_field, place);
  assembler->bytes.count = (size_t)(next - assembler->bytes.items);
  if (place.pool)
    put_relative(assembler, place.pool);
}

void x86_load_immediate(Assembler *assembler, MachineRegister to, int64_t bits) {
  bool is_narrow = bits == (uint32_t)bits;
  if (!is_narrow && bits == (int32_t)bits) {
    x86_encode(assembler, MOV_STORE_IMMEDIATE, 8, 0, place_register(to));
    assembler_put(assembler, (uint64_t)bits, 4);
    return;
  }
  unsigned rex = (is_narrow ? 0 : REX_W) | extension(to, REX_B);
  if (rex)
    assembler_put(assembler, REX | rex, 1);
  assembler_put(assembler, MOV_IMMEDIATE | low_bits(to), 1);
  assembler_put(assembler, (uint64_t)bits, is_narrow ? 4 : 8);
}

void x86_jump(Assembler *assembler, ConditionCode condition, CodeLabel label) {
  uint32_t target = assembler->labels.items[label];
  int64_t distance = (int64_t)target - (assembler_offset(assembler) + 2);
  if (target != LABEL_UNBOUND && distance >= INT8_MIN) {
    assembler_put(assembler, condition == ALWAYS ? JMP_SHORT : JCC_SHORT | condition, 1);
    assembler_put(assembler, (uint64_t)distance, 1);
    return;
  }
  if (condition != ALWAYS)
    assembler_put(assembler, ESCAPE, 1);
  assembler_put(assembler, condition == ALWAYS ? JMP_NEAR : JCC_NEAR | condition, 1);
  put_relative(assembler, label);
}

void x86_align_loop(Assembler *assembler) {
  enum { LOOP_ALIGNMENT = 16 };
  // The recommended no-operation of each length, least significant byte first.
  static const uint64_t padding[] = {0,        0x90,       0x9066,   0x1F0F,  0x401F0F,
                                     0x441F0F, 0x441F0F66, 0x801F0F, 0x841F0F};
  for (size_t rest = -assembler->bytes.count % LOOP_ALIGNMENT; rest > 0;) {
    size_t length = size_min(rest, COUNT_OF(padding) - 1);
    assembler_put(assembler, padding[length], (unsigned)length);
    rest -= length;
  }
}

bool x86_finish(Assembler *assembler) {
  // At least one byte, so that the last return address lies inside the code.
  do
    assembler_put(assembler, INT3, 1);
  while (assembler->bytes.count % sizeof(int64_t));
  VECTOR_EACH (entry, assembler->pool) {
    assembler_bind(assembler, entry->label);
    assembler_put(assembler, (uint64_t)entry->bits, sizeof(int64_t));
  }
  VECTOR_EACH (fixup, assembler->fixups) {
    uint32_t distance = assembler->labels.items[fixup->label] - (fixup->offset + 4);
    memcpy(assembler->bytes.items + fixup->offset, &distance, sizeof distance);
  }
  return true;
}
