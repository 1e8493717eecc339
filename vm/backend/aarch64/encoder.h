// The operations of the low-level IR on AArch64. These are members of `Target`, which target.c
// completes with frames and calls.
#pragma once

#include "backend/aarch64/assembler.h"

void a64_move(Assembler *assembler, Operand to, Operand from);
void a64_instruction(Assembler *assembler, const LirInstruction *instruction);
void a64_branch(Assembler *assembler, const LirInstruction *test, bool when, CodeLabel label);
