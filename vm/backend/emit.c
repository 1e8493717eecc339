// Lays out an allocated function and drives the encoder: hot blocks, cold blocks, and then the
// code for exits and conditional calls.
#include "backend/backend.h"

typedef struct {
  const LirInstruction *instruction;
  CodeLabel label, back;
} SideCode;

typedef struct {
  LirFunction *function;
  const Target *target;
  Assembler assembler;
  Arena *kept;
  VECTOR(SideCode) side_code;
  MachineCode code;
} Emitter;

static Location location_of(Operand operand) {
  return operand.machine == NO_REGISTER ? (Location)operand.value->slot : ~operand.machine;
}

// A reference that is both in a register and spilled has two places to be updated.
static void record_stop(Emitter *emitter, const LirStop *stop) {
  size_t count = stop->state->count;
  VECTOR_EACH (reference, stop->references)
    count += (size_t)(reference->machine != NO_REGISTER) + reference->value->spilled;
  Location *locations = ARENA_NEW(emitter->kept, Location, count);
  Location *next = locations;
  for (size_t i = 0; i < stop->state->count; i++)
    *next++ = location_of(stop->values[i]);
  const Location *references = next;
  VECTOR_EACH (reference, stop->references) {
    if (reference->machine != NO_REGISTER)
      *next++ = location_of(*reference);
    if (reference->value->spilled)
      *next++ = (Location)reference->value->slot;
  }
  ARENA_PUSH(emitter->function->arena, emitter->code.stops,
             (CodeStop){assembler_offset(&emitter->assembler), (uint32_t)(next - references),
                        stop->state->tag, locations, references});
}

static bool has_spilled_parameter(const LirBlock *block) {
  VECTOR_EACH (parameter, block->parameters)
    if (parameter->value->spilled)
      return true;
  return false;
}

static bool is_empty(const LirBlock *block) {
  const LirInstruction *first = block->instructions.items[0];
  return first->operation == LIR_JUMP && first->moves.count == 0 && block->number > 0 &&
         !block->loop_end && !has_spilled_parameter(block);
}

static const LirBlock *destination(const LirBlock *block) {
  while (is_empty(block))
    block = block->successors[0];
  return block;
}

static void store_if_spilled(Emitter *emitter, Operand operand) {
  if (operand.value && operand.value->spilled && operand.machine != NO_REGISTER)
    emitter->target->move(&emitter->assembler, (Operand){operand.value, NO_REGISTER}, operand);
}

static CodeLabel add_side_code(Emitter *emitter, const LirInstruction *instruction,
                               CodeLabel back) {
  CodeLabel label = assembler_new_label(&emitter->assembler);
  ARENA_PUSH(emitter->function->arena, emitter->side_code, (SideCode){instruction, label, back});
  return label;
}

static CodeLabel exit_label(Emitter *emitter, const LirInstruction *instruction) {
  if (!instruction->stop->label)
    instruction->stop->label = add_side_code(emitter, instruction, 0);
  return instruction->stop->label;
}

static void emit_side_code(Emitter *emitter, const SideCode *side) {
  const LirInstruction *instruction = side->instruction;
  assembler_bind(&emitter->assembler, side->label);
  emitter->target->call_routine(&emitter->assembler, instruction,
                                side->back ? instruction->routine
                                           : emitter->function->exit_routine);
  if (instruction->stop)
    record_stop(emitter, instruction->stop);
  if (side->back)
    emitter->target->jump(&emitter->assembler, side->back);
}

