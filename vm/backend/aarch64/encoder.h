// What the files of the AArch64 encoder give each other. Most are members of `Target`.
#pragma once

#include "backend/aarch64/assembler.h"

// encoder.c
void a64_move(Assembler *assembler, Operand to, Operand from);
void a64_instruction(Assembler *assembler, const LirInstruction *instruction);
void a64_branch(Assembler *assembler, const LirInstruction *test, bool when, CodeLabel label);

// target.c
void a64_call(Assembler *assembler, const LirInstruction *call);
void a64_return(Assembler *assembler);
