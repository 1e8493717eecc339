// Loop heads and back edges. A head has a phi for each live register that the loop assigns.
#include "jit/builder/builder.h"
#include "support/bitset.h"

// The same whenever this graph is built.
static uint64_t loop_key(const Scope *scope) {
  return (uintptr_t)scope->pc + (scope->caller ? 8191 * loop_key(scope->caller) : 0);
}

static bool is_to_be_peeled(const Builder *builder) {
  VECTOR_EACH (key, builder->graph->peeled)
    if (*key == loop_key(builder->scope))
      return true;
  return false;
}

// Without a header, the body is built as straight code; see jump_back.
void begin_loop(Builder *builder) {
  Scope *scope = builder->scope;
  Graph *graph = builder->graph;
  uint32_t index = instruction_index(scope->code, scope->pc);
  if (!scope->loops)
    scope->loops = ARENA_NEW(graph->arena, LoopHead, scope->code->instruction_count);
  if (!scope->loops[index].is_peeled && is_to_be_peeled(builder)) {
    scope->loops[index] = (LoopHead){.is_peeled = true};
    return;
  }
  emit_poll(builder, NODE_LOOP_ENTRY);
  Block *preheader = builder->block;
  end_block(builder, NODE_JUMP, NULL);
  begin_block(builder, NULL);
  builder->block->is_cold = preheader->is_cold;
  builder->block->loop_key = loop_key(scope);
  block_link(graph, preheader, 0, builder->block);
  LoopHead *loop = &scope->loops[index];
  *loop = (LoopHead){.header = builder->block,
                     .phis = ARENA_NEW(graph->arena, Node *, scope->code->frame_size)};
  for (uint32_t i = index; i < scope->liveness->loop_ends[index]; i++) {
    const Instruction *pc = scope->code->instructions + i;
    if (!opcode_has(pc->opcode, WRITES_A) || loop->phis[pc->a] ||
        !bitset_has(live_before(scope->liveness, scope->pc), pc->a))
      continue;
    loop->phis[pc->a] = phi_new(graph, loop->header);
    loop->phis[pc->a]->inputs[0] = scope->registers[pc->a];
    scope->registers[pc->a] = loop->phis[pc->a];
  }
  scope->state_before = NULL;
  emit_poll(builder, NODE_POLL);
}

static void add_phi_input(Graph *graph, Node *phi, Node *input) {
  Node **inputs = ARENA_NEW(graph->arena, Node *, phi->input_count + 1);
  memcpy(inputs, phi->inputs, phi->input_count * sizeof(Node *));
  inputs[phi->input_count++] = input;
  phi->inputs = inputs;
}

// The head is still to be built in a peeled iteration, and after on-stack replacement in an inner
// loop.
void jump_back(Builder *builder) {
  const Scope *scope = builder->scope;
  const Instruction *head = jump_target(scope->pc);
  const LoopHead *loop = &scope->loops[instruction_index(scope->code, head)];
  if (!loop->header) {
    go_to(builder, head);
    return;
  }
  for (size_t i = 0; i < scope->code->frame_size; i++)
    if (loop->phis[i])
      add_phi_input(builder->graph, loop->phis[i], scope->registers[i]);
  block_link(builder->graph, builder->block, 0, loop->header);
  end_block(builder, NODE_JUMP, NULL);
}