// Any but a jump or a branch; for those, only the moves.
static void emit_instruction(Emitter *emitter, const LirInstruction *instruction) {
  const Target *target = emitter->target;
  Assembler *assembler = &emitter->assembler;
  if (instruction->moves.count) {
    Move *moves = ARENA_NEW(emitter->function->arena, Move, instruction->moves.count);
    memcpy(moves, instruction->moves.items, instruction->moves.count * sizeof(Move));
    emit_parallel_moves(assembler, target, moves, instruction->moves.count);
  }
  switch (instruction->operation) {
  case LIR_JUMP:
  case LIR_BRANCH:
    return;
  case LIR_GUARD:
    target->branch(assembler, instruction, false, exit_label(emitter, instruction));
    return;
  case LIR_EXIT:
    target->jump(assembler, exit_label(emitter, instruction));
    return;
  case LIR_CALL_IF: {
    CodeLabel back = assembler_new_label(assembler);
    target->branch(assembler, instruction, true, add_side_code(emitter, instruction, back));
    assembler_bind(assembler, back);
    return;
  }
  default:
    break;
  }
  if (instruction->stop && instruction->operation != LIR_CALL)
    exit_label(emitter, instruction);
  target->instruction(assembler, instruction);
  if (instruction->stop && instruction->operation == LIR_CALL)
    record_stop(emitter, instruction->stop);
  store_if_spilled(emitter, instruction->result);
}

// A copy of such a header at the loop's end saves a jump in each iteration.
static bool is_short_loop_test(const LirBlock *header) {
  enum { MOST_COPIED_INSTRUCTIONS = 8 };
  return header->loop_end && header->successors[1] &&
         header->instructions.count <= MOST_COPIED_INSTRUCTIONS;
}

static void emit_block(Emitter *emitter, const LirBlock *block, const LirBlock *next) {
  VECTOR_EACH (parameter, block->parameters)
    store_if_spilled(emitter, *parameter);
  VECTOR_EACH (instruction, block->instructions)
    emit_instruction(emitter, *instruction);
  if (!block->successors[0])
    return;
  const LirBlock *onward = destination(block->successors[0]);
  if (block->successors[1]) {
    const LirBlock *sides[] = {destination(block->successors[1]), onward};
    bool when =
        onward != next && (sides[0] == next || onward->cold == sides[0]->cold || onward->cold);
    emitter->target->branch(&emitter->assembler, VECTOR_LAST(block->instructions), when,
                            sides[when]->label);
    onward = sides[!when];
  } else if (onward->number < block->number && !block->cold && is_short_loop_test(onward)) {
    emit_block(emitter, onward, next);
    return;
  }
  if (onward != next)
    emitter->target->jump(&emitter->assembler, onward->label);
}

static bool makes_calls(const LirFunction *function) {
  VECTOR_EACH (block, function->blocks)
    VECTOR_EACH (instruction, (*block)->instructions)
      if ((*instruction)->operation == LIR_CALL)
        return true;
  return false;
}

MachineCode lir_emit(LirFunction *function, const Target *target, Arena *kept) {
  Emitter emitter = {function, target, {.arena = function->arena}, kept, {0}, {0}};
  Assembler *assembler = &emitter.assembler;
  VECTOR(const LirBlock *) layout = {0};
  for (int cold = 0; cold <= 1; cold++) {
    VECTOR_EACH (block, function->blocks) {
      if ((*block)->cold != cold || is_empty(*block))
        continue;
      (*block)->label = assembler_new_label(assembler);
      ARENA_PUSH(function->arena, layout, *block);
    }
  }
  bool calls = makes_calls(function);
  target->enter(assembler,
                (uint32_t)size_max(function->slot_count, calls ? function->reserved_slots : 0),
                calls);
  for (size_t i = 0; i < layout.count; i++) {
    const LirBlock *block = layout.items[i];
    if (block->loop_end && !block->cold)
      target->align_loop(assembler);
    assembler_bind(assembler, block->label);
    emit_block(&emitter, block, i + 1 < layout.count ? layout.items[i + 1] : NULL);
  }
  VECTOR_EACH (side, emitter.side_code)
    emit_side_code(&emitter, side);
  target->finish(assembler);
  emitter.code.bytes = assembler->bytes.items;
  emitter.code.size = assembler->bytes.count;
  emitter.code.frame_bytes = assembler->frame_bytes;
  return emitter.code;
}
