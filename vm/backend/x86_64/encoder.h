// The operations of the low-level IR on x86-64. These are members of `Target`, which target.c
// completes with frames and calls.
#pragma once

#include "backend/x86_64/assembler.h"

void x86_move(Assembler *assembler, Operand to, Operand from);
void x86_instruction(Assembler *assembler, const LirInstruction *instruction);
void x86_branch(Assembler *assembler, const LirInstruction *test, bool when, CodeLabel label);

// The part of `call_routine` before the call.
void x86_prepare_routine(Assembler *assembler, const LirInstruction *instruction);
