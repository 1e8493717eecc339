// The stack frame. It is made as late as possible, so paths that return early may have none: only
// the blocks that are reached from the entry without a merge can be outside it.
#include "backend/backend.h"

typedef struct {
  RegisterSet registers;
  bool needs_stack;
} Usage;

static void note_operand(Usage *usage, Operand operand) {
  usage->registers |= register_bit(operand.machine);
  usage->needs_stack |= operand.value->origin == LIR_STACK ||
                        (operand.machine == NO_REGISTER && !lir_is_constant(operand.value));
}

static void note_definition(Usage *usage, Operand operand) {
  usage->registers |= register_bit(operand.machine) | register_bit(operand.value->current);
  usage->needs_stack |= operand.value->spilled;
}

static void note_moves(Usage *usage, Moves moves) {
  VECTOR_EACH (move, moves) {
    note_operand(usage, move->to);
    note_operand(usage, move->from);
  }
}

static Usage usage_of(const LirFunction *function, const LirBlock *block) {
  Usage usage = {.needs_stack = block->has_call || block->has_call_if};
  if (block->number == 0)
    note_moves(&usage, function->arrivals);
  VECTOR_EACH (parameter, block->parameters)
    note_definition(&usage, *parameter);
  VECTOR_EACH (entry, block->instructions) {
    const LirInstruction *instruction = *entry;
    note_moves(&usage, instruction->moves);
    if (instruction->result.value)
      note_definition(&usage, instruction->result);
    usage.needs_stack |= instruction->state || (instruction->input_count &&
                                                instruction->inputs[0].value == function->stack);
  }
  return usage;
}

static void mark_blocks(LirFunction *function) {
  VECTOR_EACH (entry, function->blocks) {
    LirBlock *block = *entry;
    bool inherits = block->predecessors.count > 1 ||
                    (block->predecessors.count == 1 && block->predecessors.items[0]->has_frame);
    bool leads_to_merge = block->successors[0] && block->successors[0]->predecessors.count > 1;
    block->has_frame |= inherits || leads_to_merge;
    block->makes_frame = block->has_frame && !inherits;
  }
}

static void locate_caller_stack(const LirFunction *function, const Target *target,
                                const FrameLayout *frame) {
  VECTOR_EACH (block, function->blocks) {
    uint32_t distance =
        (*block)->has_frame ? frame->bytes + target->word_size : target->pushed_by_call;
    VECTOR_EACH (instruction, (*block)->instructions)
      if ((*instruction)->input_count && (*instruction)->inputs[0].value == function->caller_stack)
        (*instruction)->offset += (int32_t)distance;
  }
}

FrameLayout lir_plan_frame(LirFunction *function, const Target *target) {
  FrameLayout frame = {.saved = function->receives_context ? register_bit(target->context) : 0};
  bool is_needed = false;
  VECTOR_EACH (block, function->blocks) {
    frame.makes_calls |= (*block)->has_call;
    if (!function->convention->preserved && function->blocks.items[0]->has_frame)
      continue;
    Usage usage = usage_of(function, *block);
    RegisterSet saved = usage.registers & function->convention->preserved;
    (*block)->has_frame = usage.needs_stack || saved || function->receives_context;
    is_needed |= (*block)->has_frame;
    frame.saved |= saved;
  }
  if (is_needed) {
    mark_blocks(function);
    frame.slot_count =
        (uint32_t)size_max(function->slot_count, frame.makes_calls ? function->reserved_slots : 0);
    target->lay_out_frame(&frame);
  }
  if (function->uses_caller_stack)
    locate_caller_stack(function, target, &frame);
  return frame;
}
