// Removes what nothing needs, and notes which conditions must be made into Booleans.
#include "jit/passes/passes.h"

typedef struct {
  Graph *graph;
  uint32_t mark;
  Nodes work;
} Tracer;

static void need(Tracer *tracer, Node *node, bool as_value) {
  node = resolve(node);
  node->needs_boolean |= as_value;
  if (node->mark == tracer->mark || node->operation == NODE_VIRTUAL)
    return;
  node->mark = tracer->mark;
  ARENA_PUSH(tracer->graph->arena, tracer->work, node);
}

static void need_exit(Tracer *tracer, const Exit *exit) {
  for (FrameState *state = exit->state; state && state->mark != tracer->mark;
       state = state->caller) {
    state->mark = tracer->mark;
    for (uint32_t i = 0; i < state->count; i++)
      need(tracer, state->values[i].node, true);
  }
  VECTOR_EACH (object, exit->objects) {
    if ((*object)->allocated)
      need(tracer, (*object)->allocated, true);
    for (uint32_t i = 0; !(*object)->allocated && i < (*object)->identity->input_count; i++)
      need(tracer, (*object)->slots[i], true);
  }
}

static void keep_marked(Nodes *nodes, uint32_t mark) {
  VECTOR_KEEP(*nodes, node, (*node)->mark == mark);
}

static bool runs_other_code(const Graph *graph) {
  EACH_BLOCK (block, graph)
    EACH_NODE (node, block->nodes)
      if (node->operation == NODE_CALL || node->operation == NODE_SEND)
        return true;
  return false;
}

// Code that calls nothing cannot overflow the stack, so it need not poll on entry.
static bool is_needless_poll(const Node *node, bool is_leaf) {
  return is_leaf && node->operation == NODE_POLL && node->exit->state->pc->opcode == OP_ENTER;
}

// Other nodes may have been folded because checked arithmetic yields a SmallInteger.
static bool must_stay(const Node *node) {
  return node_has(node, HAS_EFFECT) || (node->exit && node_has(node, IS_PURE));
}

void remove_dead_code(Graph *graph) {
  Tracer tracer = {graph, graph_new_mark(graph), {0}};
  bool is_leaf = !runs_other_code(graph);
  find_loops(graph);
  EACH_BLOCK (block, graph)
    EACH_NODE (node, block->nodes)
      if (must_stay(node) && !is_needless_poll(node, is_leaf))
        need(&tracer, node, false);
  while (tracer.work.count) {
    Node *node = tracer.work.items[--tracer.work.count];
    bool only_tests = node->operation == NODE_GUARD || node->operation == NODE_BRANCH ||
                      node->operation == NODE_NOT;
    resolve_inputs(node);
    for (uint32_t i = 0; i < node->input_count; i++)
      need(&tracer, node->inputs[i], !only_tests);
    if (node->exit)
      need_exit(&tracer, node->exit);
  }
  EACH_BLOCK (block, graph) {
    keep_marked(&block->phis, tracer.mark);
    keep_marked(&block->nodes, tracer.mark);
  }
}
