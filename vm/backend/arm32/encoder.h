// What the files of the ARM32 encoder give each other. Most are members of `Target`.
#pragma once

#include "backend/arm32/assembler.h"

// encoder.c
void a32_move(Assembler *assembler, Operand to, Operand from);
void a32_instruction(Assembler *assembler, const LirInstruction *instruction);
void a32_branch(Assembler *assembler, const LirInstruction *test, bool when, CodeLabel label);

// target.c
void a32_call(Assembler *assembler, const LirInstruction *call);
void a32_return(Assembler *assembler);
