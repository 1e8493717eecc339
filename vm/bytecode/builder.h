// Assembles instructions into a Code, for any front end. Registers are taken and given back like
// a stack, so a callee's frame can start right above those in use.
#pragma once

#include "bytecode/code.h"

typedef struct {
  uint32_t index;
} Label;

typedef struct {
  Arena *arena;
  VECTOR(Instruction) instructions;
  VECTOR(uint32_t) positions;
  VECTOR(Site) sites;
  VECTOR(uint32_t) labels;                   // instruction indexes
  uint32_t position;                         // the source offset of what is emitted next
  unsigned registers_in_use, most_registers; // the front end checks MAX_REGISTERS
} CodeBuilder;

// Emits ENTER. The first `incoming` registers are the receiver, arguments and captures.
void builder_init(CodeBuilder *builder, Arena *arena, unsigned incoming, uint32_t position);

// The first of `count` consecutive registers. Give them back by resetting `registers_in_use`.
Register builder_take_registers(CodeBuilder *builder, unsigned count);

Label builder_new_label(CodeBuilder *builder);
void builder_place_label(CodeBuilder *builder, Label label);

void builder_emit(CodeBuilder *builder, Instruction instruction);
void builder_emit_jump(CodeBuilder *builder, Instruction instruction, Label target);

// The callee's frame starts at `window`.
void builder_emit_send(CodeBuilder *builder, Instruction instruction, Value selector,
                       unsigned argument_count, Register window);

Code *builder_finish(CodeBuilder *builder, Heap *heap, bool is_block, uint16_t capture_count);
