// Lays out an allocated function and drives the encoder: hot blocks, cold blocks, and then the
// code for exits and conditional calls.
#include "backend/backend.h"
#include "backend/moves.h"

typedef struct {
  const LirInstruction *instruction;
  CodeLabel label, back;
} SideCode;

typedef struct {
  LirFunction *function;
  const Target *target;
  Assembler assembler;
  Mover mover;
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
         !block->loop_end && !block->makes_frame && !has_spilled_parameter(block);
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

static void mark_source(Emitter *emitter, uint32_t source) {
  MachineCode *code = &emitter->code;
  if (source && (code->marks.count == 0 || VECTOR_LAST(code->marks).source != source))
    ARENA_PUSH(emitter->function->arena, code->marks,
               (SourceMark){assembler_offset(&emitter->assembler), source});
}

static void emit_call(Emitter *emitter, const LirInstruction *call) {
  emitter->target->call(&emitter->assembler, call);
  if (call->stop)
    record_stop(emitter, call->stop);
  store_if_spilled(emitter, call->result);
  if (call->result.value->current != NO_REGISTER)
    emitter->target->move(&emitter->assembler, here(call->result.value), call->result);
}

// Any but a jump or a branch; for those, only the moves.
static void emit_instruction(Emitter *emitter, const LirInstruction *instruction) {
  const Target *target = emitter->target;
  Assembler *assembler = &emitter->assembler;
  mark_source(emitter, instruction->source);
  if (instruction->moves.count)
    emit_parallel_moves(&emitter->mover, instruction->moves);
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
  case LIR_CALL:
    emit_call(emitter, instruction);
    return;
  case LIR_TAIL_CALL:
    target->call(assembler, instruction);
    return;
  case LIR_RETURN:
    target->return_to_caller(assembler);
    return;
  case LIR_MOVE:
    target->move(assembler, instruction->result, instruction->inputs[0]);
    break;
  default:
    if (instruction->stop)
      exit_label(emitter, instruction);
    target->instruction(assembler, instruction);
    break;
  }
  store_if_spilled(emitter, instruction->result);
}

// A copy of such a header at the loop's end saves a jump in each iteration.
static bool is_short_loop_test(const LirBlock *header) {
  enum { MOST_COPIED_INSTRUCTIONS = 8 };
  return header->loop_end && header->successors[1] &&
         header->instructions.count <= MOST_COPIED_INSTRUCTIONS;
}

// If neither side comes next, one gets the conditional branch and the other a jump after it.
static bool takes_branch(const LirBlock *block, const LirBlock *side, const LirBlock *other) {
  if (side->cold != other->cold)
    return side->cold;
  return side->loop == block->loop || other->loop != block->loop;
}

static void emit_arrivals(Emitter *emitter) {
  const LirFunction *function = emitter->function;
  const Target *target = emitter->target;
  if (function->receives_context) {
    emitter->assembler.word_size = target->word_size;
    target->move(&emitter->assembler, here(function->context),
                 (Operand){function->context, function->convention->arguments.registers[0]});
    emitter->assembler.word_size = function->word_size;
  }
  if (function->arrivals.count)
    emit_parallel_moves(&emitter->mover, function->arrivals);
}

static void emit_block(Emitter *emitter, const LirBlock *block, const LirBlock *next) {
  emitter->assembler.has_frame = block->has_frame;
  if (block->makes_frame)
    emitter->target->make_frame(&emitter->assembler);
  if (block->number == 0)
    emit_arrivals(emitter);
  VECTOR_EACH (parameter, block->parameters)
    store_if_spilled(emitter, *parameter);
  VECTOR_EACH (instruction, block->instructions)
    emit_instruction(emitter, *instruction);
  if (!block->successors[0])
    return;
  const LirBlock *onward = block->successors[0]->destination;
  if (block->successors[1]) {
    const LirBlock *sides[] = {block->successors[1]->destination, onward};
    bool when = onward != next && (sides[0] == next || takes_branch(block, onward, sides[0]));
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

// An empty block jumps forward, or to a loop's header, which is never empty.
static void find_destinations(LirFunction *function) {
  for (size_t i = function->blocks.count; i-- > 0;) {
    LirBlock *block = function->blocks.items[i];
    const LirBlock *successor = block->successors[0];
    block->destination = is_empty(block) ? successor->destination ?: successor : block;
  }
}

static bool emit_function(Emitter *emitter) {
  const Target *target = emitter->target;
  Assembler *assembler = &emitter->assembler;
  emitter->mover = mover_new(emitter->function, target, assembler);
  VECTOR(const LirBlock *) layout = {0};
  for (int cold = 0; cold <= 1; cold++) {
    VECTOR_EACH (block, emitter->function->blocks) {
      if ((*block)->cold != cold || (*block)->destination != *block)
        continue;
      (*block)->label = assembler_new_label(assembler);
      ARENA_PUSH(assembler->arena, layout, *block);
    }
  }
  for (size_t i = 0; i < layout.count; i++) {
    const LirBlock *block = layout.items[i];
    if (block->loop_end && !block->cold && target->align_loop)
      target->align_loop(assembler);
    assembler_bind(assembler, block->label);
    emit_block(emitter, block, i + 1 < layout.count ? layout.items[i + 1] : NULL);
  }
  assembler->has_frame = true;
  VECTOR_EACH (side, emitter->side_code)
    emit_side_code(emitter, side);
  emitter->code.instruction_bytes = assembler->bytes.count;
  return target->finish(assembler);
}

MachineCode lir_emit(LirFunction *function, const Target *target, Arena *kept) {
  Assembler fresh = {.arena = function->arena,
                     .word_size = function->word_size,
                     .frame = lir_plan_frame(function, target)};
  find_destinations(function);
  Emitter emitter = {.function = function, .target = target, .assembler = fresh, .kept = kept};
  if (!emit_function(&emitter)) {
    VECTOR_EACH (side, emitter.side_code)
      if (side->instruction->stop)
        side->instruction->stop->label = 0;
    fresh.is_large = true;
    emitter = (Emitter){.function = function, .target = target, .assembler = fresh, .kept = kept};
    emit_function(&emitter);
  }
  emitter.code.bytes = emitter.assembler.bytes.items;
  emitter.code.size = emitter.assembler.bytes.count;
  emitter.code.frame_bytes = fresh.frame.bytes;
  emitter.code.relocations = emitter.assembler.relocations;
  return emitter.code;
}
