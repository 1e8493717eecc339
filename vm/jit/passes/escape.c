// Partial escape analysis. An object stays virtual, as the values of its slots, until a path
// really needs it; only then is it allocated. Each round takes objects that no other candidate
// holds, so a closure goes first, and then the box that it captured.
#include "jit/passes/passes.h"
#include "support/bitset.h"

typedef uint64_t ObjectSet;
enum { MOST_OBJECTS = 64, MOST_ROUNDS = 8, MOST_SLOTS = 64 };

typedef struct {
  ObjectSet defined, used, escaping;
  ObjectSet live_in, escaped_in;
  const ObjectState **objects; // at its end
} BlockState;

typedef struct {
  Node *phi;
  uint32_t object, slot;
} LoopSlot;

typedef struct {
  Graph *graph;
  uint32_t mark; // of the candidates, whose `index` is their place here
  Node *candidates[MOST_OBJECTS];
  uint64_t stored[MOST_OBJECTS]; // slots that are ever written
  uint32_t count;
  BlockState *states; // by block number
  VECTOR(LoopSlot) loop_slots;
} Escape;

static bool is_unsettled(const Node *node) {
  return node->operation == NODE_ALLOCATE && !node->is_settled && node->input_count <= MOST_SLOTS;
}

static void choose_candidates(Escape *escape) {
  uint32_t held = graph_new_mark(escape->graph);
  EACH_BLOCK (block, escape->graph) {
    EACH_NODE (node, block->nodes) {
      if (node->operation == NODE_STORE_FIELD && is_unsettled(node->inputs[0]))
        node->inputs[1]->mark = held;
      for (uint32_t i = 0; is_unsettled(node) && i < node->input_count; i++)
        node->inputs[i]->mark = held;
    }
  }
  escape->mark = graph_new_mark(escape->graph);
  EACH_BLOCK (block, escape->graph) {
    EACH_NODE (node, block->nodes) {
      if (!is_unsettled(node) || node->mark == held || escape->count == MOST_OBJECTS)
        continue;
      node->mark = escape->mark;
      node->index = escape->count;
      escape->candidates[escape->count++] = node;
    }
  }
}

static ObjectSet set_of(const Escape *escape, Node *node) {
  node = resolve(node);
  return node->mark == escape->mark ? (ObjectSet)1 << node->index : 0;
}

static ObjectSet set_of_frame(const Escape *escape, const FrameState *state) {
  ObjectSet set = 0;
  for (uint32_t i = 0; i < state->count; i++)
    set |= set_of(escape, state->values[i].node);
  return set;
}

static ObjectSet set_of_frames(const Escape *escape, FrameState *state) {
  if (state && state->mark != escape->mark) {
    state->summary = set_of_frame(escape, state) | set_of_frames(escape, state->caller);
    state->mark = escape->mark;
  }
  return state ? state->summary : 0;
}

static ObjectSet set_of_exit(const Escape *escape, const Exit *exit) {
  if (!exit)
    return 0;
  ObjectSet set = set_of_frames(escape, exit->state);
  VECTOR_EACH (object, exit->objects)
    for (uint32_t i = 0; !(*object)->allocated && i < (*object)->identity->input_count; i++)
      set |= set_of(escape, (*object)->slots[i]);
  return set;
}

// Whether the node only reads or writes a slot of its first input.
static bool is_slot_access(const Node *node) {
  return (node->operation == NODE_LOAD_FIELD || node->operation == NODE_STORE_FIELD) &&
         node->detail.access.slot < node->inputs[0]->input_count;
}

// A callee that looks for handlers reads the marked frames.
static ObjectSet escaping_at(const Escape *escape, const Node *node) {
  ObjectSet set = 0;
  for (uint32_t i = is_slot_access(node); i < node->input_count; i++)
    set |= set_of(escape, node->inputs[i]);
  if (node->operation != NODE_CALL && node->operation != NODE_SEND)
    return set;
  for (const FrameState *state = node->exit->state; state; state = state->caller) {
    Marker marker = code_marker(state->code);
    for (uint32_t i = 0; marker != MARKER_NONE && marker != MARKER_GUARD && i < state->count; i++)
      if (state->values[i].index != 0)
        set |= set_of(escape, state->values[i].node);
  }
  return set;
}

