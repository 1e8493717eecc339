// One walk that types phis, folds what the facts decide, and reuses equal nodes. A load equals an
// earlier load or store if its alias has the same version at both.
#include "jit/ir/facts.h"
#include "jit/ir/range.h"
#include "jit/passes/passes.h"

typedef struct Known {
  struct Known *next;
  Operation operation;
  uint32_t version, input_count;
  Detail detail;
  Node *const *inputs;
  Node *value;
  const Block *block;
} Known;

typedef struct {
  const Fact *facts;
  uint32_t *versions; // by alias
  Type *phi_types;    // of all edges so far
  bool is_reached;
} BlockState;

typedef struct {
  Graph *graph;
  Facts facts;
  BlockState *states; // by block number
  const Block *block;
  const Block **ancestors; // its dominators, by depth
  Known **buckets;
  size_t bucket_mask, alias_count;
  uint32_t *versions;
  uint32_t last_version;
} Simplifier;

static bool dominates(const Simplifier *simplifier, const Block *block) {
  return block->depth <= simplifier->block->depth && simplifier->ancestors[block->depth] == block;
}

static Known **bucket_of(const Simplifier *simplifier, const Known *key) {
  uint64_t hash = key->operation + key->detail.bits * 31 + (uint64_t)key->version * 961;
  for (uint32_t i = 0; i < key->input_count; i++)
    hash = hash * 8191 + key->inputs[i]->number;
  return &simplifier->buckets[scatter(hash) & simplifier->bucket_mask];
}

static void remember(Simplifier *simplifier, Known known) {
  Known **bucket = bucket_of(simplifier, &known);
  known.next = *bucket;
  *bucket = ARENA_NEW(simplifier->graph->arena, Known, 1);
  **bucket = known;
}

static Known key_of(const Simplifier *simplifier, Operation operation, Node *node, uint32_t count) {
  bool is_load = operation == NODE_LOAD_FIELD || operation == NODE_LOAD_ELEMENT;
  uint32_t version = is_load ? simplifier->versions[node->detail.access.alias] : 0;
  return (Known){NULL,         operation,    version, count,
                 node->detail, node->inputs, node,    simplifier->block};
}

static Node *find(const Simplifier *simplifier, const Known *key) {
  for (const Known *known = *bucket_of(simplifier, key); known; known = known->next)
    if (known->operation == key->operation && known->detail.bits == key->detail.bits &&
        known->version == key->version && dominates(simplifier, known->block) &&
        memcmp(known->inputs, key->inputs, key->input_count * sizeof(Node *)) == 0)
      return known->value;
  return NULL;
}

static Node *find_equal(Simplifier *simplifier, Node *node) {
  Known key = key_of(simplifier, node->operation, node, node->input_count);
  Node *equal = find(simplifier, &key);
  if (!equal)
    remember(simplifier, key);
  return equal ? equal : node;
}

// An index that counts up from one, and has been compared with the length.
static bool is_known_in_bounds(const Simplifier *simplifier, const Node *condition) {
  if (condition->operation != NODE_IN_BOUNDS)
    return false;
  Node *index = resolve(condition->inputs[0]);
  Node *inputs[] = {resolve(condition->inputs[1]), index};
  const Node *is_past =
      find(simplifier, &(Known){.operation = NODE_LESS, .input_count = 2, .inputs = inputs});
  return is_past && decide(is_past) == IS_FALSE && range_of(index).low >= 1;
}

static void clobber(Simplifier *simplifier, AliasSet aliases) {
  for (size_t i = 0; i < simplifier->alias_count && aliases >> i; i++)
    if (aliases >> i & 1)
      simplifier->versions[i] = ++simplifier->last_version;
}

static void note_writes(Simplifier *simplifier, Node *node) {
  clobber(simplifier, node_writes(node));
  if (node->operation != NODE_STORE_FIELD && node->operation != NODE_STORE_ELEMENT)
    return;
  Operation load = node->operation == NODE_STORE_FIELD ? NODE_LOAD_FIELD : NODE_LOAD_ELEMENT;
  Known known = key_of(simplifier, load, node, node->input_count - 1);
  known.value = node->inputs[node->input_count - 1];
  remember(simplifier, known);
  node->skips_barrier |= !(known.value->type.kinds & KIND_MOVABLE);
}

static void cut_edge(Block *block, size_t index) {
  block_remove_predecessor(block->successors[index], block);
  block->successors[0] = block->successors[1 - index];
  block->successors[1] = NULL;
}

static bool only_deoptimizes(const Block *block) {
  return block->nodes.count == 1 && block_end(block)->operation == NODE_DEOPTIMIZE;
}

// A branch that is decided becomes a jump, and one that can only deoptimize becomes a guard.
static void simplify_branch(Simplifier *simplifier, Block *block) {
  Graph *graph = simplifier->graph;
  Node *branch = block_end(block);
  Node *condition = branch->inputs[0];
  Truth truth = decide(condition);
  for (size_t side = 0; side < 2 && truth == IS_UNKNOWN; side++) {
    if (!only_deoptimizes(block->successors[side]))
      continue;
    if (side == 0) {
      condition = node_new(graph, NODE_NOT, (Detail){0}, &condition, 1);
      block_insert_before_end(graph, block, condition);
    }
    Node *guard = node_new(graph, NODE_GUARD, (Detail){0}, &condition, 1);
    guard->exit = block_end(block->successors[side])->exit;
    guard->exit->follows_branch = true;
    block_insert_before_end(graph, block, guard);
    facts_assume(&simplifier->facts, condition, true);
    truth = side == 0 ? IS_FALSE : IS_TRUE;
  }
  if (truth == IS_UNKNOWN)
    return;
  cut_edge(block, truth == IS_TRUE);
  branch->operation = NODE_JUMP;
  branch->input_count = 0;
}

