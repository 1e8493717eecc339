// Runs the stack code of an asm function at compile time, over slots in place of values. Shuffles
// thus cost nothing, and every other instruction becomes a few steps of the caller.
#pragma once

#include "tolk/lower/lower.h"

typedef struct {
  Routine *routine;
  Slots stack;
  VECTOR(Value) immediates; // numbers, slices and stack registers that wait for their instruction
  Position position;        // of the instruction in the program's text
  const char *name;         // likewise
  bool yields_tuples;       // some result may be one
  bool has_underflowed;
} Assembler;

typedef struct AsmInstruction AsmInstruction;

struct AsmInstruction {
  const char *name;
  void (*run)(Assembler *assembler, const AsmInstruction *instruction);
  const char *text; // what `run` needs: a selector, a pattern, or other instructions
  unsigned number;
};

// instructions.c. NULL if there is none.
const AsmInstruction *tolk_find_instruction(Text name);

// assembly.c

// Runs `instruction->text`.
void tolk_run_macro(Assembler *assembler, const AsmInstruction *instruction);

// Removes the topmost slots, and answers them deepest first. They are valid until the next push.
Slots tolk_pop(Assembler *assembler, size_t count);
void tolk_push(Assembler *assembler, Slot *slot);

Value tolk_take_immediate(Assembler *assembler);
unsigned tolk_take_count(Assembler *assembler);
