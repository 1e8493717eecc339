// Forking and merging the flow. A block takes its place in the graph's order when it is first
// worked on, so the order follows the source.
#include "jit/builder/builder.h"
#include "support/bitset.h"

static Block *block_new(const Builder *builder) {
  return ARENA_NEW(builder->graph->arena, Block, 1);
}

void begin_block(Builder *builder, Block *block) {
  Graph *graph = builder->graph;
  builder->block = block ? block : block_new(builder);
  if (builder->block->is_placed)
    return;
  builder->block->is_placed = true;
  builder->block->number = (uint32_t)graph->blocks.count;
  ARENA_PUSH(graph->arena, graph->blocks, builder->block);
}

void end_block(Builder *builder, Operation operation, Node *input) {
  emit_node(builder, operation, (Detail){0}, &input, input ? 1 : 0);
  builder->block = NULL;
}

void suspend(Builder *builder, Paths *paths, Node **values) {
  if (builder->block)
    ARENA_PUSH(builder->graph->arena, *paths,
               (Path){builder->block, builder->facts.current, values});
  builder->block = NULL;
}

void suspend_with_result(Builder *builder, Paths *paths, Node *result) {
  Node **values = ARENA_NEW(builder->graph->arena, Node *, 1);
  values[0] = result;
  suspend(builder, paths, values);
}

void resume(Builder *builder, const Path *path) {
  begin_block(builder, path->block);
  facts_switch(&builder->facts, path->facts);
}

void branch_off(Builder *builder, Node *condition, Paths *taken, Node **values) {
  Truth truth = builder->block ? decide(condition) : IS_FALSE;
  if (truth == IS_TRUE)
    suspend(builder, taken, values);
  if (truth != IS_UNKNOWN)
    return;
  Block *from = builder->block;
  const Fact *before = builder->facts.current;
  end_block(builder, NODE_BRANCH, condition);
  for (size_t i = 0; i < 2; i++) {
    block_link(builder->graph, from, i, block_new(builder));
    from->successors[i]->is_cold = from->is_cold;
  }
  facts_assume(&builder->facts, condition, true);
  builder->block = from->successors[0];
  suspend(builder, taken, values);
  resume(builder, &(Path){from->successors[1], before, NULL});
  facts_assume(&builder->facts, condition, false);
}

static bool values_differ(const Paths *paths, size_t index) {
  VECTOR_EACH (path, *paths)
    if (path->values[index] != paths->items[0].values[index])
      return true;
  return false;
}

static Node **merge(Builder *builder, const Paths *paths, size_t count, const uint64_t *live) {
  Graph *graph = builder->graph;
  Block *merged = block_new(builder);
  const Fact *common = paths->items[0].facts;
  merged->is_cold = true;
  VECTOR_EACH (path, *paths) {
    block_link(graph, path->block, 0, merged);
    common = facts_in_common(common, path->facts);
    merged->is_cold &= path->block->is_cold;
  }
  Node **values = ARENA_NEW(graph->arena, Node *, count);
  for (size_t i = 0; i < count; i++) {
    values[i] = paths->items[0].values[i];
    if ((live && !bitset_has(live, i)) || !values_differ(paths, i))
      continue;
    values[i] = phi_new(graph, merged);
    values[i]->type = type_of_kinds(KIND_NONE);
    values[i]->index = (uint32_t)i;
  }
  for (size_t i = 0; i < paths->count; i++) {
    resume(builder, &paths->items[i]);
    EACH_NODE (phi, merged->phis) {
      phi->inputs[i] = paths->items[i].values[phi->index];
      phi->type = type_union(phi->type, phi->inputs[i]->type);
    }
    end_block(builder, NODE_JUMP, NULL);
  }
  resume(builder, &(Path){merged, common, NULL});
  return values;
}

Node **join(Builder *builder, Paths *paths, size_t count, const uint64_t *live) {
  Paths joined = *paths;
  *paths = (Paths){0};
  builder->block = NULL;
  if (joined.count == 0)
    return NULL;
  if (joined.count > 1)
    return merge(builder, &joined, count, live);
  resume(builder, joined.items);
  return joined.items->values;
}

// A path that is already under way was not chosen by a branch, and is as hot as it was.
void join_cold(Builder *builder, Paths *paths) {
  VECTOR_EACH (path, *paths)
    path->block->is_cold |= !path->block->is_placed;
  join(builder, paths, 0, NULL);
}
