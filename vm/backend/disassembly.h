// Machine code as text, by Capstone. The library is loaded on first use, since linking it would
// slow every start-up.
#pragma once

#include "backend/target.h"

typedef struct {
  uint32_t offset;
  const char *mnemonic;
  const char *operands; // without the destination, if there is one
  bool has_destination; // it is a jump or a call that names an offset
  uint32_t destination;
} Decoded;

typedef VECTOR(Decoded) Disassembly;

// Decodes the bytes from `start` to `end`, in the syntax of the GNU assembler, and Intel's for
// x86-64. Answers NULL, or why it could not.
const char *disassemble(const Target *target, const uint8_t *code, size_t start, size_t end,
                        Arena *arena, Disassembly *result);

// A line for each instruction.
void append_disassembly(const Target *target, const uint8_t *code, size_t size, Buffer *buffer);
