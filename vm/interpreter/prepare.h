// Readies a Code for running: it picks each instruction's handler, and finds out whether a send
// can run the method without a frame.
#pragma once

#include "bytecode/code.h"
#include "interpreter/handlers.h"

// Again after any change to the instructions or to `observed`.
void code_prepare(Code *code);

// Once for each new Code, when all its fields are set.
void code_announce(Vm *vm, Code *code);

// The handler that runs this one instruction, without any short cut.
unsigned plain_handler(const Code *code, const Instruction *instruction);
