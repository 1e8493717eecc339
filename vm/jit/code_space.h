// Executable memory. It is anonymous, and never writable and executable at once.
#pragma once

#include "support/vector.h"

typedef struct {
  uint8_t *start;
  size_t size;
} CodeRange;

typedef struct {
  uint8_t *memory;        // reserved at first use
  VECTOR(CodeRange) free; // by address
} CodeSpace;

// Copies code into the space. The range is empty if there is no room.
CodeRange code_space_add(CodeSpace *space, const uint8_t *bytes, size_t size);
void code_space_remove(CodeSpace *space, CodeRange range);
void code_space_destroy(CodeSpace *space);