static ObjectSet passed_to_phis(const Escape *escape, const Block *block) {
  const Block *successor = block->successors[0];
  ObjectSet set = 0;
  for (size_t i = 0; successor && i < successor->phis.count; i++) {
    Node *input = successor->phis.items[i]->inputs[block_predecessor_index(successor, block)];
    set |= input ? set_of(escape, input) : 0;
  }
  return set;
}

static void summarize(Escape *escape, const Block *block) {
  BlockState *state = &escape->states[block->number];
  state->escaping = passed_to_phis(escape, block);
  EACH_NODE (node, block->nodes) {
    state->defined |= set_of(escape, node);
    state->escaping |= escaping_at(escape, node);
    state->used |= set_of_exit(escape, node->exit);
    if (!is_slot_access(node) || !set_of(escape, node->inputs[0]))
      continue;
    state->used |= set_of(escape, node->inputs[0]);
    if (node->operation == NODE_STORE_FIELD)
      escape->stored[node->inputs[0]->index] |= (uint64_t)1 << node->detail.access.slot;
  }
  state->used |= state->escaping;
}

static void find_live(Escape *escape) {
  for (bool changed = true; changed;) {
    changed = false;
    for (size_t i = escape->graph->blocks.count; i-- > 0;) {
      const Block *block = escape->graph->blocks.items[i];
      BlockState *state = &escape->states[i];
      ObjectSet live = state->used;
      for (size_t side = 0; side < 2 && block->successors[side]; side++)
        live |= escape->states[block->successors[side]->number].live_in;
      changed |= (live & ~state->defined) != state->live_in && is_loop_header(block);
      state->live_in = live & ~state->defined;
    }
  }
}

// Where paths meet, an object has escaped if it has on any of them.
static void find_escaped(Escape *escape) {
  for (bool changed = true; changed;) {
    changed = false;
    EACH_BLOCK (block, escape->graph) {
      const BlockState *state = &escape->states[block->number];
      for (size_t side = 0; side < 2 && block->successors[side]; side++) {
        BlockState *next = &escape->states[block->successors[side]->number];
        ObjectSet added = (state->escaped_in | state->escaping) & next->live_in & ~next->escaped_in;
        next->escaped_in |= added;
        changed |= added && is_back_edge(block, block->successors[side]);
      }
    }
  }
}

static ObjectState *copy_object(const Escape *escape, const ObjectState *object) {
  size_t count = object->identity->input_count;
  ObjectState *copy = ARENA_NEW(escape->graph->arena, ObjectState, 1);
  *copy = (ObjectState){object->identity, NULL, ARENA_NEW(escape->graph->arena, Node *, count)};
  memcpy(copy->slots, object->slots, count * sizeof(Node *));
  return copy;
}

static void materialize(const Escape *escape, Block *block, const ObjectState **objects,
                        ObjectSet set) {
  EACH_BIT (index, set) {
    if (objects[index]->allocated)
      continue;
    ObjectState *object = copy_object(escape, objects[index]);
    object->allocated = node_new(escape->graph, NODE_ALLOCATE, object->identity->detail,
                                 object->slots, object->identity->input_count);
    object->allocated->type = object->identity->type;
    object->allocated->is_settled = true;
    block_append(escape->graph, block, object->allocated);
    objects[index] = object;
  }
}

// One slot of an object at the ends of the predecessors, or with -1 the allocated object.
static Node *merge_value(const Escape *escape, Block *block, size_t index, int slot) {
  Node *phi = NULL;
  Node *first = NULL;
  for (size_t i = 0; i < block->predecessors.count; i++) {
    const ObjectState *object = escape->states[block->predecessors.items[i]->number].objects[index];
    Node *value = resolve(slot < 0 ? object->allocated : object->slots[slot]);
    first = first ? first : value;
    if (value != first && !phi) {
      phi = phi_new(escape->graph, block);
      phi->is_raw_float = value->is_raw_float;
      for (size_t j = 0; j < i; j++)
        phi->inputs[j] = first;
    }
    if (phi)
      phi->inputs[i] = value;
  }
  return phi ? phi : first;
}

