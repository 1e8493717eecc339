#include "bytecode/builder.h"

void builder_init(CodeBuilder *builder, Arena *arena, unsigned incoming, uint32_t position) {
  *builder = (CodeBuilder){.arena = arena, .position = position};
  builder_take_registers(builder, incoming);
  builder_emit(builder, (Instruction){.opcode = OP_ENTER});
}

Register builder_take_registers(CodeBuilder *builder, unsigned count) {
  builder->registers_in_use += count;
  if (builder->registers_in_use > builder->most_registers)
    builder->most_registers = builder->registers_in_use;
  return (Register)(builder->registers_in_use - count);
}

Label builder_new_label(CodeBuilder *builder) {
  ARENA_PUSH(builder->arena, builder->labels, 0);
  return (Label){(uint32_t)builder->labels.count - 1};
}

void builder_place_label(CodeBuilder *builder, Label label) {
  builder->labels.items[label.index] = (uint32_t)builder->instructions.count;
}

void builder_emit(CodeBuilder *builder, Instruction instruction) {
  ARENA_PUSH(builder->arena, builder->instructions, instruction);
  ARENA_PUSH(builder->arena, builder->positions, builder->position);
}

void builder_emit_jump(CodeBuilder *builder, Instruction instruction, Label target) {
  instruction.jump = (int32_t)target.index;
  builder_emit(builder, instruction);
}

void builder_emit_send(CodeBuilder *builder, Instruction instruction, Value selector,
                       unsigned argument_count, Register window) {
  instruction.site = (int32_t)builder->sites.count;
  ARENA_PUSH(
      builder->arena, builder->sites,
      (Site){.window = window, .argument_count = (uint8_t)argument_count, .selector = selector});
  builder_emit(builder, instruction);
}

Code *builder_finish(CodeBuilder *builder, Heap *heap, bool is_block, uint16_t capture_count) {
  Code *code = code_new(heap, is_block, (uint32_t)builder->instructions.count,
                        (uint32_t)builder->sites.count, capture_count);
  // One more register takes the results that traps ignore.
  code->frame_size = (uint16_t)(builder->most_registers + 1);
  for (uint32_t i = 0; i < code->site_count; i++)
    code->sites[i] = builder->sites.items[i];
  for (uint32_t i = 0; i < code->instruction_count; i++) {
    Instruction *instruction = &code->instructions[i];
    *instruction = builder->instructions.items[i];
    code->positions[i] = builder->positions.items[i];
    unsigned opcode = instruction->opcode;
    if (opcode_has(opcode, MAY_TRAP))
      instruction->a = (Register)builder->most_registers;
    if (opcode_has(opcode, HAS_SITE))
      instruction->site = (int32_t)((char *)&code->sites[instruction->site] - (char *)instruction);
    if (opcode_has(opcode, HAS_JUMP) || opcode == OP_COUNT_UP || opcode == OP_COUNT_DOWN)
      instruction->jump =
          (int32_t)((builder->labels.items[instruction->jump] - i) * sizeof(Instruction));
  }
  return code;
}
