// Dominators and loops.
#include "jit/passes/passes.h"

Block *common_dominator(Block *a, Block *b) {
  while (a && b && a != b) {
    if (a->depth > b->depth)
      a = a->dominator;
    else
      b = b->dominator;
  }
  return a ? a : b;
}

void find_dominator(Block *block) {
  block->dominator = NULL;
  VECTOR_EACH (predecessor, block->predecessors)
    if (!is_back_edge(*predecessor, block))
      block->dominator = common_dominator(block->dominator, *predecessor);
  block->depth = block->dominator ? block->dominator->depth + 1 : 0;
}

// Inner loops are known by now, and count as their headers.
static void collect_loop(Graph *graph, Block *header) {
  VECTOR(Block *) work = {0};
  VECTOR_EACH (predecessor, header->predecessors)
    if (is_back_edge(*predecessor, header))
      ARENA_PUSH(graph->arena, work, *predecessor);
  if (work.count)
    header->loop = header;
  while (work.count) {
    Block *block = work.items[--work.count];
    if (block->loop) {
      for (block = block->loop; block->outer;)
        block = block->outer;
      if (block == header)
        continue;
      block->outer = header;
    } else {
      block->loop = header;
    }
    VECTOR_EACH (predecessor, block->predecessors)
      if (!is_back_edge(*predecessor, block))
        ARENA_PUSH(graph->arena, work, *predecessor);
  }
}

// Appends to the graph those of `blocks` that lie in the loop.
static void place_loop(Graph *graph, Block *loop, Block *const *blocks, Block *const *end) {
  for (Block *const *next = blocks; next < end; next++) {
    Block *block = *next;
    if (block->loop == loop) {
      block->number = (uint32_t)graph->blocks.count;
      graph->blocks.items[graph->blocks.count++] = block;
      for (size_t i = 0; loop && i < block->nodes.count; i++)
        loop->loop_writes |= node_writes(block->nodes.items[i]);
    } else if (is_loop_header(block) && block->outer == loop) {
      place_loop(graph, block, next, end);
      block->loop_last = (uint32_t)graph->blocks.count - 1;
      if (loop)
        loop->loop_writes |= block->loop_writes;
    }
  }
}

void find_loops(Graph *graph) {
  size_t count = graph->blocks.count;
  EACH_BLOCK (block, graph) {
    find_dominator(block);
    block->loop = block->outer = NULL;
    block->loop_writes = 0;
  }
  for (size_t i = count; i-- > 0;)
    collect_loop(graph, graph->blocks.items[i]);
  Block **blocks = graph->blocks.items;
  graph->blocks.items = ARENA_NEW(graph->arena, Block *, count);
  graph->blocks.count = 0;
  graph->blocks.capacity = count;
  place_loop(graph, NULL, blocks, blocks + count);
}

static Type reaching_type(Node *node, uint32_t visited) {
  node = resolve(node);
  if (node->mark == visited)
    return type_of_kinds(KIND_NONE);
  if (node->operation != NODE_PHI || type_class(node->type) != CLASS_NONE)
    return node->type;
  node->mark = visited;
  Type type = type_of_kinds(KIND_NONE);
  for (uint32_t i = 0; i < node->input_count && type.kinds != KIND_ANY; i++)
    type = type_union(type, reaching_type(node->inputs[i], visited));
  return type;
}

Type back_edge_type(Graph *graph, Node *phi) {
  Type type = type_of_kinds(KIND_NONE);
  phi->mark = graph_new_mark(graph);
  for (uint32_t i = 1; i < phi->input_count; i++)
    type = type_union(type, reaching_type(phi->inputs[i], phi->mark));
  return type;
}