// Answers whether the node stays.
static bool simplify_node(Simplifier *simplifier, Node *node) {
  resolve_inputs(node);
  Node *equal = fold(simplifier->graph, node);
  if (equal == node && node_has(node, IS_PURE))
    equal = find_equal(simplifier, node);
  if (equal != node) {
    node->replacement = equal;
    return false;
  }
  if (node->operation != NODE_GUARD) {
    note_writes(simplifier, node);
    return true;
  }
  Truth truth = decide(node->inputs[0]);
  facts_assume(&simplifier->facts, node->inputs[0], true);
  return truth != IS_TRUE && !is_known_in_bounds(simplifier, node->inputs[0]);
}

static void find_ancestors(Simplifier *simplifier, Block *block) {
  find_dominator(block); // anew, since edges may have been cut
  for (const Block *above = block; above && !(simplifier->block && dominates(simplifier, above));
       above = above->dominator)
    simplifier->ancestors[above->depth] = above;
  simplifier->block = block;
}

static void enter_phis(Simplifier *simplifier, Block *block, const Type *edge_types) {
  for (size_t i = 0; i < block->phis.count; i++) {
    Node *phi = block->phis.items[i];
    Type type = edge_types[i];
    if (is_loop_header(block))
      type = type_union(type, back_edge_type(simplifier->graph, phi));
    phi->type = type_intersection(phi->type, type);
    bool has_one_value = true;
    for (uint32_t j = 1; j < phi->input_count; j++)
      has_one_value &= resolve(phi->inputs[j]) == resolve(phi->inputs[0]);
    if (has_one_value)
      phi->replacement = phi->inputs[0];
  }
}

// Passes the facts, the memory and the types of phi inputs along an edge.
static void leave_to(Simplifier *simplifier, const Block *block, const Block *successor) {
  Arena *arena = simplifier->graph->arena;
  BlockState *state = &simplifier->states[successor->number];
  if (!state->is_reached) {
    size_t size = simplifier->alias_count * sizeof(uint32_t);
    uint32_t *versions = successor == block->successors[0]
                             ? simplifier->versions
                             : memcpy(arena_allocate(arena, size), simplifier->versions, size);
    *state = (BlockState){simplifier->facts.current, versions,
                          ARENA_NEW(arena, Type, successor->phis.count), true};
  } else if (!is_back_edge(block, successor)) {
    state->facts = facts_in_common(state->facts, simplifier->facts.current);
    for (size_t i = 0; i < simplifier->alias_count; i++)
      if (state->versions[i] != simplifier->versions[i])
        state->versions[i] = ++simplifier->last_version;
  }
  size_t index = successor->phis.count ? block_predecessor_index(successor, block) : 0;
  for (size_t i = 0; i < successor->phis.count; i++)
    state->phi_types[i] =
        type_union(state->phi_types[i], resolve(successor->phis.items[i]->inputs[index])->type);
}

static void simplify_block(Simplifier *simplifier, Block *block) {
  const BlockState *state = &simplifier->states[block->number];
  find_ancestors(simplifier, block);
  facts_switch(&simplifier->facts, state->facts);
  simplifier->versions = state->versions;
  clobber(simplifier, block->loop_writes);
  enter_phis(simplifier, block, state->phi_types);
  size_t kept = 0;
  EACH_NODE (node, block->nodes)
    if (simplify_node(simplifier, node))
      block->nodes.items[kept++] = node;
  block->nodes.count = kept;
  if (block->successors[1])
    simplify_branch(simplifier, block);
  const Fact *facts = simplifier->facts.current;
  for (size_t side = 0; side < 2 && block->successors[side]; side++) {
    facts_switch(&simplifier->facts, facts);
    if (block->successors[1])
      facts_assume(&simplifier->facts, block_end(block)->inputs[0], side == 0);
    leave_to(simplifier, block, block->successors[side]);
  }
}

void simplify(Graph *graph) {
  find_loops(graph);
  Simplifier simplifier = {.graph = graph, .facts = {.arena = graph->arena}};
  simplifier.states = ARENA_NEW(graph->arena, BlockState, graph->blocks.count);
  simplifier.ancestors = ARENA_NEW(graph->arena, const Block *, graph->blocks.count);
  simplifier.bucket_mask = SIZE_MAX >> __builtin_clzll(graph->node_count / 2 + 1);
  simplifier.buckets = ARENA_NEW(graph->arena, Known *, simplifier.bucket_mask + 1);
  simplifier.alias_count = size_min(FIXED_ALIASES + graph->alias_keys.count, ALIAS_LIMIT);
  simplifier.states[0].is_reached = true;
  simplifier.states[0].versions = ARENA_NEW(graph->arena, uint32_t, simplifier.alias_count);
  size_t kept = 0;
  EACH_BLOCK (block, graph) {
    if (simplifier.states[block->number].is_reached) {
      simplify_block(&simplifier, block);
      graph->blocks.items[kept++] = block;
    } else {
      while (block->successors[0])
        cut_edge(block, 0);
    }
  }
  graph->blocks.count = kept;
  facts_switch(&simplifier.facts, NULL);
  // Now that their back edges have been seen, loops' phis may have narrower types.
  EACH_BLOCK (block, graph)
    for (size_t i = 0; i < block->phis.count; i++)
      block->phis.items[i]->type = type_intersection(block->phis.items[i]->type,
                                                     simplifier.states[block->number].phi_types[i]);
  fold_graph(graph);
}
