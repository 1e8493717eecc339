#include "jit/ir/graph.h"

const OperationInfo operation_table[] = {
#define X(name, flags, kinds) {#name, flags, KIND_##kinds},
    NODE_OPERATIONS(X)
#undef X
};

Node *node_new(Graph *graph, Operation operation, Detail detail, Node *const *inputs,
               size_t count) {
  Node *node = arena_allocate(graph->arena, sizeof(Node) + count * sizeof(Node *));
  node->operation = operation;
  node->type = type_of_kinds(operation_table[operation].kinds);
  node->is_raw_float = node_has(node, IS_RAW_FLOAT);
  node->number = graph->node_count++;
  node->detail = detail;
  node->inputs = (Node **)(node + 1);
  node->input_count = (uint32_t)count;
  for (size_t i = 0; inputs && i < count; i++)
    node->inputs[i] = inputs[i];
  return node;
}

// A hash trie: each level picks a child by the next two bits of the hash.
typedef struct ConstantTree {
  Node *node;
  struct ConstantTree *children[4];
} ConstantTree;

static Node *intern(Graph *graph, Operation operation, Detail detail) {
  ConstantTree **place = &graph->constants;
  for (uint32_t hash = scatter(detail.bits); *place; hash >>= 2) {
    if ((*place)->node->detail.bits == detail.bits && (*place)->node->operation == operation)
      return (*place)->node;
    place = &(*place)->children[hash & 3];
  }
  Node *node = node_new(graph, operation, detail, NULL, 0);
  *place = ARENA_NEW(graph->arena, ConstantTree, 1);
  (*place)->node = node;
  if (operation != NODE_CONSTANT)
    return node;
  node->type = type_of_class(class_index_of(detail.value));
  if (is_pointer(detail.value))
    ARENA_PUSH(graph->arena, graph->referenced, detail.value);
  return node;
}

Node *graph_constant(Graph *graph, Value value) {
  return intern(graph, NODE_CONSTANT, (Detail){.value = value});
}

Node *graph_float(Graph *graph, double number) {
  return intern(graph, NODE_FLOAT_CONSTANT, (Detail){.number = number});
}

Node *phi_new(Graph *graph, Block *block) {
  Node *phi = node_new(graph, NODE_PHI, (Detail){0}, NULL, block->predecessors.count);
  phi->block = block;
  ARENA_PUSH(graph->arena, block->phis, phi);
  return phi;
}

Exit *exit_copy(Graph *graph, const Exit *exit, ExitCause cause) {
  Exit *copy = ARENA_NEW(graph->arena, Exit, 1);
  *copy = *exit;
  copy->cause = cause;
  copy->objects.capacity = copy->objects.count;
  return copy;
}

void graph_refer_to(Graph *graph, Value object) {
  graph_constant(graph, object);
}

void graph_assume(Graph *graph, Value assumption) {
  Node *constant = graph_constant(graph, assumption);
  if (!constant->is_assumed)
    ARENA_PUSH(graph->arena, graph->assumptions, assumption);
  constant->is_assumed = true;
}

Alias graph_alias(Graph *graph, uint64_t key) {
  size_t index = 0;
  while (index < graph->alias_keys.count && graph->alias_keys.items[index] != key)
    index++;
  if (index == graph->alias_keys.count)
    ARENA_PUSH(graph->arena, graph->alias_keys, key);
  return (Alias)(FIXED_ALIASES + index % (ALIAS_LIMIT - FIXED_ALIASES));
}

AliasSet node_writes(const Node *node) {
  const AliasSet everything = ~((AliasSet)1 << ALIAS_IMMUTABLE);
  switch (node->operation) {
  case NODE_STORE_FIELD:
  case NODE_STORE_ELEMENT:
    return (AliasSet)1 << node->detail.access.alias;
  case NODE_CALL_PRIMITIVE:
    return node->detail.primitive->effect >= EFFECT_WRITES ? everything : 0;
  case NODE_CALL:
  case NODE_SEND:
    return everything;
  default:
    return 0;
  }
}

void block_append(Graph *graph, Block *block, Node *node) {
  node->block = block;
  ARENA_PUSH(graph->arena, block->nodes, node);
}

void block_insert_before_end(Graph *graph, Block *block, Node *node) {
  Node *end = block->nodes.items[--block->nodes.count];
  block_append(graph, block, node);
  block_append(graph, block, end);
}

void block_link(Graph *graph, Block *from, size_t index, Block *to) {
  from->successors[index] = to;
  ARENA_PUSH(graph->arena, to->predecessors, from);
}

size_t block_predecessor_index(const Block *block, const Block *predecessor) {
  size_t index = 0;
  while (block->predecessors.items[index] != predecessor)
    index++;
  return index;
}

void block_remove_predecessor(Block *block, const Block *predecessor) {
  size_t index = block_predecessor_index(block, predecessor);
  size_t after = --block->predecessors.count - index;
  Block **predecessors = block->predecessors.items;
  memmove(predecessors + index, predecessors + index + 1, after * sizeof(Block *));
  EACH_NODE (phi, block->phis) {
    memmove(phi->inputs + index, phi->inputs + index + 1, after * sizeof(Node *));
    phi->input_count--;
  }
}
