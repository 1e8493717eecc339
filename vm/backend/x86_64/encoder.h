// What the files of the x86-64 encoder give each other. Most are members of `Target`.
#pragma once

#include "backend/x86_64/assembler.h"

// encoder.c
void x86_move(Assembler *assembler, Operand to, Operand from);
void x86_instruction(Assembler *assembler, const LirInstruction *instruction);
void x86_branch(Assembler *assembler, const LirInstruction *test, bool when, CodeLabel label);
void x86_prepare_routine(Assembler *assembler, const LirInstruction *instruction);

// target.c
void x86_call(Assembler *assembler, const LirInstruction *call);
void x86_return(Assembler *assembler);
