// A sum that starts at 0 and then holds Floats would be tested and tagged in every iteration. With
// its first iteration built apart, the loop sees only Floats. This finds such loops for the
// builder.
#include "jit/passes/passes.h"

enum { MOST_PEELED_LOOPS = 4 };

static bool turns_into_float(Graph *graph, Node *phi) {
  if (resolve(phi->inputs[0])->type.kinds != KIND_INTEGER)
    return false;
  Type later = back_edge_type(graph, phi);
  return later.kinds & KIND_FLOAT && type_is(later, KIND_FLOAT | KIND_INTEGER);
}

static bool is_innermost(const Graph *graph, const Block *header) {
  for (size_t i = header->number + 1; i <= header->loop_last; i++)
    if (is_loop_header(graph->blocks.items[i]))
      return false;
  return true;
}

bool find_loops_to_peel(Graph *graph, LoopKeys *peeled) {
  size_t before = peeled->count;
  EACH_BLOCK (block, graph) {
    bool gains = false;
    for (size_t i = 0; is_loop_header(block) && i < block->phis.count; i++)
      gains |= turns_into_float(graph, block->phis.items[i]);
    if (gains && is_innermost(graph, block) && peeled->count < MOST_PEELED_LOOPS)
      ARENA_PUSH(graph->arena, *peeled, block->loop_key);
  }
  return peeled->count > before;
}
