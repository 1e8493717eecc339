// Loop-invariant code motion. Guards move too, if every iteration runs them. A node that relies on
// tests of its inputs stays behind whenever such a test does.
#include "jit/passes/passes.h"

typedef struct {
  Graph *graph;
  Block *header, *preheader;
  const Exit *entry;    // NULL if guards may not move
  uint32_t tested;      // marks the subjects of tests that stay in the loop
  bool is_past_failure; // a test stays that is decided, and so no longer names its subject
} Hoister;

static bool is_invariant(const Hoister *hoister, const Node *node) {
  return !node->block || node->block->number < hoister->header->number;
}

static Node *without_negation(Node *condition) {
  return condition->operation == NODE_NOT ? without_negation(condition->inputs[0]) : condition;
}

static void mark_tested(Hoister *hoister, Node *condition) {
  condition = without_negation(condition);
  hoister->is_past_failure |= is_constant(condition);
  for (uint32_t i = 0; i < condition->input_count; i++)
    condition->inputs[i]->mark = hoister->tested;
}

// Only as an index does a constant need a test.
static bool has_tested_input(const Hoister *hoister, const Node *node) {
  for (uint32_t i = 0; i < node->input_count; i++)
    if (node->inputs[i]->mark == hoister->tested &&
        (!is_constant(node->inputs[i]) || node->operation == NODE_LOAD_ELEMENT))
      return true;
  return false;
}

static bool can_move(const Hoister *hoister, const Node *node) {
  if (hoister->is_past_failure || (node->operation != NODE_GUARD && !node_has(node, IS_PURE)))
    return false;
  for (uint32_t i = 0; i < node->input_count; i++)
    if (!is_invariant(hoister, node->inputs[i]))
      return false;
  if (node->exit && !hoister->entry)
    return false;
  if (node->operation == NODE_GUARD)
    return !has_tested_input(hoister, without_negation(node->inputs[0]));
  bool is_load = node->operation == NODE_LOAD_FIELD || node->operation == NODE_LOAD_ELEMENT;
  if (is_load && hoister->header->loop_writes >> node->detail.access.alias & 1)
    return false;
  return !(node->exit || node_has(node, NEEDS_TESTS)) || !has_tested_input(hoister, node);
}

static void move_out(const Hoister *hoister, Node *node) {
  if (node->exit || node->operation == NODE_GUARD)
    node->exit = exit_copy(hoister->graph, hoister->entry, (ExitCause){.reason = EXIT_HOISTED});
  block_insert_before_end(hoister->graph, hoister->preheader, node);
}

// If the loop itself only makes numbers of the kind that it tests a phi for, test the first value.
static void specialize_phi(Hoister *hoister, Node *condition) {
  Node *phi = condition->operation == NODE_HAS_KIND ? condition->inputs[0] : NULL;
  unsigned kinds = (unsigned)condition->detail.bits;
  if (!phi || phi->operation != NODE_PHI || phi->block != hoister->header || !hoister->entry ||
      (kinds != KIND_INTEGER && kinds != KIND_FLOAT) || type_is(phi->type, kinds) ||
      !(phi->inputs[0]->type.kinds & kinds) || !type_is(back_edge_type(hoister->graph, phi), kinds))
    return;
  Node *test = node_new(hoister->graph, NODE_HAS_KIND, condition->detail, phi->inputs, 1);
  move_out(hoister, test);
  move_out(hoister, node_new(hoister->graph, NODE_GUARD, (Detail){0}, &test, 1));
  phi->type = type_of_kinds(kinds);
}

static void hoist_from(Hoister *hoister, Block *block, bool runs_always) {
  size_t kept = 0;
  EACH_NODE (node, block->nodes) {
    if (runs_always && can_move(hoister, node)) {
      // Ahead of its input's test, it may be nonsense that nothing must rely on.
      if (has_tested_input(hoister, node))
        node->mark = hoister->tested;
      move_out(hoister, node);
      continue;
    }
    block->nodes.items[kept++] = node;
    if (node->operation == NODE_GUARD || node->operation == NODE_BRANCH)
      mark_tested(hoister, node->inputs[0]);
  }
  block->nodes.count = kept;
}

static void hoist_loop(Graph *graph, Block *header) {
  Hoister hoister = {graph, header, header->predecessors.items[0], NULL, 0, false};
  EACH_NODE (node, hoister.preheader->nodes)
    if (node->operation == NODE_LOOP_ENTRY && graph->may_hoist_guards)
      hoister.entry = node->exit;
  Block **blocks = graph->blocks.items + header->number;
  size_t count = header->loop_last - header->number + 1;
  for (size_t i = 0; i < count; i++)
    EACH_NODE (node, blocks[i]->nodes)
      if (node->operation == NODE_GUARD)
        specialize_phi(&hoister, node->inputs[0]);
  Block *last_shared = NULL;
  for (size_t i = 1; i < header->predecessors.count; i++)
    last_shared = common_dominator(last_shared, header->predecessors.items[i]);
  bool *runs_always = ARENA_NEW(graph->arena, bool, count);
  for (const Block *block = last_shared; block && block != hoister.preheader;
       block = block->dominator)
    runs_always[block->number - header->number] = true;
  hoister.tested = graph_new_mark(graph);
  for (size_t i = 0; i < count; i++)
    hoist_from(&hoister, blocks[i], runs_always[i]);
}

void hoist_invariants(Graph *graph) {
  find_loops(graph);
  for (size_t i = graph->blocks.count; i-- > 0;)
    if (is_loop_header(graph->blocks.items[i]))
      hoist_loop(graph, graph->blocks.items[i]);
}
