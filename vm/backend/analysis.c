// What a register allocator needs to know of a function.
#include "backend/backend.h"

static void split_edge(LirFunction *function, LirBlock *from, size_t index) {
  LirBlock *to = from->successors[index];
  LirBlock *middle = to->cold ? lir_new_cold_block(function) : lir_new_block(function);
  lir_begin(function, middle);
  lir_jump(function, to, NULL);
  size_t i = 0;
  while (to->predecessors.items[i] != from)
    i++;
  to->predecessors.items[i] = to->predecessors.items[--to->predecessors.count];
  from->successors[index] = middle;
  ARENA_PUSH(function->arena, middle->predecessors, from);
}

// Afterwards only jumps lead to merges, so the moves of an edge have a place.
static void split_critical_edges(LirFunction *function) {
  __auto_type blocks = function->blocks;
  function->blocks = (__typeof__(blocks)){0};
  VECTOR_EACH (block, blocks) {
    lir_begin(function, *block);
    for (size_t i = 0; i < 2 && (*block)->successors[1]; i++)
      if ((*block)->successors[i]->predecessors.count > 1)
        split_edge(function, *block, i);
  }
}

// A block that only cold blocks lead to is cold.
static void number_blocks(LirFunction *function) {
  uint32_t position = 1;
  for (uint32_t i = 0; i < function->blocks.count; i++) {
    LirBlock *block = function->blocks.items[i];
    bool reached_hot = i == 0;
    VECTOR_EACH (predecessor, block->predecessors)
      reached_hot |= (*predecessor)->start && !(*predecessor)->cold;
    block->cold |= !reached_hot;
    block->number = i;
    block->start = position++;
    VECTOR_EACH (instruction, block->instructions)
      (*instruction)->position = position++;
    block->end = position - 1;
    if (block->successors[0] && block->successors[0]->start)
      block->successors[0]->loop_end = block->end;
  }
}

static void nest_loops(LirFunction *function) {
  LirBlock *loop = NULL;
  VECTOR_EACH (block, function->blocks) {
    while (loop && loop->loop_end < (*block)->start)
      loop = loop->outer;
    if ((*block)->loop_end) {
      (*block)->outer = loop;
      loop = *block;
    }
    (*block)->loop = loop;
  }
}

static void note_use(LirFunction *function, Set **live, LirInstruction *user, LirValue *value,
                     bool record) {
  if (value->origin != LIR_VARIABLE || !set_put(function->arena, live, value->number, true) ||
      !record)
    return;
  ARENA_PUSH(function->arena, user->last_uses, value);
  if (user->position > value->end)
    value->end = user->position;
}

// Answers what is live at the block's start.
static Set *walk_backward(LirFunction *function, LirBlock *block, bool record) {
  Set *live = set_copy(block->live_out);
  LirValue **previous_state = NULL;
  for (size_t i = block->instructions.count; i-- > 0;) {
    LirInstruction *instruction = block->instructions.items[i];
    if (instruction->result.value)
      set_put(function->arena, &live, instruction->result.value->number, false);
    if (record && instruction->operation == LIR_CALL && function->convention->preserved)
      function->across_calls = set_union(function->arena, function->across_calls, live);
    for (size_t j = 0; j < instruction->input_count; j++)
      note_use(function, &live, instruction, instruction->inputs[j].value, record);
    const LirState *state = instruction->state;
    if (!state || state->values == previous_state)
      continue;
    previous_state = state->values;
    for (size_t j = 0; j < state->count; j++)
      note_use(function, &live, instruction, state->values[j], record);
  }
  VECTOR_EACH (parameter, block->parameters)
    set_put(function->arena, &live, parameter->value->number, false);
  return live;
}

// In SSA form, what is live at a loop's header is live all through the loop. So one pass backward,
// and one to spread that, are enough. Blocks in loops record their uses only after the second.
static void find_liveness(LirFunction *function) {
  Arena *arena = function->arena;
  Set *nothing = function->across_calls = set_copy(set_new(arena, function->variables.count));
  for (size_t i = function->blocks.count; i-- > 0;) {
    LirBlock *block = function->blocks.items[i];
    for (size_t j = 0; j < 2 && block->successors[j]; j++)
      if (block->successors[j]->number > i)
        block->live_out = set_union(arena, block->live_out, block->successors[j]->live_in);
    block->live_out = block->live_out ?: nothing;
    block->live_in = walk_backward(function, block, !block->loop);
  }
  VECTOR_EACH (entry, function->blocks) {
    LirBlock *block = *entry;
    LirBlock *loop = block->loop;
    if (!loop)
      continue;
    if (loop == block && loop->outer)
      loop->live_in = set_union(arena, loop->live_in, loop->outer->live_in);
    block->live_in = set_union(arena, block->live_in, loop->live_in);
    block->live_out = set_union(arena, block->live_out, loop->live_in);
    walk_backward(function, block, true);
  }
}

static void find_uses(LirFunction *function, const LirBlock *block) {
  VECTOR_EACH (entry, block->instructions) {
    const LirInstruction *instruction = *entry;
    if (instruction->result.value)
      instruction->result.value->start = instruction->position;
    for (size_t i = 0; i < instruction->input_count && !block->cold; i++) {
      LirValue *value = instruction->inputs[i].value;
      if (value->origin == LIR_VARIABLE)
        ARENA_PUSH(function->arena, value->uses, instruction->position);
      if (instruction->operation == LIR_JUMP)
        value->partner = block->successors[0]->parameters.items[i].value;
    }
  }
}

static void find_calls(LirFunction *function) {
  uint32_t next_call = UINT32_MAX;
  for (size_t i = function->blocks.count; i-- > 0;) {
    LirBlock *block = function->blocks.items[i];
    for (size_t j = block->instructions.count; j-- > 0 && block->has_call && !block->cold;)
      if (block->instructions.items[j]->operation == LIR_CALL)
        next_call = block->instructions.items[j]->position;
    block->next_call = next_call;
  }
}

void lir_analyze(LirFunction *function) {
  split_critical_edges(function);
  number_blocks(function);
  nest_loops(function);
  find_liveness(function);
  VECTOR_EACH (block, function->blocks)
    find_uses(function, *block);
  find_calls(function);
}

static uint32_t first_use_from(const LirValue *value, uint32_t position) {
  size_t next = count_below(value->uses.items, value->uses.count, position);
  return next < value->uses.count ? value->uses.items[next] : NO_USE;
}

uint32_t lir_distance_to_use(const LirValue *value, const LirBlock *block, uint32_t position) {
  uint32_t next = first_use_from(value, position);
  uint32_t exits = 0;
  for (const LirBlock *loop = block->loop; loop && next > loop->loop_end;
       loop = loop->outer, exits += LOOP_EXIT_DISTANCE) {
    uint32_t again =
        set_has(loop->live_in, value->number) ? first_use_from(value, loop->start) : NO_USE;
    if (again <= loop->loop_end)
      return exits + (loop->loop_end - position) + (again - loop->start);
  }
  return next == NO_USE ? NO_USE : exits + (next - position);
}
