// The operations of the low-level IR on ARM32. These are members of `Target`, which target.c
// completes with frames and calls.
#pragma once

#include "backend/arm32/assembler.h"

void a32_move(Assembler *assembler, Operand to, Operand from);
void a32_instruction(Assembler *assembler, const LirInstruction *instruction);
void a32_branch(Assembler *assembler, const LirInstruction *test, bool when, CodeLabel label);