static const ObjectState *merge_object(Escape *escape, Block *block, size_t index,
                                       const ObjectState *first) {
  if (first->allocated ? is_loop_header(block) : !escape->stored[index])
    return first;
  ObjectState *merged = copy_object(escape, first);
  if (first->allocated) {
    merged->allocated = merge_value(escape, block, index, -1);
    merged->allocated->type = first->identity->type;
    return merged;
  }
  EACH_BIT (slot, escape->stored[index]) {
    if (!is_loop_header(block)) {
      merged->slots[slot] = merge_value(escape, block, index, (int)slot);
      continue;
    }
    merged->slots[slot] = phi_new(escape->graph, block);
    merged->slots[slot]->is_raw_float = first->slots[slot]->is_raw_float;
    ARENA_PUSH(escape->graph->arena, escape->loop_slots,
               (LoopSlot){merged->slots[slot], (uint32_t)index, (uint32_t)slot});
  }
  return merged;
}

static void rewrite_node(const Escape *escape, Block *block, const ObjectState **objects,
                         Node *node) {
  resolve_inputs(node);
  if (node->mark == escape->mark) {
    objects[node->index] = copy_object(escape, &(ObjectState){node, NULL, node->inputs});
    return;
  }
  materialize(escape, block, objects, escaping_at(escape, node));
  const Node *subject = is_slot_access(node) ? node->inputs[0] : NULL;
  if (subject && subject->mark == escape->mark && !objects[subject->index]->allocated) {
    if (node->operation == NODE_LOAD_FIELD) {
      node->replacement = objects[subject->index]->slots[node->detail.access.slot];
    } else {
      ObjectState *changed = copy_object(escape, objects[subject->index]);
      changed->slots[node->detail.access.slot] = node->inputs[1];
      objects[subject->index] = changed;
    }
    return;
  }
  for (uint32_t i = 0; i < node->input_count; i++)
    if (node->inputs[i]->mark == escape->mark)
      node->inputs[i] = objects[node->inputs[i]->index]->allocated;
  EACH_BIT (index, set_of_exit(escape, node->exit))
    ARENA_PUSH(escape->graph->arena, node->exit->objects, objects[index]);
  block_append(escape->graph, block, node);
}

static void leave_block(const Escape *escape, Block *block, const ObjectState **objects) {
  const Block *successor = block->successors[0];
  materialize(escape, block, objects,
              passed_to_phis(escape, block) | escape->states[successor->number].escaped_in);
  size_t edge = block_predecessor_index(successor, block);
  EACH_NODE (phi, successor->phis)
    if (phi->inputs[edge] && set_of(escape, phi->inputs[edge]))
      phi->inputs[edge] = objects[resolve(phi->inputs[edge])->index]->allocated;
}

static void rewrite_block(Escape *escape, Block *block) {
  BlockState *state = &escape->states[block->number];
  state->objects = ARENA_NEW(escape->graph->arena, const ObjectState *, escape->count);
  EACH_BIT (index, state->live_in) {
    const ObjectState *first = escape->states[block->predecessors.items[0]->number].objects[index];
    state->objects[index] =
        block->predecessors.count == 1 ? first : merge_object(escape, block, index, first);
  }
  Nodes nodes = block->nodes;
  if (state->used | state->defined | state->live_in)
    block->nodes = (Nodes){0};
  else
    return;
  EACH_NODE (node, nodes) {
    if (node->operation == NODE_JUMP)
      leave_block(escape, block, state->objects);
    rewrite_node(escape, block, state->objects, node);
  }
}

static bool run_round(Graph *graph) {
  Escape escape = {.graph = graph};
  choose_candidates(&escape);
  if (escape.count == 0)
    return false;
  escape.states = ARENA_NEW(graph->arena, BlockState, graph->blocks.count);
  EACH_BLOCK (block, graph)
    summarize(&escape, block);
  find_live(&escape);
  find_escaped(&escape);
  EACH_BLOCK (block, graph)
    rewrite_block(&escape, block);
  VECTOR_EACH (carried, escape.loop_slots) {
    Node *phi = carried->phi;
    for (uint32_t i = 0; i < phi->input_count; i++) {
      const BlockState *from = &escape.states[phi->block->predecessors.items[i]->number];
      phi->inputs[i] = from->objects[carried->object]->slots[carried->slot];
    }
  }
  for (uint32_t i = 0; i < escape.count; i++)
    escape.candidates[i]->operation = NODE_VIRTUAL;
  fold_graph(graph);
  return true;
}

void remove_allocations(Graph *graph) {
  find_loops(graph);
  for (int round = 0; round < MOST_ROUNDS && run_round(graph);)
    round++;
}
