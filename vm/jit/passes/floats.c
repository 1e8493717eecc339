// A phi of Floats becomes a phi of raw floats, so that loops neither box nor unbox.
#include "jit/passes/passes.h"

static bool is_worth_unboxing(const Node *phi) {
  if (phi->type.kinds == KIND_NONE || !type_is(phi->type, KIND_FLOAT))
    return false;
  for (uint32_t i = 0; i < phi->input_count; i++)
    if (phi->inputs[i]->operation == NODE_BOX || phi->inputs[i]->operation == NODE_PHI)
      return true;
  return false;
}

// The old phi turns into the box of the new one, which it answers.
static Node *unbox_phi(Graph *graph, Node *phi) {
  Node *raw = node_new(graph, NODE_PHI, (Detail){0}, NULL, phi->input_count);
  raw->is_raw_float = true;
  raw->block = phi->block;
  for (uint32_t i = 0; i < phi->input_count; i++) {
    raw->inputs[i] = node_new(graph, NODE_UNBOX, (Detail){0}, &phi->inputs[i], 1);
    block_insert_before_end(graph, phi->block->predecessors.items[i], raw->inputs[i]);
  }
  phi->operation = NODE_BOX;
  phi->inputs[0] = raw;
  phi->input_count = 1;
  return raw;
}

void unbox_float_phis(Graph *graph) {
  bool changed = false;
  EACH_BLOCK (block, graph) {
    for (size_t i = 0; i < block->phis.count; i++) {
      if (!is_worth_unboxing(block->phis.items[i]))
        continue;
      block->phis.items[i] = unbox_phi(graph, block->phis.items[i]);
      changed = true;
    }
  }
  if (changed)
    fold_graph(graph);
}
