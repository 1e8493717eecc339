// Makes one instruction of each step.
#include "interpreter/prepare.h"
#include "tolk/emit/emit.h"

static Instruction instruction_for(const Step *step) {
  Instruction instruction = {.opcode = (uint8_t)step->opcode};
  if (step->result)
    instruction.a = step->result->home;
  if (opcode_has(step->opcode, HAS_LITERAL))
    instruction.literal = step->block ? code_value(step->block->code) : step->literal;
  if (opcode_has(step->opcode, READS_RANGE)) {
    instruction.b = step->operands.count > 0 ? step->operands.items[0].slot->home : 0;
    instruction.c = (Register)step->operands.count;
  } else if (!step->block) {
    Register *fields[] = {&instruction.b, &instruction.c, &instruction.d, &instruction.e};
    for (size_t i = 0; i < step->operands.count; i++)
      *fields[i] = step->operands.items[i].slot->home;
  }
  return instruction;
}

static void emit_step(CodeBuilder *builder, const Step *step) {
  if (step->opcode == STEP_LABEL) {
    builder_place_label(builder, step->label);
    return;
  }
  builder->position = step->offset;
  Instruction instruction = instruction_for(step);
  if (opcode_has(step->opcode, HAS_JUMP)) {
    builder_emit_jump(builder, instruction, step->label);
  } else if (opcode_has(step->opcode, HAS_SITE)) {
    Register window = step->opcode == OP_SEND_MANY
                          ? instruction.b
                          : (Register)(step->first_free + FRAME_HEADER_SIZE);
    builder_emit_send(builder, instruction, step->literal, (unsigned)step->operands.count - 1,
                      window);
  } else {
    builder_emit(builder, instruction);
  }
}

static void assemble(Routine *routine, Class *holder, bool keep_liveness) {
  Vm *vm = routine->compiler->vm;
  tolk_settle_steps(routine, keep_liveness);
  CodeBuilder builder;
  builder_init(&builder, &routine->compiler->arena, routine->most_registers, routine->start);
  for (uint32_t i = 0; i < routine->label_count; i++)
    builder_new_label(&builder);
  VECTOR_EACH (step, routine->steps) {
    if (step->block)
      assemble(step->block, holder, keep_liveness);
    emit_step(&builder, step);
  }
  size_t capture_count = routine->incoming.count - 1 - routine->argument_count;
  Code *code = builder_finish(&builder, &vm->heap, routine->is_block, (uint16_t)capture_count);
  code->argument_count = (uint8_t)routine->argument_count;
  code->selector = symbol_named(vm, routine->name);
  code->holder = holder;
  code->source = routine->position.file->source;
  routine->code = code;
}

// A block is complete once it knows the code around it, and what it captures from there.
static void announce(const Routine *routine, Buffer *listing) {
  if (listing)
    tolk_append_listing(routine, listing);
  VECTOR_EACH (step, routine->steps) {
    if (!step->block)
      continue;
    step->block->code->outer = routine->code;
    for (size_t i = 0; i < step->operands.count; i++)
      step->block->code->capture_sources[i] = step->operands.items[i].slot->home;
    announce(step->block, listing);
  }
  code_announce(routine->compiler->vm, routine->code);
}

void tolk_emit(Routine *routine, Class *holder, Buffer *listing) {
  assemble(routine, holder, listing != NULL);
  announce(routine, listing);
}
