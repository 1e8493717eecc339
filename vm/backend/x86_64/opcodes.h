// The x86-64 opcodes that the back end uses, named as in Intel's manual. Each is a mandatory
// prefix, the escape and the opcode proper, a byte each; the first two may be zero. A form for
// bytes is one less than its full-size form.
#pragma once

enum { ESCAPE = 0x0F, OPERAND_SIZE_PREFIX = 0x66 };
enum { REX = 0x40, REX_W = 8, REX_R = 4, REX_X = 2, REX_B = 1 };

// Added to an instruction on doubles, it gives that on singles.
enum { SINGLE_PRECISION = 0xF30000 - 0xF20000 };

enum {
  MOV_STORE = 0x89,
  MOV_LOAD = 0x8B,
  MOV_IMMEDIATE = 0xB8, // plus a register
  MOV_STORE_IMMEDIATE = 0xC7,
  MOVZX_BYTE = 0x0FB6,
  MOVZX_WORD = 0x0FB7,
  LEA = 0x8D,
  PUSH = 0x50,   // plus a register
  POP = 0x58,    // plus a register
  CMOV = 0x0F40, // plus a condition
  TEST = 0x85,
  IMUL = 0x0FAF,
  IMUL_IMMEDIATE = 0x69,
  GROUP_1_IMMEDIATE = 0x81,
  GROUP_1_SHORT_IMMEDIATE = 0x83,
  GROUP_2_IMMEDIATE = 0xC1,
  GROUP_2_CL = 0xD3,
  GROUP_3 = 0xF7,
  GROUP_5 = 0xFF,
  CQO = 0x9948, // least significant byte first
  CDQ = 0x99,
  JCC_SHORT = 0x70, // plus a condition
  JCC_NEAR = 0x80,  // likewise, after ESCAPE
  JMP_SHORT = 0xEB,
  JMP_NEAR = 0xE9,
  CALL_NEAR = 0xE8,
  RET = 0xC3,
  INT3 = 0xCC,
  MOVAPS = 0x0F28,
  ANDPS = 0x0F54,
  XORPS = 0x0F57,
  MOVSD_LOAD = 0xF20F10,
  MOVSD_STORE = 0xF20F11,
  MOVQ_TO_XMM = 0x660F6E,
  MOVQ_FROM_XMM = 0x660F7E,
  UCOMISS = 0x0F2E,
  UCOMISD = 0x660F2E,
  CMPSD = 0xF20FC2,
  CVTSI2SD = 0xF20F2A,
  CVTTSD2SI = 0xF20F2C,
  SQRTSD = 0xF20F51,
  ADDSD = 0xF20F58,
  MULSD = 0xF20F59,
  SUBSD = 0xF20F5C,
  DIVSD = 0xF20F5E,
};

// Extensions of the groups' opcodes.
typedef enum { ADD = 0, OR = 1, AND = 4, SUB = 5, XOR = 6, CMP = 7 } Group1;
enum { ROR = 1, SHL = 4, SHR = 5, SAR = 7, TEST_IMMEDIATE = 0, NEG = 3, WIDE_IMUL = 5, IDIV = 7 };
enum { CALL = 2, JMP = 4 };
